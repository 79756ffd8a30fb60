//! The evaluation of orthodox chess: material, and a small neural network that says how much better
//! or worse a position is than that. Its inputs are facts that a player would note, which it takes
//! far fewer games to learn from than bare squares.

mod activity;
mod inputs;
mod lanes;
mod pressure;
mod reach;
mod structure;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use inputs::rows_in;
pub use lanes::{ON, WIDTH};

use super::{MOST, OPENING};
use crate::rules::games::chess::{Chess, Role};
use crate::rules::{Bitboard, ByColor, Color, Position};
use inputs::Inputs;
use lanes::{Arithmetic, FULL, Lanes, Pair, Portable, ZERO};
use reach::Reach;

/// How many inputs there are.
pub const INPUTS: usize = pressure::END;
/// An output weight of this size is a centipawn.
pub const CENTIPAWN: i32 = 4;

/// The sizes of each table of inputs, in the order of their rows.
pub fn shapes() -> impl Iterator<Item = &'static [usize]> {
    [structure::SHAPES, activity::SHAPES, pressure::SHAPES].into_iter().flatten().copied()
}

#[inline(always)]
fn count(squares: Bitboard) -> usize {
    squares.len() as usize
}

/// The rows that hold for each side.
pub fn rows_of(position: &Chess) -> ByColor<Vec<u16>> {
    let mut from = [Bitboard::EMPTY; 64];
    let reach = Reach::of(position.board(), &mut from);
    ByColor(Color::ALL.map(|us| {
        let mut inputs = Inputs::new();
        structure::list(position, us, &mut inputs);
        activity::list(position, us, &reach, &mut inputs);
        pressure::list(position, us, &reach, &mut inputs);
        inputs.rows().to_vec()
    }))
}

/// The lead in material of the side to move, and the phase, from 0 to [`OPENING`].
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
    (lead, pieces.min(24) * OPENING / 24)
}

/// A row of weights for each input, then the output's for the opening and for the ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Box<[Pair; INPUTS + 2]>);

/// The sums of the inputs from Pawns and Kings, for the arrangements of them that were last seen.
#[derive(Default)]
pub struct Structures(Vec<([u64; 2], Pair)>);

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
        let mut lanes = |i: usize| Lanes(std::array::from_fn(|unit| weight_at(i * WIDTH + unit)));
        let rows: Vec<Pair> =
            (0..INPUTS + 2).map(|row| [lanes(2 * row), lanes(2 * row + 1)]).collect();
        Network(rows.try_into().expect("the length is right"))
    }

    /// Reads a file, which holds each weight in two bytes, the low one first. A file of half the
    /// size has half as many units, and the others stay off.
    pub fn read(bytes: &[u8]) -> Result<Network, String> {
        let (size, found) = (size_of::<[Pair; INPUTS + 2]>(), bytes.len());
        if found != size && found != size / 2 {
            return Err(format!("a network has {size} bytes, or half, and this has {found}"));
        }
        let (weights, width) = (bytes.as_chunks().0, WIDTH / (size / found));
        Ok(Network::from_fn(|i| match i % WIDTH {
            unit if unit < width => i16::from_le_bytes(weights[i / WIDTH * width + unit]),
            _ => 0,
        }))
    }

    pub fn write(&self) -> Vec<u8> {
        self.0.iter().flatten().flat_map(|lanes| lanes.0).flat_map(i16::to_le_bytes).collect()
    }

    /// A position's value for the side to move. `seen` must have served no other network.
    #[inline]
    pub fn evaluate(&self, position: &Chess, seen: &mut Structures) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::engine::processor::Avx2::find() {
            return avx2.run(
                #[inline(always)]
                || self.evaluate_by(avx2, position, seen),
            );
        }
        self.evaluate_by(Portable, position, seen)
    }

    #[inline(always)]
    fn evaluate_by(&self, way: impl Arithmetic, position: &Chess, seen: &mut Structures) -> i32 {
        let mut from = [Bitboard::EMPTY; 64];
        let reach = Reach::of(position.board(), &mut from);
        // Two calls and no loop, so that each is compiled for its own colour.
        let (mut white, mut black) = (Inputs::new(), Inputs::new());
        activity::list(position, Color::White, &reach, &mut white);
        pressure::list(position, Color::White, &reach, &mut white);
        activity::list(position, Color::Black, &reach, &mut black);
        pressure::list(position, Color::Black, &reach, &mut black);
        let sums = self.add(way, self.structure(way, position, seen), [&white, &black]);
        let sums = position.state().turn.fold(sums, [sums[1], sums[0]]);
        let (lead, phase) = material(position);
        let opening = way.weigh(&sums, &self.0[INPUTS]) / FULL;
        let ending = way.weigh(&sums, &self.0[INPUTS + 1]) / FULL;
        let more = (opening * phase + ending * (OPENING - phase)) / (OPENING * CENTIPAWN);
        (lead + more).clamp(-MOST, MOST)
    }

    /// Adds both sides' rows to the sums, which are White's and then Black's.
    #[inline(always)]
    fn add(&self, way: impl Arithmetic, sums: Pair, [white, black]: [&Inputs; 2]) -> Pair {
        let [whites, blacks] = way.add(sums, &*self.0, white.rows());
        let [blacks, whites] = way.add([blacks, whites], &*self.0, black.rows());
        [whites, blacks]
    }

    #[inline(always)]
    fn structure(&self, way: impl Arithmetic, position: &Chess, seen: &mut Structures) -> Pair {
        const BITS: u32 = 10;
        if seen.0.is_empty() {
            seen.0.resize(1 << BITS, ([0; 2], ZERO));
        }
        // No Pawn stands on the first rank, which leaves room for the King's square.
        let board = position.board();
        let side = |us| board.pieces(us, Role::Pawn).0 | board.king(us).index() as u64;
        let key = [side(Color::White), side(Color::Black)];
        let mixed =
            key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ key[1].wrapping_mul(0x2545_f491_4f6c_dd1d);
        let entry = &mut seen.0[(mixed >> (64 - BITS)) as usize];
        if entry.0 != key {
            let (mut white, mut black) = (Inputs::new(), Inputs::new());
            structure::list(position, Color::White, &mut white);
            structure::list(position, Color::Black, &mut black);
            *entry = (key, self.add(way, ZERO, [&white, &black]));
        }
        entry.1
    }
}
