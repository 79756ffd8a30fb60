//! One pass over the pieces: what each has by itself, and what each side's add up to.

use super::kind::{self, Class, FREEDOM, WEIGHTS_PER_KIND};
use super::weights::KINDS;
use super::{Evaluate, OPENING, Tally, pawns};
use crate::rules::base::attacks;
use crate::rules::{Bitboard, ByColor, Color, Square};

/// Pieces worth less than these are light, and middling. The others are heavy.
pub const LIGHT: i32 = 450;
pub const MIDDLING: i32 = 700;

/// What one side's pieces add up to.
#[derive(Clone, Copy, Default)]
pub struct Force {
    pub attacks: Bitboard,
    /// The squares attacked by at least two pieces.
    pub attacks_twice: Bitboard,
    /// The worth of all but Pawns and Kings.
    pub officers: i32,
    /// The squares attacked by Pawns, and by light, middling and heavy pieces.
    pub attacks_by: [Bitboard; 4],
    /// The pieces that are dearer than Pawns, than light pieces and than middling ones.
    pub dearer: [Bitboard; 3],
    /// The squares attacked by the pieces that check on each set of lines.
    pub attacks_on_lines: [Bitboard; 8],
}

pub struct Survey {
    pub forces: ByColor<Force>,
    /// From 0 in a bare ending to [`OPENING`].
    pub phase: i32,
}

/// How many King's steps apart two squares are.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> i32 {
    i32::from(a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())))
}

/// A square's rank as `color` counts it, from 0.
#[inline(always)]
pub fn rank(color: Color, square: Square) -> usize {
    (square.index() >> 3) ^ if matches!(color, Color::White) { 0 } else { 7 }
}

/// How far a rank or file is from the nearer edge.
#[inline(always)]
pub fn from_edge(line: u8) -> usize {
    usize::from(if line < 4 { line } else { line ^ 7 })
}

/// The nine squares round a King, moved in from the edge.
#[inline(always)]
pub fn court(king: Bitboard) -> Bitboard {
    king.first().map_or(Bitboard::EMPTY, |at| {
        let middle = Square::at(at.file().clamp(1, 6), at.rank().clamp(1, 6));
        attacks::king(middle) | middle.bit()
    })
}

impl Survey {
    #[inline(always)]
    pub fn take<G: Evaluate>(position: &G, tally: &mut impl Tally) -> Survey {
        let white = Force::muster(position, Color::White, tally);
        let black = Force::muster(position, Color::Black, tally);
        let phase = ((white.officers + black.officers) * OPENING / G::FULL_BOARD).min(OPENING);
        Survey { forces: ByColor([white, black]), phase }
    }
}

impl Force {
    #[inline(always)]
    fn muster<G: Evaluate>(position: &G, us: Color, tally: &mut impl Tally) -> Force {
        let mut force = Force::default();
        let (ours, guarded) = (position.pawns(us), pawns::attacks(!us, position.pawns(!us)));
        let stuck = pawns::stuck(us, ours, position.occupied());
        let open = !(stuck | position.king(us) | guarded);
        let besieged = court(position.king(!us)) & !pawns::attacks_twice(!us, position.pawns(!us));
        let kings = position.king(us).first().zip(position.king(!us).first());
        position.each_piece(
            us,
            #[inline(always)]
            |index, square, reach| {
                let (kind, at) = (&G::KINDS[index], KINDS + index * WEIGHTS_PER_KIND);
                tally.add(us, at + kind::VALUE, 1);
                tally.add(us, at + kind::RANK + rank(us, square), 1);
                tally.add(us, at + kind::FILE + from_edge(square.file()), 1);
                force.attacks_twice |= force.attacks & reach;
                force.attacks |= reach;
                match kind.class {
                    Class::Pawn => force.attacks_by[0] |= reach,
                    Class::King => {}
                    Class::Piece => {
                        force.enlist(kind.worth, square, reach);
                        force.attacks_on_lines[usize::from(kind.lines & 7)] |= reach;
                        let freedom = FREEDOM[(reach & open).len().min(31) as usize];
                        tally.add(us, at + kind::MOBILITY, freedom - 5);
                        tally.add(us, at + kind::ROOM + freedom as usize, 1);
                        tally.menace(us, at + kind::SIEGE, i32::from((reach & besieged).any()));
                        tally.menace(us, at + kind::SIEGE + 1, (reach & besieged).len() as i32);
                        if let Some((own, other)) = kings {
                            tally.add(us, at + kind::FROM_KINGS, distance(square, own) - 3);
                            tally.add(us, at + kind::FROM_KINGS + 1, distance(square, other) - 5);
                        }
                    }
                }
            },
        );
        force
    }

    #[inline(always)]
    fn enlist(&mut self, worth: i32, square: Square, reach: Bitboard) {
        self.officers += worth;
        let weight = usize::from(worth >= LIGHT) + usize::from(worth >= MIDDLING);
        self.attacks_by[1 + weight] |= reach;
        for dearer in &mut self.dearer[..=weight] {
            *dearer |= square.bit();
        }
    }
}
