//! Opens the desktop's window.

use bevy::prelude::*;

use super::game::{GameCommand, OpenLink, Opening, Seats};
use super::platform::Storage;
use super::state::Notices;
use super::{plugins, startup_failure, window};
use crate::link::Link;
use crate::record::Record;

/// What the window opens on.
#[derive(Clone)]
pub enum Launch {
    Title,
    Play(Record),
    Replay(Record),
    Link(Link),
}

pub(super) fn open(world: &mut World, launch: Launch) {
    let opening = match launch {
        Launch::Title => return,
        Launch::Link(link) => return world.trigger(OpenLink(link)),
        Launch::Play(record) => Opening::Play(record, Seats::default()),
        Launch::Replay(record) => {
            world.resource_mut::<Notices>().warn_all(record.unread());
            Opening::Film(record, None)
        }
    };
    world.write_message(GameCommand::open(opening));
}

/// Runs the game until its window is closed. False if it failed.
pub fn open_window(launch: Launch) -> bool {
    let storage = Storage::of_user();
    let after_a_crash = storage.games().ok().map(|store| {
        let folder = store.games();
        format!(
            "Stackmate has failed. Your game is saved in {}, and Continue opens it.",
            folder.display()
        )
    });
    let bevy = plugins::bevy_plugins()
        .set(WindowPlugin { primary_window: Some(window::settings()), ..default() });
    let mut app = App::new();
    app.add_plugins(startup_failure::explained(bevy, after_a_crash))
        .insert_resource(storage)
        .add_plugins(window::plugin);
    open(app.world_mut(), launch);
    app.run().is_success()
}
