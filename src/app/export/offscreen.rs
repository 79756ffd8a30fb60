//! The board and its picture, drawn into memory a frame at a time.

use std::io;
use std::sync::mpsc;
use std::time::Duration;

use bevy::audio::AudioPlugin;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use super::ExportRequest;
use crate::app::board::CameraRig;
use crate::app::game::{ActiveGame, GameCommand, Opening, Seek};
use crate::app::platform::FramePacing;
use crate::app::state::{Quality, Settings};
use crate::app::{plugins, startup_failure};
use crate::art::flat::Picture;
use crate::record::Record;
use crate::rules::Color as Side;

pub struct OffscreenRenderer {
    app: App,
    target: Handle<Image>,
}

impl OffscreenRenderer {
    /// Sets the board at a ply of the main line. Each frame then moves time on by `tick`.
    pub fn new(
        request: &ExportRequest,
        (width, height): (u32, u32),
        ply: usize,
        tick: Duration,
    ) -> OffscreenRenderer {
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let bevy = startup_failure::explained(plugins::bevy_plugins(), None)
            .set(no_window)
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>();
        let mut settings = Settings::default();
        // A film has hundreds of frames, so it gets the quality that suits the adapter.
        (settings.quality, settings.director, settings.speed) =
            (tick.is_zero().then_some(Quality::High), false, 0);
        let mut app = App::new();
        app.add_plugins(bevy).insert_resource(settings).add_plugins(plugins::picture);
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let target = world.resource_mut::<Assets<Image>>().add(Image::new_target_texture(
            width,
            height,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let camera = world
            .query_filtered::<Entity, With<Camera>>()
            .single(world)
            .expect("the scene has one camera");
        world.entity_mut(camera).insert(RenderTarget::from(target.clone()));
        world.resource_mut::<FramePacing>().fixed = Some(tick);
        let start = request.record.line(Record::ROOT).nth(ply).unwrap_or(Record::ROOT);
        world.write_message(GameCommand::open(Opening::Replay(request.record.clone(), None)));
        world.write_message(GameCommand::Seek(Seek::Jump(start)));
        let mut rig = world.resource_mut::<CameraRig>();
        (rig.from_above, rig.free) =
            (request.from_above, Some(Rect::new(0.015, 0.02, 0.985, 0.98)));

        // The camera learns its size and the meshes reach the adapter, before one frame of rehearsal.
        for draws in [false, false, true] {
            if let Some(mut camera) = app.world_mut().get_mut::<Camera>(camera) {
                camera.is_active = draws;
            }
            app.update();
            app.world_mut().resource_mut::<CameraRig>().sit(if request.flipped {
                Side::Black
            } else {
                Side::White
            });
        }
        app.world_mut().resource_mut::<Settings>().speed = 100;
        OffscreenRenderer { app, target }
    }

    pub fn next_move(&mut self) {
        let game = self.app.world().resource::<ActiveGame>();
        if let Some(&next) = game.record().children(game.cursor()).first() {
            self.app.world_mut().write_message(GameCommand::Seek(Seek::Ply(next)));
        }
    }

    /// Whether the last frame showed everything at rest.
    pub fn is_still(&self) -> bool {
        !self.app.world().resource::<FramePacing>().is_awake()
    }

    pub fn frame(&mut self) -> io::Result<Picture> {
        let (sender, receiver) = mpsc::channel();
        let deliver =
            move |captured: On<ScreenshotCaptured>| drop(sender.send(captured.image.clone()));
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(deliver);
        self.app.update();
        // The picture comes back through the main world, which need not draw again for that.
        for _ in 0..10_000 {
            let world = self.app.world_mut();
            world
                .resource::<RenderDevice>()
                .poll(PollType::wait_indefinitely())
                .map_err(io::Error::other)?;
            bevy::tasks::tick_global_task_pools_on_main_thread();
            world
                .run_system_cached(bevy::render::view::screenshot::trigger_screenshots)
                .map_err(io::Error::other)?;
            if let Ok(image) = receiver.try_recv() {
                return Ok(Picture {
                    width: image.width(),
                    height: image.height(),
                    rgba: image.data.unwrap_or_default(),
                });
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Err(io::Error::other("the graphics adapter gave no picture"))
    }
}
