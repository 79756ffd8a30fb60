//! The rules of every game. Pure: no Bevy, no I/O and no clock.
//!
//! `base` holds the shared board types and `games` one module per game. Each game's position is a
//! [`Position`], on which search and perft are generic, and it can [`Explain`] itself in the terms
//! of `describe`. Everything else holds an [`AnyPosition`] and never asks which game it is.

mod any;
pub mod base;
pub mod describe;
pub mod games;
mod history;
pub mod kit;
mod lineage;
pub mod notation;
mod null_move;
mod outcome;
mod perft;
mod refusal;
mod spec;
#[cfg(test)]
pub mod tests;
mod traits;

pub use any::{AnyPosition, GAMES};
pub use base::{Bitboard, ByColor, Color, Move, MoveList, PositionError, Square};
pub use history::{History, judge};
pub use lineage::recall_kinds;
pub use notation::MoveError;
pub use outcome::{Outcome, Reason};
pub use refusal::Refusal;
pub use spec::{Choice, GameInfo, GameOption, OptionKind, Spec, SpecError};
pub use traits::{Explain, Game, Position};
