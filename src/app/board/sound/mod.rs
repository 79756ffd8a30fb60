//! Sounds and rumble, from what happens on the board.

mod cues;
mod rumble;

use bevy::prelude::*;
pub use cues::Sound;

use super::move_input::MoveRefused;
use crate::app::platform::PlayCue;
use crate::app::state::{Phase, Settings};

/// Which sounds there are, for a film's track as for a speaker.
pub(super) fn cues_plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<MoveRefused>()
        .add_systems(Update, cues::listen.in_set(Phase::Scene));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (rumble::rumble, play).after(cues::listen).in_set(Phase::Scene));
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut out: MessageWriter<PlayCue>,
    settings: Res<Settings>,
) {
    let gain = settings.gain();
    out.write_batch(sounds.read().filter(|_| gain > 0.0).map(|&Sound(cue)| PlayCue { cue, gain }));
}
