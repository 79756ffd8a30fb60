//! The quiet positions of self-play, as the network's features.

use super::learnable;
use super::timeline::Timeline;
use crate::engine::eval::MAX_PHASE;
use crate::engine::eval::network::{Inputs, Shape};
use crate::rules::AnyPosition;

#[derive(Clone, Copy)]
pub struct Sample {
    /// Where its rows start, and how many the side to move has and the other.
    first: usize,
    lengths: [u8; 2],
    /// In centipawns.
    pub base: f32,
    /// How much the middlegame's output counts, and the endgame's, from 0 to 1.
    pub shares: [f32; 2],
}

pub struct TrainingExample {
    pub sample: Sample,
    /// The expected result for the side to move.
    pub target: f32,
}

#[derive(Default)]
pub struct Dataset {
    list: Vec<Sample>,
    rows: Vec<u16>,
    pub(super) shape: Shape,
    pub(super) timeline: Timeline,
}

impl Dataset {
    /// The rows of the side to move, and of the other.
    #[inline(always)]
    pub(super) fn rows(&self, sample: &Sample) -> [&[u16]; 2] {
        let (ours, rest) = self.rows[sample.first..].split_at(sample.lengths[0].into());
        [ours, &rest[..sample.lengths[1].into()]]
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// How often each feature holds for a side.
    pub(super) fn frequencies(&self) -> Vec<f32> {
        let mut counts = vec![0_u64; self.shape.features()];
        for &row in &self.rows {
            counts[usize::from(row)] += 1;
        }
        counts.into_iter().map(|count| count as f32 / (2 * self.count()).max(1) as f32).collect()
    }

    /// Each sample with its target. `view` gives the result that the network expects for the side
    /// to move, if it can.
    pub(super) fn examples(&self, view: impl Fn(&Sample) -> Option<f32>) -> Vec<TrainingExample> {
        let targets = self.timeline.targets(|at| view(&self.list[at]));
        let example = |(&sample, target)| TrainingExample { sample, target };
        self.list.iter().zip(targets).map(example).collect()
    }

    /// Adds the quiet positions of a file of games.
    pub fn add_file(&mut self, file: &[u8]) -> Result<(), String> {
        let mut timeline = std::mem::take(&mut self.timeline);
        let added = timeline.add_file(file, |position, _| {
            self.add(position);
            true
        });
        self.timeline = timeline;
        added
    }

    /// Adds a sample, for which the timeline must get an event.
    pub(super) fn add(&mut self, position: &AnyPosition) {
        if self.list.is_empty() {
            self.shape = learnable(position).shape();
        }
        let Inputs { rows, turn, base, shares } = learnable(position).inputs();
        let rows = [turn, !turn].map(|side| rows[side].rows());
        self.list.push(Sample {
            first: self.rows.len(),
            lengths: rows.map(|rows| rows.len() as u8),
            base: base as f32,
            shares: shares.map(|share| share as f32 / MAX_PHASE as f32),
        });
        self.rows.extend(rows.into_iter().flatten());
    }
}
