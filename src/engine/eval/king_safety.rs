//! What every game counts of the attack on a King, and of the Pawns that shelter him.

use super::info::{MINOR_LIMIT, from_edge, king_zone, rank};
use super::piece_type::{DIAGONAL, LEAPING, STRAIGHT};
use super::weights::terms;
use super::{EvalInfo, Evaluate, Term, TermSink, pawns, threats};
use crate::rules::base::attacks;
use crate::rules::{Bitboard, Color, Square};

terms! {
    from threats::END;
    // These are parts of the king danger, as each piece's king attack is.
    /// Where the king danger starts: with no Queen, and with one.
    KING_DANGER = [(-220, 0), (-30, 0)];
    /// Squares by the enemy King that are attacked, and that no piece but he defends.
    WEAK_SQUARES = [(32, 0)];
    /// Squares to check from, by the checking piece's lines: where it is safe, and where it is not.
    SAFE_CHECKS = [(100, 5), (65, 10), (70, 10), (110, 0), (80, 5), (80, 5), (80, 5)];
    UNSAFE_CHECKS = [(18, 0), (18, 0), (6, 0), (18, 0), (10, 0), (10, 0), (10, 0)];
    /// Squares on the enemy King's flank that we attack, that we attack twice, and that he holds.
    KING_FLANK = [(4, 0), (4, 0), (-3, 0)];
    /// His three files that have no Pawn of his before him, and the squares that he can step to.
    EXPOSURE = [(28, 0), (-6, 0)];
    // These are plain counts.
    /// For each of the King's three files, from the edge: the rank of the nearest Pawn of his that
    /// is not behind him, or the 1st for none. Then the same for the enemy's.
    SHELTER = SHELTER_PRIORS;
    STORM = [(0, 0); 32];
    /// In place of the storm, an enemy Pawn that the sheltering one blocks.
    BLOCKED_STORM = [(0, 0); 8];
    /// Against a King who is nearly alone: how far he is from the centre, and ours near him.
    MOP_UP: Fixed = [(0, 16), (0, 12)];
}

const SHELTER_PRIORS: [(i32, i32); 32] = {
    let (mut priors, mut i) = ([(0, 0); 32], 0);
    while i < 32 {
        priors[i].0 = [-14, 16, 8, 0, 0, 0, 0, 0][i % 8];
        i += 1;
    }
    priors
};

/// The parts of the king danger that a network is told of.
#[derive(Clone, Copy, Default)]
pub struct KingAttack {
    pub safe_checks: usize,
    pub unsafe_checks: usize,
    pub weak_squares: usize,
}

impl KingAttack {
    /// Takes a count of the weight at `index`, if it is one of them.
    #[inline(always)]
    pub fn note(&mut self, index: usize, times: i32) {
        match index {
            WEAK_SQUARES => self.weak_squares += times as usize,
            SAFE_CHECKS..UNSAFE_CHECKS => self.safe_checks += times as usize,
            UNSAFE_CHECKS..KING_FLANK => self.unsafe_checks += times as usize,
            _ => {}
        }
    }
}

/// A King's file and the two beside it, moved in from the edge.
#[inline(always)]
fn three_files(king: Square) -> Bitboard {
    Bitboard(Bitboard::file(0).0 * (7 << (king.file().clamp(1, 6) - 1)))
}

/// Those files of `color`'s King, up to its 5th rank.
#[inline(always)]
pub fn king_flank(color: Color, king: Square) -> Bitboard {
    three_files(king) & (pawns::half(color) | Bitboard::rank(color, 5))
}

/// Counts the attack by `us`, and the shelter of our own King.
#[inline(always)]
pub fn count<G: Evaluate>(position: &G, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    if let Some(enemy_king) = position.king(!us).first() {
        count_king_danger(position, us, enemy_king, info, sink);
    }
    let Some(king) = position.king(us).first() else { return };
    count_shelter(position, us, king, sink);
    let (ours, theirs) = (info.sides[us].non_pawn_material, info.sides[!us].non_pawn_material);
    if theirs < MINOR_LIMIT
        && ours >= theirs + 300
        && let Some(enemy_king) = position.king(!us).first()
    {
        let apart =
            king.file().abs_diff(enemy_king.file()) + king.rank().abs_diff(enemy_king.rank());
        sink.add(
            us,
            MOP_UP,
            6 - (from_edge(enemy_king.file()) + from_edge(enemy_king.rank())) as i32,
        );
        sink.add(us, MOP_UP + 1, 10 - i32::from(apart));
    }
}

#[inline(always)]
fn count_king_danger<G: Evaluate>(
    position: &G,
    us: Color,
    king: Square,
    info: &EvalInfo,
    sink: &mut impl TermSink,
) {
    let (ours, theirs) = (&info.sides[us], &info.sides[!us]);
    let mut count =
        |index: usize, squares: Bitboard| sink.add_danger(us, index, squares.len() as i32);
    let (steps, king_zone) = (attacks::king(king), king_zone(king.bit()));
    let by_others = theirs.attacks_by[0] | theirs.attacks_by[1] | theirs.attacks_by[2];
    let weak = ours.attacks & !theirs.attacks_twice & !by_others;
    count(WEAK_SQUARES, king_zone & weak);

    let (occupied, free) = (position.occupied(), !position.capturable(us));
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
            count(UNSAFE_CHECKS + usize::from(lines) - 1, checks & !safe);
        }
    }

    let king_flank = king_flank(!us, king);
    count(KING_FLANK, king_flank & ours.attacks);
    count(KING_FLANK + 1, king_flank & ours.attacks_twice);
    count(KING_FLANK + 2, king_flank & theirs.attacks);
    let row = three_files(king) & Bitboard(0xff << (8 * king.rank()));
    count(EXPOSURE, row & !(pawns::front_span(us, position.pawns(!us)) | position.pawns(!us)));
    count(EXPOSURE + 1, steps & !position.capturable(!us) & !ours.attacks);
    sink.add_danger(us, KING_DANGER + usize::from(ours.more_valuable[2].any()), 1);
}

#[inline(always)]
fn count_shelter<G: Evaluate>(position: &G, us: Color, king: Square, sink: &mut impl TermSink) {
    for (file, [shelter, storm]) in
        shelter_and_storm(us, king, [position.pawns(us), position.pawns(!us)])
    {
        let (row, is_blocked) = (8 * from_edge(file), shelter > 0 && storm == shelter + 1);
        sink.add(us, SHELTER + row + shelter, 1);
        sink.add(us, if is_blocked { BLOCKED_STORM } else { STORM + row } + storm, 1);
    }
}

/// A King's three files, each with the rank of the nearest Pawn of either set that is not behind
/// him, or 0 if there is none.
#[inline(always)]
pub fn shelter_and_storm(us: Color, king: Square, pawns: [Bitboard; 2]) -> [(u8, [usize; 2]); 3] {
    // Black's Pawns are turned over, so that the nearest on a file is the lowest bit.
    let cache =
        |pawns: Bitboard| us.fold(pawns.0, pawns.0.swap_bytes()) & !0 << (8 * rank(us, king));
    let (ours, theirs, middle) = (cache(pawns[0]), cache(pawns[1]), king.file().clamp(1, 6));
    let on = |file: u8| {
        let nearest =
            |pawns: u64| (pawns & Bitboard::file(file).0).trailing_zeros() as usize / 8 % 8;
        (file, [nearest(ours), nearest(theirs)])
    };
    [on(middle - 1), on(middle), on(middle + 1)]
}
