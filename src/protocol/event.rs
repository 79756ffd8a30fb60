//! The entries of a game's log.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Side, Sides};
use crate::rules::{ByColor, Color};
use crate::session::Session;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Action {
    Move {
        /// The move's id, as in `e2e4`.
        #[serde(rename = "move")]
        id: String,
    },
    OfferDraw,
    OfferTakeback,
    Accept,
    /// Turns the open offer down, or withdraws it.
    Decline,
    Resign,
    /// Ends a timed game as if the flag of the absent opponent had fallen.
    Claim,
    /// Offers a rematch, or agrees to one.
    Rematch,
    DeclineRematch,
    /// Withdraws an invitation that nobody has taken.
    Cancel,
    /// The open seat is taken. Only the server says so.
    Join {
        name: String,
    },
    /// The side's time has run out. Only the server says so.
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub by: Side,
    #[serde(flatten)]
    pub action: Action,
    /// What the clocks showed just before, if the action starts, switches or stops them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Clocks>,
}

impl Action {
    /// Whether this only makes or drops an offer, and leaves the board and the clocks alone.
    pub fn is_negotiation(&self) -> bool {
        use Action::*;
        matches!(self, OfferDraw | OfferTakeback | Decline | Rematch | DeclineRematch)
    }

    /// Whether this still means what its sender meant, after an event that the sender had not seen.
    ///
    /// Nothing survives an event of the sender's own, so an action that is sent twice is done once.
    pub fn survives(&self, sender: Color, unseen: &Event) -> bool {
        Color::from(unseen.by) != sender
            && match self {
                // The offer that was answered may have given way to another.
                Action::Accept | Action::Decline => false,
                Action::Resign | Action::OfferDraw => true,
                _ => unseen.action.is_negotiation(),
            }
    }
}

/// Each side's time left in milliseconds. A side with no clock has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks(pub Sides<Option<u64>>);

impl Clocks {
    pub fn of(session: &Session, now: Duration) -> Clocks {
        Clocks(Sides::from_fn(|color| Some(session.time_left(color, now)?.as_millis() as u64)))
    }

    pub fn left(self) -> ByColor<Option<Duration>> {
        ByColor::from_fn(|color| self.0.get(color).map(Duration::from_millis))
    }
}
