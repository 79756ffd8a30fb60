//! Where a piece attacks, on foot and on each mount.

use super::{Horseman, Mount};
use crate::rules::base::attacks::{self, DIAGONAL, ORTHOGONAL, Offset, ahead, leap_table};
use crate::rules::base::pawns;
use crate::rules::games::chess::Role;
use crate::rules::{Bitboard, Color, Square};

/// The squares one or two steps away along a rank, file or diagonal.
static NEAR: [Bitboard; 64] = {
    let mut steps: [Offset; 16] = [(0, 0); 16];
    let mut i = 0;
    while i < steps.len() {
        let (files, ranks) = if i % 8 < 4 { ORTHOGONAL[i % 4] } else { DIAGONAL[i % 4] };
        let distance = i as i8 / 8 + 1;
        steps[i] = (files * distance, ranks * distance);
        i += 1;
    }
    leap_table(&steps)
};

/// The squares that a Knight on a Charger reaches on an empty board.
static BENT: [Bitboard; 64] = {
    let mut steps: [Offset; 48] = [(0, 0); 48];
    let mut i = 0;
    while i < steps.len() {
        let (files, ranks) = DIAGONAL[i % 4];
        let (short, long) = (i as i8 / 8 + 1, i as i8 / 8 + 2);
        steps[i] =
            if i % 8 < 4 { (files * short, ranks * long) } else { (files * long, ranks * short) };
        i += 1;
    }
    leap_table(&steps)
};

/// The square on which a Knight that does not jump turns from its rank or file to a diagonal.
#[inline]
pub fn bend(from: Square, to: Square) -> Square {
    let files = to.file() as i8 - from.file() as i8;
    let ranks = to.rank() as i8 - from.rank() as i8;
    let step = if files.abs() > ranks.abs() { files.signum() } else { 8 * ranks.signum() };
    Square::new((from.index() as u8).wrapping_add_signed(step))
}

#[inline]
pub fn knight_path(from: Square, to: Square) -> Bitboard {
    let bend = bend(from, to);
    bend.bit() | attacks::between(bend, to)
}

/// The squares that a piece attacks, up to and including whatever is in its way.
#[inline(always)]
pub fn reach(
    role: Role,
    mount: Option<Mount>,
    color: Color,
    from: Square,
    occupied: Bitboard,
) -> Bitboard {
    let (near, bends) = (NEAR[from.index()], (attacks::wazir(from) & !occupied).into_iter());
    match (role, mount) {
        (Role::Pawn, Some(Mount::Charger)) => attacks::bishop(from, occupied) & ahead(color, from),
        (Role::King, Some(Mount::Charger)) => attacks::queen(from, occupied),
        // A diagonal that turns inward goes on only through another empty bend, as that one's own.
        (Role::Knight, Some(Mount::Charger)) => {
            bends.fold(Bitboard::EMPTY, |all, bend| all | attacks::bishop(bend, occupied))
                & BENT[from.index()]
        }
        (Role::Knight, None) => {
            bends.fold(Bitboard::EMPTY, |all, bend| all | attacks::ferz(bend))
                & attacks::knight(from)
        }
        (Role::Knight, _) | (_, Some(Mount::Charger)) => role.attacks(color, from, occupied),
        (_, Some(Mount::Jumper)) => role.attacks(color, from, Bitboard::EMPTY) & near,
        (_, None) => role.attacks(color, from, occupied) & near,
    }
}

/// The squares straight ahead that a Pawn reaches. The last of them may be occupied.
#[inline]
pub fn steps(mount: Option<Mount>, color: Color, from: Square, occupied: Bitboard) -> Bitboard {
    match mount {
        None => pawns::steps(color, from, occupied),
        Some(Mount::Jumper) => pawns::steps(color, from, Bitboard::EMPTY),
        Some(Mount::Charger) => {
            attacks::rook(from, occupied) & Bitboard::file(from.file()) & ahead(color, from)
        }
    }
}

impl Horseman {
    /// The pieces of `color` that would attack a square if nothing were in their way.
    #[inline]
    pub fn aiming_at(&self, square: Square, color: Color) -> Bitboard {
        let kind = |role| self.pieces.kind(role);
        let chargers = self.mounts.kind(Mount::Charger);
        let queens = kind(Role::Queen) | kind(Role::King) & chargers;
        let pawns = kind(Role::Pawn) & chargers & ahead(!color, square);
        let on_lines = attacks::rook(square, Bitboard::EMPTY) & (kind(Role::Rook) | queens)
            | attacks::bishop(square, Bitboard::EMPTY) & (kind(Role::Bishop) | queens | pawns);
        let aiming = on_lines & (NEAR[square.index()] | chargers)
            | (attacks::knight(square) | BENT[square.index()] & chargers) & kind(Role::Knight)
            | attacks::king(square) & kind(Role::King)
            | attacks::pawn(!color, square) & kind(Role::Pawn);
        aiming & self.pieces.side(color)
    }

    /// The squares that must be empty for the piece on `from` to attack a square that it aims at.
    #[inline]
    pub fn path(&self, from: Square, to: Square) -> Bitboard {
        if self.mounts.kind(Mount::Jumper).has(from) {
            Bitboard::EMPTY
        } else if self.pieces.kind(Role::Knight).has(from) {
            knight_path(from, to)
        } else {
            attacks::between(from, to)
        }
    }

    /// Whether `color` attacks a square, with paths blocked by `occupied`.
    #[inline]
    pub(super) fn is_attacked(&self, square: Square, color: Color, occupied: Bitboard) -> bool {
        let mut aiming = self.aiming_at(square, color).into_iter();
        aiming.any(|from| (self.path(from, square) & occupied).is_empty())
    }
}
