//! Legal moves. With no check, only castling asks what is attacked.

use super::{NotForKing2, Piece};
use crate::rules::base::castling::Castle;
use crate::rules::base::pawns;
use crate::rules::{Bitboard, Color, Move, MoveList, Square};

impl NotForKing2 {
    pub(super) fn add_moves(&self, moves: &mut MoveList) {
        self.add_travels(Bitboard::FULL, moves);
        self.add_castlings(moves);
        self.add_transformations(moves);
    }

    /// Adds the captures and promotions, in a game that is not over.
    pub fn add_captures(&self, moves: &mut MoveList) {
        self.add_travels(self.board.side(!self.state.turn), moves);
    }

    /// Adds the moves that end on a `wanted` square, promote or take en passant.
    #[inline(always)]
    fn add_travels(&self, wanted: Bitboard, moves: &mut MoveList) {
        let (us, occupied) = (self.state.turn, self.board.occupied());
        for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::Pawn) {
            for from in self.board.pieces(us, piece) {
                for to in piece.attacks(us, from, occupied) & !self.board.side(us) & wanted {
                    moves.push(Move::new(from, to));
                }
            }
        }
        let wanted = wanted | Bitboard::rank(us, 8);
        for from in self.board.pieces(us, Piece::Pawn) {
            let reach = pawns::reach(us, from, occupied, self.board.side(!us)) & wanted;
            pawns::each_move(us, from, reach, ['q', 'm', 'c', 'k'], |mv| moves.push(mv));
        }
        if let Some(to) = self.state.en_passant {
            moves.extend(self.en_passant_captures(to));
        }
    }

    fn add_castlings(&self, moves: &mut MoveList) {
        let us = self.state.turn;
        let rights = self.state.castling & self.board.side(us);
        for king in rights & self.kings(us) {
            for rook in rights & !self.kings(us) {
                let castle = Castle::new(king, rook);
                if castle.is_clear(self.board.occupied())
                    && !self.is_attacked(king, !us)
                    && !self.is_attacked(castle.rook_to, !us)
                {
                    moves.push(castle.to_move());
                }
            }
        }
    }

    fn add_transformations(&self, moves: &mut MoveList) {
        let (us, ready) = (self.state.turn, !self.waits.waiting());
        for compound in Piece::COMPOUNDS {
            for square in self.board.pieces(us, compound) & ready {
                moves.push(Move::transform(square, 'k'));
            }
            if self.kings(us).several() {
                for square in self.kings(us) & ready {
                    moves.push(Move::transform(square, compound.letter()));
                }
            }
        }
    }

    pub(super) fn is_attacked(&self, square: Square, by: Color) -> bool {
        let seen = |piece: Piece| piece.attacks(!by, square, self.board.occupied());
        Piece::ALL.into_iter().any(|piece| {
            let pieces = self.board.pieces(by, piece);
            pieces.any() && (seen(piece) & pieces).any()
        })
    }

    #[inline]
    pub(super) fn en_passant_captures(&self, to: Square) -> impl Iterator<Item = Move> {
        let us = self.state.turn;
        pawns::en_passant(us, to, self.board.pieces(us, Piece::Pawn))
    }
}
