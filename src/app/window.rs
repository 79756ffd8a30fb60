//! The app in a window or a page.

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;

use super::{fast_path, platform, plugins};

pub(super) fn settings() -> Window {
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

/// The game in a real window, on top of Bevy's own plugins and a [`platform::Storage`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((plugins::whole_game, platform::window_plugin, fast_path::plugin));
    platform::keep_to_one_thread(app);
}
