//! What each slot of an army is, and how it moves.

use super::{Piece, Slot};
use crate::rules::base::Role;
use crate::rules::base::attacks::{self, ahead, leap_table};
use crate::rules::describe::{Badge, Figure};
use crate::rules::{Bitboard, Color, Square};

type LeapTable = [Bitboard; 64];

static DABBABA: LeapTable = leap_table(&[(0, 2), (2, 0), (0, -2), (-2, 0)]);
static ALFIL: LeapTable = leap_table(&[(2, 2), (2, -2), (-2, -2), (-2, 2)]);
static THREE: LeapTable = leap_table(&[(0, 3), (3, 0), (0, -3), (-3, 0)]);
static FOUR: LeapTable = leap_table(&[(0, 4), (4, 0), (0, -4), (-4, 0)]);
/// The knight's leaps that go two ranks.
static NARROW: LeapTable = leap_table(&[(1, 2), (1, -2), (-1, -2), (-1, 2)]);

/// One way of moving. The pieces of levels 2 and 5 are made of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Bishop,
    Ferz,
    Wazir,
    Dabbaba,
    Alfil,
    Crab,
    Barc,
}

impl Gait {
    pub const ALL: [Gait; 7] =
        [Gait::Bishop, Gait::Ferz, Gait::Wazir, Gait::Dabbaba, Gait::Alfil, Gait::Crab, Gait::Barc];

    pub fn name(self) -> &'static str {
        ["Bishop", "Ferz", "Wazir", "Dabbaba", "Alfil", "Crab", "Barc"][self as usize]
    }

    fn crest(self) -> Badge {
        let shape = match self {
            Gait::Bishop => "crest-bishop",
            Gait::Ferz => "crest-ferz",
            Gait::Wazir => "crest-wazir",
            Gait::Dabbaba => "crest-dabbaba",
            Gait::Alfil => "crest-alfil",
            Gait::Crab => "crest-crab",
            Gait::Barc => "crest-barc",
        };
        Badge::Crest { shape, name: self.name() }
    }

    #[inline]
    fn reach(self, color: Color, from: Square, occupied: Bitboard) -> Bitboard {
        let crab = |color| attacks::knight(from) & (!ahead(color, from) ^ NARROW[from.index()]);
        match self {
            Gait::Bishop => attacks::bishop(from, occupied),
            Gait::Ferz => attacks::ferz(from),
            Gait::Wazir => attacks::wazir(from),
            Gait::Dabbaba => DABBABA[from.index()],
            Gait::Alfil => ALFIL[from.index()],
            Gait::Crab => crab(color),
            Gait::Barc => crab(!color),
        }
    }
}

/// A set of gaits: the piece of level 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gaits(pub u8);

impl Gaits {
    pub const CARDINAL: Gaits =
        Gaits(1 << Gait::Bishop as u8 | 1 << Gait::Crab as u8 | 1 << Gait::Barc as u8);

    #[inline]
    pub fn has(self, gait: Gait) -> bool {
        self.0 >> gait as u8 & 1 == 1
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Gait> {
        Gait::ALL.into_iter().filter(move |&gait| self.has(gait))
    }

    /// "Cardinal", or the gaits' names.
    pub fn label(self) -> String {
        match self {
            Gaits::CARDINAL => "Cardinal".to_owned(),
            _ => self.iter().map(Gait::name).collect::<Vec<_>>().join(" + "),
        }
    }
}

/// The pieces that a side starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Fide,
    Nutty,
    Rookies,
}

impl Family {
    pub const ALL: [Family; 3] = [Family::Fide, Family::Nutty, Family::Rookies];

    pub fn name(self) -> &'static str {
        ["FIDE army", "Nutty Knights", "Remarkable Rookies"][self as usize]
    }
}

/// All that a side chooses before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Army {
    pub family: Family,
    pub two: Gait,
    pub five: Gaits,
}

impl Army {
    /// The squares on which a piece could hit. An unchosen one counts as both of its kinds.
    #[inline]
    pub fn reach(self, piece: Piece, occupied: Bitboard) -> Bitboard {
        let (color, from) = (piece.color(), piece.square());
        let (i, king, knight) = (from.index(), attacks::king(from), attacks::knight(from));
        let rook = || attacks::rook(from, occupied);
        let (front, back) = (|| ahead(color, from), || ahead(!color, from));
        match (piece.slot(), self.family) {
            (Slot::Pawn, _) => attacks::pawn(color, from),
            (Slot::Two, _) => self.two.reach(color, from, occupied),
            (Slot::Five, _) => self
                .five
                .iter()
                .fold(Bitboard::EMPTY, |all, gait| all | gait.reach(color, from, occupied)),
            (Slot::King, _) => king,
            (Slot::Unchosen, _) => self.reach_of_either_kind(piece, occupied),

            (Slot::Knight, Family::Fide) => knight,
            (Slot::Bishop, Family::Fide) => attacks::bishop(from, occupied),
            (Slot::Rook, Family::Fide) => rook(),
            (Slot::Queen, Family::Fide) => attacks::queen(from, occupied),

            (Slot::Knight, Family::Nutty) => attacks::ferz(from) | NARROW[i],
            (Slot::Bishop, Family::Nutty) => knight & front() | king & !front(),
            (Slot::Rook, Family::Nutty) => rook() & !back() | king & back(),
            (Slot::Queen, Family::Nutty) => rook() & !back() | knight & front() | king,

            (Slot::Knight, Family::Rookies) => attacks::wazir(from) | DABBABA[i],
            (Slot::Bishop, Family::Rookies) => attacks::ferz(from) | DABBABA[i] | THREE[i],
            (Slot::Rook, Family::Rookies) => attacks::rook(from, occupied | FOUR[i]),
            (Slot::Queen, Family::Rookies) => rook() | knight,
        }
    }

    #[cold]
    fn reach_of_either_kind(self, piece: Piece, occupied: Bitboard) -> Bitboard {
        let reach = |slot| self.reach(piece.as_slot(slot), occupied);
        reach(Slot::Knight) | reach(Slot::Bishop)
    }

    /// A slot's figure, without its badges.
    fn look(self, slot: Slot, color: Color) -> Figure {
        let own = |shape, name| Figure::new(shape, name, color);
        match (slot, self.family) {
            (Slot::Pawn, _) => Role::Pawn.figure(color),
            (Slot::Two, _) => own("level-2", self.two.name()),
            (Slot::Five, _) if self.five == Gaits::CARDINAL => own("level-5", "Cardinal"),
            (Slot::Five, _) => own("level-5", "Hybrid"),
            (Slot::King, _) => Role::King.figure(color),
            (Slot::Unchosen, _) => own("unchosen", "Unchosen piece"),

            (Slot::Knight, Family::Fide) => Role::Knight.figure(color),
            (Slot::Bishop, Family::Fide) => Role::Bishop.figure(color),
            (Slot::Rook, Family::Fide) => Role::Rook.figure(color),
            (Slot::Queen, Family::Fide) => Role::Queen.figure(color),

            (Slot::Knight, Family::Nutty) => own("fibnif", "Fibnif"),
            (Slot::Bishop, Family::Nutty) => own("charging-knight", "Charging Knight"),
            (Slot::Rook, Family::Nutty) => own("charging-rook", "Charging Rook"),
            (Slot::Queen, Family::Nutty) => own("colonel", "Colonel"),

            (Slot::Knight, Family::Rookies) => own("woody-rook", "Woody Rook"),
            (Slot::Bishop, Family::Rookies) => own("half-duck", "Half Duck"),
            (Slot::Rook, Family::Rookies) => own("short-rook", "Short Rook"),
            (Slot::Queen, Family::Rookies) => own("chancellor", "Chancellor"),
        }
    }

    pub fn figure(self, piece: Piece) -> Figure {
        let mut figure = self
            .look(piece.slot(), piece.color())
            .with(Badge::Level { now: piece.level(), full: piece.full() });
        figure.badges.extend(piece.is_king().then_some(Badge::Royal));
        match piece.slot() {
            Slot::Two => figure.badges.push(self.two.crest()),
            Slot::Five => figure.badges.extend(self.five.iter().map(Gait::crest)),
            _ => {}
        }
        figure
    }
}
