//! How the player moves the camera.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::device::KeyboardAndMouse;
use super::{Gestures, Mouse, Typing};
use crate::app::platform::FramePacing;
use crate::app::state::Action;

/// How the player is moving the camera in this frame.
#[derive(Resource, Default)]
pub struct Steering {
    /// In radians, to the right and up.
    pub orbit: Vec2,
    /// The logarithm of the change of size.
    pub zoom: f32,
}

pub(super) fn read(
    states: Query<(&ActionState<Action>, Has<KeyboardAndMouse>)>,
    (mouse, gestures, typing): (Res<Mouse>, Res<Gestures>, Res<Typing>),
    mut steering: ResMut<Steering>,
    mut pacing: ResMut<FramePacing>,
) {
    *steering = Steering {
        orbit: (mouse.right_drag + gestures.pan) * Vec2::new(-0.007, 0.007),
        zoom: mouse.wheel * 0.08 + gestures.pinch,
    };
    for (state, _) in states.iter().filter(|&(_, is_keyboard)| !(is_keyboard && typing.0)) {
        let orbit = state.axis_pair(&Action::Orbit);
        let zoom =
            f32::from(state.pressed(&Action::ZoomIn)) - f32::from(state.pressed(&Action::ZoomOut));
        if orbit != Vec2::ZERO || zoom != 0.0 {
            steering.orbit += orbit * 1.8 * pacing.step;
            steering.zoom += zoom * 0.9 * pacing.step;
            pacing.stay_awake();
        }
    }
}
