//! What makes a software renderer fast enough. The game works the same without this plugin.

mod cover;
mod crop;
mod direct;
mod smoothing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((cover::plugin, crop::plugin, direct::plugin, smoothing::plugin));
}
