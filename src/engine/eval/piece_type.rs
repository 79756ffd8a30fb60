//! Types of piece, as the evaluation sees them.

use super::weights::Purpose::{self, Material, Positional};
use super::weights::Tapered;

// The lines on which a type gives check.
pub const STRAIGHT: u8 = 1;
pub const DIAGONAL: u8 = 2;
pub const LEAPING: u8 = 4;

// Where each of a type's weights lies among them.
pub const VALUE: usize = 0;
pub const RANK: usize = 1;
/// By distance from the nearer edge.
pub const FILE: usize = 9;
// Pawns and Kings have none of the rest.
/// For each step of [`MOBILITY_BUCKETS`].
pub const MOBILITY: usize = 13;
/// By that step, beyond the even share.
pub const MOBILITY_CURVE: usize = 14;
/// Parts of the king danger: for attacking a square by the enemy King, and for each such square.
pub const KING_ATTACK: usize = 28;
/// For each step from its own King, and from the other.
pub const KING_DISTANCE: usize = 30;
pub const WEIGHTS_PER_TYPE: usize = 32;

/// Mobility buckets by the number of squares that a piece reaches: the first few matter most.
pub const MOBILITY_BUCKETS: [i32; 32] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13,
    13, 13, 13, 13, 13, 13,
];

/// A bit for each set of lines on which one of these types checks.
pub const fn sets_of_lines(kinds: &[PieceType]) -> u8 {
    match kinds {
        [] => 0,
        [first, others @ ..] => 1 << first.lines | sets_of_lines(others),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Category {
    Pawn,
    Piece,
    King,
}

#[derive(Clone, Copy)]
pub struct PieceType {
    pub name: &'static str,
    /// A nominal value in centipawns: for exchanges, for bare material and as a start for fitting.
    pub value: i32,
    pub category: Category,
    pub lines: u8,
}

impl PieceType {
    pub const fn pawn(name: &'static str, value: i32) -> PieceType {
        PieceType { name, value, category: Category::Pawn, lines: 0 }
    }

    pub const fn piece(name: &'static str, value: i32, lines: u8) -> PieceType {
        PieceType { name, value, category: Category::Piece, lines }
    }

    /// `value` is what it has over a plain King.
    pub const fn king(name: &'static str, value: i32) -> PieceType {
        PieceType { name, value, category: Category::King, lines: 0 }
    }

    /// Its rows of weights, in their order, with the priors from which fitting starts.
    pub(super) fn priors(&self) -> Vec<(&'static str, Purpose, Vec<Tapered>)> {
        let zip = |middlegame: &[i32], endgame: &[i32]| -> Vec<Tapered> {
            middlegame.iter().copied().zip(endgame.iter().copied()).collect()
        };
        let (ranks, files) = match self.category {
            Category::Pawn => (
                zip(&[-15, -8, -6, 0, 6, 18, 40, 0], &[0, 0, -4, 0, 8, 25, 50, 0]),
                zip(&[-10, 0, 0, 6], &[2, 2, 0, -2]),
            ),
            Category::Piece => {
                // A minor piece gains from the centre; a major one comes out later.
                let pull = if self.value < 450 { 3 } else { 1 };
                let pulled = |row: &[i32]| row.iter().map(|n| n * pull).collect::<Vec<_>>();
                (
                    zip(
                        &pulled(&[-5, -1, 1, 3, 4, 5, 3, -4]),
                        &pulled(&[-5, -2, 0, 3, 4, 2, 1, -2]),
                    ),
                    zip(&pulled(&[-5, 0, 1, 3]), &pulled(&[-4, -1, 1, 3])),
                )
            }
            Category::King => (
                zip(&[15, -5, -35, -55, -60, -60, -60, -60], &[-35, -8, 5, 15, 25, 28, 15, -15]),
                zip(&[10, 30, -5, -20], &[-25, -2, 10, 14]),
            ),
        };
        let value = (self.value * 85 / 100, self.value * 120 / 100);
        let mut rows = vec![
            ("value", Material, vec![value]),
            ("rank", Positional, ranks),
            ("file", Positional, files),
        ];
        if self.category == Category::Piece {
            let mut curve = vec![(0, 0); KING_ATTACK - MOBILITY_CURVE];
            curve[..2].copy_from_slice(&[(-14, -20), (-5, -8)]);
            rows.extend([
                ("mobility", Positional, vec![if self.value < 700 { (5, 5) } else { (3, 5) }]),
                ("mobility curve", Positional, curve),
                ("king attack", Positional, vec![(22, 0), (10, 0)]),
                ("king distance", Positional, vec![(-2, 0), (-1, 0)]),
            ]);
        }
        rows
    }
}
