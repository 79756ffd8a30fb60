//! What every game counts of Pawns: their structure, and the passed ones.

use super::info::{distance, from_edge, rank};
use super::weights::terms;
use super::{EvalInfo, Evaluate, Term, TermSink, king_safety};
use crate::rules::{Bitboard, Color};

terms! {
    from king_safety::END;
    /// Each of these two: on a file with an enemy Pawn before it, and with none.
    ISOLATED = [(-4, -8), (-14, -14)];
    /// Behind its neighbours, and unable to step up to them.
    BACKWARD = [(-3, -4), (-14, -12)];
    DOUBLED = [(-8, -22)];
    /// By rank, as are the next three.
    SUPPORTED = [(0, 0), (0, 0), (10, 8), (8, 6), (12, 12), (28, 36), (60, 55), (0, 0)];
    /// Side by side.
    PHALANX = [(0, 0), (2, 0), (4, 2), (10, 6), (16, 16), (35, 45), (60, 80), (0, 0)];
    /// With no enemy before it on its file, and as many helpers as there are Pawns to stop it.
    CANDIDATE = [(0, 0), (0, 2), (0, 5), (4, 14), (12, 28), (20, 40), (0, 0), (0, 0)];
    PASSED = [(0, 5), (0, 8), (0, 12), (2, 30), (15, 55), (35, 100), (60, 140), (0, 0)];
    /// A passed Pawn, by its distance from the edge.
    PASSED_FILE = [(0, 6), (0, 4), (0, -4), (0, -6)];
    /// For each rank that a passed Pawn is beyond the 3rd: with its next square blocked, with that
    /// square safe, with its whole way safe, with that square defended, and with itself hanging.
    PASSED_PATH = [(-2, -8), (2, 12), (0, 14), (4, 8), (0, -6)];
    /// For each such rank, by the steps to that square of its own King, and of the other.
    PASSED_OWN_KING = [(0, 14), (0, 10), (0, 5), (0, 0), (0, -5), (0, -8), (0, -10), (0, -11)];
    PASSED_ENEMY_KING = [(0, -22), (0, -16), (0, -7), (0, 0), (0, 9), (0, 15), (0, 18), (0, 20)];
    /// A passed Pawn that the enemy King, with no piece to help, cannot catch.
    UNSTOPPABLE = [(0, 350)];
}

/// The four ranks nearest to `color`.
#[inline(always)]
pub fn half(color: Color) -> Bitboard {
    Bitboard(color.fold(!0 >> 32, !0 << 32))
}

/// The squares to the west of these, and those to the east.
#[inline(always)]
fn sides(set: Bitboard) -> (Bitboard, Bitboard) {
    (Bitboard((set & !Bitboard::file(0)).0 >> 1), Bitboard((set & !Bitboard::file(7)).0 << 1))
}

#[inline(always)]
pub fn beside(set: Bitboard) -> Bitboard {
    let (west, east) = sides(set);
    west | east
}

/// The squares that two of these Pawns of `color` attack.
#[inline(always)]
pub fn attacks_twice(color: Color, pawns: Bitboard) -> Bitboard {
    let (west, east) = sides(pawns);
    (west & east).ahead(color)
}

/// The squares that these Pawns of `color` attack.
#[inline(always)]
pub fn attacks(color: Color, pawns: Bitboard) -> Bitboard {
    beside(pawns).ahead(color)
}

/// Every square in front of one of these, as `color` sees it.
#[inline(always)]
pub fn front_span(color: Color, set: Bitboard) -> Bitboard {
    let up =
        |set: u64, bits: u32| if matches!(color, Color::White) { set << bits } else { set >> bits };
    let mut attack_span = up(set.0, 8);
    attack_span |= up(attack_span, 8);
    attack_span |= up(attack_span, 16);
    Bitboard(attack_span | up(attack_span, 32))
}

/// The whole files of these squares.
#[inline(always)]
pub fn files(set: Bitboard) -> Bitboard {
    set | front_span(Color::White, set) | front_span(Color::Black, set)
}

/// The squares that these Pawns of `color` attack now, or could after some steps.
#[inline(always)]
pub fn attack_span(color: Color, pawns: Bitboard) -> Bitboard {
    front_span(color, beside(pawns))
}

/// The squares to which these Pawns of `color` can step, by one square or two.
#[inline(always)]
pub fn pushes(color: Color, pawns: Bitboard, occupied: Bitboard) -> Bitboard {
    let steps = pawns.ahead(color) & !occupied;
    steps | (steps & Bitboard::rank(color, 3)).ahead(color) & !occupied
}

/// Those of these Pawns of `color` that are blocked, or still on their 2nd or 3rd rank.
#[inline(always)]
pub fn immobile(color: Color, pawns: Bitboard, occupied: Bitboard) -> Bitboard {
    pawns & (occupied.ahead(!color) | Bitboard::rank(color, 2) | Bitboard::rank(color, 3))
}

/// The squares before which an enemy Pawn stands or attacks, where no Pawn of ours can help.
#[inline(always)]
pub fn stopped(us: Color, ours: Bitboard, theirs: Bitboard) -> Bitboard {
    ((attacks(!us, theirs) | theirs) & !attack_span(us, ours)).ahead(!us)
}

#[inline(always)]
pub fn passed<G: Evaluate>(position: &G, us: Color) -> Bitboard {
    let (ours, theirs) = (position.pawns(us), position.pawns(!us));
    ours & !(front_span(!us, theirs | ours) | attack_span(!us, theirs))
}

#[inline(always)]
pub fn count<G: Evaluate>(position: &G, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    let (ours, theirs) = (position.pawns(us), position.pawns(!us));
    let (opposed, passed) = (front_span(!us, theirs), passed(position, us));
    let isolated = ours & !beside(files(ours));
    let stopped = stopped(us, ours, theirs);
    for (at, weak) in [(ISOLATED, isolated), (BACKWARD, ours & stopped & !isolated)] {
        sink.count(us, at, weak & opposed);
        sink.count(us, at + 1, weak & !opposed);
    }
    sink.count(us, DOUBLED, ours & front_span(us, ours));
    let (defended, phalanx) = (ours & attacks(us, ours), ours & beside(ours));
    for square in defended | phalanx {
        sink.add(us, SUPPORTED + rank(us, square), i32::from(defended.has(square)));
        sink.add(us, PHALANX + rank(us, square), i32::from(phalanx.has(square)));
    }
    for square in (defended | phalanx) & !opposed & !passed {
        let stoppers = theirs & attack_span(us, square.bit());
        let helpers = ours & attack_span(!us, square.bit().ahead(us));
        sink.add(us, CANDIDATE + rank(us, square), i32::from(helpers.len() >= stoppers.len()));
    }
    count_passed(position, us, passed, info, sink);
}

#[inline(always)]
fn count_passed<G: Evaluate>(
    position: &G,
    us: Color,
    passed: Bitboard,
    info: &EvalInfo,
    sink: &mut impl TermSink,
) {
    let (ours, theirs, occupied) = (&info.sides[us], &info.sides[!us], position.occupied());
    let kings = position.king(us).first().zip(position.king(!us).first());
    let barred = position.capturable(!us) | theirs.attacks;
    for square in passed {
        let Some(next) = square.bit().ahead(us).first() else { continue };
        let (rank, path) = (rank(us, square), front_span(us, square.bit()));
        let advance = (rank as i32 - 2).max(0);
        sink.add(us, PASSED + rank, 1);
        sink.add(us, PASSED_FILE + from_edge(square.file()), 1);
        let way = [
            occupied.has(next),
            !barred.has(next),
            (barred & path).is_empty(),
            ours.attacks.has(next),
            (theirs.attacks & !ours.attacks).has(square),
        ];
        for (i, holds) in way.into_iter().enumerate() {
            sink.add(us, PASSED_PATH + i, advance * i32::from(holds));
        }
        let Some((own_king, enemy_king)) = kings else { continue };
        sink.add(us, PASSED_OWN_KING + distance(own_king, next) as usize, advance);
        sink.add(us, PASSED_ENEMY_KING + distance(enemy_king, next) as usize, advance);
        if theirs.non_pawn_material == 0 && (path & occupied).is_empty() {
            let goal = square.up((7 - rank as i8) * us.forward());
            let steps = (7 - rank as i32).min(5) + i32::from(position.state().turn != us);
            sink.add(us, UNSTOPPABLE, i32::from(distance(enemy_king, goal) > steps));
        }
    }
}
