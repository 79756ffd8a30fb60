//! The inputs that every game has at little cost. They are noted while its weights are summed, and
//! the network adds to that sum: the pieces by the game's own types, and the game's own terms.

use arrayvec::ArrayVec;

use super::accumulator::{Simd, ZERO};
use super::features::{ActiveFeatures, FeatureGroup, feature_count};
use super::{Inputs, Network, Shape};
use crate::engine::eval::info::{distance, from_edge, rank};
use crate::engine::eval::piece_type::Category;
use crate::engine::eval::weights::{VARIANT, unpack};
use crate::engine::eval::{
    EvalInfo, Evaluate, MAX_PHASE, Term, TermSink, WeightedSum, count_terms, leader, pawns,
};
use crate::rules::{Bitboard, ByColor, Color, Square};

/// Against a side with fewer pieces than this the network counts for less, and against a lone King
/// for nothing. Self-play stops before the mate, which the weights know how to give.
const FULL_SIDE: usize = 4;

struct Groups {
    /// Whether the side is to move, its attack on the other King, and its own King's flights.
    side: FeatureGroup<3>,
    /// A piece's type, its rank and its file from the edge.
    place: FeatureGroup<3>,
    /// Its type, how it is attacked, how freely it moves and how far it is from the other King.
    state: FeatureGroup<4>,
    /// One of the game's own terms, each time that it counts.
    term: FeatureGroup<1>,
}

impl Groups {
    const fn of<G: Evaluate>() -> Groups {
        const fn weights(terms: &[Term]) -> usize {
            match terms {
                [] => 0,
                [first, others @ ..] => first.priors.len() + weights(others),
            }
        }
        let types = G::PIECE_TYPES.len();
        let side = FeatureGroup { first: 0, sizes: [2, 8, 4] };
        let place = FeatureGroup { first: feature_count(&side.sizes), sizes: [types, 8, 4] };
        let first = place.first + feature_count(&place.sizes);
        let state = FeatureGroup { first, sizes: [types, 3, 4, 3] };
        let first = state.first + feature_count(&state.sizes);
        Groups { side, place, state, term: FeatureGroup { first, sizes: [weights(G::TERMS)] } }
    }
}

pub fn shape<G: Evaluate>() -> Shape {
    let Groups { side, place, state, term } = Groups::of::<G>();
    Shape(vec![side.sizes.into(), place.sizes.into(), state.sizes.into(), term.sizes.into()])
}

/// A piece's place in `PIECE_TYPES`, its square and what it attacks.
type Pieces = ArrayVec<(u8, Square, Bitboard), 32>;

/// Sums the weights, and keeps what the features are made of.
struct Recorder<'a> {
    sum: WeightedSum<'static>,
    term: FeatureGroup<1>,
    rows: &'a mut ByColor<ActiveFeatures>,
    pieces: &'a mut ByColor<Pieces>,
}

impl TermSink for Recorder<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, index: usize, times: i32) {
        self.sum.add(color, index, times);
        if (VARIANT..VARIANT + self.term.sizes[0]).contains(&index) && times > 0 {
            self.rows[color].add(self.term, [index - VARIANT]);
        }
    }

    #[inline(always)]
    fn add_danger(&mut self, color: Color, index: usize, times: i32) {
        self.sum.add_danger(color, index, times);
    }

    #[inline(always)]
    fn piece(&mut self, color: Color, kind: usize, square: Square, reach: Bitboard) {
        // Only the editor makes a larger army, whose other pieces count by their weights.
        self.pieces[color].try_push((kind as u8, square, reach)).ok();
    }
}

#[inline(always)]
pub fn inputs<G: Evaluate>(position: &G) -> Inputs {
    let (rows, turn) =
        (ByColor([ActiveFeatures::new(), ActiveFeatures::new()]), position.state().turn);
    let mut inputs = Inputs { rows, turn, base: 0, shares: [0; 2] };
    let mut pieces = ByColor([Pieces::new(), Pieces::new()]);
    let (sum, term) = (WeightedSum::new(G::fitted()), const { Groups::of::<G>().term });
    let mut recorder = Recorder { sum, term, rows: &mut inputs.rows, pieces: &mut pieces };
    let info = count_terms(position, &mut recorder);
    let Recorder { sum, .. } = recorder;
    for us in Color::ALL {
        let danger = unpack(sum.dangers[us]).0;
        list(position, us, &info, (&pieces[us], danger), &mut inputs.rows[us]);
    }
    inputs.base = sum.tapered(position, &info);
    if !position.is_drawish(leader(turn.fold(inputs.base, -inputs.base)), &info) {
        let fewest = pieces[Color::White].len().min(pieces[Color::Black].len()).clamp(1, FULL_SIDE);
        let faded = |share: i32| share * (fewest as i32 - 1) / (FULL_SIDE as i32 - 1);
        inputs.shares = [faded(info.phase), faded(MAX_PHASE - info.phase)];
    }
    inputs
}

#[inline(always)]
fn list<G: Evaluate>(
    position: &G,
    us: Color,
    info: &EvalInfo,
    (pieces, danger): (&Pieces, i32),
    rows: &mut ActiveFeatures,
) {
    const FREEDOM: [usize; 8] = [0, 1, 1, 2, 2, 2, 2, 3];
    let groups = const { Groups::of::<G>() };
    let (ours, theirs) = (&info.sides[us], &info.sides[!us]);
    let by_minors = theirs.attacks_by[0] | theirs.attacks_by[1];
    let in_peril = theirs.attacks & !ours.attacks
        | theirs.attacks_by[0] & ours.more_valuable[0]
        | by_minors & ours.more_valuable[1]
        | theirs.attacks_by[2] & ours.more_valuable[2];
    let safe =
        !position.capturable(us) & !theirs.attacks_by[0] & (ours.attacks_twice | !theirs.attacks);
    let (passed, blocked) = (pawns::passed(position, us), position.occupied().ahead(!us));
    let (other_king, mut flights) = (position.king(!us).first(), 0);
    for &(kind, square, reach) in pieces {
        let (kind, among) = (usize::from(kind), |set: Bitboard| usize::from(set.has(square)));
        rows.add(groups.place, [kind, rank(us, square), from_edge(square.file())]);
        let freedom = match G::PIECE_TYPES[kind].category {
            Category::Pawn if !(passed | theirs.attacks).has(square) => continue,
            Category::Pawn => 2 * among(passed) + among(!blocked),
            Category::Piece => FREEDOM[(reach & safe).len().min(7) as usize],
            Category::King => {
                flights = (reach & safe & !theirs.attacks).len() as usize;
                flights
            }
        };
        let steps = other_king.map_or(7, |king| distance(square, king)) as usize;
        let threat = among(theirs.attacks) + among(in_peril);
        rows.add(groups.state, [kind, threat, freedom, steps.saturating_sub(1) / 2]);
    }
    let danger = (danger + 200).max(0) as usize / 100;
    rows.add(groups.side, [usize::from(position.state().turn == us), danger, flights]);
}

/// A position's value for the side to move.
#[inline(always)]
pub fn evaluate<G: Evaluate>(simd: impl Simd, network: &Network, position: &G) -> i32 {
    network.value(simd, ZERO, &inputs(position))
}
