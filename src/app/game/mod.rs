//! The game on the board. [`GameCommand`]s go in, one system applies them, and events come out.
//! The computer, the tutor and the library are here too, and send commands like anyone else.

mod active;
mod announce;
mod apply;
mod arrivals;
mod autosave;
mod backup;
mod command;
mod computer;
mod edit;
mod event;
mod export;
mod files;
mod library;
mod library_entry;
mod online;
mod pads;
mod playback;
mod results;
mod seats;
#[cfg(test)]
mod tests;
mod turns;
mod tutor;
mod view;

use bevy::prelude::*;

pub use active::{ActiveGame, Gate};
#[cfg(not(target_arch = "wasm32"))]
pub use arrivals::OpenLink;
pub use autosave::Unsaved;
pub use backup::BackupCommand;
pub use command::{GameCommand, Opening, Seek, Sender};
pub use computer::{Advise, Analysis, Coach, GoOver, Mistake, Review};
pub use edit::{Edit, MERITS};
pub use event::{Animating, GameEvent, Opened};
pub use export::{Export, Picture, StartExport};
pub use files::{FileBrowser, FileCommand};
pub use library::{Library, LibraryCommand, Purpose};
pub use library_entry::LibraryEntry;
pub use online::{Online, OnlineCommand, Table, TableState};
pub use playback::{PlayHighlights, Playback};
pub use results::Aftermath;
pub use seats::{Holder, Seats, player_name};
pub use turns::{Turn, line_of_turns};
pub use tutor::{BeginTask, Tutor};

/// The game and its commands, which is all that an export needs.
pub fn core_plugin(app: &mut App) {
    app.add_plugins((apply::plugin, playback::plugin));
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        pads::plugin,
        computer::plugin,
        tutor::plugin,
        results::plugin,
        library::plugin,
        files::plugin,
        export::plugin,
        arrivals::plugin,
        backup::plugin,
        announce::plugin,
        online::plugin,
    ));
}
