//! What attacks what, and whether a move leaves the mover's Maharajahs safe.

use super::{NotForKing1, Piece};
use crate::rules::base::{attacks, pawns};
use crate::rules::{Bitboard, Color, Move, Square};

impl Piece {
    /// The squares that it attacks, or if `crowned` that a Maharajah does.
    #[inline]
    pub(super) fn reach(
        self,
        crowned: bool,
        color: Color,
        from: Square,
        occupied: Bitboard,
    ) -> Bitboard {
        match self {
            _ if crowned => attacks::queen(from, occupied) | attacks::knight(from),
            Piece::Pawn => attacks::pawn(color, from),
            Piece::Knight => attacks::knight(from),
            Piece::Bishop => attacks::bishop(from, occupied),
            Piece::Rook => attacks::rook(from, occupied),
            Piece::Warrior => attacks::king(from),
        }
    }
}

impl NotForKing1 {
    /// The squares that the piece of `color` on `from` attacks.
    #[inline(always)]
    pub fn reach(&self, color: Color, from: Square) -> Bitboard {
        let reach =
            |piece: Piece| piece.reach(self.crowned.has(from), color, from, self.board.occupied());
        self.board.kind_at(from).map_or(Bitboard::EMPTY, reach)
    }

    /// Every square that `color` attacks.
    #[inline]
    pub(super) fn attacked_by(&self, color: Color) -> Bitboard {
        let pieces = self.board.side(color).into_iter();
        pieces.fold(Bitboard::EMPTY, |all, from| all | self.reach(color, from))
    }

    /// What `color` attacks a square with once the pieces stand on `occupied` and `taken` is gone.
    /// A Maharajah has all the moves of what he was, so he may count as that piece too.
    #[inline]
    pub fn attackers(
        &self,
        color: Color,
        square: Square,
        occupied: Bitboard,
        taken: Bitboard,
    ) -> Bitboard {
        let kind = |piece| self.board.kind(piece);
        let crowned = self.maharajahs_without(color, taken);
        let attackers = attacks::knight(square) & (kind(Piece::Knight) | crowned)
            | attacks::rook(square, occupied) & (kind(Piece::Rook) | crowned)
            | attacks::bishop(square, occupied) & (kind(Piece::Bishop) | crowned)
            | attacks::king(square) & kind(Piece::Warrior)
            | attacks::pawn(!color, square) & kind(Piece::Pawn);
        attackers & self.board.side(color) & !taken
    }

    #[inline]
    pub(super) fn is_checked(&self, color: Color) -> bool {
        let attacked =
            |royal| self.attackers(!color, royal, self.board.occupied(), Bitboard::EMPTY).any();
        self.maharajahs(color).into_iter().any(attacked)
    }

    /// Whether the mover's Maharajahs on `royals` are safe after a move, which is not made.
    #[inline]
    pub(super) fn keeps_safe(&self, royals: Bitboard, mv: Move) -> bool {
        let (us, from, to) = (self.state.turn, mv.from(), mv.to());
        let victim = pawns::victim(us, mv).bit();
        let occupied = self.board.occupied() & !from.bit() & !victim | to.bit();
        let mut ends = royals.into_iter().map(|royal| if royal == from { to } else { royal });
        !ends.any(|square| self.attackers(!us, square, occupied, victim).any())
    }

    /// The legal captures en passant on `to`.
    #[inline]
    pub(super) fn en_passant_captures(&self, to: Square) -> impl Iterator<Item = Move> {
        let us = self.state.turn;
        pawns::en_passant(us, to, self.board.pieces(us, Piece::Pawn))
            .filter(move |&mv| self.keeps_safe(self.maharajahs(us), mv))
    }
}
