//! Time, and sleeping. A frame is drawn only after input, or when something asks for one.

use std::time::Duration;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use web_time::Instant;

use super::target::Alarm;
use super::waker::Waker;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Alarm::start(waker))
        .init_resource::<FramePacing>()
        .add_systems(First, measure.in_set(MeasureTime))
        .add_systems(Last, sleep_or_go_on);
}

/// Where a frame learns how much time has passed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MeasureTime;

/// A frame's systems are so short that sharing them out among threads takes longer than they do.
pub fn keep_to_one_thread(app: &mut App) {
    for app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            // Extraction leaves its commands for the renderer to apply.
            let applies_commands = schedule.label() != ExtractSchedule.intern();
            schedule
                .set_executor(SingleThreadedExecutor::new())
                .set_apply_final_deferred(applies_commands);
        }
    }
}

#[derive(Resource)]
pub struct FramePacing {
    /// Real time since the app started, as of this frame. For clocks.
    pub now: Duration,
    /// Real time since the last frame, however long the app slept.
    pub elapsed: Duration,
    /// Seconds by which to advance motion. Sleep does not count.
    pub step: f32,
    /// Takes the place of real time, in tests and exports.
    pub fixed: Option<Duration>,
    /// How long it is since there was input or motion.
    calm: Duration,
    last: Instant,
    frames_wanted: u8,
    was_awake: bool,
    alarm: Option<Duration>,
}

impl Default for FramePacing {
    fn default() -> FramePacing {
        FramePacing {
            now: Duration::ZERO,
            elapsed: Duration::ZERO,
            step: 0.0,
            fixed: None,
            calm: Duration::ZERO,
            last: Instant::now(),
            frames_wanted: 3,
            was_awake: false,
            alarm: None,
        }
    }
}

impl FramePacing {
    /// Tells the time as `now` does, between frames too.
    pub fn clock(&self) -> impl Fn() -> Duration + Send + use<> {
        let (now, last) = (self.now, self.last);
        move || now + last.elapsed()
    }

    /// Asks for another frame at once.
    pub fn stay_awake(&mut self) {
        self.frames_wanted = self.frames_wanted.max(1);
        self.stir();
    }

    /// Notes that there has been input.
    pub fn stir(&mut self) {
        self.calm = Duration::ZERO;
    }

    pub fn calm(&self) -> Duration {
        self.calm
    }

    /// Asks for a frame after this long.
    pub fn wake_in(&mut self, wait: Duration) {
        self.alarm = Some(self.alarm.map_or(wait, |sooner| sooner.min(wait)));
    }

    /// Whether the last frame asked for another at once.
    pub fn is_awake(&self) -> bool {
        self.was_awake
    }
}

fn measure(mut pacing: ResMut<FramePacing>) {
    let now = Instant::now();
    pacing.elapsed = pacing.fixed.unwrap_or(now - pacing.last);
    pacing.last = now;
    pacing.now = pacing.now.saturating_add(pacing.elapsed);
    pacing.calm = pacing.calm.saturating_add(pacing.elapsed);
    let longest = if pacing.was_awake || pacing.fixed.is_some() { 0.25 } else { 1.0 / 60.0 };
    pacing.step = pacing.elapsed.as_secs_f32().min(longest);
}

fn sleep_or_go_on(
    mut pacing: ResMut<FramePacing>,
    alarm: Res<Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    pacing.was_awake = pacing.frames_wanted > 0;
    pacing.frames_wanted = pacing.frames_wanted.saturating_sub(1);
    if pacing.was_awake {
        redraw.write(RequestRedraw);
    }
    let spent = pacing.last.elapsed();
    alarm.set(pacing.alarm.take().map(|wait| wait.saturating_sub(spent)));
}
