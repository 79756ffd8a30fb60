//! The evaluation of orthodox chess: material, and a small neural network that says how much better
//! or worse a position is than that. Its features are facts that a player would note, which it takes
//! far fewer games to learn from than bare squares.

mod accumulator;
mod activity;
mod attack_maps;
mod features;
mod pressure;
mod structure;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use accumulator::{CLIP, WIDTH};
pub use features::feature_count;

use super::{MAX_EVAL, MAX_PHASE};
use crate::rules::games::chess::{Chess, Role};
use crate::rules::{Bitboard, ByColor, Color, Position};
use accumulator::{Accumulator, HalfAccumulator, MAX_ACTIVATION, Portable, Simd, ZERO};
use attack_maps::AttackMaps;
use features::ActiveFeatures;

/// How many features there are.
pub const FEATURES: usize = pressure::END;
/// An output weight of this size is a centipawn.
pub const OUTPUT_SCALE: i32 = 4;

/// The sizes of each group of features, in the order of their rows.
pub fn shapes() -> impl Iterator<Item = &'static [usize]> {
    [structure::SHAPES, activity::SHAPES, pressure::SHAPES].into_iter().flatten().copied()
}

#[inline(always)]
fn count(squares: Bitboard) -> usize {
    squares.len() as usize
}

/// The rows that hold for each side.
pub fn features_of(position: &Chess) -> ByColor<Vec<u16>> {
    let mut from = [Bitboard::EMPTY; 64];
    let maps = AttackMaps::of(position.board(), &mut from);
    ByColor(Color::ALL.map(|us| {
        let mut features = ActiveFeatures::new();
        structure::list(position, us, &mut features);
        activity::list(position, us, &maps, &mut features);
        pressure::list(position, us, &maps, &mut features);
        features.rows().to_vec()
    }))
}

/// The lead in material of the side to move, and the phase, from 0 to [`MAX_PHASE`].
#[inline(always)]
pub fn material(position: &Chess) -> (i32, i32) {
    let (board, us) = (position.board(), position.state().turn);
    let all = |role| board.kind(role).len() as i32;
    let lead = |role| 2 * board.pieces(us, role).len() as i32 - all(role);
    let pieces = all(Role::Knight) + all(Role::Bishop) + 2 * all(Role::Rook) + 4 * all(Role::Queen);
    let lead = 90 * lead(Role::Pawn)
        + 330 * lead(Role::Knight)
        + 350 * lead(Role::Bishop)
        + 540 * lead(Role::Rook)
        + 1_050 * lead(Role::Queen);
    (lead, pieces.min(24) * MAX_PHASE / 24)
}

/// A row of weights for each feature, then the output's for the middlegame and for the endgame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Box<[Accumulator; FEATURES + 2]>);

/// A pawn hash table: the sums of the features from Pawns and Kings, as they were last seen.
#[derive(Default)]
pub struct PawnCache(Vec<([u64; 2], Accumulator)>);

impl Network {
    /// The network that was trained on self-play.
    pub fn trained() -> &'static Network {
        static TRAINED: OnceLock<Network> = OnceLock::new();
        TRAINED.get_or_init(|| {
            let bytes = include_bytes!("../../../../assets/weights/chess.net");
            Network::read(bytes).expect("the built-in network can be read")
        })
    }

    /// A network from its weights, row by row.
    pub fn from_fn(mut weight_at: impl FnMut(usize) -> i16) -> Network {
        let mut half =
            |i: usize| HalfAccumulator(std::array::from_fn(|unit| weight_at(i * WIDTH + unit)));
        let rows: Vec<Accumulator> =
            (0..FEATURES + 2).map(|row| [half(2 * row), half(2 * row + 1)]).collect();
        Network(rows.try_into().expect("the length is right"))
    }

    /// Reads a file, which holds each weight in two bytes, the low one first.
    pub fn read(bytes: &[u8]) -> Result<Network, String> {
        let (size, found) = (size_of::<[Accumulator; FEATURES + 2]>(), bytes.len());
        if found != size {
            return Err(format!("a network has {size} bytes, and this has {found}"));
        }
        let weights = bytes.as_chunks().0;
        Ok(Network::from_fn(|i| i16::from_le_bytes(weights[i])))
    }

    pub fn write(&self) -> Vec<u8> {
        self.0.iter().flatten().flat_map(|half| half.0).flat_map(i16::to_le_bytes).collect()
    }

    /// A position's value for the side to move. `cache` must have served no other network.
    #[inline]
    pub fn evaluate(&self, position: &Chess, cache: &mut PawnCache) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::engine::cpu::Avx2::detect() {
            return avx2.run(
                #[inline(always)]
                || self.evaluate_with(avx2, position, cache),
            );
        }
        self.evaluate_with(Portable, position, cache)
    }

    #[inline(always)]
    fn evaluate_with(&self, simd: impl Simd, position: &Chess, cache: &mut PawnCache) -> i32 {
        let mut from = [Bitboard::EMPTY; 64];
        let maps = AttackMaps::of(position.board(), &mut from);
        // Two calls and no loop, so that each is compiled for its own colour.
        let (mut white, mut black) = (ActiveFeatures::new(), ActiveFeatures::new());
        activity::list(position, Color::White, &maps, &mut white);
        pressure::list(position, Color::White, &maps, &mut white);
        activity::list(position, Color::Black, &maps, &mut black);
        pressure::list(position, Color::Black, &maps, &mut black);
        let sums = self.add(simd, self.structure(simd, position, cache), [&white, &black]);
        let sums = position.state().turn.fold(sums, [sums[1], sums[0]]);
        let (lead, phase) = material(position);
        let middlegame = simd.output(&sums, &self.0[FEATURES]) / MAX_ACTIVATION;
        let endgame = simd.output(&sums, &self.0[FEATURES + 1]) / MAX_ACTIVATION;
        let more =
            (middlegame * phase + endgame * (MAX_PHASE - phase)) / (MAX_PHASE * OUTPUT_SCALE);
        (lead + more).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Adds both sides' rows to the sums, which are White's and then Black's.
    #[inline(always)]
    fn add(
        &self,
        simd: impl Simd,
        sums: Accumulator,
        [white, black]: [&ActiveFeatures; 2],
    ) -> Accumulator {
        let [whites, blacks] = simd.add(sums, &*self.0, white.rows());
        let [blacks, whites] = simd.add([blacks, whites], &*self.0, black.rows());
        [whites, blacks]
    }

    #[inline(always)]
    fn structure(&self, simd: impl Simd, position: &Chess, cache: &mut PawnCache) -> Accumulator {
        const BITS: u32 = 10;
        if cache.0.is_empty() {
            cache.0.resize(1 << BITS, ([0; 2], ZERO));
        }
        // No Pawn stands on the first rank, which leaves room for the King's square.
        let board = position.board();
        let side = |us| board.pieces(us, Role::Pawn).0 | board.king(us).index() as u64;
        let key = [side(Color::White), side(Color::Black)];
        let mixed =
            key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ key[1].wrapping_mul(0x2545_f491_4f6c_dd1d);
        let entry = &mut cache.0[(mixed >> (64 - BITS)) as usize];
        if entry.0 != key {
            let (mut white, mut black) = (ActiveFeatures::new(), ActiveFeatures::new());
            structure::list(position, Color::White, &mut white);
            structure::list(position, Color::Black, &mut black);
            *entry = (key, self.add(simd, ZERO, [&white, &black]));
        }
        entry.1
    }
}
