//! Where leapers and sliders reach. All tables are built at compile time.

use super::{Bitboard, Color, Square};

/// A step in files and ranks.
pub type Offset = (i8, i8);

pub const ORTHOGONAL: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const DIAGONAL: [Offset; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const KNIGHT_LEAPS: [Offset; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// For each square, the squares that these leaps reach.
pub const fn leap_table(leaps: &[Offset]) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut i = 0;
    while i < 64 * leaps.len() {
        let (files, ranks) = leaps[i / 64];
        if let Some(to) = Square::new((i % 64) as u8).offset(files, ranks) {
            table[i % 64].0 |= to.bit().0;
        }
        i += 1;
    }
    table
}

/// The squares along `step`, up to and including the first that is occupied.
const fn walk(from: Square, step: Offset, occupied: u64) -> u64 {
    let (mut reached, mut at) = (0, from);
    while let Some(next) = at.offset(step.0, step.1) {
        reached |= next.bit().0;
        if occupied & next.bit().0 != 0 {
            break;
        }
        at = next;
    }
    reached
}

const fn walk_both_ways(from: Square, step: Offset, occupied: u64) -> u64 {
    walk(from, step, occupied) | walk(from, (-step.0, -step.1), occupied)
}

const fn line_table(step: Offset) -> [u64; 64] {
    let mut table = [0; 64];
    let mut i = 0;
    while i < 64 {
        table[i] = walk_both_ways(Square::new(i as u8), step, 0);
        i += 1;
    }
    table
}

static KNIGHT: [Bitboard; 64] = leap_table(&KNIGHT_LEAPS);
static WAZIR: [Bitboard; 64] = leap_table(&ORTHOGONAL);
static FERZ: [Bitboard; 64] = leap_table(&DIAGONAL);
static PAWN: [[Bitboard; 64]; 2] =
    [leap_table(&[(-1, 1), (1, 1)]), leap_table(&[(-1, -1), (1, -1)])];
static RANKS: [u64; 64] = line_table((1, 0));
static FILES: [u64; 64] = line_table((0, 1));
static RISING: [u64; 64] = line_table((1, 1));
static FALLING: [u64; 64] = line_table((1, -1));

// Sliders use kindergarten bitboards: one multiplication gathers the six inner squares of a line
// into an index, so the tables take 8 KB and need no start-up work.
const FILE_A: u64 = Bitboard::file(0).0;
const GATHER_ACROSS: u64 = Bitboard::file(1).0;
const GATHER_UP: u64 = 0x0004_0810_2040_8000;

/// By file and index: the reach along the first rank, copied to every rank.
static ACROSS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 512 {
        let from = Square::at((i / 64) as u8, 0);
        table[i / 64][i % 64] = walk_both_ways(from, (1, 0), (i as u64 % 64) << 1) * FILE_A;
        i += 1;
    }
    table
};

/// By rank and index: the reach along the a-file.
static UP: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 512 {
        let (mut occupied, mut bit) = (0u64, 0);
        while bit < 6 {
            occupied |= ((i as u64 >> bit) & 1) << (8 * (bit + 1));
            bit += 1;
        }
        let index = (occupied.wrapping_mul(GATHER_UP) >> 58) as usize;
        table[i / 64][index] = walk_both_ways(Square::at(0, (i / 64) as u8), (0, 1), occupied);
        i += 1;
    }
    table
};

#[inline]
fn across(from: Square, line: u64, occupied: Bitboard) -> u64 {
    let index = (occupied.0 & line).wrapping_mul(GATHER_ACROSS) >> 58;
    ACROSS[from.file() as usize][index as usize] & line
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

/// The squares beside `from`: one step along a rank or file.
#[inline]
pub fn wazir(from: Square) -> Bitboard {
    WAZIR[from.index()]
}

/// The squares one diagonal step from `from`.
#[inline]
pub fn ferz(from: Square) -> Bitboard {
    FERZ[from.index()]
}

#[inline]
pub fn king(from: Square) -> Bitboard {
    wazir(from) | ferz(from)
}

/// Every square on the ranks in front of `from`, as `color` sees it.
#[inline]
pub fn ahead(color: Color, from: Square) -> Bitboard {
    let shift = 8 * from.rank();
    Bitboard(color.fold(!0xff << shift, !(u64::MAX << shift)))
}

/// The squares on which a Pawn captures.
#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    PAWN[color as usize][from.index()]
}

#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let (rising, falling) = (RISING[from.index()], FALLING[from.index()]);
    Bitboard(across(from, rising, occupied) | across(from, falling, occupied))
}

#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let index = ((occupied.0 >> from.file()) & FILE_A).wrapping_mul(GATHER_UP) >> 58;
    let up = UP[from.rank() as usize][index as usize] << from.file();
    Bitboard(up | across(from, RANKS[from.index()], occupied))
}

#[inline]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// For two squares on one rank, file or diagonal: that whole line. Otherwise nothing.
static LINE: [[Bitboard; 64]; 64] = {
    let mut table = [[Bitboard::EMPTY; 64]; 64];
    let mut i = 0;
    while i < 4096 {
        let (a, b) = (i / 64, i % 64);
        let lines = [RANKS[a], FILES[a], RISING[a], FALLING[a]];
        let mut n = 0;
        while n < 4 {
            if lines[n] & (1 << b) != 0 {
                table[a][b] = Bitboard(lines[n] | 1 << a);
            }
            n += 1;
        }
        i += 1;
    }
    table
};

/// The whole rank, file or diagonal through two squares; empty if they share none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    LINE[a.index()][b.index()]
}

/// The squares strictly between two on one line; empty if they share none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let span = line(a, b).0 & ((!0 << a.index()) ^ (!0 << b.index()));
    Bitboard(span & span.wrapping_sub(1))
}

/// The pieces that alone stand between `royal` and one of these enemy sliders.
#[inline]
pub fn pinned(royal: Square, rooks: Bitboard, bishops: Bitboard, occupied: Bitboard) -> Bitboard {
    let i = royal.index();
    let snipers = Bitboard(rooks.0 & (RANKS[i] | FILES[i]) | bishops.0 & (RISING[i] | FALLING[i]));
    let mut pinned = Bitboard::EMPTY;
    for sniper in snipers {
        let blockers = between(royal, sniper) & occupied;
        if !blockers.several() {
            pinned |= blockers;
        }
    }
    pinned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_reach_what_a_walk_reaches() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let occupied = Bitboard(rng.u64(..) & rng.u64(..));
            for from in Square::all() {
                let walked = |steps: [Offset; 4]| {
                    Bitboard(steps.iter().fold(0, |all, &step| all | walk(from, step, occupied.0)))
                };
                assert_eq!(rook(from, occupied), walked(ORTHOGONAL));
                assert_eq!(bishop(from, occupied), walked(DIAGONAL));
            }
        }
    }

    #[test]
    fn between_leaves_out_both_ends() {
        let square = |name| Square::parse(name).unwrap();
        let inner = square("b2").bit() | square("c3").bit();
        assert_eq!(between(square("a1"), square("d4")), inner);
        assert_eq!(between(square("d4"), square("a1")), inner);
        assert!(between(square("a1"), square("b3")).is_empty());
    }
}
