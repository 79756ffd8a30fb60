//! Sounds and rumble, from what happens on the board.

mod cues;
mod rumble;
mod speaker;

use bevy::prelude::*;
pub use cues::Sound;

use super::move_input::MoveRefused;
use crate::app::state::Phase;

/// Which sounds there are, for a film's track as for a speaker.
pub(super) fn cues_plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<MoveRefused>()
        .add_systems(Update, cues::listen.in_set(Phase::Scene));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble::rumble.after(cues::listen).in_set(Phase::Scene))
        .add_plugins(speaker::plugin);
}
