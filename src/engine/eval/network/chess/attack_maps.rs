//! What each side's pieces attack.

use crate::engine::eval::games::each_minor_and_major;
use crate::engine::eval::pawns;
use crate::rules::base::attacks;
use crate::rules::games::chess::{Pieces, Role};
use crate::rules::{Bitboard, ByColor, Color};

#[derive(Clone, Copy)]
pub struct Attacks {
    pub all: Bitboard,
    /// By at least two pieces.
    pub twice: Bitboard,
    by_role: [Bitboard; 6],
}

impl Attacks {
    #[inline(always)]
    pub fn by(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by_role[role as usize] |= squares;
    }
}

pub struct AttackMaps<'a> {
    pub sides: ByColor<Attacks>,
    /// For each square with a Knight, Bishop, Rook or Queen.
    pub from: &'a [Bitboard; 64],
}

impl<'a> AttackMaps<'a> {
    #[inline(always)]
    pub fn of(board: &Pieces, from: &'a mut [Bitboard; 64]) -> AttackMaps<'a> {
        let white = attacks_of(board, Color::White, from);
        let black = attacks_of(board, Color::Black, from);
        AttackMaps { sides: ByColor([white, black]), from }
    }
}

#[inline(always)]
fn attacks_of(board: &Pieces, us: Color, from: &mut [Bitboard; 64]) -> Attacks {
    let pawns = board.pieces(us, Role::Pawn);
    let twice = pawns::attacks_twice(us, pawns);
    let mut side = Attacks { all: Bitboard::EMPTY, twice, by_role: [Bitboard::EMPTY; 6] };
    side.add(Role::Pawn, pawns::attacks(us, pawns));
    side.add(Role::King, attacks::king(board.king(us)));
    each_minor_and_major(
        board,
        us,
        #[inline(always)]
        |role, square, squares| {
            from[square.index()] = squares;
            side.add(role, squares);
        },
    );
    side
}
