//! Opens the window.

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WINIT_WINDOWS;

use super::game::{GameCommand, Opening, Seats};
use super::platform::{self, Storage};
use super::state::Notices;
use super::{fast_path, plugins, startup_failure};
use crate::art::flat;
use crate::record::Record;

/// What the window opens on.
#[derive(Clone)]
pub enum Launch {
    Title,
    Play(Record),
    Replay(Record),
}

pub(super) fn open(world: &mut World, launch: Launch) {
    let opening = match launch {
        Launch::Title => return,
        Launch::Play(record) => Opening::Play(record, Seats::default()),
        Launch::Replay(record) => {
            world.resource_mut::<Notices>().warn_all(record.unread());
            Opening::Film(record, None)
        }
    };
    world.write_message(GameCommand::open(opening));
}

pub(super) fn window() -> Window {
    Window {
        title: "Stackmate".into(),
        name: Some("stackmate".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 240.0,
            ..default()
        },
        ..default()
    }
}

/// The game in a real window.
pub(super) fn desktop(app: &mut App) {
    app.add_plugins((plugins::whole_game, platform::desktop_plugin, fast_path::plugin))
        .add_systems(Startup, set_icon);
    platform::keep_to_one_thread(app);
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
    let bevy =
        plugins::bevy_plugins().set(WindowPlugin { primary_window: Some(window()), ..default() });
    let mut app = App::new();
    app.add_plugins(startup_failure::explained(bevy, after_a_crash))
        .insert_resource(storage)
        .add_plugins(desktop);
    open(app.world_mut(), launch);
    app.run().is_success()
}

fn set_icon(_: bevy::ecs::system::NonSendMarker) {
    let picture = flat::icon(64);
    let icon = winit::window::Icon::from_rgba(picture.rgba, picture.width, picture.height).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
