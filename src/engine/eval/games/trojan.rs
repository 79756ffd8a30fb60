//! Trojan Chess: Horses with and without riders, the riders that they could fetch, and Princes.

use super::chess::{self, BISHOP, BISHOP_ROOK_PRIORS, KING, PAWN, QUEEN, ROOK};
use super::prelude::*;
use crate::rules::base::attacks;
use crate::rules::games::trojan::{Compound, Piece, Trojan, grasshopper};

/// In the order of [`Piece`], then what the options make of the last two.
const PIECE_TYPES: [PieceType; 13] = [
    PAWN,
    PieceType::piece("knight", 400, LEAPING),
    BISHOP,
    ROOK,
    QUEEN,
    KING,
    PieceType::piece("horse", 200, 0),
    PieceType::piece("prince", 220, 0),
    PieceType::piece("absolute knight", 310, LEAPING),
    PieceType::king("royal knight", 150),
    PieceType::piece("archbishop", 1_100, DIAGONAL | LEAPING),
    PieceType::king("royal unicorn", 200),
    PieceType::piece("chancellor", 1_150, STRAIGHT | LEAPING),
];

terms! {
    from VARIANT;
    /// An unused spare Horse: while it must wait, and once it may come in.
    SPARE_HORSE_VALUE: Material = [(60, 60), (140, 140)];
    /// An empty Horse that can have a Pawn or Prince on it in one move: by a leap, or by a step.
    RIDER_AT_HAND = [(35, 35), (20, 20)];
    /// An empty Horse with no Pawn or Prince left to ride it.
    NO_RIDER_LEFT = [(-80, -120)];
    /// A Knight that can set its Pawn down as a Prince in one move.
    PRINCE_IN_REACH = [(10, 15)];
    /// An empty Horse that can become an Absolute Knight in one move.
    ABSOLUTE_IN_REACH = [(30, 40)];
    BISHOPS_AND_ROOKS = BISHOP_ROOK_PRIORS;
}

#[inline(always)]
fn type_of(position: &Trojan, piece: Piece) -> usize {
    let is_other = match piece {
        Piece::MountedKing => position.options().unicorn,
        Piece::MountedQueen => position.options().queen == Some(Compound::Chancellor),
        _ => false,
    };
    piece as usize + 2 * usize::from(is_other)
}

#[inline(always)]
fn reach(position: &Trojan, piece: Piece, color: Color, from: Square) -> Bitboard {
    let (occupied, options) = (position.board().occupied(), position.options());
    match piece {
        Piece::Pawn => attacks::pawn(color, from),
        Piece::Bishop => attacks::bishop(from, occupied),
        Piece::Rook => attacks::rook(from, occupied),
        Piece::Queen => attacks::queen(from, occupied),
        Piece::King => attacks::king(from),
        Piece::Horse => Bitboard::EMPTY,
        Piece::Prince => attacks::ferz(from),
        Piece::MountedKing if options.unicorn => attacks::king(from) | grasshopper(from, occupied),
        Piece::Knight | Piece::AbsoluteKnight | Piece::MountedKing => attacks::knight(from),
        Piece::MountedQueen if options.queen == Some(Compound::Chancellor) => {
            attacks::knight(from) | attacks::rook(from, occupied)
        }
        Piece::MountedQueen => attacks::knight(from) | attacks::bishop(from, occupied),
    }
}

impl Tactics for Trojan {
    #[inline]
    fn occupied(&self) -> Bitboard {
        self.board().occupied()
    }

    #[inline]
    fn capturable(&self, color: Color) -> Bitboard {
        self.board().side(color) & !self.board().kind(Piece::Horse)
    }

    #[inline]
    fn pawns(&self, color: Color) -> Bitboard {
        self.board().pieces(color, Piece::Pawn)
    }

    #[inline]
    fn king(&self, color: Color) -> Bitboard {
        self.kings(color)
    }

    /// An empty Horse cannot be captured, so it risks nothing wherever it goes.
    #[inline]
    fn value_at(&self, square: Square) -> i32 {
        match self.board().kind_at(square) {
            None | Some(Piece::Horse) => 0,
            Some(Piece::King | Piece::MountedKing) => KING_VALUE,
            Some(piece) => PIECE_TYPES[type_of(self, piece)].value,
        }
    }

    #[inline]
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        self.attackers(square, color, occupied)
    }
}

impl Evaluate for Trojan {
    const PIECE_TYPES: &'static [PieceType] = &PIECE_TYPES;
    const TERMS: &'static [Term] = TERMS;
    const MIDDLEGAME_MATERIAL: i32 = 6_400;

    fitted!("trojan");

    #[inline(always)]
    fn each_piece(&self, color: Color, mut visit: impl FnMut(usize, Square, Bitboard)) {
        for piece in Piece::ALL {
            for square in self.board().pieces(color, piece) {
                visit(type_of(self, piece), square, reach(self, piece, color, square));
            }
        }
    }

    #[inline(always)]
    fn variant_terms(&self, us: Color, _: &EvalInfo, sink: &mut impl TermSink) {
        let ours = |piece| self.board().pieces(us, piece);
        chess::count_bishops_and_rooks(
            self,
            us,
            (ours(Piece::Bishop), ours(Piece::Rook)),
            BISHOPS_AND_ROOKS,
            sink,
        );
        if self.has_spare(us) {
            sink.add(us, SPARE_HORSE_VALUE + usize::from(self.may_use_spare(us)), 1);
        }
        let (riders, empty) = (ours(Piece::Pawn) | ours(Piece::Prince), !self.board().occupied());
        let far = (Bitboard::rank(us, 7) | Bitboard::rank(us, 8)) & empty;
        for horse in ours(Piece::Horse) {
            let leaps = attacks::knight(horse);
            sink.add(us, RIDER_AT_HAND, i32::from((leaps & riders).any()));
            sink.add(us, RIDER_AT_HAND + 1, i32::from((attacks::wazir(horse) & riders).any()));
            sink.add(us, NO_RIDER_LEFT, i32::from(riders.is_empty()));
            let may_turn = self.options().absolute_knight && (leaps & far).any();
            sink.add(us, ABSOLUTE_IN_REACH, i32::from(may_turn));
        }
        let stops = (far | far.ahead(!us)) & empty;
        for knight in ours(Piece::Knight) {
            sink.add(us, PRINCE_IN_REACH, i32::from((attacks::knight(knight) & stops).any()));
        }
    }

    /// Empty Horses capture nothing, so one minor piece beside them does not mate.
    #[inline]
    fn is_drawish(&self, leader: Color, _: &EvalInfo) -> bool {
        let ours = |piece| self.board().pieces(leader, piece);
        let fighters = self.capturable(leader) & !self.kings(leader);
        !fighters.several() && fighters == ours(Piece::Bishop) | ours(Piece::AbsoluteKnight)
    }
}
