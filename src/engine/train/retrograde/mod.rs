//! Retrograde analysis of King and one piece against a lone King in Troll Chess, with the default
//! armies. A hit can turn any piece into a Pawn, which can promote to any other, so these endings
//! are all one: 550 million positions for each side to move, with every wound counted. It ignores
//! the fifty-move rule, and asks only whether White wins.

mod entries;
mod force;
mod positions;
mod solution;
mod steps;
mod summary;
#[cfg(test)]
mod tests;

pub use solution::Solution;

use fastrand::Rng;

use crate::rules::games::troll::{Piece, Slot, Troll};
use crate::rules::{AnyPosition, Color, Game, Spec, Square};
use force::Force;

/// The position with these pieces, unless no game can have it.
fn position_of(force: Force, lone_king: Piece, turn: Color) -> Option<Troll> {
    let pieces = [Some(force.king), force.piece, Some(lone_king)];
    let mut setup = AnyPosition::start(&Spec::of(Troll::INFO)).setup();
    setup.cells.fill(String::new());
    for piece in pieces.into_iter().flatten() {
        setup.cells[piece.square().index()] += &piece.to_string();
    }
    (setup.turn, setup.castling, setup.en_passant) = (turn, "-".into(), "-".into());
    Troll::from_setup(&Spec::of(Troll::INFO), &setup).ok()
}

/// Any force and lone King. Half of the time they are close together, where the rules are hardest.
fn random_pieces(rng: &mut Rng) -> (Force, Piece) {
    let side = if rng.bool() { 8 } else { 3 };
    let (left, bottom) = (rng.u8(..=8 - side), rng.u8(..=8 - side));
    let has_piece = rng.u8(..16) > 0;
    let mut draw = |color, full| {
        let slots = crate::engine::tablebase::SLOTS.into_iter().filter(|slot| slot.level() <= full);
        let slot = rng.choice(slots.collect::<Vec<_>>()).unwrap_or(Slot::Pawn);
        Piece::new(Square::at(left + rng.u8(..side), bottom + rng.u8(..side)), color, slot, full)
    };
    let (king, lone_king) = (draw(Color::White, 7), draw(Color::Black, 7));
    let pieces: Vec<Piece> = (1..=7).map(|full| draw(Color::White, full)).collect();
    (Force { king, piece: rng.choice(pieces).filter(|_| has_piece) }, lone_king)
}
