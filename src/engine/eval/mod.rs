//! Evaluation. A position's value is a sum of weighted counts. Each game lists its kinds of piece,
//! from which `survey`, `threats`, `siege` and `pawns` count what matters in all games, and adds
//! terms of its own. Orthodox chess has a `network` as well, which judges nearly all its positions.

mod games;
mod kind;
pub mod network;
mod pawns;
mod siege;
mod survey;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

pub use kind::Kind;
pub use survey::Survey;
pub use tactics::{CLASSES, Tactics, class_of};
pub use weights::{COUNT, Row, Term, Weights, rows};

use network::{Network, Structures};
use weights::unpack;

use super::processor::with_vectors;
use crate::rules::{Bitboard, ByColor, Color, Square};

/// The phase at which the opening's weights alone count. At 0 the ending's do.
pub const OPENING: i32 = 256;
/// In the opening, an attack on a King is worth the square of its counts' sum, divided by this.
pub const MENACE_DIVISOR: i32 = 768;
/// The prospects of a lead that counts in full in the ending.
pub const FULL_PROSPECTS: i32 = 128;
/// No evaluation is further from 0.
const MOST: i32 = 12_000;

/// Takes the counts of an evaluation: to add them up, or to list them for fitting.
pub trait Tally {
    /// Counts the weight at `index` for `color`, `times` times.
    fn add(&mut self, color: Color, index: usize, times: i32);

    /// Counts the weight at `index` as part of `color`'s attack on the enemy King.
    fn menace(&mut self, color: Color, index: usize, times: i32);

    #[inline(always)]
    fn count(&mut self, color: Color, index: usize, squares: Bitboard) {
        self.add(color, index, squares.len() as i32);
    }
}

/// What a game supplies in order to be evaluated.
pub trait Evaluate: Tactics {
    const KINDS: &'static [Kind];
    /// The game's own terms, made with `terms!` from `weights::OWN`.
    const TERMS: &'static [Term];
    /// The worth of both sides' pieces, without Pawns, from which on it is the opening.
    const FULL_BOARD: i32 = 6_000;

    /// A bit for each set of lines on which some kind checks.
    const LINES: u8 = kind::sets_of_lines(Self::KINDS);

    /// The weights that were fitted to self-play.
    fn fitted() -> &'static Weights;

    /// The position's value by a network, if the game has one that suits the position. `network`
    /// stands in for the built-in one.
    #[inline]
    fn by_network(&self, _network: Option<&Network>, _seen: &mut Structures) -> Option<i32> {
        None
    }

    /// Gives each of a side's pieces: its place in `KINDS`, its square and what it attacks.
    fn each_piece(&self, color: Color, visit: impl FnMut(usize, Square, Bitboard));

    /// Counts the game's own terms for one side.
    fn own_terms(&self, us: Color, survey: &Survey, tally: &mut impl Tally);

    /// Whether `leader` has too little to force a win, whatever the lead.
    fn is_drawish(&self, _leader: Color, _survey: &Survey) -> bool {
        false
    }

    /// How much of `leader`'s lead counts in the ending, up to [`FULL_PROSPECTS`].
    fn prospects(&self, _leader: Color, _survey: &Survey) -> i32 {
        FULL_PROSPECTS
    }
}

/// Counts every term of a position.
#[inline(always)]
pub fn count_terms<G: Evaluate>(position: &G, tally: &mut impl Tally) -> Survey {
    let survey = Survey::take(position, tally);
    // Two calls and no loop, so that each is compiled for its own colour.
    count_side(position, Color::White, &survey, tally);
    count_side(position, Color::Black, &survey, tally);
    survey
}

#[inline(always)]
fn count_side<G: Evaluate>(position: &G, us: Color, survey: &Survey, tally: &mut impl Tally) {
    threats::count(position, us, survey, tally);
    siege::count(position, us, survey, tally);
    pawns::count(position, us, survey, tally);
    position.own_terms(us, survey, tally);
}

/// Sums of packed weights. None comes near overflow, and checks would slow a dev build.
struct Sum<'a> {
    weights: &'a Weights,
    /// White's lead.
    lead: i64,
    menaces: ByColor<i64>,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, index: usize, times: i32) {
        let worth = self.weights.packed(index).wrapping_mul(times.into());
        self.lead = color.fold(self.lead.wrapping_add(worth), self.lead.wrapping_sub(worth));
    }

    #[inline(always)]
    fn menace(&mut self, color: Color, index: usize, times: i32) {
        let worth = self.weights.packed(index).wrapping_mul(times.into());
        self.menaces[color] = self.menaces[color].wrapping_add(worth);
    }
}

/// The side that is ahead when White leads by this much.
#[inline]
pub fn leader(lead: i32) -> Color {
    if lead > 0 { Color::White } else { Color::Black }
}

/// What positions are evaluated with.
#[derive(Clone, Copy, Default)]
pub enum Judge<'a> {
    /// The game's network where it has one, and otherwise its fitted weights.
    #[default]
    BuiltIn,
    Weights(&'a Weights),
    Network(&'a Network),
}

impl Judge<'_> {
    /// A position's value for the side to move, in centipawns.
    #[inline]
    pub fn evaluate<G: Evaluate>(self, position: &G, seen: &mut Structures) -> i32 {
        let network = match self {
            Judge::BuiltIn => None,
            Judge::Weights(weights) => return weigh(position, weights),
            Judge::Network(network) => Some(network),
        };
        position.by_network(network, seen).unwrap_or_else(|| weigh(position, G::fitted()))
    }
}

/// A position's value for the side to move, as the sum of its weighted counts.
fn weigh<G: Evaluate>(position: &G, weights: &Weights) -> i32 {
    with_vectors(
        #[inline(always)]
        || add_up(position, weights),
    )
}

#[inline(always)]
fn add_up<G: Evaluate>(position: &G, weights: &Weights) -> i32 {
    let mut sum = Sum { weights, lead: 0, menaces: ByColor([0; 2]) };
    let survey = count_terms(position, &mut sum);
    let (mut opening, mut ending) = unpack(sum.lead);
    for (menace, sign) in sum.menaces.0.into_iter().zip([1, -1]) {
        let (early, late) = unpack(menace);
        opening += sign * early.clamp(0, MOST).pow(2) / MENACE_DIVISOR;
        ending += sign * late;
    }
    ending = ending * position.prospects(leader(ending), &survey) / FULL_PROSPECTS;
    let mut lead = (opening * survey.phase + ending * (OPENING - survey.phase)) / OPENING;
    if position.is_drawish(leader(lead), &survey) {
        lead /= 8;
    }
    position.state().turn.fold(lead, -lead).clamp(-MOST, MOST)
}
