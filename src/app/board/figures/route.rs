//! Plans a figure's way so that it passes through nothing.

use bevy::prelude::*;

use super::arrange::Look;
use super::gait::Gait;
use super::tree::in_world;
use super::tween::Tween;
use crate::app::board::scene::space;
use crate::rules::describe::{EffectKind, Layout, Place, Route};

/// Figures whose centres pass nearer than this could touch.
const NEAR: f32 = 0.7;

/// The motion by which an entity, which is already settling to its rest, gets there in an effect.
pub fn plan(
    world: &World,
    entities: &Layout<Entity>,
    entity: Entity,
    kind: EffectKind,
    route: Route,
) -> Option<Tween> {
    let plain = world.get::<Tween>(entity)?.clone();
    let frame = in_world(world, world.get::<ChildOf>(entity)?.parent());
    let to_local = |point: Vec3| frame.compute_affine().inverse().transform_point3(point);
    let (start, end) = (
        frame.transform_point(plain.from.translation),
        frame.transform_point(plain.to.translation),
    );
    let distance = start.xz().distance(end.xz());
    // A figure that was dragged to its square only has to be put down.
    if kind == EffectKind::Travel && distance < 0.72 && start.y > end.y + 0.2 {
        return Some(plain);
    }

    let gait = Gait::of(kind, route).over(distance);
    let (spot, _) = entities.iter().find(|&(_, &figure)| figure == entity)?;
    let carried = entities.from(spot);
    let way = Segment2d::new(start.xz(), end.xz() + 1e-4);
    let obstacles = (entities.iter().filter(|(_, figure)| !carried.contains(figure)))
        .flat_map(|(_, &figure)| tops(world, figure).into_iter().flatten())
        .filter(|top| way.closest_point(top.xz()).distance(top.xz()) < NEAR)
        .map(|top| top.y);
    let highest = obstacles.fold(start.y.max(end.y), f32::max);
    Some(Tween {
        gait,
        top: gait.clearance.map(|clearance| to_local(end.with_y(highest + clearance)).y),
        via: match route {
            Route::SlideVia(square) => Some(to_local(space::centre(Place::Square(square)))),
            Route::Slide | Route::Leap => None,
        },
        ..plain
    })
}

/// Where a figure's top is now, and where it will be once it has grown or moved up in its crowd.
fn tops(world: &World, figure: Entity) -> Option<[Vec3; 2]> {
    let (top, now) = (Vec3::Y * world.get::<Look>(figure)?.height(), in_world(world, figure));
    let parent = in_world(world, world.get::<ChildOf>(figure)?.parent());
    let settling = world.get::<Tween>(figure).filter(|tween| tween.gait == Gait::SETTLE);
    Some([now, settling.map_or(now, |tween| parent * tween.to)].map(|at| at.transform_point(top)))
}
