//! The features for attacks: on pieces, on squares and on the King.

use super::super::features::{ActiveFeatures, FeatureGroup, feature_groups};
use super::attack_maps::AttackMaps;
use super::{activity, count};
use crate::engine::eval::info::king_zone;
use crate::engine::eval::king_safety::king_flank;
use crate::engine::eval::pawns;
use crate::engine::eval::threats::CENTRE;
use crate::rules::base::attacks;
use crate::rules::games::chess::{Chess, Pieces, Role};
use crate::rules::{Bitboard, Color, Position};

feature_groups! {
    from activity::END;
    /// An attacked piece's role, its cheapest attacker, its defence (none, pieces or a Pawn), whether
    /// it is outnumbered, and whether we are to move.
    THREAT = [5, 6, 3, 2, 2];
    /// Pieces that a Pawn's safe step would attack, enemy Pawns and pieces pinned to the King, our
    /// pieces that hide a check, safe ways to attack the Queen, and whether we are to move.
    TACTICS = [3, 2, 2, 2, 3, 2];
    /// Squares that are contested, and that only we attack in the enemy's half and in the centre.
    SPACE = [8, 8, 5];
    /// Whether a Knight, Bishop, Rook and Queen can check safely, the other checks, whether we have a
    /// Queen, and whether we are to move.
    CHECKS = [2, 2, 2, 2, 3, 2, 2];
    /// Whether we have a Queen; by the enemy King, the weak squares and those attacked twice; and the
    /// squares that he can step to.
    KING_ZONE = [2, 5, 4, 5];
    /// On the enemy King's flank: our attacks, the squares that he holds, and his rights to castle.
    KING_FLANK = [10, 8, 3];
}

#[inline(always)]
pub fn list(position: &Chess, us: Color, maps: &AttackMaps, features: &mut ActiveFeatures) {
    let (board, to_move) = (position.board(), usize::from(position.state().turn == us));
    let (ours, theirs) = (&maps.sides[us], &maps.sides[!us]);
    let by_pawn = ours.by(Role::Pawn);
    let by_knight = by_pawn | ours.by(Role::Knight);
    let by_bishop = by_knight | ours.by(Role::Bishop);
    let by_rook = by_bishop | ours.by(Role::Rook);
    let by_queen = by_rook | ours.by(Role::Queen);
    let outnumbered = ours.twice & !theirs.twice;
    for square in board.side(!us) & !board.kind(Role::King) & ours.all {
        let among = |set: Bitboard| usize::from(set.has(square));
        let victim = board.kind_at(square).map_or(0, |role| role as usize);
        let cheaper = among(by_pawn) + among(by_knight) + among(by_bishop) + among(by_rook);
        let defence = among(theirs.all) + among(theirs.by(Role::Pawn));
        features.add(
            THREAT,
            [victim, 5 - cheaper - among(by_queen), defence, among(outnumbered), to_move],
        );
    }
    list_tactics(board, us, maps, to_move, features);
    let held = theirs.by(Role::Pawn) | theirs.twice & !ours.twice;
    let (contested, controlled) = (ours.all & theirs.all & !held, ours.all & !theirs.all);
    let invaded = count(controlled & pawns::half(!us));
    features.add(SPACE, [count(contested) / 2, invaded.div_ceil(2), count(controlled & CENTRE)]);
    list_king_attack(position, us, maps, to_move, features);
}

#[inline(always)]
fn list_tactics(
    board: &Pieces,
    us: Color,
    maps: &AttackMaps,
    to_move: usize,
    features: &mut ActiveFeatures,
) {
    let (ours, theirs, occupied) = (&maps.sides[us], &maps.sides[!us], board.occupied());
    let pieces = board.side(!us) & !board.kind(Role::Pawn);
    let steps = pawns::pushes(us, board.pieces(us, Role::Pawn), occupied);
    let safe = !theirs.by(Role::Pawn) & (ours.all | !theirs.all);
    let pushed = count(pawns::attacks(us, steps & safe) & pieces);
    let (rooks, bishops) = board.sliders(us);
    let between = attacks::pinned(board.king(!us), rooks, bishops, occupied);
    let hunts = board.pieces(!us, Role::Queen).first().map_or(Bitboard::EMPTY, |queen| {
        let sliding = attacks::bishop(queen, occupied) & ours.by(Role::Bishop)
            | attacks::rook(queen, occupied) & ours.by(Role::Rook);
        let safe = !board.side(us) & !theirs.by(Role::Pawn) & !theirs.twice;
        (attacks::knight(queen) & ours.by(Role::Knight) | sliding & ours.twice) & safe
    });
    let pinned = |set: Bitboard| usize::from((between & set).any());
    let (pawns, hiding) = (board.pieces(!us, Role::Pawn), board.side(us) & !board.kind(Role::Pawn));
    features.add(
        TACTICS,
        [pushed, pinned(pawns), pinned(pieces), pinned(hiding), count(hunts), to_move],
    );
}

#[inline(always)]
fn list_king_attack(
    position: &Chess,
    us: Color,
    maps: &AttackMaps,
    to_move: usize,
    features: &mut ActiveFeatures,
) {
    let (board, ours, theirs) = (position.board(), &maps.sides[us], &maps.sides[!us]);
    let (king, has_queen) = (board.king(!us), usize::from(board.pieces(us, Role::Queen).any()));
    let by_royals = theirs.by(Role::King) | theirs.by(Role::Queen);
    let weak = ours.all & !theirs.twice & (!theirs.all | by_royals);
    let safe = !theirs.all | weak & ours.twice;
    let straight = attacks::rook(king, board.occupied()) & !board.side(us);
    let diagonal = attacks::bishop(king, board.occupied()) & !board.side(us);
    let knight = attacks::knight(king) & !board.side(us) & ours.by(Role::Knight);
    let (bishop, rook) = (diagonal & ours.by(Role::Bishop), straight & ours.by(Role::Rook));
    let queen = (straight | diagonal) & ours.by(Role::Queen) & !theirs.by(Role::Queen);
    let can = |checks: Bitboard| usize::from((checks & safe).any());
    let risky = count((knight | bishop | rook) & !safe);
    features
        .add(CHECKS, [can(knight), can(bishop), can(rook), can(queen), risky, has_queen, to_move]);

    let (king_zone, flights) =
        (king_zone(king.bit()), attacks::king(king) & !board.side(!us) & !ours.all);
    features.add(
        KING_ZONE,
        [has_queen, count(king_zone & weak), count(king_zone & ours.twice), count(flights)],
    );
    let king_flank = king_flank(!us, king);
    let attacks = count(king_flank & ours.all) + count(king_flank & ours.twice);
    let held = count(king_flank & theirs.all).saturating_sub(7);
    features
        .add(KING_FLANK, [attacks / 2, held, count(position.state().castling & board.side(!us))]);
}
