//! The distance to the win of every position, found by working back from the King's removal.

use fastrand::Rng;

use super::entries::entries;
use super::force::Force;
use super::positions::Positions;
use super::steps::{BlackMoves, WhiteMoves};
use super::summary::{Summary, pieces_of};
use super::{position_of, random_pieces};
use crate::engine::tablebase::{self, Placement, SLOTS, slot_index};
use crate::rules::games::troll::{Piece, Troll};
use crate::rules::{AnyPosition, Color, Move, Position};

/// For each position with White to move, the turns in which White wins, or 0 if he does not.
pub struct Solution(Vec<[[u8; 64]; SLOTS.len()]>);

impl Solution {
    /// Each round finds the wins that are one turn longer, until there are none.
    pub fn solve() -> Solution {
        let mut turns = vec![[[0; 64]; SLOTS.len()]; Force::COUNT];
        let (mut won, mut lost) = (Positions::new(), Positions::new());
        for round in 1.. {
            let mut has_grown = false;
            won.update::<WhiteMoves>(&lost, |index, slot, square| {
                (turns[index][slot][square.index()], has_grown) = (round, true);
            });
            if !has_grown {
                break;
            }
            lost.update::<BlackMoves>(&won, |_, _, _| {});
        }
        Solution(turns)
    }

    /// Checks about `samples` random positions: each must be won in the turns that follow from the
    /// real moves of both sides. Gives one that is not.
    pub fn verify(&self, samples: u32) -> Result<(), AnyPosition> {
        let mut rng = Rng::with_seed(1);
        for _ in 0..samples {
            let (force, lone_king) = random_pieces(&mut rng);
            if let Some(position) = position_of(force, lone_king, Color::White)
                && self.best_move(&position).1 != self.stored(force, lone_king)
            {
                return Err(AnyPosition::Troll(position.into()));
            }
        }
        Ok(())
    }

    /// The file of the engine's tablebase.
    pub fn tablebase(&self) -> Vec<u8> {
        tablebase::write(&entries(self))
    }

    pub fn summaries(&self) -> impl Iterator<Item = Summary> {
        SLOTS.into_iter().map(|slot| Summary::of(self, slot))
    }

    pub(super) fn of_placement(&self, placement: Placement) -> Option<u8> {
        let (force, lone_king) = pieces_of(placement);
        self.stored(force, lone_king)
    }

    /// The turns in which White, to move, wins against this King.
    fn stored(&self, force: Force, lone_king: Piece) -> Option<u8> {
        let turns = self.0[force.index()][slot_index(lone_king.slot())][lone_king.square().index()];
        (turns > 0).then_some(turns)
    }

    /// The turns in which White wins any position of these endings, if he does.
    pub fn turns(&self, position: &Troll) -> Option<u8> {
        let (state, pieces) = (position.state(), |color| position.troop(color).pieces());
        if position.has_lost_king() {
            (state.turn == Color::Black).then_some(0)
        } else if state.turn == Color::Black || position.is_choosing() || state.en_passant.is_some()
        {
            self.best_move(position).1
        } else {
            self.stored(Force::of(pieces(Color::White))?, pieces(Color::Black)[0])
        }
    }

    /// White's quickest win or Black's longest defence, with the turns that White then needs.
    pub fn best_move(&self, position: &Troll) -> (Move, Option<u8>) {
        let moves = position.moves();
        let is_white = position.state().turn == Color::White;
        let spent = u8::from(is_white && !position.is_choosing());
        let ends = moves.iter().map(|&mv| (mv, self.turns(&position.play(mv)).map(|n| n + spent)));
        let length = |&(_, turns): &(Move, Option<u8>)| turns.unwrap_or(u8::MAX);
        let best = if is_white { ends.min_by_key(length) } else { ends.max_by_key(length) };
        best.expect("a side with no move passes")
    }
}
