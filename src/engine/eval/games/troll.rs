//! Troll Chess: wounds and the time to heal them, pieces that one more hit would remove, and Kings.

use super::prelude::*;
use crate::engine::eval::info::{SideInfo, distance, rank};
use crate::engine::tablebase;
use crate::rules::Move;
use crate::rules::base::{Form, pawns};
use crate::rules::games::troll::{Piece, Slot, Troll};

/// What all armies have, then the Knight, Bishop, Rook and Queen of each. A piece's level is both
/// its armour and the force of its hits, so value follows level more than it does in chess.
const PIECE_TYPES: [PieceType; 17] = [
    PieceType::pawn("pawn", 100),
    PieceType::piece("level 2", 190, 0),
    PieceType::piece("unchosen", 330, 0),
    PieceType::piece("level 5", 800, 0),
    PieceType::king("king", 0),
    PieceType::piece("knight", 320, LEAPING),
    PieceType::piece("bishop", 330, DIAGONAL),
    PieceType::piece("rook", 520, STRAIGHT),
    PieceType::piece("queen", 1_000, STRAIGHT | DIAGONAL),
    PieceType::piece("fibnif", 320, 0),
    PieceType::piece("charging knight", 330, 0),
    PieceType::piece("charging rook", 500, STRAIGHT),
    PieceType::piece("colonel", 950, STRAIGHT | LEAPING),
    PieceType::piece("woody rook", 320, 0),
    PieceType::piece("half duck", 350, 0),
    PieceType::piece("short rook", 480, STRAIGHT),
    PieceType::piece("chancellor", 980, STRAIGHT | LEAPING),
];

/// The value of a healthy piece of each level below a King's.
const LEVEL_VALUES: [i32; 8] = [0, 100, 190, 325, 510, 800, 980, 0];

terms! {
    from VARIANT;
    /// For each 50 that a wounded piece will regain, by the turns that this takes.
    HEALING_VALUE: Material = [(42, 50), (40, 48), (38, 46), (36, 45), (35, 44)];
    /// A wounded King, by his level.
    WOUNDED_KING = [(-260, -200), (-170, -130), (-110, -80), (-70, -45), (-40, -20), (-20, -5)];
    /// A King under attack: at level 1, wounded less than that, and whole.
    KING_ATTACKED = [(-200, -200), (-70, -60), (-25, -15)];
    /// Each King beyond the first, as the loss of any loses.
    EXTRA_KING = [(0, 150)];
    /// For each 100 that a piece at level 1 heals to, when it is attacked: with the attacker to
    /// move, and with its owner.
    REMOVABLE = [(-35, -40), (-14, -16)];
    /// The same for any other piece but a Pawn that two pieces attack.
    ATTACKED_TWICE = [(-8, -8), (-3, -3)];
    /// A piece on a square with an enemy, where neither can hit the other without leaving.
    CROWDED = [(0, 0)];
    /// An attacked piece, for each 200 that it heals to. By what the strongest hit leaves (nothing,
    /// level 1 or more), a second attacker, a defender, a place on its 7th rank, and the turn.
    HIT_THREATENED = [(0, 0); 48];
    /// An attacked King, by the level that the strongest hit leaves, a second attacker and the turn.
    KING_HIT_THREATENED = [(0, 0); 28];
    /// A piece at level 1, for each 200 that it heals to: by its rank, and by the turn.
    KNOCKED_DOWN = [(0, 0); 16];
    /// Parts of the enemy King's danger: his level, and our pieces that knock him to 1 or 2 at once.
    KING_LEVEL_DANGER = [(0, 0); 7];
    HEAVY_PIECES = [(0, 0); 4];
    /// The squares to which a King can go unattacked.
    KING_FLIGHTS = [(0, 0); 7];
    /// By the steps between the Kings, for the side to move; and for the side with more pieces.
    KINGS_APART = [(0, 0); 8];
    KING_APPROACH = [(0, 0); 8];
    /// By the number of wounded pieces, and the turn.
    WOUNDED_COUNT = [(0, 0); 8];
    /// Against a lone King whom one of our pieces would beat by the tablebase; and each turn of that.
    WON_ENDING: Fixed = [(700, 700), (-10, -10)];
}

#[inline(always)]
fn type_of(position: &Troll, piece: Piece) -> usize {
    let family = 5 + 4 * position.army(piece.color()).family as usize;
    match piece.slot() {
        _ if piece.is_king() => 4,
        Slot::Pawn => 0,
        Slot::Two => 1,
        Slot::Unchosen => 2,
        Slot::Five => 3,
        Slot::Knight => family,
        Slot::Bishop => family + 1,
        Slot::Rook => family + 2,
        Slot::Queen | Slot::King => family + 3,
    }
}

/// What a hit of this strength costs a piece: all of it, or a little for a wound that will heal.
#[inline]
fn damage(piece: Piece, strength: u8) -> i32 {
    let (level, full) = (piece.level(), LEVEL_VALUES[usize::from(piece.full())]);
    let lost = i32::from(strength.min(level - 1));
    match (level, piece.is_king()) {
        (1, true) => KING_VALUE,
        (1, false) => full,
        (_, true) => 50 * lost + if strength + 1 >= level { 200 } else { 0 },
        (_, false) => 20 * lost + if strength + 1 >= level { full / 4 } else { 0 },
    }
}

/// The squares that a side's first King attacks, and his level.
#[inline(always)]
fn king_attacks(position: &Troll, color: Color) -> (Bitboard, usize) {
    let king = position.troop(color).pieces().iter().find(|piece| piece.is_king());
    king.map_or((Bitboard::EMPTY, 0), |&king| {
        (position.army(color).reach(king, Tactics::occupied(position)), king.level().into())
    })
}

/// About how strong a side's strongest hit on a square is. Levels 2 and 5 count as one more.
#[inline(always)]
fn strongest_hit(
    square: Square,
    side: &SideInfo,
    (by_king, king_level): (Bitboard, usize),
) -> usize {
    let [by_pawns, by_minors, by_rooks, by_queens] = side.attacks_by;
    let hits =
        [(by_pawns, 1), (by_minors, 3), (by_rooks, 4), (by_queens, 6), (by_king, king_level)];
    hits.into_iter().fold(0, |most, (set, level)| most.max(level * usize::from(set.has(square))))
}

/// The level that a hit leaves, or 0 if it removes the piece.
#[inline(always)]
fn level_after_hit(level: usize, strength: usize) -> usize {
    if level == 1 { 0 } else { level.saturating_sub(strength.max(1)).max(1) }
}

/// Whether one more hit would remove a King of `color`, and the other side has that hit.
#[inline]
fn is_king_capturable(position: &Troll, color: Color) -> bool {
    let (troop, occupied) = (position.troop(color), Tactics::occupied(position));
    let is_lost = |piece: &Piece| {
        piece.is_king()
            && piece.slot() == Slot::Pawn
            && position.attackers_to(piece.square(), !color, occupied).any()
    };
    troop.has_wounded() && troop.pieces().iter().any(is_lost)
}

impl Tactics for Troll {
    const SEARCH: SearchParams = SearchParams::variant(110);

    #[inline]
    fn occupied(&self) -> Bitboard {
        self.capturable(Color::White) | self.capturable(Color::Black)
    }

    #[inline]
    fn capturable(&self, color: Color) -> Bitboard {
        self.troop(color).squares()
    }

    #[inline]
    fn pawns(&self, color: Color) -> Bitboard {
        self.troop(color).pawns()
    }

    #[inline]
    fn king(&self, color: Color) -> Bitboard {
        self.troop(color).kings().first().map_or(Bitboard::EMPTY, Square::bit)
    }

    /// What the strongest hit would cost the side that is not to move.
    #[inline]
    fn value_at(&self, square: Square) -> i32 {
        self.troop(!self.state().turn).crowd(square).iter().map(|&piece| damage(piece, 7)).sum()
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let mut attackers_to = Bitboard::EMPTY;
        for &piece in self.troop(color).pieces() {
            if self.army(color).reach(piece, occupied).has(square) {
                attackers_to |= piece.square().bit();
            }
        }
        attackers_to
    }

    #[inline(always)]
    fn material_gain(&self, mv: Move) -> i32 {
        let Some(square) = self.target(mv).filter(|_| mv.form() == Form::Travel) else {
            let promotes = mv.letter() == Some('q');
            return if promotes { 800 } else { 0 };
        };
        let (strength, mut gain) = (self.mover(mv).level(), 0);
        for &piece in self.troop(!self.state().turn).crowd(square) {
            gain += damage(piece, strength);
        }
        gain + mv.letter().map_or(0, Self::promotion_gain)
    }

    #[inline]
    fn value_at_risk(&self, mv: Move) -> i32 {
        if mv.form() == Form::Travel { damage(self.mover(mv), 3) } else { 0 }
    }

    #[inline]
    fn piece_class(&self, mv: Move) -> usize {
        const BY_LEVEL: [usize; 8] = [0, 0, 1, 2, 3, 4, 4, 5];
        if mv.form() == Form::Travel { BY_LEVEL[usize::from(self.mover(mv).level())] } else { 0 }
    }

    /// A hit is answered at most once here, since both pieces usually outlive it.
    fn see_ge(&self, mv: Move, least: i32) -> bool {
        let (us, surplus) = (self.state().turn, self.material_gain(mv) - least);
        if surplus < 0 || mv.form() != Form::Travel {
            return surplus >= 0;
        }
        let (mover, to) = (self.mover(mv), mv.to());
        if surplus >= damage(mover, 7) || pawns::promotes(us, to) && mv.letter().is_some() {
            return true;
        }
        let (army, occupied) = (self.army(!us), Tactics::occupied(self) & !mv.from().bit());
        let punishes = |&enemy: &Piece| {
            damage(mover, enemy.level()) > surplus && army.reach(enemy, occupied).has(to)
        };
        !self.troop(!us).pieces().iter().any(punishes)
    }

    #[inline]
    fn only_wounds(&self, mv: Move) -> bool {
        let crowd = |square| self.troop(!self.state().turn).crowd(square);
        let spares = |square| crowd(square).iter().all(|piece| piece.slot() != Slot::Pawn);
        mv.letter().is_none() && self.target(mv).is_some_and(spares)
    }

    #[inline]
    fn is_king_threatened(&self) -> bool {
        is_king_capturable(self, self.state().turn)
    }

    #[inline]
    fn can_capture_king(&self) -> bool {
        is_king_capturable(self, !self.state().turn)
    }

    #[inline]
    fn is_lost(&self) -> bool {
        self.has_lost_king()
    }

    #[inline]
    fn proved_win(&self) -> Option<u8> {
        tablebase::proved_win(self)
    }

    #[inline]
    fn is_near_tablebase(&self) -> bool {
        self.troop(Color::White).pieces().len() + self.troop(Color::Black).pieces().len() <= 3
    }

    /// A pass lets the other side heal.
    #[inline]
    fn after_null_move(&self) -> Troll {
        self.play(Move::PASS)
    }
}

impl Evaluate for Troll {
    const PIECE_TYPES: &'static [PieceType] = &PIECE_TYPES;
    const TERMS: &'static [Term] = TERMS;

    fitted!("troll");

    #[inline(always)]
    fn each_piece(&self, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
        let (army, occupied) = (self.army(color), Tactics::occupied(self));
        for &piece in self.troop(color).pieces() {
            visit(type_of(self, piece), piece.square(), army.reach(piece, occupied));
        }
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
        let (theirs, to_move) = (&info.sides[!us], usize::from(self.state().turn == us));
        let (mut wounded, occupied) = (0, Tactics::occupied(self));
        let by_king = king_attacks(self, !us);
        sink.add(us, EXTRA_KING, -1);
        for &piece in self.troop(us).pieces() {
            if piece.full() == 1 {
                continue;
            }
            let (level, full) = (usize::from(piece.level()), usize::from(piece.full()));
            let (square, value) = (piece.square(), LEVEL_VALUES[full]);
            let is_attacked = theirs.attacks.has(square);
            let is_attacked_twice = usize::from(theirs.attacks_twice.has(square));
            let left = || level_after_hit(level, strongest_hit(square, theirs, by_king));
            sink.add(us, CROWDED, i32::from(self.capturable(!us).has(square)));
            if piece.is_king() {
                sink.add(us, EXTRA_KING, 1);
                sink.add(us, WOUNDED_KING + level - 1, i32::from(level < full));
                let health = usize::from(level > 1) + usize::from(level == full);
                sink.add(us, KING_ATTACKED + health, i32::from(is_attacked));
                sink.add_danger(!us, KING_LEVEL_DANGER + level - 1, 1);
                let reach = self.army(us).reach(piece, occupied);
                let flights = reach & !self.capturable(us) & !theirs.attacks;
                sink.add(us, KING_FLIGHTS + flights.len().min(6) as usize, 1);
                if is_attacked {
                    sink.add(
                        us,
                        KING_HIT_THREATENED + 4 * left() + 2 * is_attacked_twice + to_move,
                        1,
                    );
                }
                continue;
            }
            if is_attacked {
                let case = 2 * left().min(2) + is_attacked_twice;
                let case = 2 * case + usize::from(info.sides[us].attacks.has(square));
                let case = 2 * case + usize::from(rank(us, square) == 6);
                sink.add(us, HIT_THREATENED + 2 * case + to_move, (value + 100) / 200);
            }
            if level == 1 {
                sink.add(us, KNOCKED_DOWN + 2 * rank(us, square) + to_move, (value + 100) / 200);
            }
            if level < full {
                wounded += 1;
                sink.add(
                    us,
                    HEALING_VALUE + full - level - 1,
                    (value - LEVEL_VALUES[level] + 25) / 50,
                );
            }
            if level == 1 && is_attacked {
                sink.add(us, REMOVABLE + to_move, value / 100);
            } else if theirs.attacks_twice.has(square) {
                sink.add(us, ATTACKED_TWICE + to_move, value / 100);
            }
        }
        if self.troop(!us).pieces().len() == 1
            && let Some(turns) = tablebase::estimate(self, us)
        {
            sink.add(us, WON_ENDING, 1);
            sink.add(us, WON_ENDING + 1, turns.into());
        }
        sink.add(us, WOUNDED_COUNT + 2 * wounded.min(3) + to_move, 1);
        sink.add_danger(
            us,
            HEAVY_PIECES + info.sides[us].more_valuable[2].len().min(3) as usize,
            1,
        );
        if let Some((own, other)) = self.king(us).first().zip(self.king(!us).first()) {
            let steps = distance(own, other) as usize;
            let has_more = self.troop(us).pieces().len() > self.troop(!us).pieces().len();
            sink.add(us, KINGS_APART + steps, to_move as i32);
            sink.add(us, KING_APPROACH + steps, i32::from(has_more));
        }
    }

    /// The retrograde analysis shows that one piece of levels 2 to 4 seldom beats even a lone King.
    #[inline]
    fn is_drawish(&self, leader: Color, _: &EvalInfo) -> bool {
        match self.troop(leader).pieces() {
            [_] => true,
            [first, second] => (2..=4).contains(&first.full().min(second.full())),
            _ => false,
        }
    }
}
