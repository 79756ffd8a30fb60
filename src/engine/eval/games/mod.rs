//! One evaluation per game.

mod chess;
mod horseman;
mod not_for_king_1;
mod not_for_king_2;
mod trojan;
mod trojanisch;
mod troll;

pub use chess::each_officer;

/// What every game's evaluation uses.
mod prelude {
    pub(super) use super::super::kind::{DIAGONAL, LEAPING, STRAIGHT};
    pub(super) use super::super::tactics::PRICELESS;
    pub(super) use super::super::weights::{OWN, fitted, terms};
    pub(super) use super::super::{Evaluate, Kind, Survey, Tactics, Tally, Term, Weights};
    pub(super) use crate::rules::{Bitboard, Color, Position, Square};
}
