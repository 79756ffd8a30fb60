//! The order of a frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Actions, MoveInput, Decide, Apply, React, Figures, Scene).chain());
}

/// The parts of `Update`. Panels are drawn after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become at most one press.
    Actions,
    /// Presses and the pointer feed the chooser.
    MoveInput,
    /// Other presses, and changes of screen, become commands.
    Decide,
    /// The one system that changes the game.
    Apply,
    /// Saving, the computer and the tutor follow the game. Their commands wait for the next frame.
    React,
    Figures,
    /// The camera, the markers and the sounds.
    Scene,
}
