//! Narrows the legal moves pick by pick. Mouse, keyboard and gamepad all feed this.

use std::sync::Arc;

use crate::rules::describe::{Figure, Intent, Pick, Place, Series, Spot};
use crate::rules::{AnyPosition, Bitboard, Move, Square};

/// The series that still fit, after the player has given so many picks.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Narrowing {
    fitting: Vec<usize>,
    given: usize,
    /// The square was clicked while it held an own piece, so the player may have meant to select that.
    doubted: bool,
}

/// A named answer to the open question.
#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// This pick, at this index of the series.
    Pick(usize, Pick),
    Reselect(Square),
}

impl Offer {
    pub fn name(&self) -> &str {
        match self {
            Offer::Pick(_, pick) => pick.name(),
            Offer::Reselect(_) => "Select this piece instead",
        }
    }

    pub fn figure(&self) -> Option<&Figure> {
        match self {
            Offer::Pick(_, Pick::Option { figure, .. }) => figure.as_ref(),
            _ => None,
        }
    }

    pub fn spot(&self) -> Option<Spot> {
        match self {
            Offer::Pick(_, pick) => pick.spot(),
            Offer::Reselect(_) => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Chooser {
    series: Arc<[(Series, Move)]>,
    /// The squares that hold a figure of the side to move.
    own: Bitboard,
    narrowings: Vec<Narrowing>,
}

impl Chooser {
    pub fn new(position: &AnyPosition, moves: &[Move]) -> Chooser {
        let of = |&mv: &Move| position.picks(mv).into_iter().map(move |series| (series, mv));
        let figures = position.figures();
        let own = figures.iter().filter(|(_, figure)| figure.owner == Some(position.turn()));
        Chooser {
            series: moves.iter().flat_map(of).filter(|(series, _)| !series.is_empty()).collect(),
            own: own.filter_map(|(spot, _)| spot.place.square()).collect(),
            narrowings: Vec::new(),
        }
    }

    fn pick(&self, series: usize, index: usize) -> Option<&Pick> {
        self.series[series].0.get(index)
    }

    fn first_spot(&self, series: usize) -> Option<Spot> {
        self.pick(series, 0)?.spot()
    }

    fn fitting(&self) -> &[usize] {
        self.narrowings.last().map_or(&[], |narrowing| &narrowing.fitting)
    }

    /// The different picks at `index` of the series that fit.
    fn picks_at(&self, index: usize) -> Vec<&Pick> {
        let mut picks: Vec<&Pick> = Vec::new();
        for pick in self.fitting().iter().filter_map(|&series| self.pick(series, index)) {
            if !picks.contains(&pick) {
                picks.push(pick);
            }
        }
        picks
    }

    /// The index of the pick that is wanted next. Once a square is given, an earlier pick that the
    /// gestures left open comes first.
    fn open_index(&self) -> Option<usize> {
        let narrowing = self.narrowings.last()?;
        let unsettled =
            (0..narrowing.given).find(|&i| narrowing.given > 1 && self.picks_at(i).len() > 1);
        Some(unsettled.unwrap_or(if narrowing.doubted { 1 } else { narrowing.given }))
    }

    /// How many picks the player has given.
    pub fn given(&self) -> usize {
        self.narrowings.last().map_or(0, |narrowing| narrowing.given)
    }

    /// The figures that can move, in order of place.
    pub fn movable(&self) -> Vec<Spot> {
        let mut spots: Vec<Spot> =
            (0..self.series.len()).filter_map(|i| self.first_spot(i)).collect();
        spots.sort();
        spots.dedup();
        spots
    }

    pub fn can_select(&self, place: Place) -> bool {
        (0..self.series.len()).any(|i| self.first_spot(i).is_some_and(|spot| spot.place == place))
    }

    pub fn selected(&self) -> Option<Place> {
        Some(self.first_spot(*self.fitting().first()?)?.place)
    }

    /// The figures of the selected place that may still be the one that moves, lowest first.
    pub fn parts(&self) -> Vec<Spot> {
        let mut parts: Vec<Spot> = self.picks_at(0).into_iter().filter_map(Pick::spot).collect();
        parts.sort();
        parts
    }

    /// The square given as the second pick, while the move is not yet complete.
    pub fn destination(&self) -> Option<Square> {
        self.pick(*self.fitting().first().filter(|_| self.given() > 1)?, 1)?
            .target()
            .map(|(square, _)| square)
    }

    /// The squares that can be picked now, each with its strongest meaning.
    pub fn targets(&self) -> Vec<(Square, Intent)> {
        let index = self.open_index().filter(|&index| index == self.given());
        let picks = index.map(|index| self.picks_at(index)).unwrap_or_default();
        let mut targets: Vec<(Square, Intent)> =
            picks.into_iter().filter_map(Pick::target).collect();
        targets.sort_by_key(|&(square, intent)| (square, std::cmp::Reverse(intent)));
        targets.dedup_by_key(|&mut (square, _)| square);
        targets
    }

    /// A move that picking this square could lead to.
    pub fn first_move_to(&self, square: Square) -> Option<Move> {
        let leads_there = |&&series: &&usize| {
            self.pick(series, self.given())
                .and_then(Pick::target)
                .is_some_and(|(to, _)| to == square)
        };
        self.fitting().iter().find(leads_there).map(|&series| self.series[series].1)
    }

    /// The answers that are offered by name.
    pub fn offers(&self) -> Vec<Offer> {
        let Some(index) = self.open_index() else { return Vec::new() };
        let mut picks = self.picks_at(index);
        picks.retain(|pick| index < self.given() || pick.target().is_none());
        // A stack's parts are listed as they stand, top first, so that up means fewer pieces.
        picks.sort_by_key(|pick| {
            pick.spot().map(|spot| (spot.pile, std::cmp::Reverse(spot.height)))
        });
        let mut offers: Vec<Offer> =
            picks.into_iter().map(|pick| Offer::Pick(index, pick.clone())).collect();
        if self.narrowings.last().is_some_and(|narrowing| narrowing.doubted) {
            offers.extend(self.destination().map(Offer::Reselect));
        }
        offers
    }

    /// The heading over the offers.
    pub fn question(&self) -> Option<String> {
        match self.offers().first()? {
            Offer::Pick(_, Pick::Option { question, .. }) => Some(question.clone()),
            Offer::Pick(_, Pick::StayOn) => Some("Pick a square to get off, or".to_owned()),
            Offer::Pick(_, Pick::Figure { .. }) => {
                let (_, intent) = self.picks_at(1).first()?.target()?;
                Some(format!("{}: how?", intent.name()))
            }
            _ => None,
        }
    }

    /// Starts again with the figures for which `wanted` holds. False if none of them can move.
    fn select_where(&mut self, wanted: impl Fn(Spot) -> bool) -> bool {
        let fitting: Vec<usize> =
            (0..self.series.len()).filter(|&i| self.first_spot(i).is_some_and(&wanted)).collect();
        let found = !fitting.is_empty();
        if found {
            self.narrowings = vec![Narrowing { fitting, given: 1, doubted: false }];
        }
        found
    }

    /// Selects a place. Which of its figures moves is asked later, if it matters.
    pub fn select(&mut self, place: Place) -> bool {
        self.select_where(|spot| spot.place == place)
    }

    /// Selects one figure of a place, with what it carries.
    pub fn select_part(&mut self, part: Spot) -> bool {
        self.select_where(|spot| spot == part)
    }

    /// Picks a square among the targets. Unless the gesture was `deliberate`, a square that holds
    /// an own piece is asked about first.
    pub fn pick_square(&mut self, square: Square, deliberate: bool) -> Option<Move> {
        let (_, intent) = self.targets().into_iter().find(|&(target, _)| target == square)?;
        let index = self.given();
        let is_bare_mount = intent == Intent::Mount && !self.can_select(Place::Square(square));
        let doubted = !deliberate && index == 1 && self.own.has(square) && !is_bare_mount;
        self.narrow(index, doubted, |pick| {
            pick.target().is_some_and(|(target, _)| target == square)
        })
    }

    pub fn accept(&mut self, offer: &Offer) -> Option<Move> {
        match offer {
            Offer::Pick(index, wanted) => self.narrow(*index, false, |pick| pick == wanted),
            Offer::Reselect(square) => {
                self.cancel();
                self.select(Place::Square(*square));
                None
            }
        }
    }

    fn narrow(
        &mut self,
        index: usize,
        doubted: bool,
        fits: impl Fn(&Pick) -> bool,
    ) -> Option<Move> {
        let mut fitting = self.fitting().to_vec();
        fitting.retain(|&series| self.pick(series, index).is_some_and(&fits));
        let mv = self.series[*fitting.first()?].1;
        if !doubted && fitting.iter().all(|&series| self.series[series].1 == mv) {
            self.cancel();
            return Some(mv);
        }
        self.narrowings.push(Narrowing { fitting, given: self.given().max(index + 1), doubted });
        while self.open_index() == Some(self.given()) && self.picks_at(self.given()).len() == 1 {
            self.narrowings.last_mut()?.given += 1;
        }
        None
    }

    /// Takes back the last pick. False if there was none.
    pub fn step_back(&mut self) -> bool {
        self.narrowings.pop().is_some()
    }

    pub fn cancel(&mut self) {
        self.narrowings.clear();
    }

    /// Tells states apart, for a search through them.
    #[cfg(feature = "harness")]
    pub fn fingerprint(&self) -> impl std::hash::Hash + Eq + use<> {
        self.narrowings.last().cloned()
    }
}
