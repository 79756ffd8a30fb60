//! The 3D view: the scene, the figures and their motion, the camera, markers, sounds, and the
//! entering of moves. It knows no rules, and shows what the game's events describe.

mod camera;
pub mod figures;
mod markers;
pub mod move_input;
mod rig;
pub mod scene;
mod sound;

use bevy::prelude::*;

pub use markers::{Markers, Marking};
pub use rig::{CameraRig, Shot};
pub use sound::Sound;

/// The picture and its sounds, which is all that an export needs.
pub fn picture_plugin(app: &mut App) {
    app.add_plugins((
        scene::plugin,
        figures::plugin,
        camera::plugin,
        markers::plugin,
        sound::cues_plugin,
    ));
}

pub fn plugin(app: &mut App) {
    app.add_plugins((move_input::plugin, markers::input_plugin, sound::plugin));
}
