//! Writing and reading moves: ids, tokens and the forms that people type.

mod matching;
mod san;
mod words;
mod written;

pub use matching::{matching, matching_own_form};
pub use san::{rivals, san};
pub use words::{bare, is_pass, split_moves};
pub use written::Written;

use super::base::castling::Castle;
use super::{AnyPosition, Move, Outcome, Refusal};

/// What notation needs to know about a move, beyond its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// The moving piece's letter in upper case; `P` for a Pawn.
    pub piece: char,
    /// Whether it captures or hits.
    pub capture: bool,
    pub castle: Option<Castle>,
}

/// Why a text is not a move in a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is not written as a move")]
    Unreadable,
    #[error("it is not legal here: {why}{}", listed("; that piece can play ", .others))]
    Illegal {
        why: Refusal,
        /// Tokens of the legal moves of the piece that was meant, if that is clear.
        others: Vec<String>,
    },
    #[error("it is ambiguous{}", listed("; it could be ", .tokens))]
    Ambiguous { tokens: Vec<String> },
    #[error("the game is over ({0})")]
    GameOver(Outcome),
}

fn listed(lead: &str, tokens: &[String]) -> String {
    const MOST: usize = 16;
    match tokens.len() {
        0 => String::new(),
        n if n > MOST => format!("{lead}{} and {} more", tokens[..MOST].join(" "), n - MOST),
        _ => format!("{lead}{}", tokens.join(" ")),
    }
}

impl AnyPosition {
    /// `+` if the move checks, `#` if it mates, and otherwise nothing.
    pub fn sign(&self, mv: Move) -> &'static str {
        let after = self.after(mv);
        match after.in_check() {
            false => "",
            true if after.moves().is_empty() => "#",
            true => "+",
        }
    }

    /// The move's token. `legal` holds all the legal moves, or their [`rivals`].
    pub fn write_among(&self, mv: Move, legal: &[Move]) -> String {
        self.token(mv, legal) + self.sign(mv)
    }

    /// The move's token, for PGN and the command line.
    pub fn write(&self, mv: Move) -> String {
        if mv == Move::NULL { "--".to_owned() } else { self.write_among(mv, &self.moves()) }
    }

    /// The move as players see it.
    pub fn show(&self, mv: Move) -> String {
        let shown = (mv != Move::NULL).then(|| self.shown(mv, self.sign(mv)));
        shown.flatten().unwrap_or_else(|| self.write(mv))
    }

    /// Every legal move that `text` could mean; at least one.
    pub fn readings(&self, text: &str) -> Result<Vec<Move>, MoveError> {
        let legal = self.moves();
        if legal.is_empty() {
            return Err(MoveError::GameOver(self.ending()));
        }
        self.candidates(&bare(text), &legal)
    }

    /// Reads a move from its id, its token or the form that players see.
    pub fn read(&self, text: &str) -> Result<Move, MoveError> {
        match self.readings(text)?[..] {
            [mv] => Ok(mv),
            ref several => {
                let rivals = rivals(&**self, &self.moves());
                let tokens = several.iter().map(|&mv| self.token(mv, &rivals)).collect();
                Err(MoveError::Ambiguous { tokens })
            }
        }
    }
}
