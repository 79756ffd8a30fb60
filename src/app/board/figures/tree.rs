//! The components that make up the tree of figures.

use bevy::prelude::*;

use crate::app::game::ActiveGame;
use crate::rules::describe::{Figure, Place};

/// The entity of a figure, which lasts as long as the figure does.
#[derive(Component)]
pub struct Piece(#[cfg_attr(not(feature = "harness"), expect(dead_code))] pub Figure);

/// The entity of a place.
#[derive(Component)]
pub struct Anchor(#[cfg_attr(not(feature = "harness"), expect(dead_code))] pub Place);

/// The child of a figure that holds all that is seen of it.
#[derive(Component)]
pub struct Model {
    pub body: Entity,
    pub body_at: Transform,
    pub height: f32,
    pub shape: &'static str,
}

/// An entity's transform in the world, from the transforms as they are now.
pub fn in_world(world: &World, entity: Entity) -> Transform {
    let local = world.get::<Transform>(entity).copied().unwrap_or_default();
    world.get::<ChildOf>(entity).map_or(local, |parent| in_world(world, parent.parent()) * local)
}

pub(super) fn hide_in_a_pause(
    game: Res<ActiveGame>,
    mut anchors: Query<&mut Visibility, With<Anchor>>,
) {
    let wanted = if game.is_hidden() { Visibility::Hidden } else { Visibility::Inherited };
    for mut visibility in &mut anchors {
        visibility.set_if_neq(wanted);
    }
}
