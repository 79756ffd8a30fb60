//! What every game counts of the fight for squares, and of attacks on pieces.

use super::weights::terms;
use super::{EvalInfo, Evaluate, Term, TermSink, pawns};
use crate::rules::{Bitboard, Color};

terms! {
    from 0;
    TEMPO = [(18, 10)];
    /// Enemy pieces attacked by something cheaper: with the other side to move, and with this one.
    THREATS = [(40, 25), (55, 40)];
    /// Enemy pieces and Pawns that are attacked and not defended; in the same two cases.
    HANGING = [(14, 18), (24, 28)];
    /// Each attacked Pawn, minor piece, Rook or Queen, by its cheapest attacker (the same four,
    /// then the King), by its defence: none, pieces, or a Pawn.
    ATTACKED = [(0, 0); 60];
    /// Enemy pieces that a Pawn would attack after a safe step.
    PUSH_THREATS = [(16, 14)];
    /// Squares that both sides attack and the enemy does not hold firmly.
    CONTESTED = [(4, 2)];
    /// Squares that only we attack: in the enemy's half, and in the centre.
    CONTROLLED = [(1, 0), (3, 0)];
}

pub const CENTRE: Bitboard = Bitboard(0x0000_003c_3c00_0000);

#[inline(always)]
pub fn count<G: Evaluate>(position: &G, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    let (ours, theirs) = (&info.sides[us], &info.sides[!us]);
    let to_move = usize::from(position.state().turn == us);
    sink.add(us, TEMPO, to_move as i32);

    let by_pawns = ours.attacks_by[0];
    let by_minors = by_pawns | ours.attacks_by[1];
    let by_rooks = by_minors | ours.attacks_by[2];
    let by_queens = by_rooks | ours.attacks_by[3];
    for square in position.capturable(!us) & !position.king(!us) & ours.attacks {
        let among = |set: Bitboard| usize::from(set.has(square));
        let victim = among(theirs.more_valuable[0])
            + among(theirs.more_valuable[1])
            + among(theirs.more_valuable[2]);
        let attacker = 4 - among(by_pawns) - among(by_minors) - among(by_rooks) - among(by_queens);
        let defence = among(theirs.attacks) + among(theirs.attacks_by[0]);
        sink.add(us, ATTACKED + 20 * defence + 4 * attacker + victim, 1);
        sink.add(us, THREATS + to_move, i32::from(attacker < victim));
        sink.add(us, HANGING + to_move, i32::from(defence == 0));
    }

    let steps = pawns::pushes(us, position.pawns(us), position.occupied());
    let safe = !theirs.attacks_by[0] & (ours.attacks | !theirs.attacks);
    sink.count(us, PUSH_THREATS, pawns::attacks(us, steps & safe) & theirs.more_valuable[0]);

    let held = theirs.attacks_by[0] | theirs.attacks_twice & !ours.attacks_twice;
    sink.count(us, CONTESTED, ours.attacks & theirs.attacks & !held);
    let controlled = ours.attacks & !theirs.attacks;
    sink.count(us, CONTROLLED, controlled & pawns::half(!us));
    sink.count(us, CONTROLLED + 1, controlled & CENTRE);
}
