//! The network's features. They are grouped in groups, and each fact about a position picks one row.

use crate::engine::eval::info::distance;
use crate::rules::games::chess::Pieces;
use crate::rules::{Color, Square};

/// A group with a row for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct FeatureGroup<const N: usize> {
    pub first: usize,
    pub sizes: [usize; N],
}

/// How many rows a group with these sizes has.
pub const fn feature_count(sizes: &[usize]) -> usize {
    match sizes {
        [] => 1,
        [first, others @ ..] => *first * feature_count(others),
    }
}

/// Defines a constant for each group, `SHAPES` with the sizes of all, and `END`, the row after them.
macro_rules! feature_groups {
    (from $start:expr; $($(#[$doc:meta])* $name:ident = $sizes:expr;)*) => {
        pub const SHAPES: &[&[usize]] = &[$(&$sizes),*];
        feature_groups!(at $start; $($(#[$doc])* $name = $sizes;)*);
    };
    (at $at:expr;) => {
        pub const END: usize = $at;
    };
    (at $at:expr; $(#[$doc:meta])* $name:ident = $sizes:expr; $($rest:tt)*) => {
        $(#[$doc])*
        const $name: FeatureGroup<{ $sizes.len() }> = FeatureGroup { first: $at, sizes: $sizes };
        feature_groups!(at $name.first + feature_count(&$sizes); $($rest)*);
    };
}

pub(super) use feature_groups;

/// The rows that hold for one side. Sixteen pieces cannot fill it.
pub struct ActiveFeatures {
    rows: [u16; 256],
    len: u8,
}

impl ActiveFeatures {
    #[inline(always)]
    pub fn new() -> ActiveFeatures {
        ActiveFeatures { rows: [0; 256], len: 0 }
    }

    /// Adds a group's row. A number that is too large counts as the largest.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, group: FeatureGroup<N>, numbers: [usize; N]) {
        let mut row = 0;
        // Unrolled here, as a dev build would not do it.
        macro_rules! step {
            ($($i:literal)*) => {$(
                if let (Some(&size), Some(&number)) = (group.sizes.get($i), numbers.get($i)) {
                    row = row * size + number.min(size - 1);
                }
            )*};
        }
        const { assert!(N <= 7) };
        step!(0 1 2 3 4 5 6);
        self.rows[usize::from(self.len)] = (group.first + row) as u16;
        self.len += 1;
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..usize::from(self.len)]
    }
}

/// The board as one side sees it: from its own first rank, and with its King on the right.
#[derive(Clone, Copy)]
pub struct Perspective {
    flip: u8,
    pub king: Square,
    pub other_king: Square,
    /// 1 if the Kings are on different wings.
    pub apart: usize,
}

impl Perspective {
    #[inline(always)]
    pub fn of(board: &Pieces, us: Color) -> Perspective {
        let (king, other_king) = (board.king(us), board.king(!us));
        let flip = us.fold(0, 56) | if king.file() < 4 { 7 } else { 0 };
        let apart = usize::from((king.file() ^ other_king.file()) >> 2);
        Perspective { flip, king, other_king, apart }
    }

    #[inline(always)]
    pub fn rank(self, square: Square) -> usize {
        (square.index() ^ usize::from(self.flip)) >> 3 & 7
    }

    #[inline(always)]
    pub fn file(self, square: Square) -> usize {
        (square.index() ^ usize::from(self.flip)) & 7
    }

    /// The files between two squares, and from 0 to 14 how far the first is ahead of the second.
    #[inline(always)]
    pub fn offset(self, square: Square, from: Square) -> (usize, usize) {
        (square.file().abs_diff(from.file()).into(), 7 + self.rank(square) - self.rank(from))
    }
}

/// How many King's steps apart two squares are.
#[inline(always)]
pub fn steps(a: Square, b: Square) -> usize {
    distance(a, b) as usize
}
