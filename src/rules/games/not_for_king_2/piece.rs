//! The pieces.

use crate::rules::base::{Kind, Role, attacks};
use crate::rules::describe::Figure;
use crate::rules::{Bitboard, Color, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    King,
    Queen,
    Marshal,
    Cardinal,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

use Piece::*;

impl Kind for Piece {
    #[inline]
    fn index(self) -> usize {
        self as usize
    }
}

impl Piece {
    pub const ALL: [Piece; 8] = [King, Queen, Marshal, Cardinal, Rook, Bishop, Knight, Pawn];
    /// What a King can become.
    pub const COMPOUNDS: [Piece; 3] = [Queen, Marshal, Cardinal];

    /// The letter, in upper case.
    #[inline]
    pub fn letter(self) -> char {
        ['K', 'Q', 'M', 'C', 'R', 'B', 'N', 'P'][self as usize]
    }

    /// The piece of a letter in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    pub(super) fn can_transform(self) -> bool {
        self == King || Piece::COMPOUNDS.contains(&self)
    }

    pub(super) fn figure(self, color: Color) -> Figure {
        match self {
            King => Role::King.figure(color),
            Queen => Role::Queen.figure(color),
            Marshal => Figure::new("marshal", "Marshal", color),
            Cardinal => Figure::new("cardinal", "Cardinal", color),
            Rook => Role::Rook.figure(color),
            Bishop => Role::Bishop.figure(color),
            Knight => Role::Knight.figure(color),
            Pawn => Role::Pawn.figure(color),
        }
    }

    /// The squares that the piece attacks.
    #[inline(always)]
    pub fn attacks(self, color: Color, from: Square, occupied: Bitboard) -> Bitboard {
        match self {
            King => attacks::king(from),
            Queen => attacks::queen(from, occupied),
            Marshal => attacks::rook(from, occupied) | attacks::knight(from),
            Cardinal => attacks::bishop(from, occupied) | attacks::knight(from),
            Rook => attacks::rook(from, occupied),
            Bishop => attacks::bishop(from, occupied),
            Knight => attacks::knight(from),
            Pawn => attacks::pawn(color, from),
        }
    }
}
