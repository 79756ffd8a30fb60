//! Trains the network of orthodox chess on self-play, and tries it against other evaluations.

mod adam;
mod dataset;
mod factorizer;
mod selfplay;
#[cfg(test)]
mod tests;
mod trainer;
mod transformer;
mod vector;

use fastrand::Rng;

pub use super::eval::network::Network;
pub use dataset::Dataset;

use super::arena::Results;
use super::eval::{Evaluate, Evaluator, Weights, rows};
use super::tune::Tuner;
use crate::rules::Spec;
use crate::rules::games::chess::Chess;
use trainer::NetworkTrainer;

/// A way to evaluate chess.
pub enum Evaluation {
    Network(Network),
    Weights(Weights),
}

impl Evaluation {
    pub fn built_in() -> Evaluation {
        Evaluation::Network(Network::trained().clone())
    }

    /// The fitted weights, from which training starts.
    pub fn weights() -> Evaluation {
        Evaluation::Weights(Chess::fitted().clone())
    }

    pub fn material() -> Evaluation {
        Evaluation::Weights(Weights::material(&rows::<Chess>()))
    }

    fn evaluator(&self) -> Evaluator<'_> {
        match self {
            Evaluation::Network(network) => Evaluator::Network(network),
            Evaluation::Weights(weights) => Evaluator::Weights(weights),
        }
    }

    /// The file of `games` games against itself, at about `nodes` a move. The seed fixes them.
    pub fn play(&self, games: u32, nodes: u64, seed: u32) -> Vec<u8> {
        let mut file = Vec::new();
        for game in 0..games {
            let seed = u64::from(seed) << 32 | u64::from(game);
            selfplay::play(self.evaluator(), nodes, seed).write(&mut file);
        }
        file
    }

    /// Its results in `pairs` pairs of games against another.
    pub fn play_match(&self, other: &Evaluation, pairs: u32, nodes: u64, seed: u64) -> Results {
        let mut tuner = Tuner::new(Spec::default().game(), nodes, seed, false);
        tuner.play_match(self.evaluator(), other.evaluator(), pairs)
    }
}

/// A new network that has learnt from each sample `passes` times. The seed fixes it.
pub fn fit(dataset: &Dataset, passes: u32, seed: u64) -> Network {
    let mut rng = Rng::with_seed(seed);
    let mut trainer = NetworkTrainer::new(dataset, &mut rng);
    trainer.train(dataset, passes, &mut rng);
    trainer.network()
}
