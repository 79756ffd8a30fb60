//! Carries a figure from one transform to another, in its parent's frame.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::gait::Gait;
use crate::app::platform::FramePacing;
use crate::app::state::Settings;

#[derive(Component, Clone)]
pub struct Tween {
    pub from: Transform,
    pub to: Transform,
    pub gait: Gait,
    /// The height of its flight, if it flies.
    pub top: Option<f32>,
    /// A corner on the way.
    pub via: Option<Vec3>,
    /// Seconds since it started; negative while it waits.
    pub age: f32,
}

/// A figure that has left the game, and goes when its motion ends.
#[derive(Component)]
pub struct Leaving;

/// Seconds of motion in this frame. With animation off, everything ends at once.
pub(super) fn motion_step(pacing: &FramePacing, settings: &Settings) -> f32 {
    if settings.speed == 0 { 1e6 } else { pacing.step * f32::from(settings.speed) / 100.0 }
}

/// From 0 at `start` to 1 at `end`, with no jerk at either.
pub fn ease(start: f32, end: f32, t: f32) -> f32 {
    let t = ((t - start) / (end - start)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

impl Tween {
    pub fn settle(from: Transform, to: Transform) -> Tween {
        Tween { from, to, gait: Gait::SETTLE, top: None, via: None, age: 0.0 }
    }

    pub fn seconds_left(&self) -> f32 {
        self.gait.seconds - self.age
    }

    fn at(&self, t: f32) -> Transform {
        let (from, to, gait) = (self.from.translation, self.to.translation, self.gait);
        let gathering = if t < gait.wind_up { t / gait.wind_up } else { 0.0 };
        let t = ((t - gait.wind_up) / (1.0 - gait.wind_up)).max(0.0);
        let landing = if gait.bounce > 0.0 || gait.weight > 0.0 { 0.8 } else { 1.0 };
        let (flight, hop) = ((t / landing).min(1.0), ((t - 0.8) / 0.2).max(0.0));
        // A flyer rises before it sets off and arrives before it sinks, so it clears its neighbours.
        let along =
            if self.top.is_some() { ease(0.14, 0.88, flight) } else { ease(0.0, 1.0, flight) };
        let mut position = match self.via {
            Some(via) => {
                let corner = from.distance(via) / (from.distance(via) + via.distance(to)).max(1e-4);
                if along < corner {
                    from.lerp(via, along / corner)
                } else {
                    via.lerp(to, (along - corner) / (1.0 - corner).max(1e-4))
                }
            }
            None => from.lerp(to, along),
        };
        if let Some(top) = self.top {
            let (ground, phase) =
                if flight < 0.5 { (from.y, flight) } else { (to.y, 1.0 - flight) };
            position.y = top + (ground - top) * (1.0 - phase / 0.5).powi(3);
        }
        // It crouches and rocks back, springs out long, and is squashed before it bounces.
        let crouch = (gathering.powf(1.6) * PI).sin();
        let spring = if gait.wind_up > 0.0 { ((flight / 0.4).min(1.0) * PI).sin() } else { 0.0 };
        let impact = ((hop / 0.6).min(1.0) * PI).sin();
        let stretch = 1.0 - 0.26 * crouch + 0.14 * spring - gait.weight * impact;
        let rebound = if gait.weight > 0.0 { (2.0 * hop - 1.0).max(0.0) } else { hop };
        position.y += gait.bounce * (rebound * PI).sin();

        let across = Vec3::Y.cross(to - from).normalize_or(Vec3::X);
        let tip = gait.tip * (along * PI).sin() + gait.tumbles * TAU * along - 0.22 * crouch;
        let cause =
            Quat::from_axis_angle(across, tip) * Quat::from_rotation_y(gait.spins * TAU * along);
        Transform {
            translation: position,
            rotation: cause * self.from.rotation.slerp(self.to.rotation, along),
            scale: self.from.scale.lerp(self.to.scale, along)
                * Vec3::new(stretch.powf(-0.5), stretch, stretch.powf(-0.5)),
        }
    }
}

pub(super) fn advance(
    mut commands: Commands,
    mut moving: Query<(Entity, &mut Tween, &mut Transform, Has<Leaving>)>,
    mut pacing: ResMut<FramePacing>,
    settings: Res<Settings>,
) {
    let step = motion_step(&pacing, &settings);
    for (entity, mut tween, mut transform, leaving) in &mut moving {
        pacing.stay_awake();
        tween.age += step;
        if tween.seconds_left() > 0.0 {
            *transform = tween.at((tween.age / tween.gait.seconds).max(0.0));
        } else if leaving {
            commands.entity(entity).despawn();
        } else {
            *transform = tween.to;
            commands.entity(entity).remove::<Tween>();
        }
    }
}
