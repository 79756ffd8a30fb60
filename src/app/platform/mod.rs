//! All that differs between a desktop and a browser: threads, time, files, the clipboard and pads.
//! No other layer touches those.

pub mod clipboard;
pub mod files;
mod jobs;
mod pacing;
mod pads;
mod screensaver;
mod storage;
mod waker;

use bevy::prelude::*;

pub use jobs::{Done, Job, Jobs};
pub use pacing::{FramePacing, MeasureTime, keep_to_one_thread};
pub use storage::{GameFile, Storage};

/// Time and jobs, which even an export needs.
pub fn plugin(app: &mut App) {
    app.add_plugins((waker::plugin, pacing::plugin, jobs::plugin))
        .add_message::<clipboard::Clipboard>();
}

/// What only a real window has.
pub fn desktop_plugin(app: &mut App) {
    app.add_plugins((pads::plugin, clipboard::system_plugin, waker::exit_on_interrupt));
}
