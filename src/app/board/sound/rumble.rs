//! Shakes the pads for a capture, a hit and a check.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use super::Sound;
use crate::app::game::ActiveGame;
use crate::app::state::{Mode, Settings};
use crate::art::sound::Cue;

pub(super) fn rumble(
    mut sounds: MessageReader<Sound>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    pads: Query<Entity, With<Gamepad>>,
    (settings, game): (Res<Settings>, Res<ActiveGame>),
) {
    for Sound(cue) in sounds.read().filter(|_| settings.rumble && game.mode() == Mode::Play) {
        let (intensity, duration) = match cue {
            Cue::Captured | Cue::Wounded => {
                (GamepadRumbleIntensity::strong_motor(0.45), Duration::from_millis(110))
            }
            Cue::Check => (GamepadRumbleIntensity::weak_motor(0.7), Duration::from_millis(220)),
            _ => continue,
        };
        for gamepad in &pads {
            requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration });
        }
    }
}
