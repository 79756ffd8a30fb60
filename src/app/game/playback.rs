//! Plays a replay by itself.

use std::time::Duration;

use bevy::prelude::*;

use super::{ActiveGame, Animating, GameCommand, Opened, Seek};
use crate::app::platform::FramePacing;
use crate::app::state::{Navigation, Phase, Screen, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_observer(|opened: On<Opened>, mut playback: ResMut<Playback>| {
            *playback = Playback { playing: opened.autoplay, due: None };
        })
        .add_systems(Update, roll.in_set(Phase::Scene));
}

#[derive(Resource, Default)]
pub struct Playback {
    pub playing: bool,
    /// When the next move is made, once the last has come to rest.
    due: Option<Duration>,
}

/// How long to stay on a position: longer when there is something to read.
fn dwell(game: &ActiveGame, settings: &Settings) -> Duration {
    let letters = game.caption().len() + game.commentary().len();
    let speed = if settings.speed == 0 { 1.0 } else { f32::from(settings.speed) / 100.0 };
    Duration::from_secs_f32((0.7 + letters as f32 / 28.0).min(8.0) / speed)
}

fn roll(
    (mut playback, mut pacing): (ResMut<Playback>, ResMut<FramePacing>),
    (game, animating, navigation, settings): (
        Res<ActiveGame>,
        Res<Animating>,
        Res<Navigation>,
        Res<Settings>,
    ),
    mut commands: MessageWriter<GameCommand>,
) {
    playback.playing &= !game.record().children(game.cursor()).is_empty();
    if !playback.playing || navigation.top() != Screen::Viewer || animating.0 {
        playback.due = None;
        return;
    }
    let now = pacing.now;
    let due = *playback.due.get_or_insert_with(|| now + dwell(&game, &settings));
    if now < due {
        pacing.wake_in(due - now);
    } else {
        playback.due = None;
        commands.write(GameCommand::Seek(Seek::Forward));
    }
}
