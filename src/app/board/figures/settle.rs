//! Sends the figures to where they rest, with the selection lifted and its ghost shown.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::animator::Mover;
use super::arrange::{Look, Rest, arrange};
use super::gait::Gait;
use super::model::{CROWN_LIFT, CROWN_SIZE};
use super::tree::in_world;
use super::tween::Tween;
use super::{Animator, Ghost, route};
use crate::app::board::scene::space;
use crate::app::platform::FramePacing;
use crate::rules::describe::{EffectKind, Layout, Place};

impl Animator {
    fn facing(&self) -> Quat {
        Quat::from_rotation_y(f32::from(self.arranged.1) * FRAC_PI_2)
    }

    pub(super) fn rests(&self) -> Layout<Rest> {
        arrange(&self.layout, self.arranged.0.as_ref(), self.facing())
    }

    /// Sends every figure toward its rest: the movers by their gaits, and the others plainly.
    pub(super) fn settle(&mut self, world: &mut World, movers: &[Mover]) {
        let rests = self.rests();
        let held = self.arranged.0.filter(|held| !self.entities.from(held.spot).is_empty());
        for (spot, rest) in rests.iter() {
            let mut figure = world.entity_mut(self.entities.from(spot)[0]);
            if figure.get::<Look>() != Some(&rest.look) {
                figure.insert(rest.look.clone());
            }
            let now = figure.get::<Transform>().copied().unwrap_or_default();
            if figure.get::<Tween>().map_or(now, |tween| tween.to) != rest.transform {
                figure.insert(Tween::settle(now, rest.transform));
            }
        }
        let mut start = 0.0;
        for (i, &(entity, kind, route)) in movers.iter().enumerate() {
            let Some(mut tween) = route::plan(world, &self.entities, entity, kind, route) else {
                continue;
            };
            tween.age = -start;
            self.left = self.left.max(tween.seconds_left());
            // A captive is out of the way before its captor comes, and comes back after he has gone.
            if movers.get(i + 1).is_some_and(|next| {
                (next.1 == EffectKind::Captured) != (kind == EffectKind::Captured)
            }) {
                start += tween.gait.seconds * 0.5;
            }
            bear(world, entity, &tween);
            world.entity_mut(entity).insert(tween);
        }
        if let Some((spot, point)) = held.and_then(|held| Some((held.spot, held.dragged_to?))) {
            drag(world, self.entities.from(spot)[0], point);
        }

        if held.is_none() {
            self.outliers = outliers(&rests);
        }
        world.resource_mut::<FramePacing>().stay_awake();
    }

    /// Shows the move so far as pale copies of its figures, on top of what stands there.
    pub(super) fn show_ghosts(&mut self, world: &mut World) {
        if self.haunting.0 == self.ghosts {
            return;
        }
        for old in std::mem::replace(&mut self.haunting, (self.ghosts.clone(), Vec::new())).1 {
            world.despawn(old);
        }
        let rests = self.rests();
        for Ghost { square, figures } in &self.ghosts {
            let (place, mut pile) = (Place::Square(*square), Layout::default());
            pile.push(place, figures.clone());
            let standing = rests.piles(place).first().into_iter().flatten();
            let under: f32 = standing.map(|rest| rest.look.height()).sum();
            let base = Transform::from_translation(space::centre(place) + Vec3::Y * under);
            let mut parent = world.spawn((base, Visibility::default())).id();
            self.haunting.1.push(parent);
            for (_, rest) in arrange(&pile, None, self.facing()).iter() {
                let look = Look { ghost: true, ..rest.look.clone() };
                parent = world
                    .spawn((look, rest.transform, Visibility::default(), ChildOf(parent)))
                    .id();
            }
        }
    }
}

/// Lets the figure that is landed on give a little under the weight.
fn bear(world: &mut World, rider: Entity, landing: &Tween) {
    let Some(mut carrier) =
        world.get::<ChildOf>(rider).map(ChildOf::parent).map(|it| world.entity_mut(it))
    else {
        return;
    };
    if let Some(&at) = carrier
        .get::<Transform>()
        .filter(|_| carrier.contains::<Look>() && !carrier.contains::<Tween>())
    {
        let gait = Gait {
            seconds: landing.gait.seconds,
            weight: 0.6 * landing.gait.weight,
            ..Gait::SETTLE
        };
        carrier.insert(Tween { gait, age: landing.age, ..Tween::settle(at, at) });
    }
}

fn drag(world: &mut World, entity: Entity, point: Vec3) {
    let parent = world
        .get::<ChildOf>(entity)
        .map(|parent| in_world(world, parent.parent()))
        .unwrap_or_default();
    let local = GlobalTransform::from(Transform::from_translation(point.with_y(0.3)))
        .reparented_to(&parent.into());
    world.entity_mut(entity).insert(local).remove::<Tween>();
}

/// The tops of tall piles and of Kings' signs, and the outer sides of reserves.
fn outliers(rests: &Layout<Rest>) -> Vec<Vec3> {
    let mut points = Vec::new();
    for (place, piles) in rests.places() {
        for pile in piles {
            let top = pile
                .iter()
                .fold(Transform::from_translation(space::centre(place)), |under, rest| {
                    under * rest.transform
                });
            let height = pile.last().map_or(0.0, |rest| rest.look.height());
            let peak = match pile.last().is_some_and(|rest| rest.look.is_lost_in_a_crowd) {
                // The sign keeps its size and faces the camera, so it takes more than its own height.
                true => top.transform_point(Vec3::Y * (height + CROWN_LIFT)) + Vec3::Y * CROWN_SIZE,
                false => top.transform_point(Vec3::Y * (height + 0.04)),
            };
            match place {
                Place::Square(_) => points.push(peak),
                Place::Reserve(_) => points.push(peak + Vec3::X * 0.4 * peak.x.signum()),
                Place::Tray(_) => {}
            }
        }
    }
    points
}
