//! The weights from the inputs to the hidden units. Their factors are trained in real numbers. The
//! rows that the factors add up to, and the rows' slopes, are whole numbers, which is much quicker.

use fastrand::Rng;

use super::adam::Trained;
use super::factors::{Factors, Scope};
use super::row::Row;
use crate::engine::eval::network::{INPUTS, ON, rows_in, shapes};
use crate::engine::processor::in_large_pages;

/// Each unit's mean sum at the start, so that it is partly on.
const BIAS: f32 = 0.3;
/// For the factors of each [`Scope`], their share of the rate. A wide one moves many rows at once,
/// so it takes the smallest steps.
const SHARES: [f32; 3] = [0.03, 0.1, 0.4];
/// How fast they shrink toward 0. Few samples bear on a narrow one, so it is held back the most.
const DECAYS: [f32; 3] = [0.1, 0.9, 4.2];
/// A slope of 1 as a whole number. A batch's sum of them nearly always fits in 16 bits.
pub const STEEP: f32 = 2_048.0;

pub struct Layer {
    factors: Factors,
    parts: Vec<Trained>,
    /// How often each input holds for a side. The mean of the rows is taken out of the units' sums,
    /// as small steps of many rows would otherwise add up to a large one.
    frequencies: Vec<f32>,
    /// A side's share of the units' mean sums.
    bias: Trained,
    pub rows: Vec<Row<i16>>,
    slopes: Vec<Row<i16>>,
    /// The slopes of all sides in this batch.
    total: Row<f32>,
}

impl Layer {
    pub fn new(frequencies: Vec<f32>, rng: &mut Rng) -> Layer {
        let factors = Factors::new();
        let part = |&scope: &Scope| {
            Trained::new(|_| if scope == Scope::Number { 0.02 * (rng.f32() - 0.5) } else { 0.0 })
        };
        let parts = factors.scopes.iter().map(part).collect();
        let [rows, slopes] = [(); 2].map(|()| in_large_pages(Row::zero(), INPUTS));
        let (bias, total) = (Trained::new(|_| BIAS / 2.0), Row::zero());
        let mut layer = Layer { factors, parts, frequencies, bias, rows, slopes, total };
        layer.add_up_factors();
        layer
    }

    /// The units' sums for the rows of the side to move and of the other.
    #[inline(always)]
    pub fn sums(&self, [ours, theirs]: [&[u16]; 2]) -> Row<i16> {
        let mut sums: Row<i16> = Row::zero();
        for &row in theirs {
            sums.add(&self.rows[usize::from(row)]);
        }
        let mut sums = sums.turned();
        for &row in ours {
            sums.add(&self.rows[usize::from(row)]);
        }
        sums
    }

    /// Takes the slopes of a sample's error by those sums.
    #[inline(always)]
    pub fn blame(&mut self, rows: [&[u16]; 2], slopes: &Row<i16>) {
        self.total.add(&slopes.real(1.0), 1.0);
        let table = &mut self.slopes[..];
        for (rows, slopes) in rows.into_iter().zip([*slopes, slopes.turned()]) {
            for &row in rows {
                table[usize::from(row)].add(&slopes);
            }
        }
    }

    /// Ends a batch, of which each sample was this share.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, share: f32) {
        let total = std::mem::replace(&mut self.total, Row::zero());
        self.bias.slopes.add(&total, share / STEEP);
        self.bias.slopes.add(&total.turned(), share / STEEP);
        for (input, factors) in self.factors.of_input.iter().enumerate() {
            let mut slopes = self.slopes[input].real(share / STEEP);
            self.slopes[input] = Row::zero();
            slopes.add(&self.bias.slopes, -self.frequencies[input]);
            for &factor in factors {
                self.parts[factor].slopes.add(&slopes, 1.0);
            }
        }
        for (part, &scope) in self.parts.iter_mut().zip(&self.factors.scopes) {
            part.step(rate * SHARES[scope as usize], DECAYS[scope as usize]);
        }
        self.bias.step(rate, 0.0);
        self.add_up_factors();
    }

    #[inline(always)]
    fn add_up_factors(&mut self) {
        let mut offset = self.bias.weights;
        for (input, factors) in self.factors.of_input.iter().enumerate() {
            let mut sum: Row<f32> = Row::zero();
            for &factor in factors {
                sum.add(&self.parts[factor].weights, 1.0);
            }
            offset.add(&sum, -self.frequencies[input]);
            self.rows[input] = sum.whole(ON.into());
        }
        // Each side has one row of the first table, which can therefore carry the offset.
        for row in &mut self.rows[..shapes().next().map_or(0, rows_in)] {
            row.add(&offset.whole(ON.into()));
        }
    }
}
