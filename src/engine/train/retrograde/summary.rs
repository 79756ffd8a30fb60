//! What the analysis says of one ending.

use std::fmt;

use super::force::Force;
use super::{Solution, position_of};
use crate::engine::eval::distance;
use crate::engine::tablebase::Placement;
use crate::rules::games::troll::{Piece, Slot, Troll};
use crate::rules::{AnyPosition, Color, Move, Position};

/// The starts have White to move, no wound, no crowd and no Pawn on the first or last rank.
pub struct Summary {
    slot: Slot,
    /// The starts that White wins, and all; then the same with the lone King three steps or more
    /// from both of White's pieces.
    counts: [[u32; 2]; 2],
    /// The turns of the longest win, its start and its moves.
    longest: (u8, Troll, Vec<Move>),
}

/// A placement's pieces, in full health.
pub fn pieces_of(placement: Placement) -> (Force, Piece) {
    let [king, piece, lone_king] = placement.pieces();
    (Force { king, piece: Some(piece) }, lone_king)
}

impl Summary {
    pub fn of(solution: &Solution, slot: Slot) -> Summary {
        let is_start = |&Placement { king, piece, lone_king, .. }: &Placement| {
            (king.bit() | piece.bit() | lone_king.bit()).len() == 3
                && (slot != Slot::Pawn || (1..7).contains(&piece.rank()))
        };
        let starts = || Placement::all(slot).filter(is_start);
        let mut counts = [[0; 2]; 2];
        for start in starts() {
            let steps =
                distance(start.king, start.lone_king).min(distance(start.piece, start.lone_king));
            for [won, all] in &mut counts[..1 + usize::from(steps >= 3)] {
                *won += u32::from(solution.of_placement(start).is_some());
                *all += 1;
            }
        }
        let longest = starts().max_by_key(|&start| solution.of_placement(start));
        let (force, lone_king) = pieces_of(longest.expect("an ending has starts"));
        let start = position_of(force, lone_king, Color::White).expect("a start is a position");
        let turns =
            solution.turns(&start).expect("any ending has a win, with the Kings side by side");
        let (mut position, mut moves) = (start, Vec::new());
        while !position.has_lost_king() {
            let (mv, _) = solution.best_move(&position);
            position = position.play(mv);
            moves.push(mv);
        }
        Summary { slot, counts, longest: (turns, start, moves) }
    }
}

/// One line, with tabs between the fields.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([[won, all], [won_apart, apart]], (turns, start, moves)) =
            (self.counts, &self.longest);
        let (letter, start) = (self.slot.letter(), AnyPosition::Troll(Box::new(*start)));
        write!(f, "K{letter}\twins {won} of {all}\tapart {won_apart} of {apart}\t")?;
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        write!(f, "longest {turns}\t{start}\t{}", moves.join(" "))
    }
}
