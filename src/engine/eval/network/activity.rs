//! The inputs for where the pieces stand and what they can do.

use super::inputs::{Inputs, Table, View, rows_in, steps, tables};
use super::reach::Reach;
use super::{count, structure};
use crate::engine::eval::kind::FREEDOM;
use crate::engine::eval::pawns;
use crate::engine::eval::survey::court;
use crate::rules::games::chess::{Chess, Pieces, Role};
use crate::rules::{Bitboard, Color, Position};

tables! {
    from structure::END;
    /// The Pawns, Knights, Bishops, Rooks and Queens.
    ARMY = [9, 3, 3, 3, 2];
    /// The leads in Pawns, light pieces, Rooks and Queens, and how many pieces the enemy has.
    LEAD = [5, 5, 3, 3, 4];
    // These four start with the role of a Knight, Bishop, Rook or Queen.
    /// Whether the Kings are apart, then its rank and file.
    PIECE = [4, 2, 8, 8];
    /// Its steps of freedom, its safe moves, and its moves into the enemy's half.
    MOBILITY = [4, 14, 4, 3];
    /// Its offset from the enemy King, and the squares by him that it attacks.
    AIM = [4, 6, 11, 3];
    /// Its steps from its own King, whether it is defended, and three facts about the Pawns near it.
    POST = [4, 6, 2, 2, 2, 2];
    /// For a Bishop: its own free and blocked Pawns on its colour, the enemy's, and whether it has a
    /// partner, a rival on its colour, one on the other, or none of these.
    BISHOP = [5, 4, 5, 4];
    /// A passed Pawn's rank, how clear its way is, whether its next square is defended, whose Rook or
    /// Queen is behind it, and whether the enemy King can catch it.
    PASSER = [6, 5, 2, 3, 2];
}

#[inline(always)]
pub fn list(position: &Chess, us: Color, reach: &Reach, inputs: &mut Inputs) {
    let (board, view) = (position.board(), View::of(position.board(), us));
    let passed = pawns::passed(position, us);
    list_material(board, us, inputs);
    list_pieces(board, us, view, (reach, passed | pawns::passed(position, !us)), inputs);
    list_bishops(board, us, inputs);
    let (ours, theirs) = (&reach.sides[us], &reach.sides[!us]);
    let barred = board.side(!us) | theirs.all;
    for square in passed {
        let (rank, next) = (view.rank(square), square.up(us.forward()));
        let way = match () {
            _ if board.occupied().has(next) => usize::from(board.side(us).has(next)),
            _ if barred.has(next) => 2,
            _ => 3 + usize::from((barred & pawns::before(us, square.bit())).is_empty()),
        };
        let behind = pawns::before(!us, square.bit());
        let backs = |side: Color| (board.sliders(side).0 & behind).any();
        let backer = if backs(!us) { 2 } else { usize::from(backs(us)) };
        let goal = square.up((7 - rank as i8) * us.forward());
        let needed = (7 - rank).min(5) + usize::from(position.state().turn != us);
        let is_away = steps(view.other_king, goal) > needed;
        inputs.add(PASSER, [rank - 1, way, ours.all.has(next).into(), backer, is_away.into()]);
    }
}

#[inline(always)]
fn list_material(board: &Pieces, us: Color, inputs: &mut Inputs) {
    let army = |side: Color| {
        let of = |role: Role| count(board.pieces(side, role));
        [of(Role::Pawn), of(Role::Knight), of(Role::Bishop), of(Role::Rook), of(Role::Queen)]
    };
    let (ours, theirs) = (army(us), army(!us));
    inputs.add(ARMY, ours);
    let lead = |i: usize, even: usize| (ours[i] + even).saturating_sub(theirs[i]);
    let light = (ours[1] + ours[2] + 2).saturating_sub(theirs[1] + theirs[2]);
    let pieces = [0, 1, 2, 2, 3][(theirs[1] + theirs[2] + theirs[3] + theirs[4]).min(4)];
    inputs.add(LEAD, [lead(0, 2), light, lead(3, 1), lead(4, 1), pieces]);
}

#[inline(always)]
fn list_pieces(
    board: &Pieces,
    us: Color,
    view: View,
    (reach, passed): (&Reach, Bitboard),
    inputs: &mut Inputs,
) {
    let (ours, theirs) = (&reach.sides[us], &reach.sides[!us]);
    let (own_pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let stuck = pawns::stuck(us, own_pawns, board.occupied());
    let open = !(stuck | view.king.bit() | theirs.by(Role::Pawn));
    let besieged = court(view.other_king.bit()) & !pawns::attacks_twice(!us, their_pawns);
    let for_light = !board.side(us) & !theirs.by(Role::Pawn) & (!theirs.all | ours.twice);
    let for_rook = for_light & !theirs.by(Role::Knight) & !theirs.by(Role::Bishop);
    let safe = [for_light, for_light, for_rook, for_rook & !theirs.by(Role::Rook)];
    // A light piece may be beyond the enemy's Pawns, defended by a Pawn, or just behind one. A heavy
    // one may share its file with its own Pawn, the enemy's, or a passed one.
    let light =
        [!pawns::span(!us, their_pawns), ours.by(Role::Pawn), board.kind(Role::Pawn).ahead(!us)];
    let heavy = [pawns::files(own_pawns), pawns::files(their_pawns), pawns::files(passed)];
    let is_light = board.kind(Role::Knight) | board.kind(Role::Bishop);
    let facts = |i: usize| light[i] & is_light | heavy[i] & !is_light;
    let facts = [ours.all, facts(0), facts(1), facts(2)];
    for square in board.side(us) & !own_pawns & !view.king.bit() {
        let role = board.kind_at(square).map_or(0, |role| (role as usize + 3) % 4);
        let squares = reach.from[square.index()];
        inputs.add(PIECE, [role, view.apart, view.rank(square), view.file(square)]);
        let (freedom, moves) = (FREEDOM[count(squares & open) % 32] as usize, squares & safe[role]);
        inputs.add(MOBILITY, [role, freedom, count(moves), count(moves & pawns::half(!us))]);
        let (files, ranks) = view.offset(square, view.other_king);
        inputs.add(AIM, [role, files, ranks, count(squares & besieged)]);
        let fact = |i: usize| usize::from(facts[i].has(square));
        inputs.add(POST, [role, steps(square, view.king) - 1, fact(0), fact(1), fact(2), fact(3)]);
    }
}

#[inline(always)]
fn list_bishops(board: &Pieces, us: Color, inputs: &mut Inputs) {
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
        inputs.add(
            BISHOP,
            [on_colour(ours & !blocked), on_colour(blocked), on_colour(theirs), company],
        );
    }
}
