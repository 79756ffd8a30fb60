//! The figures as entities. Their tree mirrors the rules' layout: a place's anchor is the parent of
//! each pile's lowest figure, and every figure is the parent of the one that it carries.

mod animator;
mod arrange;
mod billboards;
mod finale;
mod gait;
mod model;
mod morph;
mod route;
mod settle;
mod tree;
mod tween;

use bevy::prelude::*;

pub use animator::{Animator, EffectEnded};
pub use arrange::{Ghost, Held, READABLE};
#[cfg(feature = "harness")]
pub use {
    arrange::Look,
    billboards::Billboard,
    tree::{Anchor, Model, Piece, in_world},
    tween::Leaving,
};

use crate::app::state::Phase;

pub(super) fn plugin(app: &mut App) {
    let steps = (
        tween::advance,
        animator::animate,
        tree::hide_in_a_pause,
        model::spawn_meshes,
        morph::advance,
        finale::pose,
        billboards::cast_shadows,
    );
    app.init_resource::<Animator>()
        .add_message::<EffectEnded>()
        .add_systems(Update, steps.chain().in_set(Phase::Figures))
        .add_systems(Update, (billboards::face_camera, billboards::flatten).after(Phase::Scene));
}
