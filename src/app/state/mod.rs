//! Plain data that every layer above shares: settings, progress, navigation and notices.

mod action;
mod bindings;
mod document;
mod keys;
mod labels;
mod navigation;
mod notices;
mod phase;
mod progress;
mod quality;
mod settings;
mod setup;
mod standing;
mod tickets;

use std::collections::BTreeMap;

use bevy::prelude::*;

pub use action::Action;
pub use bindings::{Binding, Bindings, MODIFIERS};
pub use keys::Keystroke;
pub use labels::Brand;
pub use navigation::{Mode, Navigation, Screen};
pub use notices::Notices;
pub use phase::Phase;
pub use progress::{Profile, Progress};
pub use quality::Quality;
pub use settings::Settings;
pub use setup::{Clocks, FirstColour, Opponents, Setup};
pub use standing::Standing;
pub use tickets::{Ticket, Tickets};

/// What is not stored.
pub fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, notices::plugin, navigation::plugin));
}

/// Loads settings and progress, and saves them when they change.
pub fn stored_plugin(app: &mut App) {
    app.add_plugins((
        document::plugin::<Settings>,
        document::plugin::<Progress>,
        document::plugin::<Tickets>,
    ));
}

/// Each document's text by its name, for a backup.
pub fn write_documents(world: &World) -> BTreeMap<String, String> {
    [
        document::entry::<Settings>(world),
        document::entry::<Progress>(world),
        document::entry::<Tickets>(world),
    ]
    .into()
}

pub fn adopt_documents(world: &mut World, documents: &BTreeMap<String, String>) {
    document::adopt::<Settings>(world, documents);
    document::adopt::<Progress>(world, documents);
    document::adopt::<Tickets>(world, documents);
}
