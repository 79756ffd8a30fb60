//! Horseman's Chess: each piece on foot and on each mount, and the way to the mounts.

use super::prelude::*;
use crate::engine::eval::info::{distance, king_zone};
use crate::engine::eval::pawns;
use crate::rules::base::attacks;
use crate::rules::games::chess::Role;
use crate::rules::games::horseman::{Horseman, Mount, reach};
use crate::rules::{Move, MoveList};

/// Each role on foot, on a Jumper and on a Charger.
const PIECE_TYPES: [PieceType; 18] = [
    PieceType::pawn("pawn", 100),
    PieceType::pawn("pawn on jumper", 135),
    PieceType::pawn("pawn on charger", 240),
    PieceType::piece("knight", 250, LEAPING),
    PieceType::piece("knight on jumper", 340, LEAPING),
    PieceType::piece("knight on charger", 560, LEAPING),
    PieceType::piece("bishop", 250, 0),
    PieceType::piece("bishop on jumper", 340, 0),
    PieceType::piece("bishop on charger", 420, DIAGONAL),
    PieceType::piece("rook", 320, 0),
    PieceType::piece("rook on jumper", 420, 0),
    PieceType::piece("rook on charger", 580, STRAIGHT),
    PieceType::piece("queen", 620, 0),
    PieceType::piece("queen on jumper", 800, 0),
    PieceType::piece("queen on charger", 1_050, STRAIGHT | DIAGONAL),
    PieceType::king("king", 0),
    PieceType::king("king on jumper", 30),
    PieceType::king("king on charger", 280),
];

/// An empty Jumper and an empty Charger.
const MOUNT_VALUES: [i32; 2] = [40, 110];

terms! {
    from VARIANT;
    /// The side's own empty Jumpers and Chargers.
    EMPTY_MOUNT_VALUE: Material = [(40, 35), (110, 110)];
    /// A Knight, Bishop, Rook or Queen on foot that can get on a Jumper with its next move.
    JUMPER_IN_REACH = [(20, 20), (20, 20), (25, 25), (40, 40)];
    /// The same for a Charger, which a rider of a Jumper may change to.
    CHARGER_IN_REACH = [(60, 60), (25, 25), (50, 50), (90, 90)];
    /// For each step that such a piece is nearer than 6 to a Charger that is empty or that its
    /// own Pawn could leave.
    CHARGER_NEAR = [(6, 6), (2, 2), (6, 6), (10, 10)];
    /// A Pawn that can step on a Charger, and a King who can: with the other side to move, and his.
    CHARGER_AHEAD = [(10, 20), (20, 40), (20, 40), (40, 80)];
    /// A Pawn on a Charger, by what keeps it from promoting at once: nothing, an attack on the
    /// square, or one obstacle, which is an enemy Pawn, another of the enemy's, or none of his.
    CHARGE = [(100, 150), (40, 60), (0, 0), (15, 25), (15, 25)];
    /// Each square that such a Pawn attacks, and that a King on a Charger can go to unattacked.
    CHARGER_REACH = [(2, 2), (3, 3)];
    /// Parts of the king danger: safe checks by a Bishop, Rook and Queen with no Charger, attacks by
    /// Pawns on Chargers, and the enemy King's being on one.
    SHORT_CHECKS = [(40, 0), (60, 0), (60, 0)];
    CHARGER_DANGER = [(15, 0), (-50, 0)];
}

#[inline(always)]
fn type_of(role: Role, mount: Option<Mount>) -> usize {
    3 * role as usize + mount.map_or(0, |mount| mount as usize + 1)
}

#[inline]
fn value_of(role: Option<Role>, mount: Option<Mount>) -> i32 {
    match role {
        Some(Role::King) => KING_VALUE,
        Some(role) => PIECE_TYPES[type_of(role, mount)].value,
        None => mount.map_or(0, |mount| MOUNT_VALUES[mount as usize]),
    }
}

impl Tactics for Horseman {
    const SEARCH: SearchParams = SearchParams::variant(100);

    #[inline]
    fn occupied(&self) -> Bitboard {
        self.pieces().occupied() | self.mounts().all()
    }

    #[inline]
    fn capturable(&self, color: Color) -> Bitboard {
        self.held(color)
    }

    #[inline]
    fn pawns(&self, color: Color) -> Bitboard {
        self.pieces().pieces(color, Role::Pawn)
    }

    #[inline]
    fn king(&self, color: Color) -> Bitboard {
        self.pieces().pieces(color, Role::King)
    }

    #[inline]
    fn value_at(&self, square: Square) -> i32 {
        value_of(self.pieces().kind_at(square), self.mounts().at(square))
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let mut attackers_to = Bitboard::EMPTY;
        for from in self.aiming_at(square, color) {
            if (self.path(from, square) & occupied).is_empty() {
                attackers_to |= from.bit();
            }
        }
        attackers_to
    }

    #[inline]
    fn value_at_risk(&self, mv: Move) -> i32 {
        let kept = self.mounts().at(mv.from()).filter(|_| mv.part().is_none());
        value_of(self.pieces().kind_at(mv.from()), kept)
    }

    #[inline]
    fn generate_captures(&self, moves: &mut MoveList) {
        self.add_captures(moves);
    }
}

impl Evaluate for Horseman {
    const PIECE_TYPES: &'static [PieceType] = &PIECE_TYPES;
    const TERMS: &'static [Term] = TERMS;
    const MIDDLEGAME_MATERIAL: i32 = 4_800;

    fitted!("horseman");
    trained!("horseman");

    #[inline(always)]
    fn each_piece(&self, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
        let occupied = Tactics::occupied(self);
        for role in Role::ALL {
            for square in self.pieces().pieces(color, role) {
                let mount = self.mounts().at(square);
                visit(type_of(role, mount), square, reach(role, mount, color, square, occupied));
            }
        }
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
        count_mounts(self, us, sink);
        count_chargers(self, us, info, sink);
        count_short_checks(self, us, info, sink);
    }
}

/// Counts the empty mounts, and the ways to them.
#[inline(always)]
fn count_mounts(position: &Horseman, us: Color, sink: &mut impl TermSink) {
    let (pieces, mounts) = (position.pieces(), position.mounts());
    let (jumpers, chargers) = (mounts.kind(Mount::Jumper), mounts.kind(Mount::Charger));
    let free = mounts.all() & !pieces.occupied() & !mounts.owned(!us);
    sink.count(us, EMPTY_MOUNT_VALUE, free & jumpers & mounts.owned(us));
    sink.count(us, EMPTY_MOUNT_VALUE + 1, free & chargers & mounts.owned(us));
    let wanted = chargers & (free | position.pawns(us));
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        let i = role as usize - 1;
        for square in pieces.pieces(us, role) & !chargers {
            if free.any() {
                let reached = free & reach(role, None, us, square, Tactics::occupied(position));
                if (reached & chargers).any() {
                    sink.add(us, CHARGER_IN_REACH + i, 1);
                } else if reached.any() && !jumpers.has(square) {
                    sink.add(us, JUMPER_IN_REACH + i, 1);
                }
            }
            let mut nearest = 6;
            for charger in wanted {
                nearest = nearest.min(distance(square, charger));
            }
            sink.add(us, CHARGER_NEAR + i, 6 - nearest);
        }
    }

    let (to_move, empty_chargers) = (usize::from(position.state().turn == us), free & chargers);
    sink.count(
        us,
        CHARGER_AHEAD + to_move,
        (position.pawns(us) & !chargers).ahead(us) & empty_chargers,
    );
    let king = pieces.king(us);
    let can_mount = !chargers.has(king) && (attacks::king(king) & empty_chargers).any();
    sink.add(us, CHARGER_AHEAD + 2 + to_move, i32::from(can_mount));
}

/// Counts what Pawns and the King can do on Chargers, which no count of Pawns and Kings on foot sees.
#[inline(always)]
fn count_chargers(position: &Horseman, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    let (chargers, occupied) =
        (position.mounts().kind(Mount::Charger), Tactics::occupied(position));
    let (attacked, enemy_zone) = (info.sides[!us].attacks, king_zone(position.king(!us)));
    let mut reached = Bitboard::EMPTY;
    for square in position.pawns(us) & chargers {
        reached |= reach(Role::Pawn, Some(Mount::Charger), us, square, occupied);
        let path = pawns::front_span(us, square.bit());
        let case = match path & occupied {
            obstacles if obstacles.several() => continue,
            obstacles if obstacles.is_empty() => {
                usize::from((path & Bitboard::rank(us, 8) & attacked).any())
            }
            obstacle if (obstacle & position.pawns(!us)).any() => 2,
            obstacle => 3 + usize::from((obstacle & position.held(!us)).is_empty()),
        };
        sink.add(us, CHARGE + case, 1);
    }
    sink.count(us, CHARGER_REACH, reached);
    sink.add_danger(us, CHARGER_DANGER, (reached & enemy_zone).len() as i32);
    if let Some(king) = (position.king(us) & chargers).first() {
        sink.count(us, CHARGER_REACH + 1, attacks::queen(king, occupied) & !occupied & !attacked);
        sink.add_danger(!us, CHARGER_DANGER + 1, 1);
    }
}

/// Counts the checks of pieces that go two squares, which have none of the common `lines`.
#[inline(always)]
fn count_short_checks(position: &Horseman, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    let (ours, theirs, occupied) = (&info.sides[us], &info.sides[!us], Tactics::occupied(position));
    let king = position.pieces().king(!us);
    let weak = attacks::king(king) & ours.attacks_twice & !theirs.attacks_twice;
    let safe = (!theirs.attacks | weak) & !position.held(us) & ours.attacks_on_lines[0];
    if (safe & reach(Role::Queen, Some(Mount::Jumper), us, king, occupied)).is_empty() {
        return;
    }
    for (i, role) in [Role::Bishop, Role::Rook, Role::Queen].into_iter().enumerate() {
        for square in position.pieces().pieces(us, role) & !position.mounts().kind(Mount::Charger) {
            let from = |from| reach(role, position.mounts().at(square), us, from, occupied);
            sink.add_danger(
                us,
                SHORT_CHECKS + i,
                i32::from((from(square) & from(king) & safe).any()),
            );
        }
    }
}
