//! Turns one body into another: the old one stretches halfway to the new one's height, and the new
//! one goes on from there.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::gait::Gait;
use super::tree::Model;
use super::tween::{ease, motion_step};
use crate::app::platform::FramePacing;
use crate::app::state::Settings;
use crate::rules::describe::{EffectKind, Route};

/// The effect by which a figure's look is about to change.
#[derive(Component, Clone, Copy)]
pub struct MorphCause(pub EffectKind);

#[derive(Component, Clone, Copy)]
pub struct Morph {
    /// `None` for a piece that is covered or uncovered.
    kind: Option<EffectKind>,
    heights: (f32, f32),
    coming: bool,
    age: f32,
}

impl Morph {
    /// The morphs of the model that goes and the one that comes.
    pub fn pair(cause: Option<MorphCause>, from: f32, to: f32) -> (Morph, Morph) {
        // An uncovered piece waits for what covered it to be gone.
        let age = if cause.is_none() && to > from { -0.22 } else { 0.0 };
        let going =
            Morph { kind: cause.map(|cause| cause.0), heights: (from, to), coming: false, age };
        (going, Morph { coming: true, ..going })
    }

    fn seconds(&self) -> f32 {
        self.kind.map_or(0.25, |kind| Gait::of(kind, Route::Slide).seconds)
    }

    /// What is done to a body of `height` at a point of the morph.
    fn at(&self, t: f32, height: f32) -> Transform {
        let heals = self.kind == Some(EffectKind::Heal);
        let along = if heals { ease(0.45, 0.65, t) } else { ease(0.0, 1.0, t) };
        let swell = (t * PI).sin();
        let mut transform = Transform::from_scale(Vec3::new(
            1.0,
            self.heights.0.lerp(self.heights.1, along) / height,
            1.0,
        ));
        match self.kind {
            Some(EffectKind::Transform) => {
                transform.rotate_y(2.0 * TAU * along);
                transform.translation.y = 0.35 * swell;
                transform.scale *= Vec3::new(1.0 - 0.65 * swell, 1.0, 1.0 - 0.65 * swell);
            }
            Some(EffectKind::Wounded) => {
                transform.rotate_z(0.22 * swell * (t * 3.0 * TAU).sin());
                transform.scale *= 1.0 - 0.22 * swell;
            }
            // It hunches and shivers, shoots up past its height, and wobbles to rest.
            Some(EffectKind::Heal) => {
                let hunch = ease(0.0, 0.4, t) - ease(0.44, 0.54, t);
                let after = ((t - 0.5) / 0.5).max(0.0);
                let wobble = (after * 3.0 * PI).sin() * (1.0 - after).powi(2);
                let stretch = 1.0 - 0.34 * hunch + 0.5 * wobble;
                transform.scale *= Vec3::new(stretch.powf(-0.5), stretch, stretch.powf(-0.5));
                transform.rotate_z(0.09 * hunch * (t * 9.0 * TAU).sin());
                transform.translation.y = 0.3 * wobble.max(0.0);
            }
            Some(EffectKind::Wait) => transform.scale.y *= 1.0 - 0.07 * swell,
            _ => {}
        }
        transform
    }
}

pub(super) fn advance(
    mut commands: Commands,
    mut models: Query<(Entity, &Model, &mut Morph, &mut Visibility)>,
    mut bodies: Query<&mut Transform>,
    (mut pacing, settings): (ResMut<FramePacing>, Res<Settings>),
) {
    let step = motion_step(&pacing, &settings);
    for (entity, model, mut morph, mut visibility) in &mut models {
        pacing.stay_awake();
        morph.age += step;
        let t = (morph.age / morph.seconds()).clamp(0.0, 1.0);
        *visibility =
            if morph.coming == (t >= 0.5) { Visibility::Inherited } else { Visibility::Hidden };
        if let Ok(mut body) = bodies.get_mut(model.body) {
            *body = if t < 1.0 { morph.at(t, model.height) * model.body_at } else { model.body_at };
        }
        if !morph.coming && t >= 0.5 {
            commands.entity(entity).despawn();
        } else if t >= 1.0 {
            commands.entity(entity).remove::<Morph>();
        }
    }
}
