//! Trains the network of orthodox chess on self-play, and tries it against other evaluations.

mod adam;
mod factors;
mod layer;
mod learner;
mod row;
mod samples;
mod selfplay;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub use super::eval::network::Network;
pub use samples::Samples;

use super::arena::Results;
use super::eval::{Evaluate, Judge, Weights, rows};
use super::tune::Trainer;
use crate::rules::Spec;
use crate::rules::games::chess::Chess;
use learner::Learner;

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

    fn judge(&self) -> Judge<'_> {
        match self {
            Evaluation::Network(network) => Judge::Network(network),
            Evaluation::Weights(weights) => Judge::Weights(weights),
        }
    }

    /// The file of `games` games against itself, at about `nodes` a move. The seed fixes them.
    pub fn play(&self, games: u32, nodes: u64, seed: u32) -> Vec<u8> {
        let mut file = Vec::new();
        for game in 0..games {
            let seed = u64::from(seed) << 32 | u64::from(game);
            selfplay::play(self.judge(), nodes, seed).write(&mut file);
        }
        file
    }

    /// Its results in `pairs` pairs of games against another.
    pub fn duel(&self, other: &Evaluation, pairs: u32, nodes: u64, seed: u64) -> Results {
        let mut trainer = Trainer::new(Spec::default().game(), nodes, seed, false);
        trainer.duel(self.judge(), other.judge(), pairs)
    }
}

/// A new network that has learnt from each sample `passes` times. The seed fixes it.
pub fn fit(samples: &Samples, passes: u32, seed: u64) -> Network {
    let mut rng = Rng::with_seed(seed);
    let mut learner = Learner::new(samples, &mut rng);
    learner.train(samples, passes, &mut rng);
    learner.network()
}
