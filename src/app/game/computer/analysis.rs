//! The engine's view of the position at the cursor: a hint in play, and analysis in a replay.

use bevy::prelude::*;

use super::review::balance;
use crate::app::game::ActiveGame;
use crate::app::platform::{Done, Job, Jobs};
use crate::app::state::{Mode, Notices, Phase};
use crate::engine::Line;
use crate::learn::phrase::sentence;
use crate::offload::Analyse;
use crate::rules::Move;

const NODES: u64 = 250_000;
const LINES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_message::<Advise>()
        .add_systems(Update, advise.in_set(Phase::React));
}

#[derive(Message, Clone, Copy)]
pub enum Advise {
    Hint,
    /// Draws a move on the board until the position changes.
    PointOut(Move),
    /// Whether replays are analysed as they are watched.
    Analyse(bool),
}

#[derive(Resource, Default)]
pub struct Analysis {
    pub is_on: bool,
    /// The best lines for the position at the cursor, once they are known.
    pub lines: Vec<Line>,
    /// The moves to draw as arrows, best first.
    pub arrows: Vec<Move>,
    /// White's expected result, from 0 to 1, as it was last known.
    pub balance: Option<f32>,
    search: Option<Job>,
}

fn advise(
    mut analysis: ResMut<Analysis>,
    mut requests: MessageReader<Advise>,
    game: Res<ActiveGame>,
    jobs: Res<Jobs>,
) {
    if game.is_changed() {
        *analysis = Analysis { is_on: analysis.is_on, balance: analysis.balance, ..default() };
    }
    let mut wants_hint = false;
    for &request in requests.read() {
        match request {
            // The tutor gives the hints of a task.
            Advise::Hint => {
                wants_hint =
                    game.mode() != Mode::Task && game.allows_help() && !game.is_looking_back()
            }
            Advise::PointOut(mv) => analysis.arrows = vec![mv],
            Advise::Analyse(is_on) => *analysis = Analysis { is_on, ..default() },
        }
    }
    let is_replay = game.mode() == Mode::Replay;
    if analysis.search.is_none() && (wants_hint || analysis.is_on && is_replay) {
        let lines = if is_replay { LINES } else { 1 };
        let search = Analyse { game: game.so_far(game.cursor()), lines, nodes: NODES };
        analysis.search = Some(jobs.compute(search, take_lines));
    }
}

fn take_lines(
    In(done): Done<Vec<Line>>,
    mut analysis: ResMut<Analysis>,
    game: Res<ActiveGame>,
    mut notices: ResMut<Notices>,
) {
    let lines = match done {
        Ok(lines) => lines,
        Err(cause) => return notices.warn(cause),
    };
    // A move that has been pointed out stays the only arrow.
    if analysis.arrows.is_empty() {
        analysis.arrows = lines.iter().map(|line| line.moves[0]).collect();
    }
    analysis.balance = Some(balance(game.position(), &lines));
    if let Some(&best) = analysis.arrows.first().filter(|_| game.mode() == Mode::Play) {
        notices.tell(format!("A good move: {}", sentence(game.position(), best)));
    }
    analysis.lines = lines;
}
