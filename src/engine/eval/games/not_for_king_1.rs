//! It's not a job for King, Game I: Maharajahs and their flights, and the points that settle draws.

use super::chess::{self, BISHOP, BISHOP_ROOK_PRIORS, KNIGHT, PAWN, ROOK};
use super::prelude::*;
use crate::rules::Reason;
use crate::rules::games::not_for_king_1::{NotForKing1, Piece};

/// In the order of [`Piece`], then the Maharajah.
const PIECE_TYPES: [PieceType; 6] = [
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    PieceType::piece("warrior", 320, 0),
    PieceType::piece("maharajah", 400, 0),
];
const MAHARAJAH: usize = 5;

terms! {
    from VARIANT;
    /// What a Maharajah would turn back into: a Knight, Bishop, Rook or Warrior.
    FORMER_VALUE: Material = [(-40, -60), (-30, -50), (130, 150), (-40, -60)];
    /// By the number of Maharajahs. One piece can attack two, and only one can flee.
    MAHARAJAHS = [(0, 0), (60, 80), (40, 80), (-40, 0)];
    /// Each Maharajah, by the squares to which he could flee.
    FLIGHTS = [(-120, -150), (-60, -80), (-30, -45), (-12, -20), (-5, -8), (0, 0)];
    /// A Maharajah under attack.
    CHECKED = [(-25, -25)];
    /// Having transformed, and so being unable to on the next turn.
    RESTING = [(-8, -8)];
    /// One piece besides Pawns, which cannot be crowned; and none.
    FEW_PIECES = [(-80, -100), (-150, -200)];
    /// Being the side that a repetition or the clock would make the winner.
    AHEAD_ON_POINTS = [(30, 80)];
    BISHOPS_AND_ROOKS = BISHOP_ROOK_PRIORS;
}

impl Tactics for NotForKing1 {
    const SEARCH: SearchParams = SearchParams::variant(100);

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

    /// A Maharajah is safe by his flights, not by a shelter.
    #[inline]
    fn king(&self, _: Color) -> Bitboard {
        Bitboard::EMPTY
    }

    #[inline]
    fn value_at(&self, square: Square) -> i32 {
        match self.board().piece_at(square) {
            Some((color, _)) if self.maharajahs(color).has(square) => KING_VALUE,
            piece => piece.map_or(0, |(_, piece)| PIECE_TYPES[piece as usize].value),
        }
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        self.attackers(color, square, occupied, Bitboard::EMPTY)
    }

    #[inline]
    fn promotion_gain(letter: char) -> i32 {
        if letter == 'r' { 400 } else { 0 }
    }

    #[inline]
    fn is_lost(&self) -> bool {
        self.capturable(self.state().turn).is_empty()
    }

    /// A side with no move loses, so a lone piece is often short of them.
    #[inline]
    fn has_non_pawn_material(&self) -> bool {
        self.officers(self.state().turn).several()
    }
}

impl Evaluate for NotForKing1 {
    const PIECE_TYPES: &'static [PieceType] = &PIECE_TYPES;
    const TERMS: &'static [Term] = TERMS;
    const MIDDLEGAME_MATERIAL: i32 = 5_600;

    fitted!("not-for-king-1");

    #[inline(always)]
    fn each_piece(&self, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
        let crowned = self.maharajahs(color);
        for piece in Piece::ALL {
            for square in self.board().pieces(color, piece) {
                let kind = if crowned.has(square) { MAHARAJAH } else { piece as usize };
                visit(kind, square, self.reach(color, square));
            }
        }
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, info: &EvalInfo, sink: &mut impl TermSink) {
        let (crowned, attacked) = (self.maharajahs(us), info.sides[!us].attacks);
        let plain = |piece| self.board().pieces(us, piece) & !crowned;
        chess::count_bishops_and_rooks(
            self,
            us,
            (plain(Piece::Bishop), plain(Piece::Rook)),
            BISHOPS_AND_ROOKS,
            sink,
        );
        sink.add(us, MAHARAJAHS + crowned.len().min(3) as usize, 1);
        sink.count(us, CHECKED, crowned & attacked);
        for square in crowned {
            let former = self.board().kind_at(square).map_or(1, |piece| piece as usize);
            sink.add(us, FORMER_VALUE + former - 1, 1);
            let flights = self.reach(us, square) & !self.capturable(us) & !attacked;
            sink.add(us, FLIGHTS + flights.len().min(5) as usize, 1);
        }
        sink.add(us, RESTING, i32::from(self.is_resting(us)));
        if !self.officers(us).several() {
            sink.add(us, FEW_PIECES + usize::from(self.officers(us).is_empty()), 1);
        }
        sink.add(
            us,
            AHEAD_ON_POINTS,
            i32::from(self.settle(Reason::Repetition).winner == Some(us)),
        );
    }
}
