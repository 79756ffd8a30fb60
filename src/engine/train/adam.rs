//! Rows of weights that follow their slopes by Adam, with weight decay.

use super::row::{Row, UNITS};

/// Slopes below this make smaller steps, so that a rare input does not leap at each sample.
const FAINT: f32 = 7e-5;

/// Weights, with their slopes in this batch and the running means of those and of their squares.
#[derive(Clone, Copy)]
pub struct Trained {
    pub weights: Row<f32>,
    pub slopes: Row<f32>,
    pace: Row<f32>,
    noise: Row<f32>,
}

impl Trained {
    pub fn new(weight: impl FnMut(usize) -> f32) -> Trained {
        let zero = Row::zero();
        Trained { weights: Row::from_fn(weight), slopes: zero, pace: zero, noise: zero }
    }

    /// Ends a batch. `decay` is how fast the weights shrink toward 0.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        for i in 0..UNITS {
            // The tiny part keeps the means of unused weights from becoming denormal, which is slow.
            let slope = std::mem::take(&mut self.slopes.0[i]) + 1e-15;
            self.pace.0[i] += 0.1 * (slope - self.pace.0[i]);
            self.noise.0[i] += 0.005 * (slope * slope - self.noise.0[i]);
            let step = self.pace.0[i] / (self.noise.0[i].sqrt() + FAINT);
            self.weights.0[i] -= rate * (step + decay * self.weights.0[i]);
        }
    }
}
