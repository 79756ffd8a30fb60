//! The network in real numbers, and its training by Adam with weight decay.

use fastrand::Rng;

use super::factors::{Factors, Scope};
use super::samples::{Sample, Samples};
use crate::engine::eval::network::{CENTIPAWN, INPUTS, Network, ON, WIDTH, rows_in, shapes};
use crate::engine::processor::{prefetch, with_vectors};
use crate::engine::tune::SPREAD;

const UNITS: usize = 2 * WIDTH;
/// Where each unit's sum starts, so that it is partly on.
const BIAS: f32 = 0.3;
const BATCH: usize = 4_096;
/// The largest step. It shrinks to nothing by the end.
const RATE: f32 = 0.002;
/// How fast the factors of each [`Scope`] shrink toward 0. Few samples bear on a narrow one, so it
/// is held back the most.
const DECAYS: [f32; 3] = [0.3, 2.5, 12.0];
/// Slopes below this make smaller steps, so that a rare input does not leap at each sample.
const FAINT: f32 = 1e-4;

/// A number for each of a side's own units, then for each of the other side's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; UNITS]);

const ZERO: Row = Row([0.0; UNITS]);

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Row) {
        for i in 0..UNITS {
            self.0[i] += other.0[i];
        }
    }

    /// As the other side sees it.
    #[inline(always)]
    fn turned(&self) -> Row {
        let mut turned = ZERO;
        turned.0[..WIDTH].copy_from_slice(&self.0[WIDTH..]);
        turned.0[WIDTH..].copy_from_slice(&self.0[..WIDTH]);
        turned
    }
}

/// Weights, with the running means of their slopes and of those squared.
#[derive(Clone, Copy)]
struct Trained {
    weights: Row,
    slopes: Row,
    pace: Row,
    noise: Row,
}

impl Trained {
    fn new(weight: impl FnMut(usize) -> f32) -> Trained {
        Trained { weights: Row(std::array::from_fn(weight)), slopes: ZERO, pace: ZERO, noise: ZERO }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, decay: f32) {
        for i in 0..UNITS {
            // The tiny part keeps the means of unused weights from becoming denormal, which is slow.
            let slope = self.slopes.0[i] + 1e-15;
            self.pace.0[i] += 0.1 * (slope - self.pace.0[i]);
            self.noise.0[i] += 0.005 * (slope * slope - self.noise.0[i]);
            let step = self.pace.0[i] / (self.noise.0[i].sqrt() + FAINT);
            self.weights.0[i] -= rate * (step + decay * self.weights.0[i]);
        }
        self.slopes = ZERO;
    }
}

pub struct Learner {
    factors: Factors,
    parts: Vec<Trained>,
    /// For the opening and for the ending.
    outputs: [Trained; 2],
    /// Each input's sum of factors, and its slopes in this batch.
    rows: Vec<Row>,
    slopes: Vec<Row>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Learner {
        let factors = Factors::new();
        let mut part = |&scope: &Scope| {
            Trained::new(|_| if scope == Scope::Number { 0.04 * (rng.f32() - 0.5) } else { 0.0 })
        };
        let parts = factors.scopes.iter().map(&mut part).collect();
        // Half of a side's units start as good for it and half as bad, and the other's the reverse.
        let output = Trained::new(|i| if (i % 2 == 0) == (i < WIDTH) { 0.3 } else { -0.3 });
        let (rows, slopes) = (vec![ZERO; INPUTS], vec![ZERO; INPUTS]);
        let mut learner = Learner { factors, parts, outputs: [output; 2], rows, slopes };
        learner.add_up_factors();
        learner
    }

    /// Learns from each sample `passes` times.
    pub fn train(&mut self, samples: &Samples, passes: u32, rng: &mut Rng) {
        let mut order = samples.list.clone();
        let (mut step, steps) = (0, passes as usize * order.len().div_ceil(BATCH));
        for _ in 0..passes {
            rng.shuffle(&mut order);
            for batch in order.chunks(BATCH) {
                step += 1;
                let warmth = (step as f32 / 100.0).min(1.0);
                let rate = RATE * warmth * (1.0 - step as f32 / steps as f32);
                with_vectors(
                    #[inline(always)]
                    || self.take_step(samples, batch, rate),
                );
            }
        }
    }

    #[inline(always)]
    fn take_step(&mut self, samples: &Samples, batch: &[Sample], rate: f32) {
        for (i, sample) in batch.iter().enumerate() {
            for rows in batch.get(i + 2).map_or([&[][..]; 2], |later| samples.rows(later)) {
                rows.iter().step_by(24).for_each(prefetch);
            }
            self.learn(samples.rows(sample), sample);
        }
        for (slopes, factors) in self.slopes.iter_mut().zip(&self.factors.of_input) {
            let slopes = std::mem::replace(slopes, ZERO);
            for &factor in factors {
                self.parts[factor].slopes.add(&slopes);
            }
        }
        for (part, &scope) in self.parts.iter_mut().zip(&self.factors.scopes) {
            part.step(rate, DECAYS[scope as usize]);
        }
        for output in &mut self.outputs {
            output.step(3.0 * rate, 0.0);
        }
        self.add_up_factors();
    }

    #[inline(always)]
    fn add_up_factors(&mut self) {
        for (row, factors) in self.rows.iter_mut().zip(&self.factors.of_input) {
            let mut sum = ZERO;
            factors.iter().for_each(|&factor| sum.add(&self.parts[factor].weights));
            *row = sum;
        }
    }

    /// The units' clamped sums, their weights in this phase, and the logarithm of the odds of winning.
    #[inline(always)]
    fn predict(&self, [ours, theirs]: [&[u16]; 2], sample: &Sample) -> (Row, Row, f32) {
        let mut sums = Row([BIAS; UNITS]);
        for &row in theirs {
            sums.add(&self.rows[usize::from(row)]);
        }
        let mut sums = sums.turned();
        for &row in ours {
            sums.add(&self.rows[usize::from(row)]);
        }
        let (mut weights, mut totals) = (ZERO, [0.0; 8]);
        let [opening, ending] = [&self.outputs[0].weights.0, &self.outputs[1].weights.0];
        for i in 0..UNITS {
            sums.0[i] = sums.0[i].clamp(0.0, 1.0);
            weights.0[i] = ending[i] + sample.phase * (opening[i] - ending[i]);
        }
        for (sums, weights) in sums.0.as_chunks::<8>().0.iter().zip(weights.0.as_chunks::<8>().0) {
            for i in 0..8 {
                totals[i] += sums[i] * sums[i] * weights[i];
            }
        }
        (sums, weights, sample.material + totals.iter().sum::<f32>())
    }

    #[cfg(test)]
    pub fn odds(&self, samples: &Samples, sample: &Sample) -> f32 {
        self.predict(samples.rows(sample), sample).2
    }

    /// Adds the slopes of a sample's error.
    #[inline(always)]
    fn learn(&mut self, rows: [&[u16]; 2], sample: &Sample) {
        let (sums, weights, odds) = self.predict(rows, sample);
        let predicted = 1.0 / (1.0 + (-odds).exp());
        // Between squared error and cross-entropy: open games count most, and won ones a little.
        let stress = 0.3 + 2.8 * predicted * (1.0 - predicted);
        let error = stress * (predicted - sample.target) / BATCH as f32;
        let mut slopes = ZERO;
        for i in 0..UNITS {
            let given = error * sums.0[i] * sums.0[i];
            self.outputs[0].slopes.0[i] += given * sample.phase;
            self.outputs[1].slopes.0[i] += given * (1.0 - sample.phase);
            let slope = 2.0 * error * sums.0[i] * weights.0[i];
            slopes.0[i] = if sums.0[i] < 1.0 { slope } else { 0.0 };
        }
        for (rows, slopes) in rows.into_iter().zip([slopes, slopes.turned()]) {
            for &row in rows {
                self.slopes[usize::from(row)].add(&slopes);
            }
        }
    }

    /// The network in whole numbers.
    pub fn network(&self) -> Network {
        // Each side has one row of the first table, which can therefore carry half of the bias.
        let biased = shapes().next().map_or(0, rows_in);
        Network::from_fn(|i| {
            let (row, unit) = (i / UNITS, i % UNITS);
            let weight = match self.rows.get(row) {
                Some(weights) => {
                    (weights.0[unit] + if row < biased { BIAS / 2.0 } else { 0.0 }) * f32::from(ON)
                }
                None => self.outputs[row - INPUTS].weights.0[unit] * SPREAD * CENTIPAWN as f32,
            };
            weight.round() as i16
        })
    }
}
