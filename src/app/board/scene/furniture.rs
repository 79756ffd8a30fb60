//! The board, the trays beside it and the table under them. Their light is baked into the vertices.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::mesh::Quads;
use super::space::{EDGE, THICKNESS, TRAY, centre};
use super::{SceneAssets, Style};
use crate::app::state::{Phase, Quality};
use crate::art::flat::{self, Picture, Rgb};
use crate::rules::Color as Side;
use crate::rules::describe::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(Phase::Scene).run_if(resource_changed::<Style>));
}

/// The top of the board, which the pointer picks squares on.
#[derive(Component)]
pub struct Board;

#[derive(Component)]
struct Furniture;

/// The warm pool of light that a lamp above the board casts.
fn lamp(point: Vec3) -> Vec3 {
    let away = point.xz().length_squared();
    Vec3::new(1.04, 1.0, 0.95) / (1.0 + away / 600.0 + away * away / 9_000.0)
}

/// The corners of a level rectangle, counter-clockwise from above.
fn corners(centre: Vec3, half: Vec2) -> [Vec3; 4] {
    [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
        .map(|(x, z)| centre + Vec3::new(x * half.x, 0.0, z * half.y))
}

/// Sweeps a profile round a rectangle. Each point of it is how far out, how high and how bright.
fn sweep(
    quads: &mut Quads,
    centre: Vec3,
    half: Vec2,
    profile: &[(f32, f32, f32)],
    pieces: usize,
    uv: impl Fn(Vec3, usize) -> Vec2,
) {
    for pair in profile.windows(2) {
        let [inner, outer] =
            [pair[0], pair[1]].map(|(out, up, _)| corners(centre + Vec3::Y * up, half + out));
        for (side, piece) in (0..4).flat_map(|side| (0..pieces).map(move |piece| (side, piece))) {
            let along = |ring: [Vec3; 4], n: usize| {
                ring[side].lerp(ring[(side + 1) % 4], n as f32 / pieces as f32)
            };
            let quad = [
                along(outer, piece),
                along(outer, piece + 1),
                along(inner, piece + 1),
                along(inner, piece),
            ];
            quads.add(quad, |corner| {
                let brightness = if quad[..2].contains(&corner) { pair[1].2 } else { pair[0].2 };
                (uv(corner, side), lamp(corner) * brightness)
            });
        }
    }
}

/// Takes the wood of mouldings from the outer strip of the frame in the board's picture.
fn frame_wood(point: Vec3, side: usize) -> Vec2 {
    let along = if side.is_multiple_of(2) { point.x } else { point.z };
    Vec2::new(0.5 + along / (3.0 * EDGE), 0.003 - 0.012 * point.y)
}

fn board() -> Mesh {
    let mut quads = Quads::default();
    let cell = EDGE / 2.0;
    for (x, z) in (0..4).flat_map(|x| (0..4).map(move |z| (x as f32 - 1.5, z as f32 - 1.5))) {
        let quad = corners(Vec3::new(x * cell, 0.0, z * cell), Vec2::splat(cell / 2.0));
        quads.add(quad, |corner| (corner.xz() / (2.0 * EDGE) + 0.5, lamp(corner)));
    }
    let moulding =
        [(0.0, 0.0, 1.5), (0.03, -0.012, 2.6), (0.05, -0.05, 1.0), (0.05, -THICKNESS, 0.4)];
    sweep(&mut quads, Vec3::ZERO, Vec2::splat(EDGE), &moulding, 4, frame_wood);
    let rim = [
        (-0.03, 0.0, 0.4),
        (-0.02, 0.05, 1.9),
        (0.04, 0.05, 1.5),
        (0.06, 0.02, 1.0),
        (0.06, -THICKNESS, 0.4),
    ];
    for side in Side::ALL {
        sweep(&mut quads, centre(Place::Tray(side)), TRAY, &rim, 1, frame_wood);
    }
    quads.mesh()
}

fn linings() -> Mesh {
    let mut quads = Quads::default();
    for middle in Side::ALL.map(|side| centre(Place::Tray(side))) {
        sweep(
            &mut quads,
            middle,
            TRAY,
            &[(-TRAY.x, 0.0, 0.85), (-0.16, 0.0, 0.75), (0.0, 0.0, 0.3)],
            1,
            |_, _| Vec2::ZERO,
        );
    }
    quads.mesh()
}

/// A ring, as nothing is seen under the board. It fades to black far from the lamp.
fn table() -> Mesh {
    let mut quads = Quads::default();
    let rings = [
        (0.0, 0.15),
        (0.16, 0.6),
        (0.5, 1.6),
        (1.5, 2.0),
        (3.0, 1.9),
        (5.0, 1.5),
        (8.0, 1.4),
        (13.0, 1.0),
        (24.0, 0.0),
        (400.0, 0.0),
    ];
    let profile = rings.map(|(out, brightness)| (out, -THICKNESS, brightness));
    sweep(&mut quads, Vec3::ZERO, Vec2::splat(EDGE), &profile, 6, |point, _| point.xz() / 9.0);
    quads.mesh()
}

fn build(mut commands: Commands, mut assets: SceneAssets, old: Query<Entity, With<Furniture>>) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let Style { theme, quality } = *assets.style;
    let size = if quality == Quality::Low { 1024 } else { 2048 };
    let Rgb(r, g, b) = theme.felt;
    let mut place = |mesh: Mesh, picture: Picture, repeats: bool| {
        (
            Furniture,
            NotShadowCaster,
            Mesh3d(assets.meshes.add(mesh)),
            assets.surface(picture, repeats),
        )
    };
    commands.spawn((place(board(), flat::board(theme, size), false), Board, Pickable::default()));
    commands.spawn(place(
        linings(),
        Picture { width: 1, height: 1, rgba: vec![r, g, b, 255] },
        true,
    ));
    commands.spawn(place(table(), flat::table(theme, size / 2), true));
}
