//! The quiet positions of self-play, as the network's features.

use super::timeline::Timeline;
use crate::engine::eval::{MAX_PHASE, network};
use crate::rules::games::chess::Chess;
use crate::rules::{AnyPosition, Position};

#[derive(Clone, Copy)]
pub struct Sample {
    /// Where its rows start, and how many the side to move has and the other.
    first: usize,
    lengths: [u8; 2],
    /// The lead in material, in centipawns.
    pub material: f32,
    /// From 0 in a bare endgame to 1.
    pub phase: f32,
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
        let mut counts = vec![0_u64; network::FEATURES];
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

    /// Adds the quiet positions of a file of games. Only those of chess make samples.
    pub fn add_file(&mut self, file: &[u8]) -> Result<(), String> {
        let mut timeline = std::mem::take(&mut self.timeline);
        let added = timeline.add_file(file, |position, _| {
            let AnyPosition::Chess(position) = position else { return false };
            self.add(position);
            true
        });
        self.timeline = timeline;
        added
    }

    /// Adds a sample, for which the timeline must get an event.
    pub(super) fn add(&mut self, position: &Chess) {
        let (rows, us) = (network::features_of(position), position.state().turn);
        let (lead, phase) = network::material(position);
        self.list.push(Sample {
            first: self.rows.len(),
            lengths: [us, !us].map(|side| rows[side].len() as u8),
            material: lead as f32,
            phase: phase as f32 / MAX_PHASE as f32,
        });
        self.rows.extend_from_slice(&rows[us]);
        self.rows.extend_from_slice(&rows[!us]);
    }
}
