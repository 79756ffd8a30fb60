//! What every game counts of the attack on a King, and of the Pawns that shelter him.

use super::kind::{DIAGONAL, LEAPING, STRAIGHT};
use super::survey::{LIGHT, court, from_edge, rank};
use super::weights::terms;
use super::{Evaluate, Survey, Tally, Term, pawns, threats};
use crate::rules::base::attacks;
use crate::rules::{Bitboard, Color, Square};

terms! {
    from threats::END;
    // These are parts of the menace, as each kind's siege is.
    /// Where the menace starts: with no heavy piece, and with one.
    MENACE = [(-220, 0), (-30, 0)];
    /// Squares by the enemy King that are attacked, and that no piece but he defends.
    WEAK_SQUARES = [(32, 0)];
    /// Squares to check from, by the checking piece's lines: where it is safe, and where it is not.
    SAFE_CHECKS = [(100, 5), (65, 10), (70, 10), (110, 0), (80, 5), (80, 5), (80, 5)];
    RISKY_CHECKS = [(18, 0), (18, 0), (6, 0), (18, 0), (10, 0), (10, 0), (10, 0)];
    /// Squares on the enemy King's wing that we attack, that we attack twice, and that he holds.
    WING = [(4, 0), (4, 0), (-3, 0)];
    /// His three files that have no Pawn of his before him, and the squares that he can step to.
    EXPOSURE = [(28, 0), (-6, 0)];
    // These are plain counts.
    /// For each of the King's three files, from the edge: the rank of the nearest Pawn of his that
    /// is not behind him, or the 1st for none. Then the same for the enemy's.
    SHELTER = SHELTER_GUESSES;
    STORM = [(0, 0); 32];
    /// In place of the storm, an enemy Pawn that the sheltering one blocks.
    BLOCKED_STORM = [(0, 0); 8];
    /// Against a King who is nearly alone: how far he is from the centre, and ours near him.
    CORNERING = [(0, 16), (0, 12)];
}

const SHELTER_GUESSES: [(i32, i32); 32] = {
    let (mut guesses, mut i) = ([(0, 0); 32], 0);
    while i < 32 {
        guesses[i].0 = [-14, 16, 8, 0, 0, 0, 0, 0][i % 8];
        i += 1;
    }
    guesses
};

/// A King's file and the two beside it, moved in from the edge.
#[inline(always)]
fn three_files(king: Square) -> Bitboard {
    Bitboard(Bitboard::file(0).0 * (7 << (king.file().clamp(1, 6) - 1)))
}

/// Those files of `color`'s King, up to its 5th rank.
#[inline(always)]
pub fn wing(color: Color, king: Square) -> Bitboard {
    three_files(king) & (pawns::half(color) | Bitboard::rank(color, 5))
}

/// Counts the attack by `us`, and the shelter of our own King.
#[inline(always)]
pub fn count<G: Evaluate>(position: &G, us: Color, survey: &Survey, tally: &mut impl Tally) {
    if let Some(hunted) = position.king(!us).first() {
        count_menace(position, us, hunted, survey, tally);
    }
    let Some(king) = position.king(us).first() else { return };
    count_shelter(position, us, king, tally);
    let (ours, theirs) = (survey.forces[us].officers, survey.forces[!us].officers);
    if theirs < LIGHT
        && ours >= theirs + 300
        && let Some(hunted) = position.king(!us).first()
    {
        let apart = king.file().abs_diff(hunted.file()) + king.rank().abs_diff(hunted.rank());
        tally.add(us, CORNERING, 6 - (from_edge(hunted.file()) + from_edge(hunted.rank())) as i32);
        tally.add(us, CORNERING + 1, 10 - i32::from(apart));
    }
}

#[inline(always)]
fn count_menace<G: Evaluate>(
    position: &G,
    us: Color,
    king: Square,
    survey: &Survey,
    tally: &mut impl Tally,
) {
    let (ours, theirs) = (&survey.forces[us], &survey.forces[!us]);
    let mut count = |index: usize, squares: Bitboard| tally.menace(us, index, squares.len() as i32);
    let (steps, court) = (attacks::king(king), court(king.bit()));
    let by_others = theirs.attacks_by[0] | theirs.attacks_by[1] | theirs.attacks_by[2];
    let weak = ours.attacks & !theirs.attacks_twice & !by_others;
    count(WEAK_SQUARES, court & weak);

    let (occupied, free) = (position.occupied(), !position.prey(us));
    let safe = !theirs.attacks | weak & ours.attacks_twice;
    let lines_from_king = [
        (STRAIGHT, attacks::rook(king, occupied)),
        (DIAGONAL, attacks::bishop(king, occupied)),
        (LEAPING, attacks::knight(king)),
    ];
    for lines in 1..8 {
        if G::LINES >> lines & 1 == 1 {
            let on_lines = lines_from_king.iter().filter(|(line, _)| lines & line != 0);
            let squares = on_lines.fold(Bitboard::EMPTY, |all, &(_, squares)| all | squares);
            let checks = squares & free & ours.attacks_on_lines[usize::from(lines)];
            count(SAFE_CHECKS + usize::from(lines) - 1, checks & safe);
            count(RISKY_CHECKS + usize::from(lines) - 1, checks & !safe);
        }
    }

    let wing = wing(!us, king);
    count(WING, wing & ours.attacks);
    count(WING + 1, wing & ours.attacks_twice);
    count(WING + 2, wing & theirs.attacks);
    let row = three_files(king) & Bitboard(0xff << (8 * king.rank()));
    count(EXPOSURE, row & !(pawns::before(us, position.pawns(!us)) | position.pawns(!us)));
    count(EXPOSURE + 1, steps & !position.prey(!us) & !ours.attacks);
    tally.menace(us, MENACE + usize::from(ours.dearer[2].any()), 1);
}

#[inline(always)]
fn count_shelter<G: Evaluate>(position: &G, us: Color, king: Square, tally: &mut impl Tally) {
    for (file, [shelter, storm]) in cover(us, king, [position.pawns(us), position.pawns(!us)]) {
        let (row, is_blocked) = (8 * from_edge(file), shelter > 0 && storm == shelter + 1);
        tally.add(us, SHELTER + row + shelter, 1);
        tally.add(us, if is_blocked { BLOCKED_STORM } else { STORM + row } + storm, 1);
    }
}

/// A King's three files, each with the rank of the nearest Pawn of either set that is not behind
/// him, or 0 if there is none.
#[inline(always)]
pub fn cover(us: Color, king: Square, pawns: [Bitboard; 2]) -> [(u8, [usize; 2]); 3] {
    // Black's Pawns are turned over, so that the nearest on a file is the lowest bit.
    let seen =
        |pawns: Bitboard| us.fold(pawns.0, pawns.0.swap_bytes()) & !0 << (8 * rank(us, king));
    let (ours, theirs, middle) = (seen(pawns[0]), seen(pawns[1]), king.file().clamp(1, 6));
    let on = |file: u8| {
        let nearest =
            |pawns: u64| (pawns & Bitboard::file(file).0).trailing_zeros() as usize / 8 % 8;
        (file, [nearest(ours), nearest(theirs)])
    };
    [on(middle - 1), on(middle), on(middle + 1)]
}
