//! Keeps a figure's shadow on the ground, and its decals turned to the camera.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;

use super::tree::{Model, Piece};
use crate::app::board::CameraRig;
use crate::app::board::scene::{Style, space};
use crate::app::state::Quality;

/// A soft blot on the ground, as the child of a model.
#[derive(Component)]
pub struct Shadow {
    pub radius: f32,
}

/// From where a decal is seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Always,
    FromAbove,
    FromASeat,
    /// From so low that figures hide each other.
    FromLow,
}

/// A decal that faces the camera, as the child of a model.
#[derive(Component, Clone, Copy)]
pub struct Billboard {
    /// To the right of the figure, up and toward the player.
    pub at: Vec3,
    pub size: f32,
    /// How far it is drawn toward the camera, so that neighbours do not hide it.
    pub forward: f32,
    pub shown: Shown,
    /// How it follows its figure in shrinking: 1 for fully, and 0 for not at all.
    pub shrinks: f32,
}

fn show(visibility: &mut Mut<Visibility>, shown: bool) {
    visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
}

pub(super) fn cast_shadows(
    mut access: ParamSet<(TransformHelper, Query<(&mut Transform, &mut Visibility)>)>,
    shadows: Query<(Entity, &Shadow, &ChildOf)>,
    (parents, pieces): (Query<&ChildOf>, Query<(), With<Piece>>),
    (rig, style): (Res<CameraRig>, Res<Style>),
) {
    for (entity, shadow, model) in &shadows {
        let mut world =
            |entity: Entity| access.p0().compute_global_transform(entity).unwrap_or_default();
        let figure = world(model.parent());
        let (scale, at) = (figure.scale().x, figure.translation());
        let carrier =
            parents.iter_ancestors(model.parent()).nth(1).filter(|&parent| pieces.contains(parent));
        let is_carried = carrier
            .is_some_and(|carrier| world(carrier).translation().xz().distance(at.xz()) < 0.3);

        let ground = at.y.clamp(-space::THICKNESS, 0.0) + 0.004;
        let width = (shadow.radius.min(0.34) + 0.14) * 2.0 * scale / (1.0 + 0.25 * (at.y - ground));
        // Where there are no cast shadows, this one leans away from the light in their stead.
        let lean = if style.quality.casts_shadows() { 0.0 } else { 0.13 * scale };
        // A base that fills its square hides most of its shadow, which Low then does without.
        let is_spared = style.quality == Quality::Low && shadow.radius > 0.45 && at.y < 0.01;
        let wanted = Transform {
            translation: at.with_y(ground) + rig.facing() * Vec3::new(lean, 0.0, -0.45 * lean),
            rotation: rig.facing() * Quat::from_rotation_y(0.5) * Quat::from_rotation_x(-FRAC_PI_2),
            scale: Vec3::new(width + 1.5 * lean, width, 1.0),
        };
        if let Ok((mut transform, mut visibility)) = access.p1().get_mut(entity) {
            transform.set_if_neq(GlobalTransform::from(wanted).reparented_to(&figure));
            show(&mut visibility, !is_carried && !is_spared && !rig.is_steep());
        }
    }
}

pub(super) fn face_camera(
    mut access: ParamSet<(TransformHelper, Query<(&mut Transform, &mut Visibility)>)>,
    decals: Query<(Entity, &Billboard, &ChildOf)>,
    camera: Single<Entity, With<Camera>>,
    rig: Res<CameraRig>,
) {
    let eye = access.p0().compute_global_transform(*camera).unwrap_or_default();
    for (entity, billboard, model) in &decals {
        let shown = match billboard.shown {
            Shown::Always => true,
            Shown::FromAbove => rig.is_steep(),
            Shown::FromASeat => !rig.is_steep(),
            Shown::FromLow => rig.is_low(),
        };
        let figure =
            shown.then(|| access.p0().compute_global_transform(model.parent()).unwrap_or_default());
        let is_fallen = access.p1().get(model.parent()).is_ok_and(|(model, _)| model.up().y < 0.8);
        let mut decals = access.p1();
        let Ok((mut transform, mut visibility)) = decals.get_mut(entity) else { continue };
        // A fallen King's signs would hide him.
        show(&mut visibility, shown && (rig.is_steep() || !is_fallen));
        let Some(figure) = figure else { continue };
        let scale = figure.scale().x;
        let at = figure.translation() + rig.facing() * billboard.at * scale;
        let forward = billboard.forward
            + if rig.is_steep() && billboard.shown == Shown::Always { 2.0 } else { 0.0 };
        let nearer = (forward / eye.translation().distance(at)).min(0.5);
        let size = billboard.size * scale.powf(billboard.shrinks) * (1.0 - nearer);
        let wanted = Transform {
            translation: at.lerp(eye.translation(), nearer),
            rotation: eye.rotation(),
            scale: Vec3::splat(size),
        };
        transform.set_if_neq(GlobalTransform::from(wanted).reparented_to(&figure));
    }
}

/// From above the board is flat: the symbols take the place of the wood.
pub(super) fn flatten(
    models: Query<&Model>,
    mut bodies: Query<&mut Visibility>,
    rig: Res<CameraRig>,
) {
    for model in &models {
        if let Ok(mut visibility) = bodies.get_mut(model.body) {
            show(&mut visibility, !rig.is_steep());
        }
    }
}
