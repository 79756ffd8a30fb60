//! Fits a game's weights to files of self-play.

mod descent;

use fastrand::Rng;

use super::eval::{Trace, Weights};
use super::train::{Timeline, learnable, sigmoid};
use crate::rules::{AnyPosition, GameInfo, Spec};

/// The quiet positions of games of one kind.
#[derive(Default)]
pub struct Tuner {
    timeline: Timeline,
    traces: Vec<Trace>,
}

impl Tuner {
    pub fn add_file(&mut self, file: &[u8]) -> Result<(), String> {
        self.timeline.add_file(file, |position, lead| {
            learnable(position).trace(lead).map(|trace| self.traces.push(trace)).is_some()
        })
    }

    pub fn count(&self) -> usize {
        self.traces.len()
    }

    /// The game that the files are of, once there is one.
    pub fn game(&self) -> Option<&'static GameInfo> {
        self.timeline.game()
    }

    /// Weights that predict the games better than `priors` do, and stay near those where the games
    /// say little. The seed fixes them.
    pub fn fit(&self, game: &'static GameInfo, priors: &Weights, seed: u64) -> Weights {
        let targets = |view: Option<&descent::Params>| {
            self.timeline.targets(|at| Some(sigmoid(descent::lead(&self.traces[at], view?))))
        };
        let fitted = descent::fit(&self.traces, targets, priors, &mut Rng::with_seed(seed));
        fitted.with_fixed_priors(&learnable(&AnyPosition::start(&Spec::of(game))).rows())
    }
}
