//! Castling as every game has it: the King goes two squares toward the Rook, who crosses him.

use super::{Bitboard, Color, Move, PositionError, Square, attacks};

/// The tag of a move that castles.
const CASTLES: u8 = 1;

/// The squares of one castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castle {
    pub king: Square,
    pub rook: Square,
    pub king_to: Square,
    /// Where the Rook ends, which is the square that the King crosses.
    pub rook_to: Square,
}

impl Castle {
    #[inline]
    pub fn new(king: Square, rook: Square) -> Castle {
        let toward = |squares: u8| {
            let file = if rook > king { king.file() + squares } else { king.file() - squares };
            Square::at(file, king.rank())
        };
        Castle { king, rook, king_to: toward(2), rook_to: toward(1) }
    }

    /// The move, whose id is the King's square and then the Rook's.
    #[inline]
    pub fn to_move(self) -> Move {
        Move::new(self.king, self.rook).with_tag(CASTLES)
    }

    /// The castling that `to_move` made this move of, if any.
    #[inline]
    pub fn of(mv: Move) -> Option<Castle> {
        (mv.tag() == CASTLES).then(|| Castle::new(mv.from(), mv.to()))
    }

    /// Whether nothing stands between the two pieces.
    #[inline]
    pub fn is_clear(&self, occupied: Bitboard) -> bool {
        (attacks::between(self.king, self.rook) & occupied).is_empty()
    }

    /// Whether the King goes toward the h-file.
    pub fn is_short(&self) -> bool {
        self.rook > self.king
    }
}

/// Where a side's only King starts.
#[inline]
pub fn king_home(color: Color) -> Square {
    Square::at(4, color.rank(1))
}

/// The castlings that `color` has the right to and room for. Attacks are the caller's to test.
#[inline]
pub fn open(color: Color, rights: Bitboard, occupied: Bitboard) -> impl Iterator<Item = Castle> {
    (rights & Bitboard::rank(color, 1))
        .into_iter()
        .map(move |rook| Castle::new(king_home(color), rook))
        .filter(move |castle| castle.is_clear(occupied))
}

const LETTERS: [(char, Square); 4] = [
    ('K', Square::at(7, 0)),
    ('Q', Square::at(0, 0)),
    ('k', Square::at(7, 7)),
    ('q', Square::at(0, 7)),
];

/// Reads a `KQkq` field as Rook squares, and drops each right that `in_place` finds stale.
/// A right may also go by its Rook's file, as in Shredder-FEN's `HAha`.
pub fn parse(
    field: &str,
    in_place: impl Fn(Color, Castle) -> bool,
) -> Result<Bitboard, PositionError> {
    let mut rights = Bitboard::EMPTY;
    for letter in field.chars().filter(|_| field != "-") {
        let color = Color::of_letter(letter);
        let names = |&&(known, rook): &&(char, Square)| {
            letter == known || letter == Color::of_letter(known).letter(rook.file_letter())
        };
        let &(_, rook) = LETTERS.iter().find(names).ok_or_else(|| {
            PositionError::field("castling", field, "use the letters KQkq, or - for none")
        })?;
        if in_place(color, Castle::new(king_home(color), rook)) {
            rights |= rook.bit();
        }
    }
    Ok(rights)
}

/// The letters of the `KQkq` field; empty if there are no rights.
pub fn letters(rights: Bitboard) -> String {
    LETTERS.iter().filter(|(_, rook)| rights.has(*rook)).map(|&(letter, _)| letter).collect()
}
