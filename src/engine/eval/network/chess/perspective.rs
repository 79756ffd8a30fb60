//! The board as one side sees it.

use crate::engine::eval::info::distance;
use crate::rules::games::chess::Pieces;
use crate::rules::{Color, Square};

/// From its own first rank, and with its King on the right.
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
