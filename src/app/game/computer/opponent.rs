//! Plays a side that the computer has: its moves, its resignation, and its answers to offers.

use std::time::Duration;

use bevy::prelude::*;

use super::pace;

use crate::app::game::{ActiveGame, Animating, GameCommand, Opened, Sender};
use crate::app::platform::{Done, FramePacing, Job, Jobs};
use crate::app::state::{Navigation, Notices, Phase, Screen, Settings};
use crate::offload::{Choose, Decision, WeighDraw};
use crate::record::NodeId;

use crate::session::{Command, LOW_TIME, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_observer(|_: On<Opened>, mut opponent: ResMut<Opponent>| *opponent = default())
        .add_systems(
            Update,
            (think, weigh_offer).in_set(Phase::React).run_if(resource_changed::<ActiveGame>),
        )
        .add_systems(Update, play.in_set(Phase::Scene));
}

#[derive(Resource, Default)]
struct Opponent {
    /// The search for the move at this node.
    search: Option<(NodeId, Job)>,
    found: Option<Decision>,
    /// When the other side's move had been shown, and how long the computer then seems to think.
    pause: Option<(Duration, Duration)>,
    weighing: Option<Job>,
}

fn think(
    mut opponent: ResMut<Opponent>,
    game: Res<ActiveGame>,
    jobs: Res<Jobs>,
    (pacing, settings): (Res<FramePacing>, Res<Settings>),
) {
    let head = game.live().map(Session::head);
    if opponent.search.as_ref().map(|&(node, _)| node) != head {
        (opponent.search, opponent.found, opponent.pause) = (None, None, None);
    }
    let Some(session) = game.live().filter(|it| !it.is_paused() && opponent.search.is_none())
    else {
        return;
    };
    if let Some(level) = session.record().seats[session.position().turn()].player.level() {
        let (game, clock) = (game.so_far(session.head()), session.time_to_think(pacing.now));
        let may_resign = settings.computer_resigns && session.is_human(!session.position().turn());
        let search = Choose { game, level, clock, seed: fastrand::u64(..), may_resign };
        opponent.search = Some((session.head(), jobs.compute(search, take_move)));
    }
}

/// After a failure the game pauses, and resuming it tries again.
fn take_move(
    In(done): Done<Option<Decision>>,
    mut opponent: ResMut<Opponent>,
    (mut navigation, mut notices): (ResMut<Navigation>, ResMut<Notices>),
) {
    match done {
        Ok(found) => opponent.found = found,
        Err(cause) => {
            opponent.search = None;
            notices.warn(format!("The computer could not move, so the game is paused. {cause}"));
            if !navigation.has(Screen::Pause) {
                navigation.push(Screen::Pause);
            }
        }
    }
}

fn play(
    mut opponent: ResMut<Opponent>,
    (game, animating, settings): (Res<ActiveGame>, Res<Animating>, Res<Settings>),
    mut pacing: ResMut<FramePacing>,
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(session) = game.live().filter(|it| !it.is_paused() && it.offer().is_none()) else {
        return;
    };
    // The last move is shown to its end first, while the clock can afford it.
    let is_hurried = session.until_flag(pacing.now).is_some_and(|left| left < LOW_TIME);
    if opponent.search.is_none() || animating.0 && !is_hurried {
        return;
    }
    let (now, turn) = (pacing.now, session.position().turn());
    let &mut (since, moment) = opponent.pause.get_or_insert_with(|| {
        let takes_time = settings.speed > 0 && session.is_human(!turn) && !is_hurried;
        (now, if takes_time { pace::moment(session, now, fastrand::f32()) } else { Duration::ZERO })
    });
    let Some(decision) = opponent.found else { return };
    if now < since + moment {
        return pacing.wake_in(since + moment - now);
    }
    (opponent.search, opponent.found, opponent.pause) = (None, None, None);
    let command = match decision {
        Decision::Move(mv) => Command::Move(mv),
        Decision::Resign => Command::Resign,
    };
    commands.write(GameCommand::Session(Sender::Side(turn), command));
}

fn weigh_offer(mut opponent: ResMut<Opponent>, game: Res<ActiveGame>, jobs: Res<Jobs>) {
    let offer = game.live().and_then(|it| it.offer().filter(|offer| !it.is_human(!offer.by)));
    let Some(side) = offer.map(|offer| !offer.by) else { return opponent.weighing = None };
    let question = WeighDraw { game: game.so_far(game.cursor()), side };
    let answer = move |In(done): Done<bool>,
                       mut commands: MessageWriter<GameCommand>,
                       mut notices: ResMut<Notices>| {
        match &done {
            Ok(true) => {}
            Ok(false) => notices.tell("The computer would rather play on."),
            Err(cause) => notices.warn(cause),
        }
        let command = if done == Ok(true) { Command::Accept } else { Command::Decline };
        commands.write(GameCommand::Session(Sender::Side(side), command));
    };
    opponent.weighing = Some(jobs.compute(question, answer));
}
