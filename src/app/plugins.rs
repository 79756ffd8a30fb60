//! Puts the layers together.

use bevy::gilrs::GilrsPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

use super::{board, game, input, platform, screens, state, ui};

/// Bevy's plugins, as every use of them here wants them.
pub(super) fn bevy_plugins() -> bevy::app::PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        // A sleeping app would not draw again when a shader became ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() })
        // It cannot wake a sleeping app, so `platform` reads the pads.
        .disable::<GilrsPlugin>();
    platform::adapt_plugins(plugins)
}

/// The game and its picture, which is all that an export needs.
pub(super) fn picture(app: &mut App) {
    app.add_plugins((platform::plugin, state::plugin, game::core_plugin, board::picture_plugin));
}

/// A film's cards and captions, on top of [`picture`].
pub(super) fn captions(app: &mut App) {
    app.add_plugins((ui::drawing_plugin, screens::film_plugin));
}

/// The whole game, on top of Bevy's own plugins and a [`platform::Storage`].
pub(super) fn whole_game(app: &mut App) {
    app.add_plugins((
        picture,
        state::stored_plugin,
        input::plugin,
        game::plugin,
        board::plugin,
        ui::plugin,
        screens::plugin,
    ));
}
