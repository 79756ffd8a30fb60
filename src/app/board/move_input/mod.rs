//! Entering a move, with the mouse, the keyboard or a pad.

pub mod chooser;
pub mod cursor;
mod ghosts;
mod link;
mod pointer;
mod premove;
mod presses;
mod selection;

use bevy::prelude::*;

pub use link::MoveRefused;
pub use selection::MoveInput;

use crate::app::game::ActiveGame;
use crate::app::state::Phase;

pub(super) fn plugin(app: &mut App) {
    // A move that was chosen in a panel of the last frame is sent first.
    let enter = (link::send, pointer::hover, pointer::act, presses::act, link::send);
    let follow = (link::start_afresh.run_if(resource_changed::<ActiveGame>), link::hold_figures);
    app.add_plugins(MeshPickingPlugin)
        .insert_resource(MeshPickingSettings { require_markers: true, ..default() })
        .init_resource::<MoveInput>()
        .add_observer(link::reset_cursors)
        .add_systems(Update, enter.chain().in_set(Phase::MoveInput))
        .add_systems(Update, follow.chain().in_set(Phase::React));
}
