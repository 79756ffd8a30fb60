//! Games that the engine plays against itself, with each search's score.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::game_file::{SelfPlayGame, UNSCORED};
use crate::engine::adjudication::Adjudicator;
use crate::engine::arena::{ArenaGame, Entrant};
use crate::engine::eval::Evaluator;
use crate::engine::{Limits, Memory, Score, Task};
use crate::level::Level;
use crate::rules::{AnyPosition, GameInfo, Reason, Spec};

/// The lead at which a game is given to a side.
const RESIGN_SCORE: i32 = 650;
/// The score of a forced win.
const WON: i16 = 20_000;
/// A game ends when its halfmove clock gets this far, since such shuffling teaches nothing.
const STALLED_CLOCK: u32 = 60;

/// A spec of the game with nothing left to chance. Half of them have the default options.
pub fn random_spec(game: &'static GameInfo, rng: &mut Rng) -> Spec {
    let mut spec = Spec::of(game);
    if rng.bool() {
        for option in 0..game.options.len() {
            spec.choose(option, rng.u16(..).into());
        }
    }
    spec.drawn(|n| usize::from(rng.u16(..)) % n)
}

/// Plays a game, in which no depth is begun after `nodes`. The seed fixes it.
pub fn play(game: &'static GameInfo, evaluator: Evaluator, nodes: u64, seed: u64) -> SelfPlayGame {
    let mut rng = Rng::with_seed(seed);
    let spec = random_spec(game, &mut rng);
    let mut arena = ArenaGame::new(AnyPosition::start(&spec), rng.u64(..));
    // Some random plies and then some of a weak level's make each opening a new one.
    let (random, careless) = (rng.usize(2..=8), rng.usize(0..=8));
    // A few games go on to the mate, so that large leads are learnt too.
    let mut adjudicator =
        Adjudicator::new(if rng.u8(..16) == 0 { WON.into() } else { RESIGN_SCORE });
    let weak = Entrant::Searcher(Task { evaluator, ..Task::at_level(Level::whole(2), seed) });
    let limits = Limits { soft_nodes: nodes, ..Limits::nodes(nodes.saturating_mul(8)) };
    let task = Task { evaluator, stops_early: true, ..Task::new(limits) };
    let (mut memory, stop) = (Memory::new(1 << 18), AtomicBool::new(false));
    let mut plies = Vec::new();
    let winner = loop {
        let position = arena.position().clone();
        let has_stalled = position.state().clock >= STALLED_CLOCK;
        let outcome =
            arena.outcome().or_else(|| has_stalled.then(|| position.settle(Reason::Agreement)));
        if let Some(winner) = outcome.map(|outcome| outcome.winner).or(adjudicator.verdict()) {
            break winner;
        }
        let score = if plies.len() < random + careless {
            arena.step(if plies.len() < random { &Entrant::Random } else { &weak });
            UNSCORED
        } else {
            let line = task.run(&arena.game, &mut memory, &stop, &mut |_| {}).lines.remove(0);
            arena.play(line.moves[0]);
            adjudicator.observe(&position, line.score);
            match line.score {
                Score::Centipawns(lead) => lead as i16,
                Score::WinIn(_) => WON,
                Score::LossIn(_) => -WON,
            }
        };
        let place = position.moves().iter().position(|mv| Some(mv) == arena.game.moves.last());
        plies.push((place.expect("the move is legal") as u16, score));
    };
    SelfPlayGame { spec, plies, winner }
}
