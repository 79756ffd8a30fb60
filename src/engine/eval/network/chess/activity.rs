//! The features for where the pieces stand and what they can do.

use super::super::features::{ActiveFeatures, FeatureGroup, feature_groups};
use super::attack_maps::AttackMaps;
use super::perspective::{Perspective, steps};
use super::{count, structure};
use crate::engine::eval::info::king_zone;
use crate::engine::eval::pawns;
use crate::engine::eval::piece_type::MOBILITY_BUCKETS;
use crate::rules::games::chess::{Chess, Pieces, Role};
use crate::rules::{Bitboard, Color, Position};

feature_groups! {
    from structure::END;
    /// The Pawns, Knights, Bishops, Rooks and Queens.
    MATERIAL = [9, 3, 3, 3, 2];
    /// The leads in Pawns, minor pieces, Rooks and Queens, and how many pieces the enemy has.
    IMBALANCE = [5, 5, 3, 3, 4];
    // These four start with the role of a Knight, Bishop, Rook or Queen.
    /// Whether the Kings are apart, then its rank and file.
    PIECE = [4, 2, 8, 8];
    /// Its mobility bucket, its safe moves, and its moves into the enemy's half.
    MOBILITY = [4, 14, 4, 3];
    /// Its offset from the enemy King, and the squares by him that it attacks.
    KING_TROPISM = [4, 6, 11, 3];
    /// Its steps from its own King, whether it is defended, and three facts about the Pawns near it.
    PLACEMENT = [4, 6, 2, 2, 2, 2];
    /// For a Bishop: its own free and blocked Pawns on its colour, the enemy's, and whether it has a
    /// partner, a rival on its colour, one on the other, or none of these.
    BISHOP = [5, 4, 5, 4];
    /// A passed Pawn's rank, how clear its way is, whether its next square is defended, whose Rook or
    /// Queen is behind it, and whether the enemy King can catch it.
    PASSER = [6, 5, 2, 3, 2];
}

#[inline(always)]
pub fn list(position: &Chess, us: Color, maps: &AttackMaps, features: &mut ActiveFeatures) {
    let (board, view) = (position.board(), Perspective::of(position.board(), us));
    let passed = pawns::passed(position, us);
    list_material(board, us, features);
    list_pieces(board, us, view, (maps, passed | pawns::passed(position, !us)), features);
    list_bishops(board, us, features);
    let (ours, theirs) = (&maps.sides[us], &maps.sides[!us]);
    let barred = board.side(!us) | theirs.all;
    for square in passed {
        let (rank, next) = (view.rank(square), square.up(us.forward()));
        let way = match () {
            _ if board.occupied().has(next) => usize::from(board.side(us).has(next)),
            _ if barred.has(next) => 2,
            _ => 3 + usize::from((barred & pawns::front_span(us, square.bit())).is_empty()),
        };
        let behind = pawns::front_span(!us, square.bit());
        let backs = |side: Color| (board.sliders(side).0 & behind).any();
        let backer = if backs(!us) { 2 } else { usize::from(backs(us)) };
        let goal = square.up((7 - rank as i8) * us.forward());
        let needed = (7 - rank).min(5) + usize::from(position.state().turn != us);
        let is_away = steps(view.other_king, goal) > needed;
        features.add(PASSER, [rank - 1, way, ours.all.has(next).into(), backer, is_away.into()]);
    }
}

#[inline(always)]
fn list_material(board: &Pieces, us: Color, features: &mut ActiveFeatures) {
    let army = |side: Color| {
        let of = |role: Role| count(board.pieces(side, role));
        [of(Role::Pawn), of(Role::Knight), of(Role::Bishop), of(Role::Rook), of(Role::Queen)]
    };
    let (ours, theirs) = (army(us), army(!us));
    features.add(MATERIAL, ours);
    let lead = |i: usize, even: usize| (ours[i] + even).saturating_sub(theirs[i]);
    let minor = (ours[1] + ours[2] + 2).saturating_sub(theirs[1] + theirs[2]);
    let pieces = [0, 1, 2, 2, 3][(theirs[1] + theirs[2] + theirs[3] + theirs[4]).min(4)];
    features.add(IMBALANCE, [lead(0, 2), minor, lead(3, 1), lead(4, 1), pieces]);
}

#[inline(always)]
fn list_pieces(
    board: &Pieces,
    us: Color,
    view: Perspective,
    (maps, passed): (&AttackMaps, Bitboard),
    features: &mut ActiveFeatures,
) {
    let (ours, theirs) = (&maps.sides[us], &maps.sides[!us]);
    let (own_pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let immobile = pawns::immobile(us, own_pawns, board.occupied());
    let open = !(immobile | view.king.bit() | theirs.by(Role::Pawn));
    let enemy_zone = king_zone(view.other_king.bit()) & !pawns::attacks_twice(!us, their_pawns);
    let for_minor = !board.side(us) & !theirs.by(Role::Pawn) & (!theirs.all | ours.twice);
    let for_rook = for_minor & !theirs.by(Role::Knight) & !theirs.by(Role::Bishop);
    let safe = [for_minor, for_minor, for_rook, for_rook & !theirs.by(Role::Rook)];
    // A minor piece may be beyond the enemy's Pawns, defended by a Pawn, or just behind one. A major
    // one may share its file with its own Pawn, the enemy's, or a passed one.
    let minor = [
        !pawns::attack_span(!us, their_pawns),
        ours.by(Role::Pawn),
        board.kind(Role::Pawn).ahead(!us),
    ];
    let major = [pawns::files(own_pawns), pawns::files(their_pawns), pawns::files(passed)];
    let is_minor = board.kind(Role::Knight) | board.kind(Role::Bishop);
    let facts = |i: usize| minor[i] & is_minor | major[i] & !is_minor;
    let facts = [ours.all, facts(0), facts(1), facts(2)];
    for square in board.side(us) & !own_pawns & !view.king.bit() {
        let role = board.kind_at(square).map_or(0, |role| (role as usize + 3) % 4);
        let squares = maps.from[square.index()];
        features.add(PIECE, [role, view.apart, view.rank(square), view.file(square)]);
        let (bucket, moves) =
            (MOBILITY_BUCKETS[count(squares & open) % 32] as usize, squares & safe[role]);
        features.add(MOBILITY, [role, bucket, count(moves), count(moves & pawns::half(!us))]);
        let (files, ranks) = view.offset(square, view.other_king);
        features.add(KING_TROPISM, [role, files, ranks, count(squares & enemy_zone)]);
        let fact = |i: usize| usize::from(facts[i].has(square));
        features.add(
            PLACEMENT,
            [role, steps(square, view.king) - 1, fact(0), fact(1), fact(2), fact(3)],
        );
    }
}

#[inline(always)]
fn list_bishops(board: &Pieces, us: Color, features: &mut ActiveFeatures) {
    let (bishops, rivals) = (board.pieces(us, Role::Bishop), board.pieces(!us, Role::Bishop));
    let (ours, theirs) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let blocked = ours & board.occupied().ahead(!us);
    for bishop in bishops {
        let colour = if Bitboard::LIGHT.has(bishop) { Bitboard::LIGHT } else { !Bitboard::LIGHT };
        let company = match () {
            _ if (bishops & !colour).any() => 0,
            _ if (rivals & colour).any() => 1,
            _ => 2 + usize::from(rivals.is_empty()),
        };
        let on_colour = |pawns: Bitboard| count(pawns & colour);
        features.add(
            BISHOP,
            [on_colour(ours & !blocked), on_colour(blocked), on_colour(theirs), company],
        );
    }
}
