//! Correction history: by how much searches have differed from the static evaluation.

use super::history::{Continuations, apply_bonus, zeros};
use crate::engine::eval::Evaluate;

/// Four tables in one: by the Pawns, by each side's other pieces, and by the last two moves.
pub struct CorrectionHistory(Box<[i16; 1 << 16]>);

const MAX_CORRECTION: i32 = 1_024;

impl CorrectionHistory {
    pub fn new() -> CorrectionHistory {
        CorrectionHistory(zeros())
    }

    #[inline]
    fn indices<G: Evaluate>(position: &G, [last, before, _]: Continuations) -> [usize; 4] {
        let us = position.state().turn;
        let non_pawns = |color| (position.capturable(color) & !position.pawns(color)).0;
        let index = |table: usize, bits: u64| {
            let hash = (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 51;
            (2 * table + us as usize) << 13 | hash as usize
        };
        [
            index(0, position.pawns(us).0.wrapping_mul(0x2545_f491) ^ position.pawns(!us).0),
            index(1, non_pawns(us)),
            index(2, non_pawns(!us)),
            index(3, (last.index() << 16 | before.index()) as u64),
        ]
    }

    /// What to add to a position's evaluation.
    #[inline]
    pub fn get<G: Evaluate>(&self, position: &G, earlier: Continuations) -> i32 {
        let sum: i32 =
            Self::indices(position, earlier).map(|at| i32::from(self.0[at])).iter().sum();
        sum / G::SEARCH.correction_divisor
    }

    /// Notes that a search to `depth` gave `error` more than the corrected evaluation.
    #[inline]
    pub fn update<G: Evaluate>(
        &mut self,
        position: &G,
        earlier: Continuations,
        error: i32,
        depth: i32,
    ) {
        let bonus = (error * depth / 6).clamp(-MAX_CORRECTION / 4, MAX_CORRECTION / 4);
        for at in Self::indices(position, earlier) {
            apply_bonus(&mut self.0[at], bonus, MAX_CORRECTION);
        }
    }
}
