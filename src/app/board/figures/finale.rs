//! What the Kings do when a game has ended: the loser's falls, and in a draw both bow.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Animator;
use super::arrange::is_king;
use super::model::CurrentModel;
use super::tree::Model;
use super::tween::{ease, motion_step};
use crate::app::board::scene::space;
use crate::app::game::{ActiveGame, Playback};
use crate::app::platform::FramePacing;
use crate::app::state::Settings;
use crate::record::Verdict;
use crate::rules::describe::{Figure, Layout, Place};
use crate::rules::{Reason, Square};

const SECONDS: f32 = 1.1;
/// How far over a King lies, with his head on the board.
const PRONE: f32 = 1.66;

/// How far a King has tipped at a point of the finale, in radians, and how far he has spun.
fn attitude(verdict: Verdict, t: f32) -> (f32, f32) {
    match (verdict.winner, verdict.reason) {
        (None, _) => (0.2 * ease(0.0, 0.5, t) + 0.3 * (t * PI).sin(), 0.0),
        // He is laid down gently.
        (_, Some(Reason::Resignation | Reason::Agreement) | None) => {
            (PRONE * ease(0.0, 1.0, t), 0.0)
        }
        // He reels like a top that has run down.
        (_, Some(Reason::Time)) => {
            (PRONE * t.powi(4) + 0.25 * (t * PI).sin(), 4.0 * PI * ease(0.0, 0.85, t))
        }
        // He totters, drops and bounces.
        _ if t < 0.75 => (PRONE * (t / 0.75).powi(3), 0.0),
        _ => (PRONE - 0.16 * ((t - 0.75) * 4.0 * PI).sin(), 0.0),
    }
}

/// A direction in which there is room to fall, sideways if it can be.
fn way_to_fall(layout: &Layout<Figure>, square: Square) -> Vec3 {
    let ways = [(1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1)];
    let ways = ways.map(|(x, z)| Vec3::new(x as f32, 0.0, z as f32));
    let next = |way: &Vec3| space::square_at(space::centre(Place::Square(square)) + way);
    let is_empty =
        |way: &&Vec3| next(way).is_some_and(|it| layout.piles(Place::Square(it)).is_empty());
    let off_the_board = || ways.iter().find(|way| way.x * way.z == 0.0 && next(way).is_none());
    ways.iter().find(is_empty).or_else(off_the_board).unwrap_or(&ways[2]).normalize()
}

pub(super) fn pose(
    (game, animator, settings): (Res<ActiveGame>, Res<Animator>, Res<Settings>),
    (playback, mut pacing): (Res<Playback>, ResMut<FramePacing>),
    (figures, mut models): (Query<&CurrentModel>, Query<&mut Transform, With<Model>>),
    mut age: Local<Option<f32>>,
) {
    let Some(verdict) = game.ending().filter(|_| !animator.is_playing() && !playback.is_bare)
    else {
        if age.take().is_some() {
            for mut transform in &mut models {
                transform.set_if_neq(Transform::IDENTITY);
            }
        }
        return;
    };
    let seconds = (age.unwrap_or(0.0) + motion_step(&pacing, &settings)).min(SECONDS);
    let t = *age.insert(seconds) / SECONDS;
    if t < 1.0 {
        pacing.stay_awake();
    }
    let (tip, spin) = attitude(verdict, t);
    for (spot, figure) in animator.layout.iter() {
        let (Some(square), Some(owner)) = (spot.place.square(), figure.owner) else { continue };
        let is_royal = is_king(figure)
            || game.position().royals(owner).has(square)
                && animator.layout.from(spot).len() == 1
                && animator.layout.piles(spot.place).len() == 1;
        if !is_royal || verdict.winner == Some(owner) {
            continue;
        }
        let way = match verdict.winner {
            Some(_) => Quat::from_rotation_y(spin) * way_to_fall(&animator.layout, square),
            None => Vec3::Z * owner.fold(-1.0, 1.0),
        };
        let model = figures.get(animator.entities.from(spot)[0]);
        if let Some(mut transform) = model.ok().and_then(|model| models.get_mut(model.0).ok()) {
            let rotation = Quat::from_axis_angle(Vec3::Y.cross(way), tip);
            let translation = Vec3::Y * 0.33 * tip.sin() - way * 0.2 * (1.0 - tip.cos());
            transform.set_if_neq(Transform { translation, rotation, ..default() });
        }
    }
}
