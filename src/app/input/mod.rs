//! Devices become leafwing actions, and actions become at most one press a frame.

mod device;
mod mouse;
mod press;
mod queue;
mod steering;
mod touch;

use bevy::prelude::*;

pub use device::{Device, LastDevice, Typing};
pub use mouse::Mouse;
pub use press::Press;
pub use queue::InputQueue;
pub use steering::Steering;
pub use touch::Gestures;

use super::state::Phase;

pub fn plugin(app: &mut App) {
    app.add_observer(press::add_repeater)
        .add_plugins((device::plugin, queue::plugin, touch::plugin))
        .init_resource::<Press>()
        .init_resource::<Steering>()
        .init_resource::<Mouse>()
        .add_systems(
            Update,
            (press::read, mouse::read, steering::read).chain().in_set(Phase::Actions),
        );
}
