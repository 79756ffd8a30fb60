//! Legal moves. A pin holds only a whole stack, since whatever stays behind still shields the King.

use std::iter::once;

use super::{PAWN_ARRIVES, PAWN_UNCOVERED, Stack, Trojanisch};
use crate::rules::base::castling::Castle;
use crate::rules::base::pawns::EN_PASSANT;
use crate::rules::base::{attacks, pawns};
use crate::rules::games::chess::Role;
use crate::rules::{Bitboard, Move, MoveList, Position, Square};

/// The pieces that a Pawn can become, and how many of each a side starts with.
const FULL_SET: [(Role, u32); 4] =
    [(Role::Queen, 1), (Role::Rook, 2), (Role::Bishop, 2), (Role::Knight, 2)];

impl Trojanisch {
    pub(super) fn add_moves(&self, moves: &mut MoveList) {
        let (us, tops) = (self.state.turn, self.board.tops());
        let checkers = tops.checkers(us);
        let castles = |castle: Castle| {
            let rook_is_alone = !self.board.tall().has(castle.rook);
            rook_is_alone.then(|| castle.to_move())
        };
        tops.add_king_moves(&self.state, checkers.any(), castles, moves);
        self.add_others(checkers, Bitboard::FULL, moves);
    }

    /// Adds the legal captures and promotions, among some other legal moves.
    pub fn add_captures(&self, moves: &mut MoveList) {
        let (us, tops) = (self.state.turn, self.board.tops());
        tops.add_king_steps(us, tops.side(!us), moves);
        self.add_others(tops.checkers(us), tops.side(!us), moves);
    }

    /// Adds the moves of all but the King that end on a `wanted` square, take en passant or may promote.
    #[inline(always)]
    fn add_others(&self, checkers: Bitboard, wanted: Bitboard, moves: &mut MoveList) {
        let (us, tops) = (self.state.turn, self.board.tops());
        let (king, last_ranks) = (tops.king(us), Bitboard::rank(us, 7) | Bitboard::rank(us, 8));
        if let Some(crossed) = self.state.en_passant {
            moves.extend(self.en_passant_moves(crossed));
        }
        let targets = match checkers.first() {
            Some(_) if checkers.several() => return,
            Some(checker) => attacks::between(king, checker) | checkers,
            None => !king.bit(),
        };
        let (rooks, bishops) = tops.sliders(!us);
        let pinned = attacks::pinned(king, rooks, bishops, tops.occupied());
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Pawn] {
            for from in tops.pieces(us, role) {
                let wanted = if last_ranks.has(from) { Bitboard::FULL } else { wanted };
                let reach = self.reach(role, from) & targets & wanted;
                let free = if pinned.has(from) { reach & attacks::line(king, from) } else { reach };
                self.add_stack_moves(role, from, None, free, moves);
                for n in 1..=self.board.covered(from).len() {
                    self.add_stack_moves(role, from, Some(n), reach, moves);
                }
            }
        }
    }

    /// Where a top piece can go, own pieces included.
    #[inline]
    fn reach(&self, role: Role, from: Square) -> Bitboard {
        let (us, tops) = (self.state.turn, self.board.tops());
        let attacked = role.attacks(us, from, tops.occupied());
        match role {
            Role::Pawn => {
                pawns::steps(us, from, tops.occupied()) & !tops.side(!us)
                    | attacked & tops.side(!us)
            }
            _ => attacked,
        }
    }

    /// Adds the moves to `targets` of the top `part` pieces, or with `None` of the whole stack.
    #[inline]
    fn add_stack_moves(
        &self,
        role: Role,
        from: Square,
        part: Option<u8>,
        targets: Bitboard,
        moves: &mut MoveList,
    ) {
        let last_rank = Bitboard::rank(self.state.turn, 8);
        let uncovered =
            part.filter(|_| last_rank.has(from)).map(|n| self.board.at(from).split(n).1);
        let uncovered = uncovered.filter(|rest| rest.top() == Some(Role::Pawn));
        for to in targets {
            let mv = Move::new(from, to).with_part(part.unwrap_or(0));
            if let Some(leaving) = uncovered {
                self.add_promotions(mv.with_tag(PAWN_UNCOVERED), leaving, moves);
            } else if role == Role::Pawn && last_rank.has(to) {
                self.add_promotions(mv.with_tag(PAWN_ARRIVES), self.landed(mv), moves);
            } else {
                moves.push(mv);
            }
        }
    }

    /// The stack that a move makes on its destination, before any promotion.
    pub(super) fn landed(&self, mv: Move) -> Stack {
        let (moving, _) = self.parts(mv);
        let is_own = self.board.tops().side(self.state.turn).has(mv.to());
        if is_own { moving.on(self.board.at(mv.to())) } else { moving }
    }

    fn add_promotions(&self, mv: Move, leaving: Stack, moves: &mut MoveList) {
        let before = moves.len();
        moves.extend(self.replacements(leaving).map(|role| mv.with_letter(role.letter())));
        // With no piece to take, the square is left empty, which may open a line to the King.
        if moves.len() == before && self.keeps_king_safe(mv) {
            moves.push(mv);
        }
    }

    /// The pieces that the side to move is short of, once `leaving` has left the board.
    pub(super) fn replacements(&self, leaving: Stack) -> impl Iterator<Item = Role> {
        FULL_SET.into_iter().filter_map(move |(role, full)| {
            (self.board.count(self.state.turn, role) - leaving.count(role) < full).then_some(role)
        })
    }

    /// Whether a promoting move could have brought in another piece.
    pub(super) fn promotes_by_choice(&self, mv: Move) -> bool {
        let leaving = if mv.tag() == PAWN_ARRIVES { self.landed(mv) } else { self.parts(mv).1 };
        self.replacements(leaving).count() > 1
    }

    /// The legal captures en passant. Each is tried, as it may uncover an enemy piece.
    pub(super) fn en_passant_moves(&self, crossed: Square) -> impl Iterator<Item = Move> {
        let us = self.state.turn;
        let takers = attacks::pawn(!us, crossed) & self.board.tops().pieces(us, Role::Pawn);
        let moves_of = move |from: Square| {
            let whole = Move::new(from, crossed).with_tag(EN_PASSANT);
            once(whole).chain((1..=self.board.covered(from).len()).map(move |n| whole.with_part(n)))
        };
        takers.into_iter().flat_map(moves_of).filter(|&mv| self.keeps_king_safe(mv))
    }

    /// Tries a move on a copy. Kept out of line, since `play` comes back here after a double step.
    #[inline(never)]
    fn keeps_king_safe(&self, mv: Move) -> bool {
        self.play(mv).board.tops().checkers(self.state.turn).is_empty()
    }
}
