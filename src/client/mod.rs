//! A player's or a watcher's end of an online game.
//!
//! [`Client`] has no I/O and no clock: a transport tells it what happens, and sends what it queues.
//! [`socket`] is that transport outside a browser.

mod connection;
mod mirror;
mod player;
#[cfg(not(target_arch = "wasm32"))]
pub mod socket;
#[cfg(test)]
mod tests;
mod update;

pub use connection::Link;
pub use player::Client;
pub use update::Update;
