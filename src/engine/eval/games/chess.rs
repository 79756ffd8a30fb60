//! Orthodox chess, and what the games with its pieces share.

use super::prelude::*;
use crate::engine::eval::network::{Network, Structures};
use crate::engine::eval::survey::rank;
use crate::engine::eval::{CLASSES, FULL_PROSPECTS, pawns, weigh};
use crate::rules::base::attacks;
use crate::rules::games::chess::{Chess, Pieces, Role};
use crate::rules::{Move, MoveList};

pub const PAWN: Kind = Kind::pawn("pawn", 100);
pub const KNIGHT: Kind = Kind::piece("knight", 330, LEAPING);
pub const BISHOP: Kind = Kind::piece("bishop", 340, DIAGONAL);
pub const ROOK: Kind = Kind::piece("rook", 520, STRAIGHT);
pub const QUEEN: Kind = Kind::piece("queen", 1_000, STRAIGHT | DIAGONAL);
pub const KING: Kind = Kind::king("king", 0);
/// In the order of [`Role`].
pub const ORTHODOX: [Kind; 6] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];

/// Guesses for the row that [`count_officers`] counts: Bishops on both colours, a Rook on a file
/// with no Pawn of its own, one on a file with none at all, and a Pawn on a lone Bishop's colour.
pub const OFFICER_GUESSES: [(i32, i32); 4] = [(25, 50), (14, 8), (20, 0), (-2, -5)];

terms! {
    from OWN;
    OFFICERS = OFFICER_GUESSES;
    /// On a square from the 4th rank on that a Pawn defends and none can attack: a Knight, a
    /// Bishop, and nothing as yet, with a Knight's leap to it.
    OUTPOST = [(28, 16), (24, 4), (10, 6)];
    /// A Knight or Bishop just behind a Pawn.
    SCREENED = [(6, 8)];
    /// A Pawn that is blocked on a Bishop's colour.
    BAD_BISHOP = [(-3, -6)];
    /// A Bishop that sees two of the four central squares.
    LONG_DIAGONAL = [(16, 4)];
    /// For each Knight, Bishop, Rook and Queen: each own Pawn beyond five, then each locked one.
    WITH_PAWNS = [(2, 4), (0, 2), (-2, 2), (0, 0), (2, 4), (0, -2), (-2, -3), (0, -4)];
    /// Two Knights, and two Rooks.
    TWINS = [(-4, -6), (-12, -10)];
    /// A Rook on a passed Pawn's file behind it: its own, and the enemy's.
    ROOK_BEHIND = [(8, 20), (0, 16)];
    /// An enemy Pawn or piece that is pinned to the King; then one of ours that hides a check.
    PINS = [(4, 4), (20, 20), (40, 30)];
    /// Safe squares from which a Knight, Bishop or Rook would attack the enemy Queen.
    QUEEN_HUNT = [(8, 4), (10, 8), (10, 6)];
    /// Each Rook that may still castle.
    CASTLING = [(18, 0)];
    /// Each role on each square, beyond its rank and file, with its King's wing on the right.
    SQUARES = [(0, 0); 6 * 64];
}

/// Counts what Bishops and Rooks gain from each other and from the Pawns, in the row at `at`.
#[inline(always)]
pub fn count_officers(
    position: &impl Tactics,
    us: Color,
    (bishops, rooks): (Bitboard, Bitboard),
    at: usize,
    tally: &mut impl Tally,
) {
    let ours = position.pawns(us);
    match ((bishops & Bitboard::LIGHT).any(), (bishops & !Bitboard::LIGHT).any()) {
        (true, true) => tally.add(us, at, 1),
        (true, false) => tally.count(us, at + 3, ours & Bitboard::LIGHT),
        (false, true) => tally.count(us, at + 3, ours & !Bitboard::LIGHT),
        (false, false) => {}
    }
    let unblocked = rooks & !pawns::files(ours);
    tally.count(us, at + 1, unblocked);
    tally.count(us, at + 2, unblocked & !pawns::files(position.pawns(!us)));
}

/// Gives each of a side's orthodox pieces, as [`Evaluate::each_piece`] does.
#[inline(always)]
pub fn each_orthodox(board: &Pieces, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
    for square in board.pieces(color, Role::Pawn) {
        visit(Role::Pawn as usize, square, attacks::pawn(color, square));
    }
    each_officer(
        board,
        color,
        #[inline(always)]
        |role, square, squares| visit(role as usize, square, squares),
    );
    for square in board.pieces(color, Role::King) {
        visit(Role::King as usize, square, attacks::king(square));
    }
}

/// Gives each of a side's Knights, Bishops, Rooks and Queens, with what it attacks. Bishops and
/// Rooks see through Queens, and Rooks through their own side's Rooks.
#[inline(always)]
pub fn each_officer(board: &Pieces, color: Color, mut visit: impl FnMut(Role, Square, Bitboard)) {
    let all = board.occupied();
    let without_queens = all & !board.kind(Role::Queen);
    macro_rules! each {
        ($($role:ident through $occupied:expr),*) => {$(
            for square in board.pieces(color, Role::$role) {
                visit(Role::$role, square, Role::$role.attacks(color, square, $occupied));
            }
        )*};
    }
    each!(Knight through all, Bishop through without_queens);
    each!(Rook through without_queens & !board.pieces(color, Role::Rook));
    each!(Queen through all);
}

/// What an orthodox piece is worth in an exchange.
#[inline]
pub fn orthodox_worth(role: Role) -> i32 {
    if role == Role::King { PRICELESS } else { ORTHODOX[role as usize].worth }
}

/// Whether a side has no Pawn, and less than a Rook more than the other or just two Knights.
#[inline]
pub fn cannot_force_mate(board: &Pieces, leader: Color, survey: &Survey) -> bool {
    let (ours, theirs) = (survey.forces[leader].officers, survey.forces[!leader].officers);
    board.pieces(leader, Role::Pawn).is_empty() && (ours - theirs < 400 || ours == 2 * KNIGHT.worth)
}

impl Tactics for Chess {
    #[inline]
    fn occupied(&self) -> Bitboard {
        self.board().occupied()
    }

    #[inline]
    fn prey(&self, color: Color) -> Bitboard {
        self.board().side(color)
    }

    #[inline]
    fn pawns(&self, color: Color) -> Bitboard {
        self.board().pieces(color, Role::Pawn)
    }

    #[inline]
    fn king(&self, color: Color) -> Bitboard {
        self.board().pieces(color, Role::King)
    }

    #[inline]
    fn worth(&self, square: Square) -> i32 {
        self.board().kind_at(square).map_or(0, orthodox_worth)
    }

    #[inline]
    fn takers(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        self.board().attackers(square, color, occupied)
    }

    #[inline]
    fn class(&self, mv: Move) -> usize {
        self.board().kind_at(mv.from()).map_or(0, |role| role as usize)
    }

    #[inline]
    fn dangers(&self) -> [Bitboard; CLASSES] {
        let (board, them) = (self.board(), !self.state().turn);
        let by = |role: Role| {
            let reach = |all, square| all | role.attacks(them, square, board.occupied());
            board.pieces(them, role).into_iter().fold(Bitboard::EMPTY, reach)
        };
        let (none, by_pawns) = (Bitboard::EMPTY, pawns::attacks(them, self.pawns(them)));
        let by_light = by_pawns | by(Role::Knight) | by(Role::Bishop);
        [none, by_pawns, by_pawns, by_light, by_light | by(Role::Rook), none]
    }

    #[inline]
    fn checks(&self) -> [Bitboard; CLASSES] {
        let (board, them) = (self.board(), !self.state().turn);
        let (king, occupied) = (board.king(them), board.occupied());
        let safe = !attacks::king(king) & !pawns::attacks(them, self.pawns(them));
        let bishop = attacks::bishop(king, occupied) & safe;
        let (knight, rook) = (attacks::knight(king) & safe, attacks::rook(king, occupied) & safe);
        [attacks::pawn(them, king), knight, bishop, rook, bishop | rook, Bitboard::EMPTY]
    }

    /// With no piece to spare there may be no move at all, which only the full list shows.
    #[inline]
    fn generate_gains(&self, moves: &mut MoveList) -> bool {
        let is_safe = self.has_spare_moves();
        if is_safe {
            self.add_captures(moves);
        }
        is_safe
    }
}

impl Evaluate for Chess {
    const KINDS: &'static [Kind] = &ORTHODOX;
    const TERMS: &'static [Term] = TERMS;

    fitted!("chess");

    /// The network is not asked about armies that no game can have. Nor has it learnt to corner a
    /// lone King, which is done by the weights: with a Rook or Queen, at a lead above all others.
    #[inline]
    fn by_network(&self, network: Option<&Network>, seen: &mut Structures) -> Option<i32> {
        const MATING: i32 = 1_500;
        let (board, us) = (self.board(), self.state().turn);
        let (ours, theirs) = (board.side(us).len(), board.side(!us).len());
        let is_hunt = ours.min(theirs) == 1;
        if is_hunt && (board.kind(Role::Rook) | board.kind(Role::Queen)).any() {
            return Some(weigh(self, Self::fitted()) + if ours == 1 { -MATING } else { MATING });
        }
        if is_hunt && board.kind(Role::Pawn).is_empty() || ours.max(theirs) > 16 {
            return None;
        }
        Some(network.unwrap_or_else(|| Network::trained()).evaluate(self, seen))
    }

    #[inline(always)]
    fn each_piece(&self, color: Color, visit: impl FnMut(usize, Square, Bitboard)) {
        each_orthodox(self.board(), color, visit);
    }

    #[inline(always)]
    fn own_terms(&self, us: Color, survey: &Survey, tally: &mut impl Tally) {
        let board = self.board();
        let ours = |role| board.pieces(us, role);
        count_officers(self, us, (ours(Role::Bishop), ours(Role::Rook)), OFFICERS, tally);
        count_light_pieces(board, us, survey, tally);
        count_lines(board, us, survey, tally);
        let locked = ours(Role::Pawn) & self.pawns(!us).ahead(!us);
        for (i, role) in
            [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].into_iter().enumerate()
        {
            let number = ours(role).len() as i32;
            tally.add(us, WITH_PAWNS + i, number * (ours(Role::Pawn).len() as i32 - 5));
            tally.add(us, WITH_PAWNS + 4 + i, number * locked.len() as i32);
        }
        tally.add(us, TWINS, i32::from(ours(Role::Knight).several()));
        tally.add(us, TWINS + 1, i32::from(ours(Role::Rook).several()));
        for (at, side) in [(ROOK_BEHIND, us), (ROOK_BEHIND + 1, !us)] {
            tally.count(us, at, ours(Role::Rook) & pawns::before(!side, pawns::passed(self, side)));
        }
        tally.count(us, CASTLING, ours(Role::Rook) & self.state().castling);
        let mirror = if board.king(us).file() < 4 { 7 } else { 0 };
        for square in board.side(us) {
            let role = board.kind_at(square).map_or(0, |role| role as usize);
            let place = 8 * rank(us, square) + usize::from(square.file() ^ mirror);
            tally.add(us, SQUARES + 64 * role + place, 1);
        }
    }

    #[inline]
    fn is_drawish(&self, leader: Color, survey: &Survey) -> bool {
        cannot_force_mate(self.board(), leader, survey)
    }

    /// A small lead counts for less with few Pawns, with all on one wing, and above all with
    /// Bishops on opposite colours.
    #[inline(always)]
    fn prospects(&self, leader: Color, survey: &Survey) -> i32 {
        let (ours, theirs) = (survey.forces[leader].officers, survey.forces[!leader].officers);
        if ours >= theirs + ROOK.worth {
            return FULL_PROSPECTS;
        }
        let (board, pawns) = (self.board(), self.pawns(leader).len() as i32);
        let bishops = Color::ALL.map(|color| board.pieces(color, Role::Bishop));
        let are_opposed = bishops.iter().all(|bishops| bishops.len() == 1)
            && (bishops[0] & Bitboard::LIGHT).any() != (bishops[1] & Bitboard::LIGHT).any();
        let (west, all) = (Bitboard(0x0f0f_0f0f_0f0f_0f0f), board.kind(Role::Pawn));
        let is_one_wing = (all & west).is_empty() || (all & !west).is_empty();
        let prospects = match are_opposed {
            true if ours + theirs == 2 * BISHOP.worth => 32 + 8 * pawns,
            true => 72 + 8 * pawns,
            false if theirs == 0 => FULL_PROSPECTS,
            false => 80 + 10 * pawns - 14 * i32::from(is_one_wing),
        };
        prospects.min(FULL_PROSPECTS)
    }
}

#[inline(always)]
fn count_light_pieces(board: &Pieces, us: Color, survey: &Survey, tally: &mut impl Tally) {
    const MIDDLE: Bitboard = Bitboard(0x0000_0018_1800_0000);
    let (knights, bishops) = (board.pieces(us, Role::Knight), board.pieces(us, Role::Bishop));
    let (ours, all_pawns) = (&survey.forces[us], board.kind(Role::Pawn));
    let beyond_reach = !pawns::span(!us, board.pieces(!us, Role::Pawn));
    let posts = ours.attacks_by[0] & beyond_reach & (pawns::half(!us) | Bitboard::rank(us, 4));
    tally.count(us, OUTPOST, knights & posts);
    tally.count(us, OUTPOST + 1, bishops & posts);
    tally.count(us, OUTPOST + 2, ours.attacks_on_lines[LEAPING as usize] & posts & !board.side(us));
    tally.count(us, SCREENED, (knights | bishops) & all_pawns.ahead(!us));
    let blocked = board.pieces(us, Role::Pawn) & board.occupied().ahead(!us);
    for bishop in bishops {
        let colour = if Bitboard::LIGHT.has(bishop) { Bitboard::LIGHT } else { !Bitboard::LIGHT };
        tally.count(us, BAD_BISHOP, blocked & colour);
        tally.add(
            us,
            LONG_DIAGONAL,
            i32::from((attacks::bishop(bishop, all_pawns) & MIDDLE).several()),
        );
    }
}

/// Counts what bears on the enemy King and Queen from afar.
#[inline(always)]
fn count_lines(board: &Pieces, us: Color, survey: &Survey, tally: &mut impl Tally) {
    let (ours, theirs, occupied) = (&survey.forces[us], &survey.forces[!us], board.occupied());
    let (rooks, bishops) = board.sliders(us);
    let between = attacks::pinned(board.king(!us), rooks, bishops, occupied);
    let (pawns, pieces) = (between & board.kind(Role::Pawn), between & !board.kind(Role::Pawn));
    tally.count(us, PINS, pawns & board.side(!us));
    tally.count(us, PINS + 1, pieces & board.side(!us));
    tally.count(us, PINS + 2, pieces & board.side(us));
    if let Some(queen) = board.pieces(!us, Role::Queen).first() {
        let safe = !board.side(us) & !theirs.attacks_by[0] & !theirs.attacks_twice;
        let by = |lines: u8| ours.attacks_on_lines[usize::from(lines)] & safe;
        let backed = ours.attacks_twice;
        tally.count(us, QUEEN_HUNT, attacks::knight(queen) & by(LEAPING));
        tally.count(us, QUEEN_HUNT + 1, attacks::bishop(queen, occupied) & by(DIAGONAL) & backed);
        tally.count(us, QUEEN_HUNT + 2, attacks::rook(queen, occupied) & by(STRAIGHT) & backed);
    }
}
