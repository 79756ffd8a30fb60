//! Orthodox chess.

mod explain;
mod generate;
mod kit;
mod pieces;
pub mod plain;
mod refusal;
#[cfg(test)]
mod tests;
mod text;

pub use pieces::Pieces;
pub use text::START;

pub use crate::rules::base::Role;

use crate::rules::base::castling::Castle;
use crate::rules::base::pawns::EN_PASSANT;
use crate::rules::base::{State, pawns};
use crate::rules::{Bitboard, Color, Move, MoveList, Position, Square};

/// The tag of a move that castles. [`Castle::of`] cannot read it, as its id does not name the Rook.
const CASTLES: u8 = 1;

#[derive(Clone, Copy, Debug)]
pub struct Chess {
    board: Pieces,
    state: State,
}

/// The castling that a King's move of two squares stands for.
#[inline]
fn castle_of(mv: Move) -> Option<Castle> {
    let corner = || Square::at(if mv.to() > mv.from() { 7 } else { 0 }, mv.from().rank());
    (mv.tag() == CASTLES).then(|| Castle::new(mv.from(), corner()))
}

impl Chess {
    #[inline]
    pub fn board(&self) -> &Pieces {
        &self.board
    }

    fn bishops_share_a_colour(&self) -> bool {
        let bishops = self.board.kind(Role::Bishop);
        (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty()
    }

    /// Sets the en passant square, if a Pawn can legally capture there.
    #[inline]
    fn offer_en_passant(&mut self, crossed: Option<Square>) {
        self.state.en_passant = crossed.filter(|&square| self.en_passant_takers(square).any());
    }
}

impl Position for Chess {
    #[inline]
    fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    fn key(&self) -> u64 {
        self.board.key() ^ self.state.key()
    }

    fn generate(&self, moves: &mut MoveList) {
        self.add_moves(moves);
    }

    #[inline(always)]
    fn play(&self, mv: Move) -> Chess {
        let mut next = *self;
        let (us, from, to) = (self.state.turn, mv.from(), mv.to());
        let role = next.board.take(from).expect("a legal move starts at a piece");
        let captured = next.board.take(pawns::victim(us, mv));
        next.board.put(to, us, mv.letter().and_then(Role::from_letter).unwrap_or(role));
        next.state.castling &= !(from.bit() | to.bit());
        next.state.end_turn(role == Role::Pawn || captured.is_some());
        if role == Role::Pawn {
            next.offer_en_passant(pawns::crossed(us, from, to));
        } else if role == Role::King {
            next.state.castling &= !Bitboard::rank(us, 1);
            if let Some(castle) = castle_of(mv) {
                next.board.take(castle.rook);
                next.board.put(castle.rook_to, us, Role::Rook);
            }
        }
        next
    }

    fn with_turn_passed(&self) -> Chess {
        let mut next = *self;
        next.state.end_turn(false);
        next
    }

    #[inline]
    fn in_check(&self) -> bool {
        self.board.checkers(self.state.turn).any()
    }

    fn is_dead(&self) -> bool {
        let others = self.board.occupied() & !self.board.kind(Role::King);
        others == self.board.kind(Role::Bishop) && self.bishops_share_a_colour()
            || others == self.board.kind(Role::Knight) && !others.several()
    }

    /// FIDE 6.9: only if some series of legal moves could end in mate, judged by the material.
    fn wins_on_time(&self, color: Color) -> bool {
        let kind = |role| self.board.kind(role);
        let [own, other] = [color, !color].map(|side| self.board.side(side) & !kind(Role::King));
        if own.is_empty() {
            false
        } else if own == own & kind(Role::Knight) && !own.several() {
            // A Queen that hems in her King can always take the Knight that checks him.
            (other & !kind(Role::Queen)).any()
        } else if own == own & kind(Role::Bishop) {
            // A Rook or Queen that hems in the King can always block the check.
            !self.bishops_share_a_colour() || (kind(Role::Pawn) | kind(Role::Knight)).any()
        } else {
            true
        }
    }
}
