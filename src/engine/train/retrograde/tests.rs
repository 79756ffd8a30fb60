//! Holds the analysis to the real move generator. A whole solution takes minutes, so each step is
//! tried on arbitrary sets of won and lost positions, which leaves a wrong rule nowhere to hide.

use super::steps::{BlackMoves, KingSet, Step, WhiteMoves};
use super::*;
use crate::engine::tablebase::{SLOTS, slot_index};
use crate::rules::base::zobrist::mix;
use crate::rules::{Bitboard, Position};

/// An arbitrary set of about one position in eight. It does not tell two Kings of White's apart.
fn sparse(force: Force) -> KingSet {
    let key = force.king.key().wrapping_add(force.piece.map_or(0, Piece::key));
    let word = |i: usize| mix(key.wrapping_add(i as u64));
    std::array::from_fn(|slot| Bitboard(word(3 * slot) & word(3 * slot + 1) & word(3 * slot + 2)))
}

fn dense(force: Force) -> KingSet {
    sparse(force).map(|squares| !squares)
}

fn holds(set: KingSet, lone_king: Piece) -> bool {
    set[slot_index(lone_king.slot())].has(lone_king.square())
}

/// Whether White can force one of the positions in `goal` by the end of this turn, and of the
/// choices of kinds that follow it.
fn reaches(position: &Troll, goal: fn(Force) -> KingSet, has_moved: bool) -> bool {
    let (state, pieces) = (position.state(), |color| position.troop(color).pieces());
    if position.has_lost_king() {
        return state.turn == Color::Black;
    }
    if has_moved && !position.is_choosing() {
        // A capture en passant removes the King, as White has no other prey.
        let force = Force::of(pieces(Color::White)).unwrap();
        return state.en_passant.is_some() || holds(goal(force), pieces(Color::Black)[0]);
    }
    let moves = position.moves();
    let mut ends = moves.iter().map(|&mv| reaches(&position.play(mv), goal, true));
    if state.turn == Color::White { ends.any(|end| end) } else { ends.all(|end| end) }
}

#[test]
fn both_sides_steps_agree_with_the_move_generator() {
    let (mut rng, mut seen) = (Rng::with_seed(1), [[0; 2]; 2]);
    for _ in 0..40_000 {
        let (force, lone_king) = random_pieces(&mut rng);
        let goal = if rng.bool() { sparse } else { dense };
        for (turn, set) in [
            (Color::White, WhiteMoves::back(force, &goal)),
            (Color::Black, BlackMoves::back(force, &goal)),
        ] {
            let Some(position) = position_of(force, lone_king, turn) else { continue };
            let is_in_set = holds(set, lone_king);
            assert_eq!(
                is_in_set,
                reaches(&position, goal, false),
                "{}",
                AnyPosition::Troll(position.into())
            );
            seen[turn as usize][usize::from(is_in_set)] += 1;
        }
    }
    assert!(seen.as_flattened().iter().all(|&count| count > 2_000), "{seen:?}");
}

#[test]
fn forces_are_numbered_in_their_order() {
    assert!(Force::all().map(Force::index).eq(0..Force::COUNT));
    assert!(SLOTS.map(slot_index).into_iter().eq(0..SLOTS.len()));
}
