//! Board types and move patterns that the games share.

pub mod attacks;
mod bitboard;
mod board;
pub mod castling;
mod color;
mod epd;
mod moves;
pub mod pawns;
mod role;
mod setup;
mod square;
mod state;
pub mod zobrist;

pub use bitboard::Bitboard;
pub use board::{Board, Kind};
pub use color::{ByColor, Color};
pub use epd::Epd;
pub use moves::{Choices, Form, Move, MoveList};
pub use role::Role;
pub use setup::{PositionError, Setup};
pub use square::Square;
pub use state::State;
