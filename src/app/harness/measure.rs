//! Times a real window, for `benches/window.rs`. A process can open only one.

use std::time::{Duration, Instant};

use bevy::audio::AudioPlugin;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;

use crate::app::board::CameraRig;
use crate::app::launch::{self, Launch};
use crate::app::platform::Storage;
use crate::app::state::{Quality, Settings};
use crate::app::{plugins, window};
use crate::record::Record;
use crate::rules::{AnyPosition, Spec};

const WARM_UP: usize = 8;
const LONGEST: Duration = Duration::from_secs(2);

/// Opens a window, and prints the seconds to its first finished picture, and of the median frame
/// after that. `subject` is `empty`, `lit` (one mesh and one light), or a quality, at which the game is drawn
/// with the camera always on the move.
pub fn measure_window(subject: &str, spec: &str) {
    let started = Instant::now();
    let window = Window { present_mode: PresentMode::AutoNoVsync, ..window::settings() };
    let plugins =
        plugins::bevy_plugins().set(WindowPlugin { primary_window: Some(window), ..default() });
    let mut app = App::new();
    app.add_plugins(plugins.disable::<AudioPlugin>());
    if let Some(quality) = Quality::ALL.into_iter().find(|quality| quality.name() == subject) {
        let spec: Spec = spec.parse().expect("the spec is valid");
        app.insert_resource(Storage::new(None, default())).add_plugins(window::plugin);
        app.world_mut().resource_mut::<Settings>().quality = Some(quality);
        launch::open(
            app.world_mut(),
            Launch::Play(Record::new(spec.clone(), AnyPosition::start(&spec))),
        );
        app.add_systems(First, |mut rig: ResMut<CameraRig>| rig.turn(Vec2::X * 0.002, 0.0));
    } else {
        plain_scene(app.world_mut(), subject == "lit");
    }
    let time = move |mut starts: Local<Vec<Duration>>,
                     device: Res<RenderDevice>,
                     mut exit: MessageWriter<AppExit>| {
        // The first frame gives the camera its size, and the second draws.
        if starts.len() == 2 {
            device.poll(bevy::render::render_resource::PollType::wait_indefinitely()).ok();
        }
        starts.push(started.elapsed());
        if starts.len() > WARM_UP && started.elapsed() - starts[WARM_UP - 1] > LONGEST {
            let mut frames: Vec<Duration> =
                starts[WARM_UP - 1..].windows(2).map(|two| two[1] - two[0]).collect();
            frames.sort();
            println!("{} {}", starts[2].as_secs_f64(), frames[frames.len() / 2].as_secs_f64());
            exit.write(AppExit::Success);
        }
    };
    app.insert_resource(WinitSettings::continuous()).add_systems(First, time).run();
}

fn plain_scene(world: &mut World, lit: bool) {
    let view = Transform::from_xyz(2.0, 3.0, 5.0).looking_at(Vec3::ZERO, Vec3::Y);
    world.spawn((
        Camera3d::default(),
        bevy::core_pipeline::tonemapping::Tonemapping::None,
        Msaa::Off,
        view,
    ));
    if lit {
        let mesh = Mesh3d(world.resource_mut::<Assets<Mesh>>().add(Cuboid::default()));
        let material =
            MeshMaterial3d(world.resource_mut::<Assets<StandardMaterial>>().add(Color::WHITE));
        world.spawn((mesh, material));
        world.spawn((DirectionalLight::default(), view));
    }
}
