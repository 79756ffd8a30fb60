//! Stackmate: chess and six variants in which pieces ride, stack, transform and heal.

// Only the desktop's build with a window uses all of what the modules offer.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
#[warn(dead_code, unused_imports)]
mod app;
mod art;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
#[doc(hidden)]
pub mod client;
mod engine;
mod learn;
mod level;
mod link;
mod offload;
#[doc(hidden)]
pub mod protocol;
mod record;
mod rules;
#[cfg(feature = "server")]
#[warn(dead_code, unused_imports)]
mod server;
mod session;

#[cfg(all(feature = "gui", feature = "harness"))]
#[doc(hidden)]
pub use app::harness;
#[cfg(not(target_arch = "wasm32"))]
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
