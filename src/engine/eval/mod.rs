//! Evaluation. A position's value is a sum of weighted counts. Each game lists its types of piece,
//! from which `info`, `threats`, `king_safety` and `pawns` count what matters in all games, and adds
//! terms of its own. A game may have a `network` as well.

mod games;
mod info;
mod king_safety;
pub mod network;
mod pawns;
mod piece_type;
mod search_params;
mod tactics;
#[cfg(test)]
pub mod tests;
mod threats;
mod trace;
mod weights;

pub use info::{EvalInfo, distance};
pub use piece_type::PieceType;
pub use search_params::SearchParams;
pub use tactics::{CLASSES, Tactics, class_of};
pub use trace::{Coefficients, Trace};
pub use weights::{COUNT, Term, WeightRow, Weights, rows};

use network::{Inputs, Network, PawnCache, Portable, Shape, Simd};
use weights::unpack;

use super::cpu::with_simd;
use crate::rules::{Bitboard, ByColor, Color, Square};

/// The phase at which the middlegame's weights alone count. At 0 the endgame's do.
pub const MAX_PHASE: i32 = 256;
/// In the middlegame, an attack on a King is worth the square of its counts' sum, divided by this.
pub const KING_DANGER_DIVISOR: i32 = 768;
/// The scale factor of a lead that counts in full in the endgame.
pub const SCALE_NORMAL: i32 = 128;
/// No evaluation is further from 0.
const MAX_EVAL: i32 = 12_000;

/// Takes the counts of an evaluation: to add them up, or to list them for fitting.
pub trait TermSink {
    /// Counts the weight at `index` for `color`, `times` times.
    fn add(&mut self, color: Color, index: usize, times: i32);

    /// Counts the weight at `index` as part of `color`'s attack on the enemy King.
    fn add_danger(&mut self, color: Color, index: usize, times: i32);

    /// Notes a piece: its place in `PIECE_TYPES`, its square and what it attacks.
    #[inline(always)]
    fn piece(&mut self, _color: Color, _kind: usize, _square: Square, _reach: Bitboard) {}

    #[inline(always)]
    fn count(&mut self, color: Color, index: usize, squares: Bitboard) {
        self.add(color, index, squares.len() as i32);
    }
}

/// What a game supplies in order to be evaluated.
pub trait Evaluate: Tactics {
    const PIECE_TYPES: &'static [PieceType];
    /// The game's own terms, made with `terms!` from `weights::VARIANT`.
    const TERMS: &'static [Term];
    /// The value of both sides' pieces, without Pawns, from which on it is the middlegame.
    const MIDDLEGAME_MATERIAL: i32 = 6_000;

    /// A bit for each set of lines on which some type checks.
    const LINES: u8 = piece_type::sets_of_lines(Self::PIECE_TYPES);

    /// The weights that were fitted to self-play.
    fn fitted() -> &'static Weights;

    /// The network that was trained on self-play, where one beats the weights at equal time.
    #[inline]
    fn trained() -> Option<&'static Network> {
        None
    }

    /// The groups of features that `inputs` draws from.
    fn shape() -> Shape {
        network::counts::shape::<Self>()
    }

    fn inputs(&self) -> Inputs {
        network::counts::inputs(self)
    }

    /// What a network makes of those inputs.
    #[inline(always)]
    fn evaluate_network(&self, simd: impl Simd, network: &Network, _: &mut PawnCache) -> i32 {
        network::counts::evaluate(simd, network, self)
    }

    /// Gives each of a side's pieces: its place in `PIECE_TYPES`, its square and what it attacks.
    fn each_piece(&self, color: Color, visit: impl FnMut(usize, Square, Bitboard));

    /// The nominal value of a side's pieces, in centipawns.
    fn material(&self, color: Color) -> i32 {
        let mut sum = 0;
        self.each_piece(color, |kind, _, _| sum += Self::PIECE_TYPES[kind].value);
        sum
    }

    /// Counts the game's own terms for one side.
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink);

    /// Whether `leader` has too little to force a win, whatever the lead.
    fn is_drawish(&self, _leader: Color, _info: &EvalInfo) -> bool {
        false
    }

    /// How much of `leader`'s lead counts in the endgame, up to [`SCALE_NORMAL`].
    fn scale_factor(&self, _leader: Color, _info: &EvalInfo) -> i32 {
        SCALE_NORMAL
    }
}

/// Counts every term of a position.
#[inline(always)]
pub fn count_terms<G: Evaluate>(position: &G, sink: &mut impl TermSink) -> EvalInfo {
    let info = EvalInfo::gather(position, sink);
    // Two calls and no loop, so that each is compiled for its own colour.
    count_side(position, Color::White, &info, sink);
    count_side(position, Color::Black, &info, sink);
    info
}

#[inline(always)]
fn count_side<G: Evaluate>(position: &G, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    threats::count(position, us, info, sink);
    king_safety::count(position, us, info, sink);
    pawns::count(position, us, info, sink);
    position.variant_terms(us, info, sink);
}

/// Sums of packed weights. None comes near overflow, and checks would slow a dev build.
struct WeightedSum<'a> {
    weights: &'a Weights,
    /// White's lead.
    lead: i64,
    dangers: ByColor<i64>,
}

impl<'a> WeightedSum<'a> {
    #[inline(always)]
    fn new(weights: &'a Weights) -> WeightedSum<'a> {
        WeightedSum { weights, lead: 0, dangers: ByColor([0; 2]) }
    }

    /// The value for the side to move. The phase blends the middlegame's sum with the endgame's.
    #[inline(always)]
    fn tapered<G: Evaluate>(&self, position: &G, info: &EvalInfo) -> i32 {
        let (mut middlegame, mut endgame) = unpack(self.lead);
        for (danger, sign) in self.dangers.0.into_iter().zip([1, -1]) {
            let (danger_middlegame, danger_endgame) = unpack(danger);
            middlegame += sign * danger_middlegame.clamp(0, MAX_EVAL).pow(2) / KING_DANGER_DIVISOR;
            endgame += sign * danger_endgame;
        }
        endgame = endgame * position.scale_factor(leader(endgame), info) / SCALE_NORMAL;
        let mut lead = (middlegame * info.phase + endgame * (MAX_PHASE - info.phase)) / MAX_PHASE;
        if position.is_drawish(leader(lead), info) {
            lead /= 8;
        }
        position.state().turn.fold(lead, -lead).clamp(-MAX_EVAL, MAX_EVAL)
    }
}

impl TermSink for WeightedSum<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, index: usize, times: i32) {
        let value = self.weights.packed(index).wrapping_mul(times.into());
        self.lead = color.fold(self.lead.wrapping_add(value), self.lead.wrapping_sub(value));
    }

    #[inline(always)]
    fn add_danger(&mut self, color: Color, index: usize, times: i32) {
        let value = self.weights.packed(index).wrapping_mul(times.into());
        self.dangers[color] = self.dangers[color].wrapping_add(value);
    }
}

/// The side that is ahead when White leads by this much.
#[inline]
pub fn leader(lead: i32) -> Color {
    if lead > 0 { Color::White } else { Color::Black }
}

/// What positions are evaluated with.
#[derive(Clone, Copy, Default)]
pub enum Evaluator<'a> {
    /// The game's network where it has one, and otherwise its fitted weights.
    #[default]
    BuiltIn,
    Weights(&'a Weights),
    Network(&'a Network),
}

impl Evaluator<'_> {
    /// A position's value for the side to move, in centipawns.
    #[inline]
    pub fn evaluate<G: Evaluate>(self, position: &G, cache: &mut PawnCache) -> i32 {
        match (self, G::trained()) {
            (Evaluator::Weights(weights), _) => evaluate_linear(position, weights),
            (Evaluator::BuiltIn, None) => evaluate_linear(position, G::fitted()),
            (Evaluator::Network(network), _) | (Evaluator::BuiltIn, Some(network)) => {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = super::cpu::Avx2::detect() {
                    return avx2.run(
                        #[inline(always)]
                        || position.evaluate_network(avx2, network, cache),
                    );
                }
                position.evaluate_network(Portable, network, cache)
            }
        }
    }
}

/// A position's value for the side to move, as the sum of its weighted counts.
fn evaluate_linear<G: Evaluate>(position: &G, weights: &Weights) -> i32 {
    with_simd(
        #[inline(always)]
        || {
            let mut sum = WeightedSum::new(weights);
            let info = count_terms(position, &mut sum);
            sum.tapered(position, &info)
        },
    )
}
