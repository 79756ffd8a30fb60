//! A network in training, and its passes over the samples.

use fastrand::Rng;

use super::adam::AdamParams;
use super::dataset::{Dataset, Sample, TrainingExample};
use super::timeline::{SIGMOID_SCALE, sigmoid};
use super::transformer::{FeatureTransformer, GRADIENT_SCALE};
use super::vector::{UNITS, Vector};
use crate::engine::cpu::{prefetch, with_simd};
use crate::engine::eval::network::{CLIP, Network, OUTPUT_SCALE, WIDTH};

const BATCH: usize = 8_192;
/// So many samples go through one stage before the next, which keeps its numbers in the cache.
const GROUP: usize = 1_024;
/// The largest step. It shrinks to nothing by the end.
const LEARNING_RATE: f32 = 0.003;

pub struct NetworkTrainer {
    transformer: FeatureTransformer,
    /// For the middlegame and for the endgame.
    outputs: [AdamParams; 2],
}

/// What the network makes of a sample.
struct ForwardPass {
    /// The units' clamped sums, what the units give, and their weights in this phase.
    sums: Vector<f32>,
    activations: Vector<f32>,
    weights: Vector<f32>,
    /// In centipawns, for the side to move.
    value: f32,
}

impl NetworkTrainer {
    pub fn new(dataset: &Dataset, rng: &mut Rng) -> NetworkTrainer {
        // Half of a side's units start as good for it and half as bad, and the other's the reverse.
        let output = AdamParams::new(|i| if (i % 2 == 0) == (i < WIDTH) { 0.4 } else { -0.4 });
        NetworkTrainer {
            transformer: FeatureTransformer::new(&dataset.shape, dataset.frequencies(), rng),
            outputs: [output; 2],
        }
    }

    /// Learns from each sample `passes` times. After the first, its own views count in the targets.
    pub fn train(&mut self, dataset: &Dataset, passes: u32, rng: &mut Rng) {
        let (mut step, steps) = (0, passes as usize * dataset.count().div_ceil(BATCH));
        for pass in 0..passes {
            let view = |sample: &Sample| (pass > 0).then(|| sigmoid(self.predict(dataset, sample)));
            let mut examples = dataset.examples(view);
            rng.shuffle(&mut examples);
            for batch in examples.chunks(BATCH) {
                step += 1;
                let warmup = (step as f32 / 100.0).min(1.0);
                self.train_batch(
                    dataset,
                    batch,
                    LEARNING_RATE * warmup * (1.0 - step as f32 / steps as f32),
                );
            }
        }
    }

    /// A sample's value for the side to move, in centipawns.
    pub fn predict(&self, dataset: &Dataset, sample: &Sample) -> f32 {
        with_simd(
            #[inline(always)]
            || self.forward(&self.transformer.sums(dataset.rows(sample)), sample).value,
        )
    }

    fn train_batch(&mut self, dataset: &Dataset, batch: &[TrainingExample], rate: f32) {
        let mut rows: Vec<Vector<i16>> = Vec::with_capacity(GROUP);
        with_simd(
            #[inline(always)]
            || {
                for group in batch.chunks(GROUP) {
                    self.accumulate_gradients(dataset, group, &mut rows);
                }
                self.transformer.step(rate, 1.0 / BATCH as f32);
                for output in &mut self.outputs {
                    output.step(3.0 * rate, 0.0);
                }
            },
        );
    }

    /// Adds the gradients of a group's errors. `rows` is room for each sample's sums, and then
    /// for their gradients.
    #[inline(always)]
    fn accumulate_gradients(
        &mut self,
        dataset: &Dataset,
        group: &[TrainingExample],
        rows: &mut Vec<Vector<i16>>,
    ) {
        rows.clear();
        for (i, example) in group.iter().enumerate() {
            for rows in group.get(i + 4).map_or([&[][..]; 2], |later| dataset.rows(&later.sample)) {
                for row in rows.iter().step_by(32).chain(rows.last()) {
                    prefetch(row);
                }
            }
            rows.push(self.transformer.sums(dataset.rows(&example.sample)));
        }
        for (example, row) in group.iter().zip(rows.iter_mut()) {
            *row = self.gradients(row, example);
        }
        for (example, gradients) in group.iter().zip(rows.iter()) {
            self.transformer.backward(dataset.rows(&example.sample), gradients);
        }
    }

    #[inline(always)]
    fn forward(&self, sums: &Vector<i16>, sample: &Sample) -> ForwardPass {
        let sums = Vector::from_fn(|i| sums.0[i].clamp(0, CLIP)).dequantized(1.0 / f32::from(CLIP));
        let activations = Vector::from_fn(|i| sums.0[i] * sums.0[i]);
        let [middlegame, endgame] = [&self.outputs[0].weights.0, &self.outputs[1].weights.0];
        let [early, late] = sample.shares;
        let weights = Vector::from_fn(|i| early * middlegame[i] + late * endgame[i]);
        let value = sample.base + SIGMOID_SCALE * activations.dot(&weights);
        ForwardPass { sums, activations, weights, value }
    }

    /// Adds the gradients of an example's error by the outputs' weights, and gives those by the sums.
    #[inline(always)]
    fn gradients(
        &mut self,
        sums: &Vector<i16>,
        TrainingExample { sample, target }: &TrainingExample,
    ) -> Vector<i16> {
        let ForwardPass { sums, activations, weights, value } = self.forward(sums, sample);
        let predicted = sigmoid(value);
        // Between squared error and cross-entropy: open games count most, and won ones a little.
        let error = (0.3 + 2.8 * predicted * (1.0 - predicted)) * (predicted - target);
        self.outputs[0].gradients.add(&activations, error * sample.shares[0] / BATCH as f32);
        self.outputs[1].gradients.add(&activations, error * sample.shares[1] / BATCH as f32);
        let gradient = |i: usize| if sums.0[i] < 1.0 { sums.0[i] * weights.0[i] } else { 0.0 };
        Vector::from_fn(gradient).quantized(2.0 * error * GRADIENT_SCALE)
    }

    pub fn network(&self) -> Network {
        let outputs = self
            .outputs
            .map(|output| output.weights.quantized(SIGMOID_SCALE * OUTPUT_SCALE as f32));
        let rows = [&self.transformer.rows[..], &outputs].concat();
        Network::from_fn(self.transformer.rows.len(), |i| rows[i / UNITS].0[i % UNITS])
    }
}
