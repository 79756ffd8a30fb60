//! Why the server says no.

use serde::{Deserialize, Serialize};

use crate::session;

/// A code for programs, and a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// The client and the server speak different versions.
    Version,
    BadMessage,
    BadSetup,
    /// Another game has that id.
    Taken,
    NotFound,
    Cancelled,
    /// The sender is watching.
    NoSeat,
    /// The rules or the state of the game forbid it.
    NotAllowed,
    /// It was done already, or the game has moved on.
    Stale,
    /// A limit on games, their length or their positions.
    Limit,
    /// A limit on connections or on the rate of messages.
    Busy,
    /// The server cannot use its disk.
    Storage,
    /// A code from a later server.
    #[serde(other)]
    Unknown,
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }

    /// Whether a connection that was refused so is worth making again.
    pub fn is_temporary(self) -> bool {
        matches!(self, Code::Busy | Code::Storage)
    }
}

impl From<session::Refusal> for Refusal {
    fn from(refusal: session::Refusal) -> Refusal {
        Code::NotAllowed.because(refusal.to_string())
    }
}
