//! Rows of weights that follow their gradients by Adam, with weight decay.

use super::vector::{UNITS, Vector};

/// Gradients below this make smaller steps, so that a rare feature does not leap at each sample.
const EPSILON: f32 = 7e-5;

/// Weights, with their gradients in this batch and the running means of those and of their squares.
#[derive(Clone, Copy)]
pub struct AdamParams {
    pub weights: Vector<f32>,
    pub gradients: Vector<f32>,
    momentum: Vector<f32>,
    velocity: Vector<f32>,
}

impl AdamParams {
    pub fn new(weight: impl FnMut(usize) -> f32) -> AdamParams {
        let zero = Vector::zero();
        AdamParams {
            weights: Vector::from_fn(weight),
            gradients: zero,
            momentum: zero,
            velocity: zero,
        }
    }

    /// Ends a batch. `decay` is how fast the weights shrink toward 0.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        for i in 0..UNITS {
            // The tiny part keeps the means of unused weights from becoming denormal, which is slow.
            let gradient = std::mem::take(&mut self.gradients.0[i]) + 1e-15;
            self.momentum.0[i] += 0.1 * (gradient - self.momentum.0[i]);
            self.velocity.0[i] += 0.005 * (gradient * gradient - self.velocity.0[i]);
            let step = self.momentum.0[i] / (self.velocity.0[i].sqrt() + EPSILON);
            self.weights.0[i] -= rate * (step + decay * self.weights.0[i]);
        }
    }
}
