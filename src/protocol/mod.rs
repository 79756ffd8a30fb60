//! What a player's machine and the server say to each other. `docs/protocol.md` describes it.
//!
//! A game is a [`Setup`] and a log of numbered [`Event`]s. The server and every client play that
//! log through the same [`Game`], and so hold the same session. There is no I/O and no clock here.

mod event;
mod game;
mod ids;
mod link;
mod message;
mod refusal;
mod setup;
mod side;
#[cfg(test)]
mod tests;

pub use event::{Action, Clocks, Event};
pub use game::Game;
pub use ids::{GameId, Secret};
pub use link::{Invitation, ServerUrl};
pub use message::{
    Act, Claim, ClientMessage, Controls, Create, OpenOffer, ServerMessage, Snapshot, Status,
    VERSION,
};
pub use refusal::{Code, Refusal};
pub use setup::{Control, LONGEST_NAME, Setup, bad_setup, clean_name};
pub use side::{Side, Sides};
