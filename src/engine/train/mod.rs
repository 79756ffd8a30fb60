//! Makes the files of `assets/weights`: plays games to learn from, trains networks, solves
//! endings, and tries evaluations against each other.

mod adam;
mod dataset;
mod factorizer;
mod game_file;
mod learnable;
mod matches;
mod retrograde;
mod selfplay;
#[cfg(test)]
mod tests;
mod timeline;
mod trainer;
mod transformer;
mod vector;

use fastrand::Rng;

pub use super::eval::Weights;
pub use super::eval::network::Network;
pub use dataset::Dataset;
pub(super) use learnable::learnable;
pub use retrograde::Solution;
pub(super) use timeline::{SIGMOID_SCALE, Timeline, sigmoid};

use super::arena::Results;
use super::eval::{Evaluator, WeightRow};
use crate::rules::{AnyPosition, GameInfo, Spec};
use trainer::NetworkTrainer;

/// A way to evaluate one game.
pub enum Evaluation {
    BuiltIn,
    Weights(Weights),
    Network(Network),
}

pub fn rows(game: &'static GameInfo) -> Vec<WeightRow> {
    learnable(&AnyPosition::start(&Spec::of(game))).rows()
}

/// A game's built-in weights.
pub fn fitted(game: &'static GameInfo) -> &'static Weights {
    learnable(&AnyPosition::start(&Spec::of(game))).fitted()
}

/// Reads the file of a game's network.
pub fn read_network(game: &'static GameInfo, bytes: &[u8]) -> Result<Network, String> {
    Network::read(&learnable(&AnyPosition::start(&Spec::of(game))).shape(), bytes)
}

impl Evaluation {
    fn evaluator(&self) -> Evaluator<'_> {
        match self {
            Evaluation::BuiltIn => Evaluator::BuiltIn,
            Evaluation::Weights(weights) => Evaluator::Weights(weights),
            Evaluation::Network(network) => Evaluator::Network(network),
        }
    }

    /// The file of `games` games against itself, at about `nodes` a move. The seed fixes them.
    pub fn play(&self, game: &'static GameInfo, games: u32, nodes: u64, seed: u32) -> Vec<u8> {
        let mut file = Vec::new();
        for number in 0..games {
            let seed = u64::from(seed) << 32 | u64::from(number);
            selfplay::play(game, self.evaluator(), nodes, seed).write(&mut file);
        }
        file
    }

    /// Its results in `pairs` pairs of games against another.
    pub fn play_match(
        &self,
        other: &Evaluation,
        game: &'static GameInfo,
        pairs: u32,
        nodes: u64,
        seed: u64,
    ) -> Results {
        matches::play_match(game, [self.evaluator(), other.evaluator()], pairs, nodes, seed)
    }
}

/// A new network that has learnt from each sample `passes` times. The seed fixes it.
pub fn fit(dataset: &Dataset, passes: u32, seed: u64) -> Network {
    let mut rng = Rng::with_seed(seed);
    let mut trainer = NetworkTrainer::new(dataset, &mut rng);
    trainer.train(dataset, passes, &mut rng);
    trainer.network()
}
