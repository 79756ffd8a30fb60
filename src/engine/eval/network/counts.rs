//! The inputs that every game has at little cost. They are noted while its weights are summed, and
//! the network adds to that sum: the pieces by the game's own types, and the game's own terms.

use arrayvec::ArrayVec;

use super::accumulator::{Simd, ZERO};
use super::features::{ActiveFeatures, FeatureGroup};
use super::{Inputs, Network, Shape};
use crate::engine::eval::info::{distance, from_edge, rank};
use crate::engine::eval::king_safety::KingAttack;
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
    /// Its safe checks, the weak squares by the other King, whether it has other checks and a Queen,
    /// and whether it is to move.
    attack: FeatureGroup<5>,
    /// Its lead by the weights, its Pawns and its pieces.
    lead: FeatureGroup<3>,
    /// A piece's type, its rank and its file from the edge.
    place: FeatureGroup<3>,
    /// Its type, how it is attacked, how freely it moves and how far it is from the other King.
    state: FeatureGroup<4>,
    /// One of the game's own terms, and how many times it counts.
    term: FeatureGroup<2>,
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
        let attack = side.followed_by([3, 4, 2, 2, 2]);
        let lead = attack.followed_by([9, 3, 4]);
        let place = lead.followed_by([types, 8, 4]);
        let state = place.followed_by([types, 3, 4, 3]);
        Groups { side, attack, lead, place, state, term: state.followed_by([weights(G::TERMS), 3]) }
    }
}

pub fn shape<G: Evaluate>() -> Shape {
    let Groups { side, attack, lead, place, state, term } = Groups::of::<G>();
    let sizes: [&[usize]; 6] =
        [&side.sizes, &attack.sizes, &lead.sizes, &place.sizes, &state.sizes, &term.sizes];
    Shape(sizes.map(<[usize]>::to_vec).into())
}

/// A piece's place in `PIECE_TYPES`, its square and what it attacks.
type Pieces = ArrayVec<(u8, Square, Bitboard), 32>;

/// Sums the weights, and keeps what the features are made of.
struct Recorder<'a> {
    sum: WeightedSum<'static>,
    term: FeatureGroup<2>,
    attacks: ByColor<KingAttack>,
    rows: &'a mut ByColor<ActiveFeatures>,
    pieces: &'a mut ByColor<Pieces>,
}

impl TermSink for Recorder<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, index: usize, times: i32) {
        self.sum.add(color, index, times);
        if (VARIANT..VARIANT + self.term.sizes[0]).contains(&index) && times > 0 {
            self.rows[color].add(self.term, [index - VARIANT, times as usize - 1]);
        }
    }

    #[inline(always)]
    fn add_danger(&mut self, color: Color, index: usize, times: i32) {
        self.sum.add_danger(color, index, times);
        self.attacks[color].note(index, times);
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
    let mut recorder = Recorder {
        sum,
        term,
        attacks: ByColor::default(),
        rows: &mut inputs.rows,
        pieces: &mut pieces,
    };
    let info = count_terms(position, &mut recorder);
    let Recorder { sum, attacks, .. } = recorder;
    inputs.base = sum.tapered(position, &info);
    for us in Color::ALL {
        let (groups, rows, ours) =
            (const { Groups::of::<G>() }, &mut inputs.rows[us], &info.sides[us]);
        let flights = list_pieces(position, us, &info, &pieces[us], rows);
        let (to_move, danger) = (usize::from(us == turn), unpack(sum.dangers[us]).0);
        rows.add(groups.side, [to_move, (danger + 200).max(0) as usize / 100, flights]);
        let KingAttack { safe_checks, unsafe_checks, weak_squares } = attacks[us];
        let queens = ours.more_valuable[2].len() as usize;
        rows.add(groups.attack, [safe_checks, weak_squares, unsafe_checks, queens, to_move]);
        let lead = if us == turn { inputs.base } else { -inputs.base };
        let (pawns, pieces) =
            (position.pawns(us).len() as usize, ours.more_valuable[0].len() as usize);
        rows.add(groups.lead, [(lead + 450).max(0) as usize / 100, pawns.div_ceil(3), pieces]);
    }
    if !position.is_drawish(leader(turn.fold(inputs.base, -inputs.base)), &info) {
        let fewest = pieces[Color::White].len().min(pieces[Color::Black].len()).clamp(1, FULL_SIDE);
        let faded = |share: i32| share * (fewest as i32 - 1) / (FULL_SIDE as i32 - 1);
        inputs.shares = [faded(info.phase), faded(MAX_PHASE - info.phase)];
    }
    inputs
}

/// Adds the rows of a side's pieces, and gives the number of its King's flights.
#[inline(always)]
fn list_pieces<G: Evaluate>(
    position: &G,
    us: Color,
    info: &EvalInfo,
    pieces: &Pieces,
    rows: &mut ActiveFeatures,
) -> usize {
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
    flights
}

/// A position's value for the side to move.
#[inline(always)]
pub fn evaluate<G: Evaluate>(simd: impl Simd, network: &Network, position: &G) -> i32 {
    network.value(simd, ZERO, &inputs(position))
}
