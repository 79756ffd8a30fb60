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
mod launch;
mod platform;
mod plugins;
mod screens;
mod startup_failure;
mod state;
mod ui;

pub use launch::{Launch, open_window};
