//! Orthodox chess, and what the games with its pieces share.

use super::prelude::*;
use crate::engine::eval::info::rank;
use crate::engine::eval::network::{self, Inputs, PawnCache, Shape, Simd};
use crate::engine::eval::{CLASSES, SCALE_NORMAL, evaluate_linear, pawns};
use crate::rules::base::attacks;
use crate::rules::games::chess::{Chess, Pieces, Role};
use crate::rules::{Move, MoveList};

pub const PAWN: PieceType = PieceType::pawn("pawn", 100);
pub const KNIGHT: PieceType = PieceType::piece("knight", 330, LEAPING);
pub const BISHOP: PieceType = PieceType::piece("bishop", 340, DIAGONAL);
pub const ROOK: PieceType = PieceType::piece("rook", 520, STRAIGHT);
pub const QUEEN: PieceType = PieceType::piece("queen", 1_000, STRAIGHT | DIAGONAL);
pub const KING: PieceType = PieceType::king("king", 0);
/// In the order of [`Role`].
pub const ORTHODOX: [PieceType; 6] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];

/// Priors for the row that [`count_bishops_and_rooks`] counts: Bishops on both colours, a Rook
/// on a half-open file, one on an open file, and a Pawn on a lone Bishop's colour.
pub const BISHOP_ROOK_PRIORS: [(i32, i32); 4] = [(25, 50), (14, 8), (20, 0), (-2, -5)];

terms! {
    from VARIANT;
    BISHOPS_AND_ROOKS = BISHOP_ROOK_PRIORS;
    /// On a square from the 4th rank on that a Pawn defends and none can attack: a Knight, a
    /// Bishop, and nothing as yet, with a Knight's leap to it.
    OUTPOST = [(28, 16), (24, 4), (10, 6)];
    /// A Knight or Bishop just behind a Pawn.
    MINOR_BEHIND_PAWN = [(6, 8)];
    /// A Pawn that is blocked on a Bishop's colour.
    BAD_BISHOP = [(-3, -6)];
    /// A Bishop that sees two of the four central squares.
    LONG_DIAGONAL = [(16, 4)];
    /// For each Knight, Bishop, Rook and Queen: each own Pawn beyond five, then each locked one.
    IMBALANCE = [(2, 4), (0, 2), (-2, 2), (0, 0), (2, 4), (0, -2), (-2, -3), (0, -4)];
    /// Two Knights, and two Rooks.
    REDUNDANCY = [(-4, -6), (-12, -10)];
    /// A Rook on a passed Pawn's file behind it: its own, and the enemy's.
    ROOK_BEHIND = [(8, 20), (0, 16)];
    /// An enemy Pawn or piece that is pinned to the King; then one of ours that hides a check.
    PINS = [(4, 4), (20, 20), (40, 30)];
    /// Safe squares from which a Knight, Bishop or Rook would attack the enemy Queen.
    THREATS_ON_QUEEN = [(8, 4), (10, 8), (10, 6)];
    /// Each Rook that may still castle.
    CASTLING = [(18, 0)];
    /// Each role on each square, beyond its rank and file, with its King's flank on the right.
    PIECE_SQUARE = [(0, 0); 6 * 64];
}

/// Counts what Bishops and Rooks gain from each other and from the Pawns, in the row at `at`.
#[inline(always)]
pub fn count_bishops_and_rooks(
    position: &impl Tactics,
    us: Color,
    (bishops, rooks): (Bitboard, Bitboard),
    at: usize,
    sink: &mut impl TermSink,
) {
    let ours = position.pawns(us);
    match ((bishops & Bitboard::LIGHT).any(), (bishops & !Bitboard::LIGHT).any()) {
        (true, true) => sink.add(us, at, 1),
        (true, false) => sink.count(us, at + 3, ours & Bitboard::LIGHT),
        (false, true) => sink.count(us, at + 3, ours & !Bitboard::LIGHT),
        (false, false) => {}
    }
    let unblocked = rooks & !pawns::files(ours);
    sink.count(us, at + 1, unblocked);
    sink.count(us, at + 2, unblocked & !pawns::files(position.pawns(!us)));
}

/// Gives each of a side's orthodox pieces, as [`Evaluate::each_piece`] does.
#[inline(always)]
pub fn each_orthodox(board: &Pieces, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
    for square in board.pieces(color, Role::Pawn) {
        visit(Role::Pawn as usize, square, attacks::pawn(color, square));
    }
    each_minor_and_major(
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
pub fn each_minor_and_major(
    board: &Pieces,
    color: Color,
    mut visit: impl FnMut(Role, Square, Bitboard),
) {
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
pub fn orthodox_value(role: Role) -> i32 {
    if role == Role::King { KING_VALUE } else { ORTHODOX[role as usize].value }
}

/// Whether a side has no Pawn, and less than a Rook more than the other or just two Knights.
#[inline]
pub fn cannot_force_mate(board: &Pieces, leader: Color, info: &EvalInfo) -> bool {
    let (ours, theirs) =
        (info.sides[leader].non_pawn_material, info.sides[!leader].non_pawn_material);
    board.pieces(leader, Role::Pawn).is_empty() && (ours - theirs < 400 || ours == 2 * KNIGHT.value)
}

impl Tactics for Chess {
    const SEARCH: SearchParams = SearchParams::ORTHODOX;

    #[inline]
    fn occupied(&self) -> Bitboard {
        self.board().occupied()
    }

    #[inline]
    fn capturable(&self, color: Color) -> Bitboard {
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
    fn value_at(&self, square: Square) -> i32 {
        self.board().kind_at(square).map_or(0, orthodox_value)
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        self.board().attackers(square, color, occupied)
    }

    #[inline]
    fn piece_class(&self, mv: Move) -> usize {
        self.board().kind_at(mv.from()).map_or(0, |role| role as usize)
    }

    #[inline]
    fn threats_by_lesser(&self) -> [Bitboard; CLASSES] {
        let (board, them) = (self.board(), !self.state().turn);
        let by = |role: Role| {
            let reach = |all, square| all | role.attacks(them, square, board.occupied());
            board.pieces(them, role).into_iter().fold(Bitboard::EMPTY, reach)
        };
        let (none, by_pawns) = (Bitboard::EMPTY, pawns::attacks(them, self.pawns(them)));
        let by_minors = by_pawns | by(Role::Knight) | by(Role::Bishop);
        [none, by_pawns, by_pawns, by_minors, by_minors | by(Role::Rook), none]
    }

    #[inline]
    fn check_squares(&self) -> [Bitboard; CLASSES] {
        let (board, them) = (self.board(), !self.state().turn);
        let (king, occupied) = (board.king(them), board.occupied());
        let safe = !attacks::king(king) & !pawns::attacks(them, self.pawns(them));
        let bishop = attacks::bishop(king, occupied) & safe;
        let (knight, rook) = (attacks::knight(king) & safe, attacks::rook(king, occupied) & safe);
        [attacks::pawn(them, king), knight, bishop, rook, bishop | rook, Bitboard::EMPTY]
    }

    #[inline]
    fn generate_captures(&self, moves: &mut MoveList) {
        self.add_captures(moves);
    }
}

impl Evaluate for Chess {
    const PIECE_TYPES: &'static [PieceType] = &ORTHODOX;
    const TERMS: &'static [Term] = TERMS;

    fitted!("chess");
    trained!("chess");

    fn shape() -> Shape {
        network::chess::shape()
    }

    fn inputs(&self) -> Inputs {
        network::chess::inputs(self)
    }

    /// The network is not asked about armies that no game can have. Nor has it learnt to corner a
    /// lone King, which is done by the weights: with a Rook or Queen, at a lead above all others.
    #[inline(always)]
    fn evaluate_network(&self, simd: impl Simd, network: &Network, cache: &mut PawnCache) -> i32 {
        const MOP_UP_BONUS: i32 = 1_500;
        let (board, us) = (self.board(), self.state().turn);
        let (ours, theirs) = (board.side(us).len(), board.side(!us).len());
        let has_lone_king = ours.min(theirs) == 1;
        if has_lone_king && (board.kind(Role::Rook) | board.kind(Role::Queen)).any() {
            return evaluate_linear(self, Self::fitted())
                + if ours == 1 { -MOP_UP_BONUS } else { MOP_UP_BONUS };
        }
        if has_lone_king && board.kind(Role::Pawn).is_empty() || ours.max(theirs) > 16 {
            return evaluate_linear(self, Self::fitted());
        }
        network::chess::evaluate(simd, network, self, cache)
    }

    #[inline(always)]
    fn each_piece(&self, color: Color, visit: impl FnMut(usize, Square, Bitboard)) {
        each_orthodox(self.board(), color, visit);
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
        let board = self.board();
        let ours = |role| board.pieces(us, role);
        count_bishops_and_rooks(
            self,
            us,
            (ours(Role::Bishop), ours(Role::Rook)),
            BISHOPS_AND_ROOKS,
            sink,
        );
        count_minor_pieces(board, us, info, sink);
        count_lines(board, us, info, sink);
        let locked = ours(Role::Pawn) & self.pawns(!us).ahead(!us);
        for (i, role) in
            [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].into_iter().enumerate()
        {
            let number = ours(role).len() as i32;
            sink.add(us, IMBALANCE + i, number * (ours(Role::Pawn).len() as i32 - 5));
            sink.add(us, IMBALANCE + 4 + i, number * locked.len() as i32);
        }
        sink.add(us, REDUNDANCY, i32::from(ours(Role::Knight).several()));
        sink.add(us, REDUNDANCY + 1, i32::from(ours(Role::Rook).several()));
        for (at, side) in [(ROOK_BEHIND, us), (ROOK_BEHIND + 1, !us)] {
            sink.count(
                us,
                at,
                ours(Role::Rook) & pawns::front_span(!side, pawns::passed(self, side)),
            );
        }
        sink.count(us, CASTLING, ours(Role::Rook) & self.state().castling);
        let mirror = if board.king(us).file() < 4 { 7 } else { 0 };
        for square in board.side(us) {
            let role = board.kind_at(square).map_or(0, |role| role as usize);
            let place = 8 * rank(us, square) + usize::from(square.file() ^ mirror);
            sink.add(us, PIECE_SQUARE + 64 * role + place, 1);
        }
    }

    #[inline]
    fn is_drawish(&self, leader: Color, info: &EvalInfo) -> bool {
        cannot_force_mate(self.board(), leader, info)
    }

    /// A small lead counts for less with few Pawns, with all on one wing, and above all with
    /// Bishops on opposite colours.
    #[inline(always)]
    fn scale_factor(&self, leader: Color, info: &EvalInfo) -> i32 {
        let (ours, theirs) =
            (info.sides[leader].non_pawn_material, info.sides[!leader].non_pawn_material);
        if ours >= theirs + ROOK.value {
            return SCALE_NORMAL;
        }
        let (board, pawns) = (self.board(), self.pawns(leader).len() as i32);
        let bishops = Color::ALL.map(|color| board.pieces(color, Role::Bishop));
        let are_opposed = bishops.iter().all(|bishops| bishops.len() == 1)
            && (bishops[0] & Bitboard::LIGHT).any() != (bishops[1] & Bitboard::LIGHT).any();
        let (west, all) = (Bitboard(0x0f0f_0f0f_0f0f_0f0f), board.kind(Role::Pawn));
        let is_one_wing = (all & west).is_empty() || (all & !west).is_empty();
        let scale_factor = match are_opposed {
            true if ours + theirs == 2 * BISHOP.value => 32 + 8 * pawns,
            true => 72 + 8 * pawns,
            false if theirs == 0 => SCALE_NORMAL,
            false => 80 + 10 * pawns - 14 * i32::from(is_one_wing),
        };
        scale_factor.min(SCALE_NORMAL)
    }
}

#[inline(always)]
fn count_minor_pieces(board: &Pieces, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    const MIDDLE: Bitboard = Bitboard(0x0000_0018_1800_0000);
    let (knights, bishops) = (board.pieces(us, Role::Knight), board.pieces(us, Role::Bishop));
    let (ours, all_pawns) = (&info.sides[us], board.kind(Role::Pawn));
    let beyond_reach = !pawns::attack_span(!us, board.pieces(!us, Role::Pawn));
    let posts = ours.attacks_by[0] & beyond_reach & (pawns::half(!us) | Bitboard::rank(us, 4));
    sink.count(us, OUTPOST, knights & posts);
    sink.count(us, OUTPOST + 1, bishops & posts);
    sink.count(us, OUTPOST + 2, ours.attacks_on_lines[LEAPING as usize] & posts & !board.side(us));
    sink.count(us, MINOR_BEHIND_PAWN, (knights | bishops) & all_pawns.ahead(!us));
    let blocked = board.pieces(us, Role::Pawn) & board.occupied().ahead(!us);
    for bishop in bishops {
        let colour = if Bitboard::LIGHT.has(bishop) { Bitboard::LIGHT } else { !Bitboard::LIGHT };
        sink.count(us, BAD_BISHOP, blocked & colour);
        sink.add(
            us,
            LONG_DIAGONAL,
            i32::from((attacks::bishop(bishop, all_pawns) & MIDDLE).several()),
        );
    }
}

/// Counts what bears on the enemy King and Queen from afar.
#[inline(always)]
fn count_lines(board: &Pieces, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
    let (ours, theirs, occupied) = (&info.sides[us], &info.sides[!us], board.occupied());
    let (rooks, bishops) = board.sliders(us);
    let between = attacks::pinned(board.king(!us), rooks, bishops, occupied);
    let (pawns, pieces) = (between & board.kind(Role::Pawn), between & !board.kind(Role::Pawn));
    sink.count(us, PINS, pawns & board.side(!us));
    sink.count(us, PINS + 1, pieces & board.side(!us));
    sink.count(us, PINS + 2, pieces & board.side(us));
    if let Some(queen) = board.pieces(!us, Role::Queen).first() {
        let safe = !board.side(us) & !theirs.attacks_by[0] & !theirs.attacks_twice;
        let by = |lines: u8| ours.attacks_on_lines[usize::from(lines)] & safe;
        let backed = ours.attacks_twice;
        sink.count(us, THREATS_ON_QUEEN, attacks::knight(queen) & by(LEAPING));
        sink.count(
            us,
            THREATS_ON_QUEEN + 1,
            attacks::bishop(queen, occupied) & by(DIAGONAL) & backed,
        );
        sink.count(
            us,
            THREATS_ON_QUEEN + 2,
            attacks::rook(queen, occupied) & by(STRAIGHT) & backed,
        );
    }
}
