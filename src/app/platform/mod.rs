//! All that differs between a desktop and a browser: threads, time, files, the clipboard, sound and
//! pads. No other layer touches those.
//!
//! `desktop` and `web` offer the same items, and `target` picks one of them.

mod abilities;
pub mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod jobs;
mod outside;
mod pacing;
mod pads;
mod source;
mod storage;
mod target;
mod waker;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

pub use jobs::{Done, Job, Jobs};
pub use outside::{
    Announcement, AskText, Attention, Bookmark, FullScreen, Page, PickFile, PlayCue, Probe,
    Received, Reopen, StoredElsewhere, TextEntered, Touchscreen,
};
pub use pacing::{FramePacing, MeasureTime, keep_to_one_thread};
pub use source::{DirEntry, ExportOrder, Source};
pub use storage::{GameFile, Storage};
pub use target::{ABILITIES, Socket, Worker, adapt_plugins, await_adapter, files, window_plugin};
pub use waker::Waker;

/// Time and jobs, which even an export needs.
pub fn plugin(app: &mut App) {
    app.add_plugins((waker::plugin, pacing::plugin, jobs::plugin, outside::plugin))
        .add_message::<clipboard::Clipboard>();
}
