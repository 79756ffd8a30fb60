//! The pieces, as they are when not crowned.

use crate::rules::Color;
use crate::rules::base::{Kind, Role};
use crate::rules::describe::{Badge, Figure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Warrior,
}

impl Kind for Piece {
    #[inline]
    fn index(self) -> usize {
        self as usize
    }
}

impl Piece {
    pub const ALL: [Piece; 5] =
        [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Warrior];

    /// The letter, in upper case.
    #[inline]
    pub fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'W'][self as usize]
    }

    /// The piece of a letter in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// What its captor scores.
    #[inline]
    pub fn points(self) -> u32 {
        [1, 3, 3, 5, 3][self as usize]
    }

    /// Its figure, or if `crowned` that of the Maharajah who was this piece.
    pub(super) fn figure(self, color: Color, crowned: bool) -> Figure {
        let plain = match self {
            Piece::Pawn => Role::Pawn.figure(color),
            Piece::Knight => Role::Knight.figure(color),
            Piece::Bishop => Role::Bishop.figure(color),
            Piece::Rook => Role::Rook.figure(color),
            Piece::Warrior => Figure::new("warrior", "Warrior", color),
        };
        if crowned {
            let former = Badge::Former { shape: plain.shape, name: plain.name };
            Figure::new("maharajah", "Maharajah", color).with(former)
        } else {
            plain
        }
    }

    /// Its square's text.
    pub(super) fn cell(self, color: Color, crowned: bool) -> String {
        let letters = crowned.then_some('M').into_iter().chain([self.letter()]);
        letters.map(|letter| color.letter(letter)).collect()
    }
}
