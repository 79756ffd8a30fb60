//! The endgame tablebase of Troll Chess: King and one piece against a lone King, with the default
//! armies and the stronger side to move. It holds every win with no wound, and enough of the wounded
//! positions along their best lines that a short search always reaches the next entry.

use std::collections::BTreeMap;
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

/// On a best line, the next entry is at most this many turns away. At 3 the file is a quarter smaller.
pub const SIGHT: u8 = 2;

/// A slot's place in [`SLOTS`].
#[inline]
pub fn slot_index(slot: Slot) -> usize {
    slot as usize - usize::from(slot as usize > Slot::Unchosen as usize)
}

/// A position with no wound, and White as the stronger side.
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

    /// White's King and piece, and the lone King.
    pub fn pieces(self) -> [Piece; 3] {
        let whole = |square, color, slot: Slot| Piece::new(square, color, slot, slot.level());
        [
            whole(self.king, Color::White, Slot::King),
            whole(self.piece, Color::White, self.slot),
            whole(self.lone_king, Color::Black, Slot::King),
        ]
    }

    pub fn key(self) -> Key {
        let [king, piece, lone_king] = self.pieces();
        Key::new(&[king, piece], lone_king)
    }
}

/// A position's number, which it shares with its mirror images.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u32);

impl Key {
    /// The key of a position in which one or two pieces are to move against a lone King.
    #[inline]
    pub fn of(position: &Troll) -> Option<Key> {
        let us = position.state().turn;
        match (position.troop(us).pieces(), position.troop(!us).pieces()) {
            (ours @ ([_] | [_, _]), &[lone_king])
                if !position.is_choosing() && position.state().en_passant.is_none() =>
            {
                Some(Key::new(ours, lone_king))
            }
            _ => None,
        }
    }

    /// The kinds come before the squares, so that the entries of one ending lie together.
    fn new(ours: &[Piece], lone_king: Piece) -> Key {
        let flip =
            lone_king.color().fold(56, 0) | if lone_king.square().file() < 4 { 0 } else { 7 };
        let square = |piece: Piece| piece.square().index() ^ flip;
        let [a, b] = [0, 1].map(|i| {
            let form = |piece: Piece| usize::from(piece.full()) << 3 | slot_index(piece.slot());
            ours.get(i).map_or((0, 0), |&piece| (form(piece), square(piece)))
        });
        let (king, piece, lone) = (a.max(b), a.min(b), square(lone_king));
        let kinds = (king.0 * 64 + piece.0) * 8 + slot_index(lone_king.slot());
        Key((((kinds * 32 + lone / 8 * 4 + lone % 8) * 64 + king.1) * 64 + piece.1) as u32)
    }
}

/// An entry's bytes: how far its key is past the last one's, and the turns to the win.
const ENTRY_BYTES: usize = 5;

/// The file of these wins: the first byte of every entry, then the second and so on, deflated.
pub fn write(wins: &BTreeMap<Key, u8>) -> Vec<u8> {
    let (mut columns, mut last) = (vec![0; ENTRY_BYTES * wins.len()], 0);
    for (i, (&Key(key), &turns)) in wins.iter().enumerate() {
        let gap = key - std::mem::replace(&mut last, key);
        for (column, byte) in gap.to_le_bytes().into_iter().chain([turns]).enumerate() {
            columns[column * wins.len() + i] = byte;
        }
    }
    miniz_oxide::deflate::compress_to_vec(&columns, 9)
}

/// The wins in a file of [`write`], in the order of their keys.
fn read(file: &[u8]) -> Vec<(Key, u8)> {
    let columns = miniz_oxide::inflate::decompress_to_vec(file).expect("the file is built in");
    let (count, mut key) = (columns.len() / ENTRY_BYTES, 0);
    let entry = |i: usize| {
        let [gap @ .., turns] =
            std::array::from_fn::<_, ENTRY_BYTES, _>(|n| columns[n * count + i]);
        key += u32::from_le_bytes(gap);
        (Key(key), turns)
    };
    (0..count).map(entry).collect()
}

/// The turns in which the side to move removes the King against the best defence, if it has an entry.
pub fn probe(key: Key) -> Option<u8> {
    static WINS: OnceLock<Vec<(Key, u8)>> = OnceLock::new();
    let wins = WINS.get_or_init(|| read(include_bytes!("../../assets/weights/troll.endings")));
    wins.binary_search_by_key(&key, |&(key, _)| key).ok().map(|i| wins[i].1)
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
    let key = Key::of(position).filter(|_| has_default_armies(position))?;
    probe(key).filter(|&turns| position.state().clock + 2 * u32::from(turns) - 1 <= 100)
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
        probe(Placement { slot, king, piece: seen(piece), lone_king: seen(lone_king) }.key())
    };
    let others = ours.iter().enumerate().filter(|&(i, _)| i != king);
    has_default_armies(position).then(|| others.filter_map(with).min())?
}
