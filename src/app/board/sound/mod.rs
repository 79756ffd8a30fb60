//! Sounds and rumble, from what happens on the board.

mod cues;
mod rumble;
mod speaker;

use bevy::prelude::*;

pub use cues::Sound;

use crate::app::state::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_systems(Update, (cues::listen, rumble::rumble).chain().in_set(Phase::Scene))
        .add_plugins(speaker::plugin);
}
