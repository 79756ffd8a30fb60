//! The Bevy app. It never asks which game is being played.
//!
//! It is built in layers, each of which imports only those before it: `platform`, `state`, `input`,
//! `game`, `board`, `ui`, and then `screens` and `fast_path`. The rest puts them together.

mod board;
pub mod export;
mod fast_path;
mod game;
#[cfg(feature = "harness")]
pub mod harness;
mod input;
#[cfg(not(target_arch = "wasm32"))]
mod launch;
#[cfg(target_arch = "wasm32")]
mod page;
mod platform;
mod plugins;
mod screens;
#[cfg(not(target_arch = "wasm32"))]
mod startup_failure;
mod state;
mod ui;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use launch::{Launch, open_window};
