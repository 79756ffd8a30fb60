//! A network in training, and its passes over the samples.

use fastrand::Rng;

use super::adam::Trained;
use super::layer::{Layer, STEEP};
use super::row::{Row, UNITS};
use super::samples::{Lesson, Sample, Samples};
use crate::engine::eval::network::{CENTIPAWN, Network, ON, WIDTH};
use crate::engine::processor::{prefetch, with_vectors};
use crate::engine::tune::{SPREAD, expected};

const BATCH: usize = 8_192;
/// So many samples go through one stage before the next, which keeps its numbers in the cache.
const GROUP: usize = 1_024;
/// The largest step. It shrinks to nothing by the end.
const RATE: f32 = 0.003;

pub struct Learner {
    layer: Layer,
    /// For the opening and for the ending.
    outputs: [Trained; 2],
}

/// How a sample is judged.
struct Verdict {
    /// The units' clamped sums, what the units give, and their weights in this phase.
    sums: Row<f32>,
    given: Row<f32>,
    weights: Row<f32>,
    /// In centipawns, for the side to move.
    lead: f32,
}

impl Learner {
    pub fn new(samples: &Samples, rng: &mut Rng) -> Learner {
        // Half of a side's units start as good for it and half as bad, and the other's the reverse.
        let output = Trained::new(|i| if (i % 2 == 0) == (i < WIDTH) { 0.4 } else { -0.4 });
        Learner { layer: Layer::new(samples.frequencies(), rng), outputs: [output; 2] }
    }

    /// Learns from each sample `passes` times. After the first, its own views count in the targets.
    pub fn train(&mut self, samples: &Samples, passes: u32, rng: &mut Rng) {
        let (mut step, steps) = (0, passes as usize * samples.count().div_ceil(BATCH));
        for pass in 0..passes {
            let view = |sample: &Sample| (pass > 0).then(|| expected(self.lead(samples, sample)));
            let mut lessons = samples.lessons(view);
            rng.shuffle(&mut lessons);
            for batch in lessons.chunks(BATCH) {
                step += 1;
                let warmth = (step as f32 / 100.0).min(1.0);
                self.take_step(samples, batch, RATE * warmth * (1.0 - step as f32 / steps as f32));
            }
        }
    }

    /// A sample's value for the side to move, in centipawns.
    pub fn lead(&self, samples: &Samples, sample: &Sample) -> f32 {
        with_vectors(
            #[inline(always)]
            || self.judge(&self.layer.sums(samples.rows(sample)), sample).lead,
        )
    }

    fn take_step(&mut self, samples: &Samples, batch: &[Lesson], rate: f32) {
        let mut rows: Vec<Row<i16>> = Vec::with_capacity(GROUP);
        with_vectors(
            #[inline(always)]
            || {
                for group in batch.chunks(GROUP) {
                    self.learn(samples, group, &mut rows);
                }
                self.layer.step(rate, 1.0 / BATCH as f32);
                for output in &mut self.outputs {
                    output.step(3.0 * rate, 0.0);
                }
            },
        );
    }

    /// Adds the slopes of a group's errors. `rows` is room for each sample's sums, then their slopes.
    #[inline(always)]
    fn learn(&mut self, samples: &Samples, group: &[Lesson], rows: &mut Vec<Row<i16>>) {
        rows.clear();
        for (i, lesson) in group.iter().enumerate() {
            for rows in group.get(i + 4).map_or([&[][..]; 2], |later| samples.rows(&later.sample)) {
                rows.iter().step_by(32).chain(rows.last()).for_each(prefetch);
            }
            rows.push(self.layer.sums(samples.rows(&lesson.sample)));
        }
        for (lesson, row) in group.iter().zip(rows.iter_mut()) {
            *row = self.slopes(row, lesson);
        }
        for (lesson, slopes) in group.iter().zip(rows.iter()) {
            self.layer.blame(samples.rows(&lesson.sample), slopes);
        }
    }

    #[inline(always)]
    fn judge(&self, sums: &Row<i16>, sample: &Sample) -> Verdict {
        let sums = Row::from_fn(|i| sums.0[i].clamp(0, ON)).real(1.0 / f32::from(ON));
        let given = Row::from_fn(|i| sums.0[i] * sums.0[i]);
        let [opening, ending] = [&self.outputs[0].weights.0, &self.outputs[1].weights.0];
        let weights = Row::from_fn(|i| ending[i] + sample.phase * (opening[i] - ending[i]));
        let lead = sample.material + SPREAD * given.dot(&weights);
        Verdict { sums, given, weights, lead }
    }

    /// Adds the slopes of a lesson's error by the outputs' weights, and gives those by the sums.
    #[inline(always)]
    fn slopes(&mut self, sums: &Row<i16>, Lesson { sample, target }: &Lesson) -> Row<i16> {
        let Verdict { sums, given, weights, lead } = self.judge(sums, sample);
        let predicted = expected(lead);
        // Between squared error and cross-entropy: open games count most, and won ones a little.
        let error = (0.3 + 2.8 * predicted * (1.0 - predicted)) * (predicted - target);
        self.outputs[0].slopes.add(&given, error * sample.phase / BATCH as f32);
        self.outputs[1].slopes.add(&given, error * (1.0 - sample.phase) / BATCH as f32);
        let slope = |i: usize| if sums.0[i] < 1.0 { sums.0[i] * weights.0[i] } else { 0.0 };
        Row::from_fn(slope).whole(2.0 * error * STEEP)
    }

    pub fn network(&self) -> Network {
        let outputs = self.outputs.map(|output| output.weights.whole(SPREAD * CENTIPAWN as f32));
        let rows = [&self.layer.rows[..], &outputs].concat();
        Network::from_fn(|i| rows[i / UNITS].0[i % UNITS])
    }
}
