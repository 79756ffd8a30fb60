//! The computer player: one search for all games, one evaluation per game, and the levels.

mod adjudication;
pub mod arena;
mod cpu;
mod eval;
pub mod ladder;
mod level;
mod score;
mod search;
mod tablebase;
#[cfg(test)]
mod tests;
pub mod train;
pub mod tune;
pub mod uci;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use score::Score;
pub use search::{Limits, Memory, SearchInfo, Task};

use crate::level::Level;
use crate::rules::{AnyPosition, Color, Move, Reason};

/// A game so far. The moves are legal, and are there so that repetitions can be seen.
#[derive(Clone, Debug)]
pub struct Question {
    pub start: AnyPosition,
    pub moves: Vec<Move>,
}

impl Question {
    /// The position after the moves.
    pub fn position(&self) -> AnyPosition {
        self.moves.iter().fold(self.start.clone(), |position, &mv| position.after(mv))
    }
}

/// A move with the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

/// The move that a level plays, or `None` if there is no legal move. `clock` is the time left and
/// the increment. Without a clock or a stop, the same seed gives the same move on every machine.
pub fn choose(
    question: &Question,
    level: Level,
    clock: Option<(Duration, Duration)>,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Move> {
    let mut task = Task::at_level(level, seed);
    if let Some((left, increment)) = clock {
        task.limits.allocate_time(left, increment, None);
    }
    Some(task.run_fresh(question, stop).first()?.moves[0])
}

/// The best `lines` moves at full strength, best first. Empty if there is no legal move. A long
/// search shares its nodes among threads where there are cores to spare, and is then not repeatable.
pub fn analyse(question: &Question, lines: usize, nodes: u64, stop: &AtomicBool) -> Vec<Line> {
    /// A thread with fewer nodes than this would only repeat the others' first plies.
    const NODES_PER_THREAD: u64 = 10_000;
    const MOST_THREADS: u64 = 4;
    // One core is left for drawing. A system with no threads gives an error here.
    let spare_cores = std::thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
    let threads = spare_cores.min((nodes / NODES_PER_THREAD).min(MOST_THREADS) as usize);
    Task { multi_pv: lines, threads, ..Task::new(Limits::nodes(nodes)) }.run_fresh(question, stop)
}

/// Whether the engine, playing `engine_side`, agrees to end the game now. It does when it stands
/// worse, or level in a long game. Where points settle an agreement, it does when they favour it.
pub fn accepts_draw(question: &Question, engine_side: Color) -> bool {
    const NODES: u64 = 3_000;
    let position = question.position();
    if let Some(winner) = position.settle(Reason::Agreement).winner {
        return winner == engine_side;
    }
    let lines = analyse(question, 1, NODES, &AtomicBool::new(false));
    let share = lines.first().map_or(0.5, |line| line.score.share());
    let share = if position.turn() == engine_side { share } else { 1.0 - share };
    share < if position.state().number < 30 { 0.38 } else { 0.54 }
}

/// Whether the side to move has stood lost for three of its turns. A game that the other side can
/// end with its next move is not counted so, as a player likes to give the mate.
pub fn is_hopeless(question: &Question) -> bool {
    const NODES: u64 = 3_000;
    const TURNS: usize = 3;
    const DEFICIT: i32 = 900;
    let (us, mut position) = (question.position().turn(), question.start.clone());
    let mut turns = if position.turn() == us { vec![0] } else { Vec::new() };
    for (played, &mv) in (1..).zip(&question.moves) {
        let mover = position.turn();
        position = position.after(mv);
        if mover != us && position.turn() == us {
            turns.push(played);
        }
    }
    let stood_lost = |&played: &usize| {
        let moves = question.moves[..played].to_vec();
        let then = Question { start: question.start.clone(), moves };
        match analyse(&then, 1, NODES, &AtomicBool::new(false)).first().map(|line| line.score) {
            Some(Score::LossIn(turns)) => turns > 1,
            Some(Score::Centipawns(lead)) => lead <= -DEFICIT,
            Some(Score::WinIn(_)) | None => false,
        }
    };
    turns.len() >= TURNS && turns.iter().rev().take(TURNS).all(stood_lost)
}

/// White's lead in material at nominal values, in whole Pawns.
pub fn material_lead(position: &AnyPosition) -> i32 {
    macro_rules! in_its_game {
        ($($module:ident::$game:ident),* $(,)?) => {
            match position {
                $(AnyPosition::$game(position) => {
                    Color::ALL.map(|color| eval::Evaluate::material(&**position, color))
                })*
            }
        };
    }
    let [white, black] = crate::rules::games::with_games! { in_its_game };
    ((white - black) as f32 / 100.0).round() as i32
}
