//! The feature transformer: the weights from the features to the hidden units. Their factors are
//! trained in real numbers. The rows that the factors add up to, and the rows' gradients, are
//! quantized, which is much quicker.

use fastrand::Rng;

use super::adam::AdamParams;
use super::factorizer::{Factorizer, Scope};
use super::vector::Vector;
use crate::engine::cpu::huge_page_vec;
use crate::engine::eval::network::{CLIP, Shape, feature_count};

/// Each unit's mean sum at the start, so that it is partly on.
const BIAS: f32 = 0.3;
/// For the factors of each [`Scope`], their share of the rate. A wide one moves many rows at once,
/// so it takes the smallest steps.
const RATE_SHARES: [f32; 3] = [0.03, 0.1, 0.4];
/// How fast they shrink toward 0. Few samples bear on a narrow one, so it is held back the most.
const WEIGHT_DECAYS: [f32; 3] = [0.1, 0.9, 4.2];
/// A gradient of 1 as a whole number. A batch's sum of them nearly always fits in 16 bits.
pub const GRADIENT_SCALE: f32 = 2_048.0;

pub struct FeatureTransformer {
    factors: Factorizer,
    params: Vec<AdamParams>,
    /// How often each feature holds for a side. The mean of the rows is taken out of the units' sums,
    /// as small steps of many rows would otherwise add up to a large one.
    frequencies: Vec<f32>,
    /// A side's share of the units' mean sums.
    bias: AdamParams,
    pub rows: Vec<Vector<i16>>,
    gradients: Vec<Vector<i16>>,
    /// The gradients of all sides in this batch.
    total: Vector<f32>,
    /// How many features the first group has.
    first_group: usize,
}

impl FeatureTransformer {
    pub fn new(shape: &Shape, frequencies: Vec<f32>, rng: &mut Rng) -> FeatureTransformer {
        let factors = Factorizer::new(shape);
        let part = |&scope: &Scope| {
            AdamParams::new(|_| if scope == Scope::Number { 0.02 * (rng.f32() - 0.5) } else { 0.0 })
        };
        let params = factors.scopes.iter().map(part).collect();
        let [rows, gradients] = [(); 2].map(|()| huge_page_vec(shape.features(), Vector::zero));
        let (bias, total) = (AdamParams::new(|_| BIAS / 2.0), Vector::zero());
        let first_group = feature_count(&shape.0[0]);
        let mut transformer = FeatureTransformer {
            factors,
            params,
            frequencies,
            bias,
            rows,
            gradients,
            total,
            first_group,
        };
        transformer.add_up_factors();
        transformer
    }

    /// The units' sums for the rows of the side to move and of the other.
    #[inline(always)]
    pub fn sums(&self, [ours, theirs]: [&[u16]; 2]) -> Vector<i16> {
        let mut sums: Vector<i16> = Vector::zero();
        for &row in theirs {
            sums.add(&self.rows[usize::from(row)]);
        }
        let mut sums = sums.flipped();
        for &row in ours {
            sums.add(&self.rows[usize::from(row)]);
        }
        sums
    }

    /// Takes the gradients of a sample's error by those sums.
    #[inline(always)]
    pub fn backward(&mut self, rows: [&[u16]; 2], gradients: &Vector<i16>) {
        self.total.add(&gradients.dequantized(1.0), 1.0);
        let table = &mut self.gradients[..];
        for (rows, gradients) in rows.into_iter().zip([*gradients, gradients.flipped()]) {
            for &row in rows {
                table[usize::from(row)].add(&gradients);
            }
        }
    }

    /// Ends a batch, of which each sample was this share.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, share: f32) {
        let total = std::mem::replace(&mut self.total, Vector::zero());
        self.bias.gradients.add(&total, share / GRADIENT_SCALE);
        self.bias.gradients.add(&total.flipped(), share / GRADIENT_SCALE);
        for (feature, factors) in self.factors.of_feature.iter().enumerate() {
            let mut gradients = self.gradients[feature].dequantized(share / GRADIENT_SCALE);
            self.gradients[feature] = Vector::zero();
            gradients.add(&self.bias.gradients, -self.frequencies[feature]);
            for &factor in factors {
                self.params[factor].gradients.add(&gradients, 1.0);
            }
        }
        for (part, &scope) in self.params.iter_mut().zip(&self.factors.scopes) {
            part.step(rate * RATE_SHARES[scope as usize], WEIGHT_DECAYS[scope as usize]);
        }
        self.bias.step(rate, 0.0);
        self.add_up_factors();
    }

    #[inline(always)]
    fn add_up_factors(&mut self) {
        let mut offset = self.bias.weights;
        for (feature, factors) in self.factors.of_feature.iter().enumerate() {
            let mut sum: Vector<f32> = Vector::zero();
            for &factor in factors {
                sum.add(&self.params[factor].weights, 1.0);
            }
            offset.add(&sum, -self.frequencies[feature]);
            self.rows[feature] = sum.quantized(CLIP.into());
        }
        // Each side has one row of the first group, which can therefore carry the offset.
        for row in &mut self.rows[..self.first_group] {
            row.add(&offset.quantized(CLIP.into()));
        }
    }
}
