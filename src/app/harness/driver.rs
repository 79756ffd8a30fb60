//! Builds the app, and runs its frames.

use std::path::Path;
use std::sync::{Arc, RwLock};
use std::time::Duration;

use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};

use crate::app::board::Sound;
use crate::app::board::figures::EffectEnded;
use crate::app::input::InputQueue;
use crate::app::launch::{self, Launch};
use crate::app::platform::clipboard::{Clipboard, Pasted};
use crate::app::platform::{self, FramePacing, Jobs, Storage};
use crate::app::state::Settings;
use crate::app::{plugins, window};
use crate::art::sound::Cue;
use crate::level::Level;
use crate::record::{Player, Record};
use crate::rules::describe::EffectKind;
use crate::rules::{AnyPosition, Spec};

const FRAME: Duration = Duration::from_millis(20);

/// The name that menus give the game of a spec.
pub fn game_name(spec: &str) -> &'static str {
    spec.parse::<Spec>().expect("the spec is valid").game().name
}

pub struct Harness {
    pub(super) app: App,
    pub(super) window: Entity,
}

impl Harness {
    /// The app at its title screen, with its files under `folder`.
    pub fn new(folder: &Path) -> Harness {
        let no_adapter = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let bevy = plugins::bevy_plugins()
            .set(no_adapter)
            .set(WindowPlugin { primary_window: Some(window::settings()), ..default() });
        let bevy = bevy.disable::<WinitPlugin>().disable::<AudioPlugin>().disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins(bevy)
            .add_plugins(bevy::render::sync_world::SyncWorldPlugin)
            .insert_resource(Storage::under(folder))
            .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(FRAME))
            .add_plugins(plugins::whole_game)
            .init_resource::<Outside>()
            .add_systems(PreUpdate, serve_clipboard)
            .add_systems(Last, listen)
            .add_systems(
                PostUpdate,
                read_text
                    .after(EguiPostUpdateSet::EndPass)
                    .before(EguiPostUpdateSet::ProcessOutput),
            );
        platform::keep_to_one_thread(&mut app);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        world.resource_mut::<FramePacing>().fixed = Some(FRAME);
        let window = world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .expect("there is a window");
        world.write_message(bevy::window::WindowCreated { window });
        let mut harness = Harness { app, window };
        harness.settle();
        harness
    }

    /// Starts a game as `stackmate play` does.
    pub fn play(&mut self, spec: &str, position: Option<&str>) {
        self.play_timed(spec, position, None);
    }

    /// The same with a clock, such as `5+3`.
    pub fn play_timed(&mut self, spec: &str, position: Option<&str>, clock: Option<&str>) {
        self.launch(spec, position, |record| {
            for seat in &mut record.seats.0 {
                seat.control = clock.map(|clock| clock.parse().expect("the clock is valid"));
            }
        });
    }

    /// The same with the lowest level as Black.
    pub fn play_computer(&mut self, spec: &str, position: &str) {
        self.launch(spec, Some(position), |record| {
            record.seats[crate::rules::Color::Black].player = Player::Level(Level::LOWEST);
        });
    }

    fn launch(&mut self, spec: &str, position: Option<&str>, seat: impl FnOnce(&mut Record)) {
        let spec = spec.parse::<Spec>().expect("the spec is valid").drawn(|n| n / 2);
        let start = AnyPosition::new(&spec, position).expect("the position is valid");
        let mut record = Record::new(spec, start);
        seat(&mut record);
        launch::open(self.app.world_mut(), Launch::Play(record));
        self.settle();
    }

    /// Sets the speed of animation, in percent.
    pub fn set_speed(&mut self, speed: u16) {
        self.app.world_mut().resource_mut::<Settings>().speed = speed;
    }

    pub fn frame(&mut self) {
        self.app.update();
    }

    /// One frame that comes after this long.
    pub fn frame_after(&mut self, wait: Duration) {
        self.app.world_mut().resource_mut::<FramePacing>().fixed = Some(wait);
        self.frame();
        self.app.world_mut().resource_mut::<FramePacing>().fixed = Some(FRAME);
    }

    /// Runs frames until all input has been acted on.
    pub fn catch_up(&mut self) {
        self.let_input_through();
        self.frame();
        self.frame();
    }

    /// Runs frames until no input is waiting, though the last may not have had its whole effect.
    pub fn let_input_through(&mut self) {
        self.frame();
        while !self.app.world().resource::<InputQueue>().is_empty() {
            self.frame();
        }
    }

    /// Runs frames until the app would sleep, and no other thread is working for it.
    pub fn settle(&mut self) {
        self.catch_up();
        let mut frames = 0;
        loop {
            let was_idle = self.get::<Jobs>().are_done();
            // Waiting for a job takes no time on the app's clocks.
            self.frame_after(if was_idle { FRAME } else { Duration::ZERO });
            if !(was_idle && self.get::<Jobs>().are_done()) {
                std::thread::sleep(Duration::from_millis(2));
            } else if self.is_asleep() {
                return;
            } else {
                frames += 1;
                assert!(frames < 5_000, "the app never comes to rest");
            }
        }
    }

    /// Whether the last frame asked for no other.
    pub fn is_asleep(&mut self) -> bool {
        !self.app.world().resource::<FramePacing>().is_awake()
            && !self.context().has_requested_repaint()
    }

    /// Runs `act` while no job can start, as on a very slow machine.
    pub fn with_jobs_held(&mut self, act: impl FnOnce(&mut Harness)) {
        let gate = Arc::new(RwLock::new(()));
        let (shut, theirs) = (gate.write(), gate.clone());
        self.app.world_mut().resource_mut::<Jobs>().prologue =
            Some(Arc::new(move || drop(theirs.read())));
        act(self);
        self.app.world_mut().resource_mut::<Jobs>().prologue = None;
        drop(shut);
    }

    /// Runs `act`, and every job that it starts panics.
    pub fn with_jobs_panicking(&mut self, act: impl FnOnce(&mut Harness)) {
        self.app.world_mut().resource_mut::<Jobs>().prologue =
            Some(Arc::new(|| panic!("a test broke this job")));
        act(self);
        self.app.world_mut().resource_mut::<Jobs>().prologue = None;
    }

    pub fn clipboard(&mut self) -> &mut String {
        &mut self.app.world_mut().resource_mut::<Outside>().into_inner().clipboard
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.app.world().resource::<R>()
    }

    pub(super) fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world
            .query::<&mut EguiContext>()
            .single_mut(world)
            .expect("there is one context")
            .get_mut()
            .clone()
    }
}

/// What stands in for the desktop.
#[derive(Resource, Default)]
pub(super) struct Outside {
    clipboard: String,
    pub sounds: Vec<Cue>,
    pub text: Vec<String>,
    pub smallest_type: f32,
    /// The effects that ended in the last frame.
    pub effects: Vec<EffectKind>,
}

fn serve_clipboard(
    mut commands: Commands,
    mut requests: MessageReader<Clipboard>,
    mut outside: ResMut<Outside>,
) {
    for request in requests.read() {
        match request {
            Clipboard::Copy(text) => outside.clipboard.clone_from(text),
            Clipboard::Paste => commands.trigger(Pasted(outside.clipboard.clone())),
        }
    }
}

fn read_text(output: Single<&EguiFullOutput>, mut outside: ResMut<Outside>) {
    outside.text.clear();
    outside.smallest_type = f32::MAX;
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        if let egui::Shape::Text(text) = &clipped.shape {
            outside.text.push(text.galley.text().to_owned());
            let sizes = text.galley.job.sections.iter().map(|section| section.format.font_id.size);
            outside.smallest_type = sizes.fold(outside.smallest_type, f32::min);
        }
    }
}

fn listen(
    mut sounds: MessageReader<Sound>,
    mut effects: MessageReader<EffectEnded>,
    mut outside: ResMut<Outside>,
) {
    outside.sounds.extend(sounds.read().map(|&Sound(cue)| cue));
    outside.effects = effects.read().map(|&EffectEnded(kind)| kind).collect();
}
