//! The features that follow from the Pawns and Kings alone.

use super::super::features::{ActiveFeatures, FeatureGroup, feature_groups};
use super::perspective::{Perspective, steps};
use crate::engine::eval::info::from_edge;
use crate::engine::eval::king_safety::shelter_and_storm;
use crate::engine::eval::pawns;
use crate::rules::Color;
use crate::rules::games::chess::{Chess, Role};

feature_groups! {
    from 0;
    /// Whether the Kings are apart, then the King's rank and file.
    KING = [2, 8, 4];
    /// The offset between the Kings.
    KINGS = [8, 15];
    /// Whether the Kings are apart, then a Pawn's rank and file.
    PAWN = [2, 6, 8];
    /// A Pawn's rank and distance from the edge, what stands in its way and what supports it.
    PAWN_STATUS = [6, 4, 5, 7];
    /// Whether a Pawn is passed, and its offset from its own King; then from the other.
    BY_KING = [2, 8, 15];
    BY_OTHER_KING = [2, 8, 15];
    /// A passed Pawn's rank, and the steps of each King to its next square.
    PASSER_KINGS = [6, 7, 7];
    /// For each of the King's three files: its place among them, its distance from the edge, and the
    /// rank of each side's nearest Pawn that is not behind him.
    SHELTER = [3, 4, 6, 7];
    /// The files from the first Pawn to the last, the Pawns that are locked, and the open files.
    PAWN_SPREAD = [8, 5, 6];
}

#[inline(always)]
pub fn list(position: &Chess, us: Color, features: &mut ActiveFeatures) {
    let (board, view) = (position.board(), Perspective::of(position.board(), us));
    let (ours, theirs) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    features.add(KING, [view.apart, view.rank(view.king), view.file(view.king) - 4]);
    features.add(KINGS, view.offset(view.king, view.other_king).into());

    let (opposed, passed) = (pawns::front_span(!us, theirs), pawns::passed(position, us));
    let (locked, doubled) = (ours & theirs.ahead(!us), pawns::front_span(!us, ours));
    let (defended, phalanx) = (pawns::attacks(us, ours), pawns::beside(ours));
    let has_neighbour = pawns::beside(pawns::files(ours));
    let stopped = pawns::stopped(us, ours, theirs);
    for square in ours {
        let (rank, is_passed) = (view.rank(square) - 1, usize::from(passed.has(square)));
        let way = match () {
            _ if passed.has(square) => 4,
            _ if doubled.has(square) => 3,
            _ if locked.has(square) => 2,
            _ => usize::from(opposed.has(square)),
        };
        let support = match (defended.has(square), phalanx.has(square)) {
            (false, false) if has_neighbour.has(square) => 2 + usize::from(stopped.has(square)),
            (false, false) => usize::from(stopped.has(square)),
            (is_defended, is_phalanx) => 3 + usize::from(is_defended) + 2 * usize::from(is_phalanx),
        };
        features.add(PAWN, [view.apart, rank, view.file(square)]);
        features.add(PAWN_STATUS, [rank, from_edge(square.file()), way, support]);
        for (group, king) in [(BY_KING, view.king), (BY_OTHER_KING, view.other_king)] {
            let (files, ranks) = view.offset(square, king);
            features.add(group, [is_passed, files, ranks]);
        }
    }
    for square in passed {
        let next = square.up(us.forward());
        features.add(
            PASSER_KINGS,
            [view.rank(square) - 1, steps(view.king, next), steps(view.other_king, next)],
        );
    }
    for (file, [shelter, storm]) in shelter_and_storm(us, view.king, [ours, theirs]) {
        let aside = usize::from(file.abs_diff(view.king.file()));
        features.add(SHELTER, [aside, from_edge(file), shelter, storm]);
    }
    let files = pawns::files(ours).0 as u8;
    let width = (8 - files.leading_zeros()).saturating_sub(files.trailing_zeros() + 1);
    let open = (pawns::files(ours | theirs).0 as u8).count_zeros();
    features.add(PAWN_SPREAD, [width, locked.len(), open].map(|number| number as usize));
}
