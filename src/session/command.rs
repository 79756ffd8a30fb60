//! What a side can ask of a session, and what follows.

use crate::record::{NodeId, Verdict};
use crate::rules::{Color, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    /// Makes the turn that was last taken back again.
    Redo,
    Offer(Request),
    /// Takes the computer's advice, after which the game is not rated.
    TakeHint,
    Accept,
    /// Turns the open offer down, or withdraws it.
    Decline,
    Resign,
    Pause,
    Resume,
    /// Names the device that plays the sender's side. With none, the side is shared.
    Sit(Option<String>),
    /// Takes back all after this many plies. Only in practice.
    Rewind(usize),
}

/// What needs the other side's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Draw,
    Takeback,
}

/// A request that awaits its answer. A move makes it lapse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Color,
    pub request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The move that leads to this node has been made.
    Moved(NodeId),
    /// The game is back at this node.
    TakenBack(NodeId),
    Offered(Offer),
    Declined {
        offer: Offer,
        by: Color,
    },
    Paused,
    Resumed,
    Seated(Color),
    Hinted(Color),
    /// This side's clock has gone below [`LOW_TIME`](super::LOW_TIME).
    LowOnTime(Color),
    Ended(Verdict),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("The game is paused.")]
    Paused,
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("That is not a legal move.")]
    Illegal,
    #[error("There is no move to take back.")]
    NothingToTakeBack,
    #[error("There is no move to make again.")]
    NothingToRedo,
    #[error("An offer is waiting for its answer.")]
    OfferOpen,
    #[error("Nothing has been offered.")]
    NoOffer,
    #[error("Only {0} can say yes.")]
    NeedsConsent(Color),
    #[error("That is only for lessons and puzzles.")]
    NotPractice,
}
