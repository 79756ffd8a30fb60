//! Matches between two evaluations.

use fastrand::Rng;

use super::selfplay::random_spec;
use crate::engine::adjudication::Adjudicator;
use crate::engine::arena::{ArenaGame, Entrant, Results};
use crate::engine::eval::Evaluator;
use crate::engine::{Limits, Task};
use crate::rules::{AnyPosition, Color, GameInfo};

/// Random plies with which each game starts.
const RANDOM_PLIES: usize = 6;
/// The lead at which a game is given to a side.
const RESIGN_SCORE: i32 = 700;

/// The first evaluation's results. Each pair of games has one opening, which both play with each
/// colour. The seed fixes the openings.
pub fn play_match(
    game: &'static GameInfo,
    evaluators: [Evaluator; 2],
    pairs: u32,
    nodes: u64,
    seed: u64,
) -> Results {
    let task = Task { stops_early: true, ..Task::new(Limits::nodes(nodes)) };
    let [first, second] =
        evaluators.map(|evaluator| Entrant::Searcher(Task { evaluator, ..task.clone() }));
    let (mut results, mut rng) = (Results::default(), Rng::with_seed(seed));
    for _ in 0..pairs {
        let seed = rng.u64(..);
        for color in Color::ALL {
            let player = |side| if side == color { &first } else { &second };
            results.add(play_out(opening(game, seed), player), color);
        }
    }
    results
}

fn opening(game: &'static GameInfo, seed: u64) -> ArenaGame {
    let mut rng = Rng::with_seed(seed);
    let mut arena = ArenaGame::new(AnyPosition::start(&random_spec(game, &mut rng)), rng.u64(..));
    arena.keep_memories();
    for _ in 0..RANDOM_PLIES {
        arena.step(&Entrant::Random);
    }
    arena
}

/// Plays until the result is plain, and gives the winner.
fn play_out<'a>(mut arena: ArenaGame, player: impl Fn(Color) -> &'a Entrant<'a>) -> Option<Color> {
    let mut adjudicator = Adjudicator::new(RESIGN_SCORE);
    loop {
        if let Some(winner) = adjudicator.verdict().or_else(|| Some(arena.outcome()?.winner)) {
            return winner;
        }
        let position = arena.position().clone();
        if let Some(line) = arena.step(player(position.turn())) {
            adjudicator.observe(&position, line.score);
        }
    }
}
