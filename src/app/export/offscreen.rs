//! The board and its picture, drawn into memory a frame at a time.

use std::io;
use std::sync::mpsc;
use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::camera::RenderTarget;
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use super::ExportRequest;
use super::damage::{self, Damage, LastFrame};
use crate::app::board::{CameraRig, Sound};
use crate::app::game::{ActiveGame, GameCommand, Opening, Playback, Seek};
use crate::app::platform::{self, FramePacing};
use crate::app::plugins;
use crate::app::state::{Quality, Settings};
use crate::art::flat::Picture;
use crate::art::sound::Cue;
use crate::record::Record;
use crate::rules::Color as Side;

pub struct OffscreenRenderer {
    app: App,
    target: Handle<Image>,
    camera: Entity,
    tick: Duration,
    sounds: MessageCursor<Sound>,
    picture: Picture,
}

impl OffscreenRenderer {
    /// Sets the board for a picture or, given the time between frames and whether the camera
    /// cuts, for the start of a film.
    pub async fn new(
        request: &ExportRequest,
        bevy: PluginGroupBuilder,
        (width, height): (u32, u32),
        film: Option<(Duration, bool)>,
    ) -> io::Result<OffscreenRenderer> {
        let (tick, cuts) = film.unwrap_or_default();
        let is_bare = request.is_bare || film.is_none();
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let bevy = bevy.set(no_window).disable::<WinitPlugin>();
        let mut settings = Settings::default();
        // A film has hundreds of frames, so it gets the quality that suits the adapter.
        (settings.quality, settings.speed) = (film.is_none().then_some(Quality::High), 0);
        let mut app = App::new();
        app.add_plugins(bevy)
            .insert_resource(settings)
            .add_plugins((plugins::picture, damage::plugin));
        if !is_bare {
            app.add_plugins(plugins::captions);
        }
        platform::keep_to_one_thread(&mut app);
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
        let node =
            |&ply: &usize| request.record.line(Record::ROOT).nth(ply).unwrap_or(Record::ROOT);
        let (first, last) = (node(request.plies.start()), node(request.plies.end()));
        world.write_message(GameCommand::open(Opening::Replay(request.record.clone(), None)));
        world.write_message(GameCommand::Seek(Seek::Jump(if film.is_some() {
            first
        } else {
            last
        })));
        let mut rig = world.resource_mut::<CameraRig>();
        (rig.from_above, rig.cuts) = (request.from_above, cuts);
        rig.free = Some(Rect::new(0.02, 0.02, 0.98, 0.96));

        // The camera learns its size and the meshes reach the adapter, before one frame of rehearsal.
        let picture = Picture { width, height, rgba: Vec::new() };
        let mut renderer =
            OffscreenRenderer { app, target, camera, tick, sounds: default(), picture };
        for draws in [false, false, false, false, true] {
            renderer.update(Duration::ZERO, draws);
            platform::await_adapter(renderer.app.world().resource()).await?;
            let world = renderer.app.world_mut();
            world.resource_mut::<CameraRig>().sit(if request.flipped {
                Side::Black
            } else {
                Side::White
            });
            let mut playback = world.resource_mut::<Playback>();
            (playback.playing, playback.is_bare, playback.until) =
                (film.is_some(), is_bare, Some(last));
        }
        renderer.app.world_mut().resource_mut::<Settings>().speed = 100;
        // The rehearsal was not read back, so the first frame has to be whole.
        renderer.app.insert_resource(LastFrame::default());
        Ok(renderer)
    }

    fn update(&mut self, elapsed: Duration, draws: bool) {
        let world = self.app.world_mut();
        world.resource_mut::<FramePacing>().fixed = Some(elapsed);
        if let Some(camera) = world.get_mut::<Camera>(self.camera) {
            camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(draws);
        }
        self.app.update();
    }

    pub fn is_playing(&self) -> bool {
        self.app.world().resource::<Playback>().playing
    }

    pub fn ply(&self) -> usize {
        let game = self.app.world().resource::<ActiveGame>();
        game.record().path(game.cursor()).len() - 1
    }

    /// The sounds since this was last asked.
    pub fn sounds(&mut self) -> Vec<Cue> {
        self.sounds.read(self.app.world().resource()).map(|&Sound(cue)| cue).collect()
    }

    /// If all is at rest, goes on undrawn to where something changes. Gives the ticks for which
    /// the last frame stands.
    pub fn wait_out(&mut self) -> u32 {
        let pacing = self.app.world().resource::<FramePacing>();
        let due = self.app.world().resource::<Playback>().due.filter(|_| !pacing.is_awake());
        let Some(wait) = due.map(|due| due.saturating_sub(pacing.now)) else { return 1 };
        // One update ends the wait, one makes the move, and one sends its letters to the adapter.
        for elapsed in [wait, Duration::ZERO, Duration::ZERO] {
            self.update(elapsed, false);
        }
        1 + wait.div_duration_f32(self.tick).round() as u32
    }

    pub async fn frame(&mut self) -> io::Result<Picture> {
        let (sender, receiver) = mpsc::channel();
        let deliver =
            move |captured: On<ScreenshotCaptured>| drop(sender.send(captured.image.clone()));
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(deliver);
        self.update(self.tick, true);
        // The picture comes back through the main world, which need not draw again for that.
        for _ in 0..10_000 {
            let world = self.app.world_mut();
            platform::await_adapter(world.resource::<RenderDevice>()).await?;
            world
                .run_system_cached(bevy::render::view::screenshot::trigger_screenshots)
                .map_err(io::Error::other)?;
            if let Ok(image) = receiver.try_recv() {
                let drawn = Picture { rgba: image.data.unwrap_or_default(), ..self.picture };
                world.resource::<Damage>().repair(&mut self.picture, drawn);
                return Ok(self.picture.clone());
            }
        }
        Err(io::Error::other("the graphics adapter gave no picture"))
    }
}
