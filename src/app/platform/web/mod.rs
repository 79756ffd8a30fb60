//! A browser. `web/host.js` holds the calls to its interfaces, and `host` declares them.

mod alarm;
mod bevy_setup;
pub mod files;
mod host;
mod inbound;
mod local_storage;
mod outbound;
mod pads;
mod socket;
mod tasks;

use bevy::prelude::*;

pub use alarm::Alarm;
pub use bevy_setup::{adapt_plugins, await_adapter};
pub use socket::Socket;
pub use tasks::{Queue, Worker, spawn};

use super::abilities::Abilities;

pub const ABILITIES: Abilities = Abilities {
    quits: false,
    exports_video: false,
    browses_folders: false,
    starts_full_screen: false,
};

/// What only the page has, and a worker has not.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((inbound::plugin, outbound::plugin, pads::plugin, socket::plugin));
}
