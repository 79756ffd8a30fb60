//! The inputs of orthodox chess: its material, and facts that a player would note, which it takes
//! far fewer games to learn from than bare squares.

mod activity;
mod attack_maps;
mod perspective;
mod pressure;
mod structure;
#[cfg(test)]
mod tests;

use super::accumulator::{Accumulator, Simd, ZERO};
use super::features::ActiveFeatures;
use super::{Inputs, Network, Shape};
use crate::engine::eval::MAX_PHASE;
use crate::rules::games::chess::{Chess, Role};
use crate::rules::{Bitboard, ByColor, Color, Position};
use attack_maps::AttackMaps;

pub fn shape() -> Shape {
    let groups = [structure::SHAPES, activity::SHAPES, pressure::SHAPES].concat();
    let shape = Shape(groups.into_iter().map(<[usize]>::to_vec).collect());
    debug_assert_eq!(shape.features(), pressure::END);
    shape
}

#[inline(always)]
fn count(squares: Bitboard) -> usize {
    squares.len() as usize
}

pub fn inputs(position: &Chess) -> Inputs {
    let mut inputs = inputs_but_structure(position);
    for us in Color::ALL {
        structure::list(position, us, &mut inputs.rows[us]);
    }
    inputs
}

/// A position's value for the side to move. `cache` must have served no other network.
#[inline(always)]
pub fn evaluate(
    simd: impl Simd,
    network: &Network,
    position: &Chess,
    cache: &mut PawnCache,
) -> i32 {
    let inputs = inputs_but_structure(position);
    network.value(simd, cache.sums(simd, network, position), &inputs)
}

#[inline(always)]
fn inputs_but_structure(position: &Chess) -> Inputs {
    let mut from = [Bitboard::EMPTY; 64];
    let maps = AttackMaps::of(position.board(), &mut from);
    let (base, phase) = material(position);
    let (rows, turn) =
        (ByColor([ActiveFeatures::new(), ActiveFeatures::new()]), position.state().turn);
    let mut inputs = Inputs { rows, turn, base, shares: [phase, MAX_PHASE - phase] };
    // No loop, so that each call is compiled for its own colour.
    let [white, black] = &mut inputs.rows.0;
    activity::list(position, Color::White, &maps, white);
    pressure::list(position, Color::White, &maps, white);
    activity::list(position, Color::Black, &maps, black);
    pressure::list(position, Color::Black, &maps, black);
    inputs
}

/// The lead in material of the side to move, and the phase, from 0 to [`MAX_PHASE`].
#[inline(always)]
fn material(position: &Chess) -> (i32, i32) {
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

/// A pawn hash table: the sums of the features from Pawns and Kings, as they were last seen.
#[derive(Default)]
pub struct PawnCache(Vec<([u64; 2], Accumulator)>);

impl PawnCache {
    #[inline(always)]
    fn sums(&mut self, simd: impl Simd, network: &Network, position: &Chess) -> Accumulator {
        const BITS: u32 = 10;
        if self.0.is_empty() {
            self.0.resize(1 << BITS, ([0; 2], ZERO));
        }
        // No Pawn stands on the first rank, which leaves room for the King's square.
        let board = position.board();
        let side = |us| board.pieces(us, Role::Pawn).0 | board.king(us).index() as u64;
        let key = [side(Color::White), side(Color::Black)];
        let mixed =
            key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ key[1].wrapping_mul(0x2545_f491_4f6c_dd1d);
        let entry = &mut self.0[(mixed >> (64 - BITS)) as usize];
        if entry.0 != key {
            let (mut white, mut black) = (ActiveFeatures::new(), ActiveFeatures::new());
            structure::list(position, Color::White, &mut white);
            structure::list(position, Color::Black, &mut black);
            *entry = (key, network.add(simd, ZERO, [&white, &black]));
        }
        entry.1
    }
}
