//! One pass over the pieces: what each has by itself, and what each side's add up to.

use super::piece_type::{
    Category, FILE, KING_ATTACK, KING_DISTANCE, MOBILITY, MOBILITY_BUCKETS, MOBILITY_CURVE, RANK,
    VALUE, WEIGHTS_PER_TYPE,
};
use super::weights::PIECE_WEIGHTS;
use super::{Evaluate, MAX_PHASE, TermSink, pawns};
use crate::rules::base::attacks;
use crate::rules::{Bitboard, ByColor, Color, Square};

/// In any game, a piece worth less than the first counts as a minor piece, one worth less than the
/// second as a Rook, and any other as a Queen.
pub const MINOR_LIMIT: i32 = 450;
pub const ROOK_LIMIT: i32 = 700;

/// What one side's pieces add up to.
#[derive(Clone, Copy, Default)]
pub struct SideInfo {
    pub attacks: Bitboard,
    /// The squares attacked by at least two pieces.
    pub attacks_twice: Bitboard,
    /// The value of all but Pawns and Kings.
    pub non_pawn_material: i32,
    /// The squares attacked by Pawns, and by minor pieces, Rooks and Queens.
    pub attacks_by: [Bitboard; 4],
    /// The pieces that are worth more than Pawns, than minor pieces and than Rooks.
    pub more_valuable: [Bitboard; 3],
    /// The squares attacked by the pieces that check on each set of lines.
    pub attacks_on_lines: [Bitboard; 8],
}

pub struct EvalInfo {
    pub sides: ByColor<SideInfo>,
    /// From 0 in a bare endgame to [`MAX_PHASE`].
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
pub fn king_zone(king: Bitboard) -> Bitboard {
    king.first().map_or(Bitboard::EMPTY, |at| {
        let middle = Square::at(at.file().clamp(1, 6), at.rank().clamp(1, 6));
        attacks::king(middle) | middle.bit()
    })
}

impl EvalInfo {
    #[inline(always)]
    pub fn gather<G: Evaluate>(position: &G, sink: &mut impl TermSink) -> EvalInfo {
        let white = SideInfo::collect(position, Color::White, sink);
        let black = SideInfo::collect(position, Color::Black, sink);
        let material = white.non_pawn_material + black.non_pawn_material;
        let phase = (material * MAX_PHASE / G::MIDDLEGAME_MATERIAL).min(MAX_PHASE);
        EvalInfo { sides: ByColor([white, black]), phase }
    }
}

impl SideInfo {
    #[inline(always)]
    fn collect<G: Evaluate>(position: &G, us: Color, sink: &mut impl TermSink) -> SideInfo {
        let mut side = SideInfo::default();
        let (ours, guarded) = (position.pawns(us), pawns::attacks(!us, position.pawns(!us)));
        let immobile = pawns::immobile(us, ours, position.occupied());
        let open = !(immobile | position.king(us) | guarded);
        let enemy_zone =
            king_zone(position.king(!us)) & !pawns::attacks_twice(!us, position.pawns(!us));
        let kings = position.king(us).first().zip(position.king(!us).first());
        position.each_piece(
            us,
            #[inline(always)]
            |index, square, reach| {
                let (piece, at) =
                    (&G::PIECE_TYPES[index], PIECE_WEIGHTS + index * WEIGHTS_PER_TYPE);
                sink.add(us, at + VALUE, 1);
                sink.piece(us, index, square, reach);
                sink.add(us, at + RANK + rank(us, square), 1);
                sink.add(us, at + FILE + from_edge(square.file()), 1);
                side.attacks_twice |= side.attacks & reach;
                side.attacks |= reach;
                match piece.category {
                    Category::Pawn => side.attacks_by[0] |= reach,
                    Category::King => {}
                    Category::Piece => {
                        side.add_piece(piece.value, square, reach);
                        side.attacks_on_lines[usize::from(piece.lines & 7)] |= reach;
                        let bucket = MOBILITY_BUCKETS[(reach & open).len().min(31) as usize];
                        sink.add(us, at + MOBILITY, bucket - 5);
                        sink.add(us, at + MOBILITY_CURVE + bucket as usize, 1);
                        sink.add_danger(
                            us,
                            at + KING_ATTACK,
                            i32::from((reach & enemy_zone).any()),
                        );
                        sink.add_danger(
                            us,
                            at + KING_ATTACK + 1,
                            (reach & enemy_zone).len() as i32,
                        );
                        if let Some((own, other)) = kings {
                            sink.add(us, at + KING_DISTANCE, distance(square, own) - 3);
                            sink.add(us, at + KING_DISTANCE + 1, distance(square, other) - 5);
                        }
                    }
                }
            },
        );
        side
    }

    #[inline(always)]
    fn add_piece(&mut self, value: i32, square: Square, reach: Bitboard) {
        self.non_pawn_material += value;
        let weight = usize::from(value >= MINOR_LIMIT) + usize::from(value >= ROOK_LIMIT);
        self.attacks_by[1 + weight] |= reach;
        for more_valuable in &mut self.more_valuable[..=weight] {
            *more_valuable |= square.bit();
        }
    }
}
