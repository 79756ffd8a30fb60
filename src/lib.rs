//! Stackmate: chess and six variants in which pieces ride, stack, transform and heal.

#[cfg(feature = "gui")]
mod app;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod art;
#[doc(hidden)]
pub mod bench;
mod cli;
#[doc(hidden)]
pub mod client;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod engine;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod learn;
#[doc(hidden)]
pub mod protocol;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod record;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod rules;
#[cfg(feature = "server")]
mod server;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod session;

#[cfg(all(feature = "gui", feature = "harness"))]
#[doc(hidden)]
pub use app::harness;
pub use cli::run;
#[doc(hidden)]
pub use learn::Miner;

/// What the server's tests and benchmark need to play a game through a [`client::Client`].
#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod play {
    pub use crate::record::Record;
    pub use crate::rules::{AnyPosition, Color, GAMES, Move, Spec};
    pub use crate::session::{Command, Event, Request, Session};
}
