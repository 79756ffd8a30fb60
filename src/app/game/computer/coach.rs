//! Goes over a mistake of the review: plays its refutation, or sets it as a task.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::review::{NODES, Review, balance};
use crate::app::game::{ActiveGame, Animating, GameCommand, Gate, Sender};
use crate::app::platform::{Done, FramePacing, Job, Jobs};
use crate::app::state::{Mode, Navigation, Notices, Phase, Screen};
use crate::engine::Line;
use crate::learn::phrase::sentence;
use crate::offload::Analyse;
use crate::rules::Move;
use crate::session::{Command, turns};

/// A move is as good as the best if it loses no more of the expected result than this.
const TOLERANCE: f32 = 0.06;
const PAUSE: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    let is_coaching = |game: Res<ActiveGame>| game.mode() == Mode::Task && !game.is_lesson();
    let is_trying = |navigation: Res<Navigation>| navigation.top() == Screen::Retry;
    app.init_resource::<Coach>()
        .add_observer(begin)
        .add_systems(OnExit(Screen::Retry), |mut coach: ResMut<Coach>| coach.search = None)
        .add_systems(
            Update,
            judge
                .in_set(Phase::React)
                .run_if(resource_changed::<ActiveGame>)
                .run_if(is_coaching)
                .run_if(is_trying),
        )
        .add_systems(Update, act.in_set(Phase::Scene).run_if(is_coaching));
}

/// Each names a mistake by its place in the review.
#[derive(Event, Clone, Copy)]
pub enum GoOver {
    Refute(usize),
    Retry(usize),
}

#[derive(Resource, Default)]
pub struct Coach {
    pub mistake: usize,
    /// What was said about the last try, and whether it was good.
    pub answer: Option<(String, bool)>,
    /// What is still to be done on the board, each step once the last has been seen.
    steps: VecDeque<Command>,
    due: Option<Duration>,
    search: Option<Job>,
}

impl Coach {
    pub fn is_judging(&self) -> bool {
        self.search.is_some()
    }
}

fn begin(
    request: On<GoOver>,
    (mut coach, mut navigation, review): (ResMut<Coach>, ResMut<Navigation>, Res<Review>),
    mut commands: MessageWriter<GameCommand>,
) {
    let (GoOver::Refute(index) | GoOver::Retry(index)) = *request;
    let Some((record, mistake)) = review.record.as_ref().zip(review.mistakes.get(index)) else {
        return;
    };
    *coach = Coach { mistake: index, ..default() };
    commands.write(GameCommand::Sidestep(Box::new(turns::line_to(record, mistake.from))));
    navigation.back_to(Screen::Review);
    if matches!(*request, GoOver::Retry(_)) {
        navigation.push(Screen::Retry);
    } else {
        coach.steps = mistake.refutation.iter().copied().map(Command::Move).collect();
        commands.write(GameCommand::SetGate(Gate::Shut));
    }
}

fn judge(
    mut coach: ResMut<Coach>,
    (game, review, jobs): (Res<ActiveGame>, Res<Review>, Res<Jobs>),
    mut commands: MessageWriter<GameCommand>,
) {
    if game.gate() != Gate::Shut || coach.is_judging() || !coach.steps.is_empty() {
        return;
    }
    let by = review.mistakes.get(coach.mistake).map(|mistake| mistake.by);
    let last = game.record().parent(game.cursor()).map(|node| game.record().position(node));
    // A step of choosing is only a part of the move.
    if Some(game.position().turn()) == by && last.is_some_and(|last| last.is_choosing()) {
        commands.write(GameCommand::SetGate(Gate::Open));
        return;
    }
    let search = Analyse { game: game.so_far(game.cursor()), lines: 1, nodes: NODES };
    coach.answer = None;
    coach.search = Some(jobs.compute(search, answer));
}

fn answer(
    In(done): Done<Vec<Line>>,
    (mut coach, mut notices): (ResMut<Coach>, ResMut<Notices>),
    (game, review): (Res<ActiveGame>, Res<Review>),
    mut commands: MessageWriter<GameCommand>,
) {
    coach.search = None;
    let Some(mistake) = review.mistakes.get(coach.mistake) else { return };
    let tried: Vec<Move> = game.moves_made().into_iter().skip(mistake.ply - 1).collect();
    coach.steps = [Command::Rewind(mistake.ply - 1)].into();
    let lines = match done {
        Ok(lines) => lines,
        Err(cause) => return notices.warn(cause),
    };
    let loss = (review.balances[mistake.ply - 1] - balance(game.position(), &lines))
        * mistake.by.fold(1.0, -1.0);
    coach.answer = Some(match (tried.first(), lines.first()) {
        (first, _) if first == mistake.refutation.first() => {
            ("That is the move of the game.".to_owned(), false)
        }
        (Some(&first), _) if first == mistake.better => ("That is the best move.".to_owned(), true),
        _ if loss <= TOLERANCE => ("That is about as good as the best move.".to_owned(), true),
        (_, Some(reply)) => {
            (format!("Not yet. {}", sentence(game.position(), reply.moves[0])), false)
        }
        (_, None) => ("That ends the game, and there is more to be had.".to_owned(), false),
    });
    if matches!(coach.answer, Some((_, true))) {
        coach.steps.clear();
        commands.write(GameCommand::SetGate(Gate::Finished));
    }
}

fn act(
    (mut coach, mut pacing): (ResMut<Coach>, ResMut<FramePacing>),
    (game, animating): (Res<ActiveGame>, Res<Animating>),
    mut commands: MessageWriter<GameCommand>,
) {
    if animating.0 || coach.steps.is_empty() {
        return;
    }
    let wait = coach.due.get_or_insert(pacing.now + PAUSE).saturating_sub(pacing.now);
    if !wait.is_zero() {
        return pacing.wake_in(wait);
    }
    coach.due = None;
    if let Some(step) = coach.steps.pop_front() {
        let reopens = matches!(step, Command::Rewind(_));
        commands.write(GameCommand::Session(Sender::Side(game.position().turn()), step));
        commands.write_batch(reopens.then_some(GameCommand::SetGate(Gate::Open)));
    }
}
