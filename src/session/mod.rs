//! A game being played: seats, clocks, offers, the result and the score of a series.
//!
//! Commands go in, and events or a refusal come out. There is no Bevy, no I/O and no clock here:
//! time is an argument, counted from any fixed moment. A command names only the side that sends it,
//! so a mouse, a pad, the engine and a player on another machine are all alike.

mod clock;
mod command;
mod game;
#[cfg(test)]
mod tests;
pub mod turns;

pub use clock::{LOW_TIME, recorded_time};
pub use command::{Command, Event, Offer, Refusal, Request};
pub use game::Session;
