//! A position as lists of counts, for fitting.

use super::{COUNT, Evaluate, MAX_PHASE, SCALE_NORMAL, TermSink, count_terms};
use crate::rules::Color;

/// The index of each weight that counts, and how many times.
pub type Coefficients = Box<[(u16, i16)]>;

/// All of it is for the side to move.
pub struct Trace {
    /// That side's counts less the other's.
    pub counts: Coefficients,
    /// The counts of its attack on the King, and of the other side's.
    pub dangers: [Coefficients; 2],
    /// How much the middlegame's weights count, and the endgame's, from 0 to 1.
    pub phase_weights: [f32; 2],
}

/// White's plain counts less Black's, then each side's king danger.
impl TermSink for [[i16; COUNT]; 3] {
    fn add(&mut self, color: Color, index: usize, times: i32) {
        self[0][index] += color.fold(times, -times) as i16;
    }

    fn add_danger(&mut self, color: Color, index: usize, times: i32) {
        self[1 + color as usize][index] += times as i16;
    }
}

impl Trace {
    /// A position's trace, unless `leader` has too little to win.
    pub fn of<G: Evaluate>(position: &G, leader: Color) -> Option<Trace> {
        let (mut counts, us) = ([[0; COUNT]; 3], position.state().turn);
        let info = count_terms(position, &mut counts);
        let phase = info.phase as f32 / MAX_PHASE as f32;
        let scale_factor = position.scale_factor(leader, &info) as f32 / SCALE_NORMAL as f32;
        (!position.is_drawish(leader, &info)).then(|| Trace {
            counts: listed(&counts[0], us.fold(1, -1)),
            dangers: [us, !us].map(|side| listed(&counts[1 + side as usize], 1)),
            phase_weights: [phase, (1.0 - phase) * scale_factor],
        })
    }
}

/// The counts that are not 0, times `sign`. Most are, so they are skipped in blocks.
fn listed(counts: &[i16; COUNT], sign: i16) -> Coefficients {
    const BLOCK: usize = 16;
    let blocks = (0..).step_by(BLOCK).zip(counts.as_chunks::<BLOCK>().0);
    let used = blocks.filter(|(_, block)| **block != [0; BLOCK]);
    let all = used.flat_map(|(first, block)| (first..).zip(block.map(|count| sign * count)));
    all.filter(|&(_, count)| count != 0).collect()
}
