//! Positions as lists of counts, each with the result that the weights should predict.

use crate::engine::eval::{
    self, COUNT, Evaluate, MAX_PHASE, SCALE_NORMAL, TermSink, WeightRow, Weights, count_terms,
};
use crate::engine::{Line, Score};
use crate::rules::games::with_games;
use crate::rules::{AnyPosition, Color};

/// How much of a target is the game's result. The rest is the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.5;

/// The lead at which the odds of winning in self-play are e to 1. This sets the weights' scale: it
/// keeps a Pawn near 100, which the search's margins assume.
pub const SIGMOID_SCALE: f32 = 175.0;

/// The result that a lead promises, from 0 to 1.
pub fn sigmoid(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SIGMOID_SCALE).exp())
}

/// The index of each weight that counts, and how many times.
pub type Coefficients = Box<[(u16, i16)]>;

pub struct TraceSample {
    /// White's counts less Black's.
    pub counts: Coefficients,
    /// The counts of White's attack on the King, and of Black's.
    pub dangers: [Coefficients; 2],
    /// How much the middlegame's weights count, and the endgame's, from 0 to 1.
    pub phase_weights: [f32; 2],
    /// White's expected result.
    pub target: f32,
}

impl TraceSample {
    pub fn with_result(self, winner: Option<Color>) -> TraceSample {
        let result = winner.map_or(0.5, |winner| winner.fold(1.0, 0.0));
        TraceSample { target: self.target + RESULT_SHARE * (result - self.target), ..self }
    }
}

/// The plain counts, then each side's king danger.
impl TermSink for [[i16; COUNT]; 3] {
    fn add(&mut self, color: Color, index: usize, times: i32) {
        self[0][index] += color.fold(times, -times) as i16;
    }

    fn add_danger(&mut self, color: Color, index: usize, times: i32) {
        self[1 + color as usize][index] += times as i16;
    }
}

/// What fitting asks of a position, whichever game's it is.
pub trait Tunable {
    fn rows(&self) -> Vec<WeightRow>;

    fn weights(&self) -> &'static Weights;

    /// The position as a sample, if the search found it quiet and its value is a plain sum.
    fn sample(&self, found: &Line) -> Option<TraceSample>;
}

impl<G: Evaluate> Tunable for G {
    fn rows(&self) -> Vec<WeightRow> {
        eval::rows::<G>()
    }

    fn weights(&self) -> &'static Weights {
        G::fitted()
    }

    fn sample(&self, found: &Line) -> Option<TraceSample> {
        let Score::Centipawns(lead @ -2_000..=2_000) = found.score else { return None };
        let is_quiet = !self.is_king_threatened()
            && !self.is_choosing()
            && self.material_gain(found.moves[0]) == 0;
        let (mut counts, lead) = ([[0; COUNT]; 3], self.state().turn.fold(lead, -lead));
        let info = count_terms(self, &mut counts);
        let is_plain = self.state().clock < 30 && !self.is_drawish(eval::leader(lead), &info);
        let listed = |i: usize| (0..).zip(counts[i]).filter(|&(_, count)| count != 0).collect();
        let phase = info.phase as f32 / MAX_PHASE as f32;
        let scale_factor =
            self.scale_factor(eval::leader(lead), &info) as f32 / SCALE_NORMAL as f32;
        (is_quiet && is_plain).then(|| TraceSample {
            counts: listed(0),
            dangers: [listed(1), listed(2)],
            phase_weights: [phase, (1.0 - phase) * scale_factor],
            target: sigmoid(lead as f32),
        })
    }
}

macro_rules! tunable {
    ($($module:ident::$game:ident),* $(,)?) => {
        pub fn tunable(position: &AnyPosition) -> &dyn Tunable {
            match position {
                $(AnyPosition::$game(position) => position.as_ref()),*
            }
        }
    };
}

with_games!(tunable);
