//! One evaluation per game.

mod chess;
mod horseman;
mod not_for_king_1;
mod not_for_king_2;
mod trojan;
mod trojanisch;
mod troll;

pub use chess::each_minor_and_major;

/// What every game's evaluation uses.
mod prelude {
    pub(super) use super::super::network::{Network, trained};
    pub(super) use super::super::piece_type::{DIAGONAL, LEAPING, STRAIGHT};
    pub(super) use super::super::tactics::KING_VALUE;
    pub(super) use super::super::weights::{VARIANT, fitted, terms};
    pub(super) use super::super::{
        EvalInfo, Evaluate, PieceType, SearchParams, Tactics, Term, TermSink, Weights,
    };
    pub(super) use crate::rules::{Bitboard, Color, Position, Square};
}
