//! The camera, which fits the board to the part of the window that the panels leave free.

use std::f32::consts::{PI, TAU};

use bevy::camera::SubCameraView;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;

use super::figures::Animator;
use super::rig::{Direction, Pose};
use super::scene::space::{EDGE, TRAY, centre};
use super::{CameraRig, Shot};
use crate::app::game::{ActiveGame, Gate, Opened, Playback};
use crate::app::input::Steering;
use crate::app::platform::{FramePacing, Touchscreen};
use crate::app::state::{Mode, Phase, Settings};
use crate::rules::Color as Side;
use crate::rules::describe::Place;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraRig>()
        .add_observer(|opened: On<Opened>, mut rig: ResMut<CameraRig>| rig.sit(opened.side))
        .add_systems(Update, (steer, direct, place).chain().in_set(Phase::Scene));
    app.world_mut().spawn((
        Camera3d::default(),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        // Culling on the adapter does not pay for so few meshes.
        bevy::render::view::NoIndirectDrawing,
        Msaa::Sample4,
        MeshPickingCamera,
    ));
}

/// The points that have to be in the picture.
fn subject(rig: &CameraRig, animator: &Animator, is_narrow: bool) -> Vec<Vec3> {
    let round = |half: Vec3| {
        [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .map(|(x, z)| half * Vec3::new(x, 1.0, z))
    };
    match (rig.shot, rig.direction) {
        (Shot::Title, _) => {
            [round(Vec3::new(3.0, 0.0, 2.0)), round(Vec3::new(2.6, 1.7, 1.6))].concat()
        }
        (Shot::Seat, Direction::CloseUp(squares)) => {
            let middles = squares.into_iter().map(|square| centre(Place::Square(square)));
            let room = [round(Vec3::new(1.1, 0.0, 0.7)), round(Vec3::new(0.5, 2.3, 0.1))].concat();
            middles.flat_map(|middle| room.iter().map(move |&point| middle + point)).collect()
        }
        (Shot::Showcase, _) => {
            [round(Vec3::new(3.7, 0.0, 2.0)), round(Vec3::new(3.5, 1.6, 1.6))].concat()
        }
        // The squares get all the width of a phone. The panel shows what the trays hold.
        (Shot::Seat, _) if is_narrow => {
            let fixed = [Vec3::new(4.1, 0.0, EDGE), Vec3::new(3.5, 1.43, 3.5)];
            fixed.into_iter().flat_map(round).chain(animator.outliers().iter().copied()).collect()
        }
        (Shot::Seat, _) => {
            let trays = Vec3::new(centre(Place::Tray(Side::White)).x + TRAY.x + 0.06, 0.05, TRAY.y);
            let fixed = [Vec3::new(EDGE, 0.0, EDGE), Vec3::new(3.5, 1.43, 3.5), trays];
            fixed.into_iter().flat_map(round).chain(animator.outliers().iter().copied()).collect()
        }
    }
}

fn rotation(angles: Vec2) -> Quat {
    Quat::from_rotation_y(angles.x) * Quat::from_rotation_x(-angles.y)
}

/// The tangents of half the angles of view, across and up, for a picture of this size.
fn lens(square: f32, size: Vec2) -> Vec2 {
    let stretch = (size.x / size.y).sqrt();
    square * Vec2::new(stretch, 1.0 / stretch)
}

/// The nearest place, along the camera's own axes, from which all the points are seen.
fn fit(points: &[Vec3], rotation: Quat, lens: Vec2) -> Vec3 {
    let (mut high, mut low) = (Vec2::MIN, Vec2::MIN);
    for point in points.iter().map(|&point| rotation.inverse() * point) {
        high = high.max(point.z * lens + point.xy());
        low = low.max(point.z * lens - point.xy());
    }
    ((high - low) / 2.0).extend(((high + low) / (2.0 * lens)).max_element())
}

fn steer(
    mut rig: ResMut<CameraRig>,
    steering: Option<Res<Steering>>,
    game: Res<ActiveGame>,
    settings: Res<Settings>,
    animator: Res<Animator>,
) {
    if let Some(steering) = steering.filter(|_| rig.shot == Shot::Seat) {
        rig.turn(steering.orbit, steering.zoom);
    }
    let turn = game.position().turn();
    if settings.turn_camera && game.is_live() && game.is_human(turn) && !animator.is_playing() {
        rig.side = turn;
    }
}

/// Goes in close for a variant's own moves while a film plays, and aside when a game has ended.
fn direct(
    mut rig: ResMut<CameraRig>,
    (game, playback): (Res<ActiveGame>, Res<Playback>),
    (animator, settings): (Res<Animator>, Res<Settings>),
) {
    let is_film = settings.director && playback.is_rolling() && !rig.from_above;
    let has_ended = game.ending().is_some() || game.gate() == Gate::Finished;
    rig.direction = match game.spectacle() {
        _ if has_ended && !animator.is_playing() && (is_film || game.mode() != Mode::Replay) => {
            Direction::Ending
        }
        Some(squares) if is_film => Direction::CloseUp(squares),
        _ => Direction::Hold,
    };
}

fn place(
    (mut rig, mut pacing): (ResMut<CameraRig>, ResMut<FramePacing>),
    (animator, settings, touchscreen): (Res<Animator>, Res<Settings>, Res<Touchscreen>),
    camera: Single<(&mut Camera, &mut Transform, &mut Projection)>,
) {
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let Some(size) = camera.physical_target_size().filter(|size| size.min_element() > 0) else {
        return;
    };
    let in_pixels = |free: Vec4| ((free.zw() - free.xy()) * size.as_vec2()).max(Vec2::ONE);
    let free = rig.free.map_or(Vec4::new(0.0, 0.0, 1.0, 1.0), |rect| (rect.min, rect.max).into());
    let mut angles = rig.angles();
    let subject = subject(&rig, &animator, touchscreen.0 && size.x < size.y);
    let mut offset = fit(&subject, rotation(angles), lens(rig.lens(), in_pixels(free)));
    offset.z *= (-rig.zoom).exp();

    let glides = settings.speed > 0 && !rig.cuts;
    let before =
        rig.pose.filter(|_| glides).unwrap_or(Pose { angles, offset, free, lens: rig.lens() });
    angles.x = before.angles.x + (angles.x - before.angles.x + PI).rem_euclid(TAU) - PI;

    let distance = before.angles.distance(angles) * 8.0
        + before.offset.distance(offset)
        + before.free.distance(free) * 12.0;
    let is_moving = distance > 0.02;
    let rate = if rig.direction == Direction::Ending { 4.5 } else { 10.0 };
    let share = if is_moving { 1.0 - (-pacing.step * rate).exp() } else { 1.0 };
    let pose = Pose {
        angles: before.angles.lerp(angles, share),
        offset: before.offset.lerp(offset, share),
        free: before.free.lerp(free, share),
        // The distance goes by the lens's inverse, so the board keeps its size on the way.
        lens: before.lens.recip().lerp(rig.lens().recip(), share).recip(),
    };
    if is_moving || rig.pose != Some(pose) && distance > 1e-4 {
        pacing.stay_awake();
    }
    rig.pose = Some(pose);

    let turn = rotation(pose.angles);
    transform.set_if_neq(Transform::from_translation(turn * pose.offset).with_rotation(turn));
    // The window is cut from a larger picture that is centred on the free part. Culling and shadows
    // go by that picture, so it has the window's shape and holds all of it.
    let middle = pose.free.xy().midpoint(pose.free.zw());
    let full = size.as_vec2() * 2.0 * middle.max(1.0 - middle).max_element();
    let view = SubCameraView {
        full_size: full.as_uvec2(),
        offset: full / 2.0 - middle * size.as_vec2(),
        size,
    };
    let free = in_pixels(pose.free);
    let fov = 2.0 * (lens(pose.lens, free).y * full.y / free.y).atan();
    if camera.sub_camera_view != Some(view)
        || !matches!(&*projection, Projection::Perspective(now) if now.fov == fov)
    {
        camera.sub_camera_view = Some(view);
        *projection =
            Projection::Perspective(PerspectiveProjection { fov, near: 2.0, ..default() });
    }
}
