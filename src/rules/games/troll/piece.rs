//! A piece: where it stands, what it now is and what it heals to.

use std::fmt;

use crate::rules::base::zobrist;
use crate::rules::{Color, Square};

/// The level of a King in full health. Any piece that heals to it is a King.
pub const KING_LEVEL: u8 = 7;

/// A place in an army, in the order of a crowd. The army says how each moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    King,
    Queen,
    Five,
    Rook,
    Knight,
    Bishop,
    /// Level 3, with its kind still to be chosen.
    Unchosen,
    Two,
    Pawn,
}

use Slot::{Bishop, Five, King, Knight, Pawn, Queen, Rook, Two, Unchosen};

static LEVELS: [u8; 9] = [7, 6, 5, 4, 3, 3, 3, 2, 1];

impl Slot {
    pub const ALL: [Slot; 9] = [King, Queen, Five, Rook, Knight, Bishop, Unchosen, Two, Pawn];
    pub const PROMOTIONS: [Slot; 7] = [Queen, Five, Rook, Bishop, Knight, Two, King];

    #[inline]
    pub fn level(self) -> u8 {
        LEVELS[self as usize]
    }

    /// What a piece is when it comes to this level, from 1 to 7.
    #[inline]
    fn of_level(level: u8) -> Slot {
        [Pawn, Pawn, Two, Unchosen, Rook, Five, Queen, King][usize::from(level & 7)]
    }

    /// The letter, in upper case.
    #[inline]
    pub fn letter(self) -> char {
        b"KQCRNBXFP"[self as usize] as char
    }

    /// The slot of a letter in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Slot> {
        Slot::ALL.into_iter().find(|slot| slot.letter() == letter.to_ascii_uppercase())
    }
}

/// A piece on its square, packed so that pieces sort as position text lists them. It prints as its
/// part of that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(i16);

// Where each part starts. The lowest three bits hold how far below a King the piece heals to.
const SLOT: u32 = 3;
const COLOR: u32 = 7;
const SQUARE: u32 = 8;

impl Piece {
    /// Bounds that sort before and after every piece.
    pub const MIN: Piece = Piece(i16::MIN);
    pub const MAX: Piece = Piece(i16::MAX);

    #[inline]
    pub fn new(square: Square, color: Color, slot: Slot, full: u8) -> Piece {
        Piece::of_code(square, color, (slot as u8) << SLOT | (KING_LEVEL - full))
    }

    /// What it is and what it heals to, in seven bits.
    #[inline]
    pub fn code(self) -> u8 {
        self.0 as u8 & 0x7f
    }

    #[inline]
    pub fn of_code(square: Square, color: Color, code: u8) -> Piece {
        Piece((color as i16) << COLOR | i16::from(code)).on(square)
    }

    #[inline]
    pub fn square(self) -> Square {
        Square::new((self.0 >> SQUARE) as u8).mirrored()
    }

    #[inline]
    pub fn color(self) -> Color {
        if self.0 >> COLOR & 1 == 0 { Color::White } else { Color::Black }
    }

    #[inline]
    pub fn slot(self) -> Slot {
        Slot::ALL[(self.0 >> SLOT & 15).min(Pawn as i16) as usize]
    }

    #[inline]
    pub fn level(self) -> u8 {
        self.slot().level()
    }

    /// The level that it heals to.
    #[inline]
    pub fn full(self) -> u8 {
        KING_LEVEL - (self.0 & 7) as u8
    }

    #[inline]
    pub fn is_wounded(self) -> bool {
        self.level() < self.full()
    }

    #[inline]
    pub fn is_king(self) -> bool {
        self.full() == KING_LEVEL
    }

    /// Whether it stands on `square`. The two bounds stand nowhere.
    #[inline]
    pub fn is_on(self, square: Square) -> bool {
        self.0 >> SQUARE == square.mirrored().index() as i16
    }

    /// The same piece on another square.
    #[inline]
    pub fn on(self, square: Square) -> Piece {
        Piece(self.0 & 0xff | (square.mirrored().index() as i16) << SQUARE)
    }

    /// The same piece as something else, which heals to what this does.
    #[inline]
    pub fn as_slot(self, slot: Slot) -> Piece {
        Piece(self.0 & !(15 << SLOT) | (slot as i16) << SLOT)
    }

    #[inline]
    pub fn promoted(self, slot: Slot) -> Piece {
        Piece::new(self.square(), self.color(), slot, slot.level())
    }

    /// What it is after a turn of healing.
    #[inline]
    pub fn healed(self) -> Piece {
        if self.is_wounded() { self.as_slot(Slot::of_level(self.level() + 1)) } else { self }
    }

    /// What it is in full health. One of level 3 that is wounded has lost its kind.
    pub fn whole(self) -> Piece {
        if self.is_wounded() { self.as_slot(Slot::of_level(self.full())) } else { self }
    }

    /// What a hit leaves of it. One that lands on level 3 is left unchosen.
    #[inline]
    pub fn hit(self, strength: u8) -> Option<Piece> {
        let level = self.level().saturating_sub(strength).max(1);
        (self.slot() != Pawn).then(|| self.as_slot(Slot::of_level(level)))
    }

    #[inline]
    pub fn key(self) -> u64 {
        // These bits are ones that the hash of the other fields leaves alone.
        zobrist::mix((self.0 as u64 + 1) << 32)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.color().letter(self.slot().letter()))?;
        if self.is_wounded() || self.slot() == Unchosen {
            write!(f, "{}", self.full())?;
        }
        Ok(())
    }
}
