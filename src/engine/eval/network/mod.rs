//! A small neural network that says how much better or worse a position is than a simpler
//! evaluation has it. It is the same for every game, which supplies only its [`Inputs`].

mod accumulator;
pub mod chess;
pub mod counts;
mod features;

pub use accumulator::{CLIP, Portable, Simd, WIDTH};
pub use chess::PawnCache;
pub use features::feature_count;

use super::{MAX_EVAL, MAX_PHASE};
use crate::rules::{ByColor, Color};
use accumulator::{Accumulator, HalfAccumulator, MAX_ACTIVATION};
use features::ActiveFeatures;

/// An output weight of this size is a centipawn.
pub const OUTPUT_SCALE: i32 = 4;

/// The sizes of each group of a game's features, in the order of their rows. Each side always has
/// exactly one feature of the first group.
#[derive(Clone, Default)]
pub struct Shape(pub Vec<Vec<usize>>);

impl Shape {
    pub fn features(&self) -> usize {
        self.0.iter().map(|sizes| feature_count(sizes)).sum()
    }
}

/// What a network is told of a position.
pub struct Inputs {
    /// The features that hold for each side.
    pub rows: ByColor<ActiveFeatures>,
    pub turn: Color,
    /// The value for the side to move to which the network adds, in centipawns.
    pub base: i32,
    /// How much the middlegame's output counts, and the endgame's, out of [`MAX_PHASE`].
    pub shares: [i32; 2],
}

/// A row of weights for each feature, then the output's for the middlegame and for the endgame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Box<[Accumulator]>);

impl Network {
    /// A network from its weights, row by row.
    pub fn from_fn(features: usize, mut weight_at: impl FnMut(usize) -> i16) -> Network {
        let mut half =
            |i: usize| HalfAccumulator(std::array::from_fn(|unit| weight_at(i * WIDTH + unit)));
        Network((0..features + 2).map(|row| [half(2 * row), half(2 * row + 1)]).collect())
    }

    /// Reads a file, which holds each weight in two bytes, the low one first.
    pub fn read(shape: &Shape, bytes: &[u8]) -> Result<Network, String> {
        let (size, found) = ((shape.features() + 2) * size_of::<Accumulator>(), bytes.len());
        if found != size {
            return Err(format!("a network of this game has {size} bytes, and this has {found}"));
        }
        let weights = bytes.as_chunks().0;
        Ok(Network::from_fn(shape.features(), |i| i16::from_le_bytes(weights[i])))
    }

    pub fn write(&self) -> Vec<u8> {
        self.0.iter().flatten().flat_map(|half| half.0).flat_map(i16::to_le_bytes).collect()
    }

    /// The value for the side to move. `sums` are those of any features that `inputs` leaves out.
    #[inline(always)]
    fn value(&self, simd: impl Simd, sums: Accumulator, inputs: &Inputs) -> i32 {
        let sums = self.add(simd, sums, inputs.rows.0.each_ref());
        let sums = inputs.turn.fold(sums, [sums[1], sums[0]]);
        let (outputs, [early, late]) = (self.0.len() - 2, inputs.shares);
        let middlegame = simd.output(&sums, &self.0[outputs]) / MAX_ACTIVATION;
        let endgame = simd.output(&sums, &self.0[outputs + 1]) / MAX_ACTIVATION;
        let more = (middlegame * early + endgame * late) / (MAX_PHASE * OUTPUT_SCALE);
        (inputs.base + more).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Adds both sides' rows to the sums, which are White's and then Black's.
    #[inline(always)]
    fn add(
        &self,
        simd: impl Simd,
        sums: Accumulator,
        [white, black]: [&ActiveFeatures; 2],
    ) -> Accumulator {
        let [whites, blacks] = simd.add(sums, &self.0, white.rows());
        let [blacks, whites] = simd.add([blacks, whites], &self.0, black.rows());
        [whites, blacks]
    }
}

/// Defines `Evaluate::trained` from a game's file.
macro_rules! trained {
    ($id:literal) => {
        #[inline]
        fn trained() -> Option<&'static Network> {
            static TRAINED: std::sync::OnceLock<Network> = std::sync::OnceLock::new();
            Some(TRAINED.get_or_init(|| {
                let bytes = include_bytes!(concat!("../../../../assets/weights/", $id, ".net"));
                Network::read(&Self::shape(), bytes).expect("the built-in network can be read")
            }))
        }
    };
}

pub(super) use trained;
