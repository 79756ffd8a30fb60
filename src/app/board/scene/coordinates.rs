//! The letters and numbers on the frame. They turn with the camera, so that they are always upright.

use std::f32::consts::FRAC_PI_2;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::mesh::Quads;
use super::space::EDGE;
use super::{Decal, SceneAssets};
use crate::app::board::CameraRig;
use crate::app::state::Phase;
use crate::art::flat::FRAME;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay.after(Phase::Scene));
}

/// How many quarter turns from White's seat they are upright for.
#[derive(Component)]
struct Coordinates(u8);

/// Those along the near edge, and along both sides.
fn mesh(quarter: u8) -> Mesh {
    let turn = Quat::from_rotation_y(f32::from(quarter) * FRAC_PI_2);
    let (mut quads, out, size) = (Quads::default(), EDGE - FRAME * 0.44, Vec2::new(0.3, 0.31));
    for along in (0..8).map(|i| i as f32 - 3.5) {
        for (x, z) in [(along, out), (-out, along), (out, along)] {
            let middle = Vec3::new(x, 0.004, z);
            let on_board = turn * middle;
            let cell = match on_board.z.abs() > 4.0 {
                true => on_board.x + 4.0,
                false => 12.0 - on_board.z,
            };
            let cell = Vec2::new(cell.floor() % 4.0, (cell / 4.0).floor());
            let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
                .map(|(x, z)| turn * (middle + Vec3::new(x * size.x, 0.0, z * size.y)));
            quads.add(corners, |corner| {
                let inside = (turn.inverse() * corner - middle).xz() / size + 0.5;
                ((cell + inside) / 4.0, Vec3::ONE)
            });
        }
    }
    quads.mesh()
}

fn lay(
    mut commands: Commands,
    mut assets: SceneAssets,
    rig: Res<CameraRig>,
    laid: Query<(Entity, &Coordinates)>,
) {
    if let Ok((entity, &Coordinates(quarter))) = laid.single() {
        if quarter == rig.quarter() && !assets.style.is_changed() {
            return;
        }
        commands.entity(entity).despawn();
    }
    let mesh = Mesh3d(assets.meshes.add(mesh(rig.quarter())));
    commands.spawn((
        Coordinates(rig.quarter()),
        mesh,
        assets.decal(Decal::Coordinates),
        NotShadowCaster,
    ));
}
