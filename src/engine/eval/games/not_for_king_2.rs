//! It's not a job for King, Game II: spare Kings, and the wait before a piece can become one.

use super::chess::{self, BISHOP, BISHOP_ROOK_PRIORS, KING, KNIGHT, PAWN, QUEEN, ROOK};
use super::prelude::*;
use crate::rules::MoveList;
use crate::rules::base::attacks;
use crate::rules::games::not_for_king_2::{NotForKing2, Piece};

/// In the order of [`Piece`], then a King who is not the last.
const PIECE_TYPES: [PieceType; 9] = [
    KING,
    QUEEN,
    PieceType::piece("marshal", 960, STRAIGHT | LEAPING),
    PieceType::piece("cardinal", 880, DIAGONAL | LEAPING),
    ROOK,
    BISHOP,
    KNIGHT,
    PAWN,
    PieceType::king("spare king", 0),
];
const SPARE_KING: usize = 8;
const SPARE_KING_MATERIAL: i32 = 850;

terms! {
    from VARIANT;
    /// Each King beyond the first, who can become a strong piece.
    SPARE_KING_VALUE: Material = [(780, 950)];
    /// With one King: having a strong piece that could become a second now, or only after a wait.
    HEIR = [(30, 20), (10, 5)];
    /// Each turn that a spare King must still wait.
    KING_WAITS = [(-8, -10)];
    /// The last King under attack, and a King who is not the last.
    KING_ATTACKED = [(-40, -25), (-30, -30)];
    /// Part of the last King's danger: his heir is ready, must wait 1, 2 or 3 turns, or there is none.
    HEIR_DANGER = [(0, 0); 5];
    /// By the number of Kings and strong pieces, which can become each other.
    ROYALS = [(0, 0); 5];
    /// Against several Kings, each square beside one that we attack and no other piece defends.
    PRESSURE = [(5, 0)];
    BISHOPS_AND_ROOKS = BISHOP_ROOK_PRIORS;
}

/// Whether the last King of `color` is attacked.
#[inline]
fn is_king_capturable(position: &NotForKing2, color: Color) -> bool {
    let attacked = |king| position.attackers_to(king, !color, position.occupied()).any();
    position.king(color).first().is_some_and(attacked)
}

impl Tactics for NotForKing2 {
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
        self.board().pieces(color, Piece::Pawn)
    }

    /// Only a last King needs shelter.
    #[inline]
    fn king(&self, color: Color) -> Bitboard {
        let kings = self.board().pieces(color, Piece::King);
        if kings.several() { Bitboard::EMPTY } else { kings }
    }

    #[inline]
    fn value_at(&self, square: Square) -> i32 {
        match self.board().piece_at(square) {
            Some((color, Piece::King)) if self.king(color).any() => KING_VALUE,
            Some((_, Piece::King)) => SPARE_KING_MATERIAL,
            piece => piece.map_or(0, |(_, piece)| PIECE_TYPES[piece as usize].value),
        }
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let kind = |piece| self.board().kind(piece);
        let (queens, marshals) = (kind(Piece::Queen), kind(Piece::Marshal));
        let cardinals = kind(Piece::Cardinal);
        let attackers_to = attacks::rook(square, occupied)
            & (kind(Piece::Rook) | queens | marshals)
            | attacks::bishop(square, occupied) & (kind(Piece::Bishop) | queens | cardinals)
            | attacks::knight(square) & (kind(Piece::Knight) | marshals | cardinals)
            | attacks::king(square) & kind(Piece::King)
            | attacks::pawn(!color, square) & kind(Piece::Pawn);
        attackers_to & self.board().side(color)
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
        self.board().pieces(self.state().turn, Piece::King).is_empty()
    }

    #[inline]
    fn generate_captures(&self, moves: &mut MoveList) {
        self.add_captures(moves);
    }
}

impl Evaluate for NotForKing2 {
    const PIECE_TYPES: &'static [PieceType] = &PIECE_TYPES;
    const TERMS: &'static [Term] = TERMS;
    const MIDDLEGAME_MATERIAL: i32 = 5_200;

    fitted!("not-for-king-2");

    #[inline(always)]
    fn each_piece(&self, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
        let has_spare = self.king(color).is_empty();
        for piece in Piece::ALL {
            let kind = if piece == Piece::King && has_spare { SPARE_KING } else { piece as usize };
            for square in self.board().pieces(color, piece) {
                visit(kind, square, piece.attacks(color, square, self.occupied()));
            }
        }
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
        let ours = |piece| self.board().pieces(us, piece);
        chess::count_bishops_and_rooks(
            self,
            us,
            (ours(Piece::Bishop), ours(Piece::Rook)),
            BISHOPS_AND_ROOKS,
            sink,
        );
        let (kings, waits) = (ours(Piece::King), self.waits());
        let attacked = kings & info.sides[!us].attacks;
        sink.count(us, KING_ATTACKED + usize::from(kings.several()), attacked);
        let heirs = ours(Piece::Queen) | ours(Piece::Marshal) | ours(Piece::Cardinal);
        let soonest = |set: Bitboard| set.into_iter().map(|square| waits.at(square)).min();
        sink.add(us, ROYALS + ((kings | heirs).len() as usize).clamp(1, 5) - 1, 1);
        if kings.several() {
            sink.add(us, SPARE_KING_VALUE, kings.len() as i32 - 1);
            sink.add(us, KING_WAITS, soonest(kings).map_or(0, i32::from));
            let beside =
                kings.into_iter().fold(Bitboard::EMPTY, |all, king| all | attacks::king(king));
            sink.count(
                !us,
                PRESSURE,
                beside & info.sides[!us].attacks & !info.sides[us].attacks_twice,
            );
        } else {
            sink.add_danger(!us, HEIR_DANGER + soonest(heirs).map_or(4, usize::from), 1);
            let must_wait = (heirs & !waits.waiting()).is_empty();
            sink.add(us, HEIR + usize::from(must_wait), i32::from(heirs.any()));
        }
    }
}
