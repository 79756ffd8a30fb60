//! Why a game cannot be read, and where.

use std::fmt::{self, Display};

use super::{MAX_BYTES, MAX_MOVES, MAX_RON_BYTES};
use crate::rules::AnyPosition;

/// It prints as the line, the move if one is at fault, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: usize,
    mv: Option<String>,
    cause: String,
}

/// The text, or its start and end if it is too long to quote.
fn shortened(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.to_owned();
    }
    let [start, end] = [most / 2, text.len() - most / 2].map(|at| text.floor_char_boundary(at));
    format!("{}…{}", &text[..start], &text[end..])
}

/// A move with its number, as in `3... Nf6`.
pub fn numbered(position: &AnyPosition, text: &str) -> String {
    let dots = position.turn().fold(".", "...");
    format!("{}{dots} {}", position.state().number, shortened(text, 60))
}

impl ReadError {
    pub(super) fn new(line: usize, cause: impl Display) -> ReadError {
        ReadError { line, mv: None, cause: shortened(&cause.to_string(), 1000) }
    }

    /// The same error, laid to a move as it is written in a position.
    pub(super) fn in_move(self, position: &AnyPosition, text: &str) -> ReadError {
        ReadError { mv: Some(numbered(position, text)), ..self }
    }

    /// Whether the move at fault names a piece.
    pub(super) fn has_capital(&self) -> bool {
        self.mv.as_ref().is_some_and(|mv| mv.contains(|it: char| it.is_uppercase() && it != 'O'))
    }

    pub(super) fn explained(self, likely_cause: String) -> ReadError {
        ReadError { cause: format!("{}; {likely_cause}", self.cause), ..self }
    }

    pub(super) fn ron_too_large() -> ReadError {
        ReadError::new(1, format!("a RON file is over the limit of {} GiB", MAX_RON_BYTES >> 30))
    }

    pub(super) fn too_large(line: usize) -> ReadError {
        ReadError::new(line, format!("the game is over the limit of {} MiB", MAX_BYTES >> 20))
    }

    pub(super) fn too_long(line: usize) -> ReadError {
        ReadError::new(line, format!("the game is over the limit of {MAX_MOVES} moves"))
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(mv) = &self.mv {
            write!(f, ", move {mv}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for ReadError {}
