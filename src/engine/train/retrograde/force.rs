//! White's King and his one piece, and a number for each way that they can stand.

use arrayvec::ArrayVec;

use crate::engine::tablebase::{SLOTS, slot_index};
use crate::rules::games::troll::{Piece, Slot};
use crate::rules::{Bitboard, Color, Square};

/// For each level, how many of [`SLOTS`] belong to a piece that heals to it.
const FORMS: [usize; 8] = [0, 1, 2, 4, 5, 6, 7, 8];
/// For each level, the forms of all lower ones together; then those of all.
const FORMS_BELOW: [usize; 9] = [0, 0, 1, 3, 7, 12, 18, 25, 33];
/// The ways in which a King can stand, and the other piece, for which one more is to be gone.
const KINGS: usize = SLOTS.len() * 64;
const PIECES: usize = FORMS_BELOW[8] * 64 + 1;

/// What a piece can be once its kind is chosen: two things at level 3, and otherwise itself.
#[inline]
fn kinds(piece: Piece) -> ArrayVec<Piece, 2> {
    match piece.slot() {
        Slot::Unchosen => [Slot::Knight, Slot::Bishop].map(|slot| piece.as_slot(slot)).into(),
        _ => [piece].into_iter().collect(),
    }
}

/// All that White has. The piece may be a second King.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Force {
    pub king: Piece,
    pub piece: Option<Piece>,
}

impl Force {
    pub const COUNT: usize = KINGS * PIECES;

    /// The force of these pieces, if they are a King and at most one more.
    pub fn of(pieces: &[Piece]) -> Option<Force> {
        match *pieces {
            [king] => Some(Force { king, piece: None }),
            [king, piece] | [piece, king] if king.is_king() => {
                Some(Force { king, piece: Some(piece) })
            }
            _ => None,
        }
    }

    /// Its number, below [`Force::COUNT`]. Both kinds must be chosen.
    #[inline]
    pub fn index(self) -> usize {
        let piece = self.piece.map_or(0, |piece| {
            let form = FORMS_BELOW[usize::from(piece.full())] + 7 - slot_index(piece.slot());
            1 + 64 * form + piece.square().index()
        });
        (slot_index(self.king.slot()) * PIECES + piece) * 64 + self.king.square().index()
    }

    /// Every force, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Force> {
        let placed =
            |slot, full| Square::all().map(move |at| Piece::new(at, Color::White, slot, full));
        let pieces = move || {
            let forms = (1..=7).flat_map(|full| {
                SLOTS.into_iter().rev().take(FORMS[usize::from(full)]).map(move |slot| (slot, full))
            });
            [None]
                .into_iter()
                .chain(forms.flat_map(move |(slot, full)| placed(slot, full)).map(Some))
        };
        SLOTS.into_iter().flat_map(move |slot| {
            pieces().flat_map(move |piece| placed(slot, 7).map(move |king| Force { king, piece }))
        })
    }

    /// With left and right exchanged.
    #[inline]
    pub fn reflected(self) -> Force {
        let reflect = |piece: Piece| piece.on(Square::new(piece.square().index() as u8 ^ 7));
        Force { king: reflect(self.king), piece: self.piece.map(reflect) }
    }

    #[inline]
    pub fn squares(self) -> Bitboard {
        self.king.square().bit() | self.piece.map_or(Bitboard::EMPTY, |piece| piece.square().bit())
    }

    /// Calls `visit` with what it can be once the kinds are chosen of its pieces on `squares`.
    #[inline]
    pub fn each_choice(self, squares: Bitboard, mut visit: impl FnMut(Force)) {
        let choices = |piece: Piece| match squares.has(piece.square()) {
            true => kinds(piece),
            false => [piece].into_iter().collect(),
        };
        for king in choices(self.king) {
            match self.piece {
                None => visit(Force { king, piece: None }),
                Some(piece) => {
                    for piece in choices(piece) {
                        visit(Force { king, piece: Some(piece) });
                    }
                }
            }
        }
    }
}
