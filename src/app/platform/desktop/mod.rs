//! Linux, Windows and macOS.

mod alarm;
mod bevy_setup;
mod clipboard;
pub mod files;
mod pads;
mod screensaver;
mod speaker;
mod threads;
mod window;

use bevy::prelude::*;

pub use alarm::Alarm;
pub use bevy_setup::{adapt_plugins, await_adapter};
pub use threads::{Queue, Worker, spawn};

use super::abilities::Abilities;
pub use crate::client::socket::Socket;

pub const ABILITIES: Abilities =
    Abilities { quits: true, exports_video: true, browses_folders: true, starts_full_screen: true };

/// What only a real window has.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((pads::plugin, clipboard::plugin, speaker::plugin, window::plugin));
}
