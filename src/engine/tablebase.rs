//! The endgame tablebase of Troll Chess: King and one piece against a lone King, with the default
//! armies. It holds the positions with no wound and the stronger side to move. Wounds heal within a
//! few turns or end the game, so the search bridges the rest.

use std::sync::OnceLock;

use crate::rules::games::troll::{Piece, Slot, Troll};
use crate::rules::{AnyPosition, Color, Game, Position, Spec, Square};

/// What a piece can be once its kind is chosen, from the highest level down.
pub const SLOTS: [Slot; 8] = [
    Slot::King,
    Slot::Queen,
    Slot::Five,
    Slot::Rook,
    Slot::Knight,
    Slot::Bishop,
    Slot::Two,
    Slot::Pawn,
];

/// An entry for each slot and three squares. The lone King is on the Queen's side, by symmetry.
const ENTRIES: usize = SLOTS.len() * 32 * 64 * 64;

/// A slot's place in [`SLOTS`].
#[inline]
pub fn slot_index(slot: Slot) -> usize {
    slot as usize - usize::from(slot as usize > Slot::Unchosen as usize)
}

/// A position of the tablebase, with White as the stronger side.
#[derive(Clone, Copy)]
pub struct Placement {
    pub slot: Slot,
    pub king: Square,
    pub piece: Square,
    pub lone_king: Square,
}

impl Placement {
    /// Every placement of an ending, some with two pieces on a square.
    pub fn all(slot: Slot) -> impl Iterator<Item = Placement> {
        let squares = || Square::all().flat_map(|a| Square::all().map(move |b| (a, b)));
        Square::all().flat_map(move |lone_king| {
            squares().map(move |(king, piece)| Placement { slot, king, piece, lone_king })
        })
    }

    fn index(self) -> usize {
        let flip = if self.lone_king.file() < 4 { 0 } else { 7 };
        let [king, piece, lone_king] =
            [self.king, self.piece, self.lone_king].map(|square| square.index() ^ flip);
        ((slot_index(self.slot) * 32 + lone_king / 8 * 4 + lone_king % 8) * 64 + king) * 64 + piece
    }
}

/// A file for the turns in which each placement is won: a byte for each, with 0 for none, deflated.
pub fn write(turns: impl Fn(Placement) -> Option<u8>) -> Vec<u8> {
    let mut table = vec![0; ENTRIES];
    for placement in SLOTS.into_iter().flat_map(Placement::all) {
        table[placement.index()] = turns(placement).unwrap_or(0);
    }
    miniz_oxide::deflate::compress_to_vec(&table, 9)
}

/// The turns in which White, to move, removes the King against the best defence, if he can.
pub fn probe(placement: Placement) -> Option<u8> {
    static TABLE: OnceLock<Vec<u8>> = OnceLock::new();
    let table = TABLE.get_or_init(|| {
        let file = include_bytes!("../../assets/weights/troll.endings");
        miniz_oxide::inflate::decompress_to_vec(file).expect("the built-in tablebase can be read")
    });
    Some(table[placement.index()]).filter(|&turns| turns > 0)
}

fn has_default_armies(position: &Troll) -> bool {
    static START: OnceLock<AnyPosition> = OnceLock::new();
    let start = START.get_or_init(|| AnyPosition::start(&Spec::of(Troll::INFO)));
    let AnyPosition::Troll(start) = start else { unreachable!("the spec is of this game") };
    Color::ALL.into_iter().all(|color| position.army(color) == start.army(color))
}

/// The turns in which the side to move wins, if the tablebase proves that it does, and before the
/// fifty-move rule can step in.
#[inline]
pub fn proved_win(position: &Troll) -> Option<u8> {
    let us = position.state().turn;
    let (ours, theirs) = (position.troop(us), position.troop(!us));
    if ours.pieces().len() != 2 || theirs.pieces().len() != 1 {
        return None;
    }
    let is_whole = !ours.has_wounded() && !theirs.has_wounded() && !position.is_choosing();
    let in_time = |&turns: &u8| position.state().clock + 2 * u32::from(turns) - 1 <= 100;
    is_whole.then(|| estimate(position, us))?.filter(in_time)
}

/// The turns in which `us` would beat a lone King with the best one of its pieces, if it were to
/// move and nothing were wounded.
#[cold]
pub fn estimate(position: &Troll, us: Color) -> Option<u8> {
    let (ours, &[lone_king]) = (position.troop(us).pieces(), position.troop(!us).pieces()) else {
        return None;
    };
    let king = ours.iter().position(|piece| piece.is_king())?;
    let seen = |piece: Piece| us.fold(piece.square(), piece.square().mirrored());
    let with = |(_, &piece): (usize, &Piece)| {
        // One that is still to choose its kind may as well be a Knight.
        let slot = Some(piece.whole().slot()).filter(|&slot| slot != Slot::Unchosen);
        let (slot, king) = (slot.unwrap_or(Slot::Knight), seen(ours[king]));
        probe(Placement { slot, king, piece: seen(piece), lone_king: seen(lone_king) })
    };
    let others = ours.iter().enumerate().filter(|&(i, _)| i != king);
    has_default_armies(position).then(|| others.filter_map(with).min())?
}
