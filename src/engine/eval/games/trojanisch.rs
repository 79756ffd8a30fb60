//! Das Trojanische Spiel: buried pieces, what they become when carried, and stacks as targets.

use super::chess::{self, BISHOP_ROOK_PRIORS, ORTHODOX, orthodox_value};
use super::prelude::*;
use crate::engine::eval::info::rank;
use crate::rules::games::chess::Role;
use crate::rules::games::trojanisch::{Stack, Trojanisch};
use crate::rules::{Move, MoveList};

terms! {
    from VARIANT;
    /// A covered piece, by its role.
    BURIED_VALUE: Material = [(90, 110), (290, 350), (300, 360), (460, 560), (880, 1080)];
    /// The piece next under the top, which one move sets free; by its role.
    NEXT_UP = [(0, 0), (5, 0), (5, 0), (5, 0), (5, 0)];
    /// Each piece that lies deeper than that.
    DEEP = [(-12, -8)];
    /// A buried Pawn, by the role of the piece that can carry it toward the last rank.
    CARRIED_PAWN = [(-15, -15), (5, 15), (5, 20), (15, 45), (20, 55)];
    /// A buried Pawn, by its rank. On the last it promotes as soon as it is uncovered.
    BURIED_PAWN_RANK = [(0, 0), (0, 0), (0, 0), (5, 5), (10, 15), (15, 25), (25, 40), (150, 200)];
    /// A carried Pawn while the side has no Queen, so that it can become one.
    QUEEN_TO_COME = [(50, 70)];
    /// For each 100 buried in a stack under attack: with the attacker to move, and with its owner.
    STACK_ATTACKED = [(-20, -20), (-6, -6)];
    BISHOPS_AND_ROOKS = BISHOP_ROOK_PRIORS;
}

#[inline]
fn stack_value(mut stack: Stack) -> i32 {
    let mut value = 0;
    while let Some(role) = stack.top() {
        value += orthodox_value(role);
        stack = stack.split(1).1;
    }
    value
}

impl Tactics for Trojanisch {
    const SEARCH: SearchParams = SearchParams::variant(100);

    #[inline]
    fn occupied(&self) -> Bitboard {
        self.board().tops().occupied()
    }

    #[inline]
    fn capturable(&self, color: Color) -> Bitboard {
        self.board().tops().side(color)
    }

    #[inline]
    fn pawns(&self, color: Color) -> Bitboard {
        self.board().tops().pieces(color, Role::Pawn)
    }

    #[inline]
    fn king(&self, color: Color) -> Bitboard {
        self.board().tops().pieces(color, Role::King)
    }

    #[inline]
    fn value_at(&self, square: Square) -> i32 {
        stack_value(self.board().at(square))
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        self.board().tops().attackers(square, color, occupied)
    }

    /// A Pawn can become only a piece that has been lost, so any may be the best there is.
    #[inline]
    fn promotion_gain(letter: char) -> i32 {
        Role::from_letter(letter).map_or(0, |role| orthodox_value(role) - 100)
    }

    /// The pieces carried, and those that they land on.
    #[inline]
    fn value_at_risk(&self, mv: Move) -> i32 {
        let stack = self.board().at(mv.from());
        let carried = stack_value(mv.part().map_or(stack, |n| stack.split(n).0));
        carried
            + if self.capturable(self.state().turn).has(mv.to()) {
                self.value_at(mv.to())
            } else {
                0
            }
    }

    #[inline]
    fn generate_captures(&self, moves: &mut MoveList) {
        self.add_captures(moves);
    }
}

impl Evaluate for Trojanisch {
    const PIECE_TYPES: &'static [PieceType] = &ORTHODOX;
    const TERMS: &'static [Term] = TERMS;
    const MIDDLEGAME_MATERIAL: i32 = 5_500;

    fitted!("trojanisch");
    trained!("trojanisch");

    #[inline(always)]
    fn each_piece(&self, color: Color, visit: impl FnMut(usize, Square, Bitboard)) {
        chess::each_orthodox(self.board().tops(), color, visit);
    }

    fn material(&self, color: Color) -> i32 {
        let (board, tops) = (self.board(), self.board().tops());
        let mut sum = 0;
        self.each_piece(color, |kind, _, _| sum += Self::PIECE_TYPES[kind].value);
        let covered = (board.tall() & tops.side(color)).into_iter();
        sum + covered.map(|square| stack_value(board.covered(square))).sum::<i32>()
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
        let (board, tops) = (self.board(), self.board().tops());
        let officers = (tops.pieces(us, Role::Bishop), tops.pieces(us, Role::Rook));
        chess::count_bishops_and_rooks(self, us, officers, BISHOPS_AND_ROOKS, sink);
        let (mut has_queen, mut carries_pawn) = (tops.pieces(us, Role::Queen).any(), false);
        for square in board.tall() & tops.side(us) {
            let (top, mut rest) =
                (tops.kind_at(square).unwrap_or(Role::Pawn), board.covered(square));
            if info.sides[!us].attacks.has(square) {
                let to_move = usize::from(self.state().turn == us);
                sink.add(us, STACK_ATTACKED + to_move, stack_value(rest) / 100);
            }
            sink.add(us, NEXT_UP + rest.top().map_or(0, |role| role as usize), 1);
            sink.add(us, DEEP, i32::from(rest.len()) - 1);
            while let Some(role) = rest.top() {
                sink.add(us, BURIED_VALUE + role as usize, 1);
                if role == Role::Pawn {
                    sink.add(us, CARRIED_PAWN + top as usize, 1);
                    sink.add(us, BURIED_PAWN_RANK + rank(us, square), 1);
                    carries_pawn |= top != Role::Pawn;
                }
                has_queen |= role == Role::Queen;
                rest = rest.split(1).1;
            }
        }
        sink.add(us, QUEEN_TO_COME, i32::from(carries_pawn && !has_queen));
    }

    #[inline]
    fn is_drawish(&self, leader: Color, info: &EvalInfo) -> bool {
        self.board().tall().is_empty()
            && chess::cannot_force_mate(self.board().tops(), leader, info)
    }
}
