//! Fits a game's weights to self-play, and tries weights against each other.

mod descent;
mod sample;

use fastrand::Rng;

use super::adjudication::Adjudicator;
use super::arena::{ArenaGame, Entrant, Results};
use super::eval::{Evaluator, WeightRow, Weights};
use super::{Limits, Line, Task};
use crate::rules::{AnyPosition, Color, GameInfo, Spec};
pub(super) use sample::{SIGMOID_SCALE, sigmoid};
use sample::{TraceSample, tunable};

/// Random plies with which each game starts.
const RANDOM_PLIES: usize = 6;
/// The lead at which a game is given to a side.
const RESIGN_SCORE: i32 = 700;

/// Self-play of one game under all its options. The seed fixes every result.
pub struct Tuner {
    game: &'static GameInfo,
    nodes: u64,
    rng: Rng,
    samples: Vec<TraceSample>,
    /// The weights that have won their way here.
    champion: Weights,
}

impl Tuner {
    /// A tuner that starts from the fitted weights, or if `afresh` from the priors.
    pub fn new(game: &'static GameInfo, nodes: u64, seed: u64, afresh: bool) -> Tuner {
        let start = AnyPosition::start(&Spec::of(game));
        let tunable = tunable(&start);
        let champion =
            if afresh { Weights::from_priors(&tunable.rows()) } else { tunable.weights().clone() };
        Tuner { game, nodes, rng: Rng::with_seed(seed), samples: Vec::new(), champion }
    }

    fn rows(&self) -> Vec<WeightRow> {
        tunable(&AnyPosition::start(&Spec::of(self.game))).rows()
    }

    /// The champion, as the text of its file.
    pub fn text(&self) -> String {
        self.champion.write(&self.rows())
    }

    /// Plays `games` more games and fits to all so far. The new weights become the champion if
    /// they beat it in `pairs` pairs of games, whose results this gives.
    pub fn round(&mut self, games: u32, pairs: u32) -> Results {
        for _ in 0..games {
            self.gather();
        }
        let priors = Weights::from_priors(&self.rows());
        let fitted = descent::fit(&mut self.samples, &priors, &mut self.rng);
        let challenger = fitted.with_fixed_priors(&self.rows());
        let champion = self.champion.clone();
        let results =
            self.play_match(Evaluator::Weights(&challenger), Evaluator::Weights(&champion), pairs);
        if results.is_ahead() {
            self.champion = challenger;
        }
        results
    }

    /// The champion's results against bare material.
    pub fn against_material(&mut self, pairs: u32) -> Results {
        let (champion, material) = (self.champion.clone(), Weights::material(&self.rows()));
        self.play_match(Evaluator::Weights(&champion), Evaluator::Weights(&material), pairs)
    }

    fn player<'a>(&self, evaluator: Evaluator<'a>) -> Entrant<'a> {
        let task = Task::new(Limits::nodes(self.nodes));
        Entrant::Searcher(Task { evaluator, stops_early: true, ..task })
    }

    /// A game after its random plies. Half of all games have the default options.
    fn opening(&self, seed: u64) -> ArenaGame {
        let (mut rng, mut spec) = (Rng::with_seed(seed), Spec::of(self.game));
        if rng.bool() {
            for option in 0..self.game.options.len() {
                spec.choose(option, rng.u16(..).into());
            }
        }
        let spec = spec.drawn(|n| usize::from(rng.u16(..)) % n);
        let mut arena = ArenaGame::new(AnyPosition::start(&spec), rng.u64(..));
        arena.keep_memories();
        for _ in 0..RANDOM_PLIES {
            arena.step(&Entrant::Random);
        }
        arena
    }

    /// Each pair of games has one opening, which both play with each colour.
    pub(super) fn play_match(
        &mut self,
        first: Evaluator,
        second: Evaluator,
        pairs: u32,
    ) -> Results {
        let (mut results, first, second) =
            (Results::default(), self.player(first), self.player(second));
        for _ in 0..pairs {
            let seed = self.rng.u64(..);
            for color in Color::ALL {
                let player = |side| if side == color { &first } else { &second };
                results.add(play(self.opening(seed), player, |_, _| {}), color);
            }
        }
        results
    }

    /// Plays a game of the champion against itself, and keeps its quiet positions.
    fn gather(&mut self) {
        let seed = self.rng.u64(..);
        let (player, mut samples) = (self.player(Evaluator::Weights(&self.champion)), Vec::new());
        let keep =
            |position: &AnyPosition, line: &_| samples.extend(tunable(position).sample(line));
        let winner = play(self.opening(seed), |_| &player, keep);
        self.samples.extend(samples.into_iter().map(|sample| sample.with_result(winner)));
    }
}

/// Plays until the result is plain, and gives the winner. `watch` sees each search.
fn play<'a>(
    mut arena: ArenaGame,
    player: impl Fn(Color) -> &'a Entrant<'a>,
    mut watch: impl FnMut(&AnyPosition, &Line),
) -> Option<Color> {
    let mut adjudicator = Adjudicator::new(RESIGN_SCORE);
    loop {
        if let Some(winner) = adjudicator.verdict().or_else(|| Some(arena.outcome()?.winner)) {
            return winner;
        }
        let position = arena.position().clone();
        let Some(line) = arena.step(player(position.turn())) else { continue };
        watch(&position, &line);
        adjudicator.observe(&position, line.score);
    }
}
