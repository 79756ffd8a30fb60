//! Fits a game's weights to self-play, and tries weights against each other.

mod descent;
mod sample;

use fastrand::Rng;

use super::arena::{Bout, Entrant, Results};
use super::eval::{Judge, Row, Weights};
use super::referee::Referee;
use super::{Limits, Line, Task};
use crate::rules::{AnyPosition, Color, GameInfo, Spec};
pub(super) use sample::{SPREAD, expected};
use sample::{Sample, subject};

/// Random plies with which each game starts.
const RANDOM_PLIES: usize = 6;
/// The lead at which a game is given to a side.
const DECISIVE: i32 = 700;

/// Self-play of one game under all its options. The seed fixes every result.
pub struct Trainer {
    game: &'static GameInfo,
    nodes: u64,
    rng: Rng,
    samples: Vec<Sample>,
    /// The weights that have won their way here.
    champion: Weights,
}

impl Trainer {
    /// A trainer that starts from the fitted weights, or if `afresh` from the guesses.
    pub fn new(game: &'static GameInfo, nodes: u64, seed: u64, afresh: bool) -> Trainer {
        let start = AnyPosition::start(&Spec::of(game));
        let subject = subject(&start);
        let champion =
            if afresh { Weights::guessed(&subject.rows()) } else { subject.weights().clone() };
        Trainer { game, nodes, rng: Rng::with_seed(seed), samples: Vec::new(), champion }
    }

    fn rows(&self) -> Vec<Row> {
        subject(&AnyPosition::start(&Spec::of(self.game))).rows()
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
        let guesses = Weights::guessed(&self.rows());
        let fitted = descent::fit(&mut self.samples, &guesses, &mut self.rng);
        let challenger = fitted.with_technique(&self.rows());
        let champion = self.champion.clone();
        let results = self.duel(Judge::Weights(&challenger), Judge::Weights(&champion), pairs);
        if results.is_ahead() {
            self.champion = challenger;
        }
        results
    }

    /// The champion's results against bare material.
    pub fn against_material(&mut self, pairs: u32) -> Results {
        let (champion, material) = (self.champion.clone(), Weights::material(&self.rows()));
        self.duel(Judge::Weights(&champion), Judge::Weights(&material), pairs)
    }

    fn player<'a>(&self, judge: Judge<'a>) -> Entrant<'a> {
        let task = Task::new(Limits::nodes(self.nodes));
        Entrant::Searcher(Task { judge, hurries: true, ..task })
    }

    /// A game after its random plies. Half of all games have the default options.
    fn opening(&self, seed: u64) -> Bout {
        let (mut rng, mut spec) = (Rng::with_seed(seed), Spec::of(self.game));
        if rng.bool() {
            (0..self.game.options.len()).for_each(|option| spec.choose(option, rng.u16(..).into()));
        }
        let spec = spec.drawn(|n| usize::from(rng.u16(..)) % n);
        let mut bout = Bout::new(AnyPosition::start(&spec), rng.u64(..));
        bout.keep_memories();
        for _ in 0..RANDOM_PLIES {
            bout.step(&Entrant::Random);
        }
        bout
    }

    /// Each pair of games has one opening, which both play with each colour.
    pub(super) fn duel(&mut self, first: Judge, second: Judge, pairs: u32) -> Results {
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
        let (player, mut samples) = (self.player(Judge::Weights(&self.champion)), Vec::new());
        let keep =
            |position: &AnyPosition, line: &_| samples.extend(subject(position).sample(line));
        let winner = play(self.opening(seed), |_| &player, keep);
        self.samples.extend(samples.into_iter().map(|sample| sample.with_result(winner)));
    }
}

/// Plays until the result is plain, and gives the winner. `watch` sees each search.
fn play<'a>(
    mut bout: Bout,
    player: impl Fn(Color) -> &'a Entrant<'a>,
    mut watch: impl FnMut(&AnyPosition, &Line),
) -> Option<Color> {
    let mut referee = Referee::new(DECISIVE);
    loop {
        if let Some(winner) = referee.verdict().or_else(|| Some(bout.outcome()?.winner)) {
            return winner;
        }
        let position = bout.position().clone();
        let Some(line) = bout.step(player(position.turn())) else { continue };
        watch(&position, &line);
        referee.hear(&position, line.score);
    }
}
