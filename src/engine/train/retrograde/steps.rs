//! One ply of the analysis, for all squares of the lone King at once. These are the rules of Troll
//! Chess once more, for bitboards; the tests hold them to the real move generator.

use super::force::Force;
use crate::engine::tablebase::{SLOTS, slot_index};
use crate::rules::base::attacks::{self, DIAGONAL, ORTHOGONAL, Offset};
use crate::rules::base::pawns;
use crate::rules::games::troll::{Piece, Slot};
use crate::rules::{Bitboard, Color, Square};

/// A set of positions with one [`Force`]: for each of [`SLOTS`], the squares of Black's King.
pub type KingSet = [Bitboard; SLOTS.len()];

pub const NONE: KingSet = [Bitboard::EMPTY; SLOTS.len()];

const LEAPS: [Offset; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A ply, taken backwards.
pub trait Step {
    /// The positions with this force that White wins, given those that he wins a ply later.
    fn back(force: Force, later: &impl Fn(Force) -> KingSet) -> KingSet;
}

pub struct WhiteMoves;
pub struct BlackMoves;

impl Step for WhiteMoves {
    #[inline(always)]
    fn back(force: Force, later: &impl Fn(Force) -> KingSet) -> KingSet {
        won(force, later)
    }
}

impl Step for BlackMoves {
    #[inline(always)]
    fn back(force: Force, later: &impl Fn(Force) -> KingSet) -> KingSet {
        lost(force, later)
    }
}

/// The positions in which White, to move, can remove the King or reach one that is `lost`.
#[inline(always)]
fn won(force: Force, lost: &impl Fn(Force) -> KingSet) -> KingSet {
    let (mut won, mut can_move) = (NONE, Bitboard::EMPTY);
    // `quiet` and `hit` are the squares of the lone King for which the move is of that sort.
    let mut try_move = |next: Force, strength: u8, quiet: Bitboard, hit: Bitboard| {
        let lost = lost(next);
        add_healed(&mut won, &lost, quiet);
        add_hit(&mut won, &lost, strength, hit);
        can_move |= quiet | hit;
    };
    each_move(force.king, force.squares(), |king, quiet, hit| {
        try_move(Force { king, ..force }, force.king.level(), quiet, hit);
    });
    if let Some(piece) = force.piece {
        each_move(piece, force.squares(), |moved, quiet, hit| {
            try_move(Force { piece: Some(moved), ..force }, piece.level(), quiet, hit);
        });
    }
    // A side with no move passes.
    add_healed(&mut won, &lost(force), !can_move);
    won
}

/// Adds the positions on `squares` that are `lost` after the King heals, whichever kind he takes.
#[inline(always)]
fn add_healed(won: &mut KingSet, lost: &KingSet, squares: Bitboard) {
    let [king, queen, five, rook, knight, bishop, two, _] = *lost;
    let healed = [king, king, queen, five, rook, rook, knight & bishop, two];
    for (won, lost) in won.iter_mut().zip(healed) {
        *won |= lost & squares;
    }
}

/// Adds the positions on `square` in which a hit removes the King, or leaves one that is `lost`.
#[inline(always)]
fn add_hit(won: &mut KingSet, lost: &KingSet, strength: u8, square: Bitboard) {
    let [_, queen, five, rook, knight, bishop, two, pawn] = *lost;
    let by_level = [pawn, pawn, two, knight | bishop, rook, five, queen];
    for (won, slot) in won.iter_mut().zip(SLOTS) {
        let left = usize::from(slot.level().saturating_sub(strength));
        *won |= if slot == Slot::Pawn { square } else { by_level[left] & square };
    }
}

/// Gives each move of a White piece: what it is afterwards, and the squares of the lone King for
/// which that is a quiet move, and a hit.
#[inline(always)]
fn each_move(piece: Piece, own: Bitboard, mut visit: impl FnMut(Piece, Bitboard, Bitboard)) {
    let from = piece.square();
    let (steps, hits) = match piece.slot() {
        Slot::Pawn => (pawns::steps(Color::White, from, own), attacks::pawn(Color::White, from)),
        slot => [reach(slot, from, own); 2].into(),
    };
    for to in steps & !own | hits {
        let way = attacks::between(from, to) | to.bit();
        let quiet = if (steps & !own).has(to) { !way } else { Bitboard::EMPTY };
        let (moved, hit) = (piece.on(to), hits & to.bit());
        if piece.slot() == Slot::Pawn && pawns::promotes(Color::White, to) {
            let slots: &[Slot] = if piece.is_king() { &[Slot::King] } else { &Slot::PROMOTIONS };
            for &slot in slots {
                visit(moved.promoted(slot), quiet, hit);
            }
        } else {
            visit(moved, quiet, hit);
        }
    }
}

/// Where a piece above level 1 can go.
#[inline(always)]
fn reach(slot: Slot, from: Square, occupied: Bitboard) -> Bitboard {
    match slot {
        Slot::King => attacks::king(from),
        Slot::Queen => attacks::queen(from, occupied),
        Slot::Five => attacks::bishop(from, occupied) | attacks::knight(from),
        Slot::Rook => attacks::rook(from, occupied),
        Slot::Knight => attacks::knight(from),
        Slot::Bishop => attacks::bishop(from, occupied),
        _ => attacks::ferz(from),
    }
}

/// The positions in which every move of Black's leads to one that is `won`.
#[inline(always)]
fn lost(force: Force, won: &impl Fn(Force) -> KingSet) -> KingSet {
    let occupied = force.squares();
    let healed = Force { king: force.king.healed(), piece: force.piece.map(Piece::healed) };
    let after_quiet = won_by_choice(healed, won);
    // The squares on which a King who hits as `mover` and is then `slot` is not beaten.
    let escapes = |mover: Slot, slot: Slot| {
        let holds = |&at: &Square| !is_beaten_after_hit(force, at, mover.level(), slot, won);
        let hits: Bitboard = occupied.into_iter().filter(holds).collect();
        !after_quiet[slot_index(slot)] & !occupied | hits
    };
    SLOTS.map(|slot| {
        if slot != Slot::Pawn {
            return !reaching(slot, escapes(slot, slot), occupied);
        }
        let last_rank = Bitboard::rank(Color::Black, 8);
        let escapes = escapes(slot, slot) & !last_rank | escapes(slot, Slot::King) & last_rank;
        // Only a true Pawn can take en passant, since any other heals first.
        let watched = match force.piece {
            Some(pawn) if pawn.full() == 1 => attacks::pawn(Color::White, pawn.square()),
            _ => Bitboard::EMPTY,
        };
        let must_pass = !pawn_reaching(Bitboard::FULL, occupied, Bitboard::EMPTY);
        !pawn_reaching(escapes, occupied, watched) & (!must_pass | after_quiet[slot_index(slot)])
    })
}

/// The positions that are `won` for some choice of kinds by White.
#[inline(always)]
fn won_by_choice(force: Force, won: &impl Fn(Force) -> KingSet) -> KingSet {
    let mut any = NONE;
    force.each_choice(Bitboard::FULL, |chosen| {
        for (any, won) in any.iter_mut().zip(won(chosen)) {
            *any |= won;
        }
    });
    any
}

/// Whether White wins after the King hits on `at` and is then `slot`, whichever kinds Black chooses.
#[inline(always)]
fn is_beaten_after_hit(
    force: Force,
    at: Square,
    strength: u8,
    slot: Slot,
    won: &impl Fn(Force) -> KingSet,
) -> bool {
    let after = |piece: Piece| {
        if piece.square() == at { piece.hit(strength) } else { Some(piece.healed()) }
    };
    let (Some(king), piece) = (after(force.king), force.piece.and_then(after)) else {
        return false;
    };
    if piece.is_none() && force.piece.is_some_and(Piece::is_king) {
        return false;
    }
    let mut is_beaten = true;
    Force { king, piece }.each_choice(at.bit(), |hit| {
        let mut wins = false;
        hit.each_choice(Bitboard::FULL, |chosen| wins |= won(chosen)[slot_index(slot)].has(at));
        is_beaten &= wins;
    });
    is_beaten
}

/// The squares from which a piece above level 1 reaches one of `targets`.
#[inline(always)]
fn reaching(slot: Slot, targets: Bitboard, occupied: Bitboard) -> Bitboard {
    let leaps = |offsets: &[Offset]| {
        offsets.iter().fold(Bitboard::EMPTY, |all, &offset| all | shifted(targets, offset))
    };
    let slides = |offsets: [Offset; 4]| {
        offsets
            .into_iter()
            .fold(Bitboard::EMPTY, |all, offset| all | slid(targets, offset, occupied))
    };
    match slot {
        Slot::King => leaps(&ORTHOGONAL) | leaps(&DIAGONAL),
        Slot::Queen => slides(ORTHOGONAL) | slides(DIAGONAL),
        Slot::Five => slides(DIAGONAL) | leaps(&LEAPS),
        Slot::Rook => slides(ORTHOGONAL),
        Slot::Knight => leaps(&LEAPS),
        Slot::Bishop => slides(DIAGONAL),
        _ => leaps(&DIAGONAL),
    }
}

/// The squares from which a Black Pawn reaches one of `targets`, without crossing a `watched` one.
#[inline(always)]
fn pawn_reaching(targets: Bitboard, occupied: Bitboard, watched: Bitboard) -> Bitboard {
    let steps = shifted(targets & !occupied, (0, 1));
    let crossed = steps & Bitboard::rank(Color::Black, 3) & !occupied & !watched;
    let hits = shifted(targets & occupied, (-1, 1)) | shifted(targets & occupied, (1, 1));
    steps | shifted(crossed, (0, 1)) | hits
}

/// Every square moved by an offset. Those that leave the board are dropped.
#[inline(always)]
fn shifted(set: Bitboard, (files, ranks): Offset) -> Bitboard {
    let kept = if files < 0 { 0xff_u8 << -files } else { 0xff >> files };
    let (set, bits) = (set.0 & (Bitboard::file(0).0 * u64::from(kept)), 8 * ranks + files);
    Bitboard(if bits < 0 { set >> -bits } else { set << bits })
}

/// The squares that slides in one direction reach from a set, by a Kogge-Stone fill.
#[inline(always)]
fn slid(mut set: Bitboard, (files, ranks): Offset, occupied: Bitboard) -> Bitboard {
    let mut open = !occupied;
    for length in [1, 2, 4] {
        let offset = (length * files, length * ranks);
        set |= open & shifted(set, offset);
        open &= shifted(open, offset);
    }
    shifted(set, (files, ranks))
}
