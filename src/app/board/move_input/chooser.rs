//! Narrows the legal moves pick by pick. Mouse, keyboard and gamepad all feed this.

use std::cmp::Reverse;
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
    /// The way of moving that has been chosen. With none, the move takes its plain form.
    form: Option<Form>,
}

/// One of the ways in which what is selected can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// This figure of the place moves, with what it carries.
    Part(Spot),
    /// The rider gets off at the end of the move.
    GetOff,
}

/// A named answer to the open question.
#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// This pick, at this index of the series.
    Pick(usize, Pick),
    Form(Form, String),
    Reselect(Square),
}

impl Offer {
    pub fn name(&self) -> &str {
        match self {
            Offer::Pick(_, pick) => pick.name(),
            Offer::Form(_, name) => name,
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
            &Offer::Form(Form::Part(spot), _) => Some(spot),
            Offer::Form(..) | Offer::Reselect(_) => None,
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

    /// The squares that can be picked now, each with the meaning of the plain form that goes there.
    pub fn targets(&self) -> Vec<(Square, Intent)> {
        let Some(index) = self.open_index().filter(|&index| index == self.given()) else {
            return Vec::new();
        };
        let target =
            |&series: &usize| Some((self.first_spot(series)?, self.pick(series, index)?.target()?));
        let mut targets: Vec<(Spot, (Square, Intent))> =
            self.fitting().iter().filter_map(target).collect();
        targets.sort_by_key(|&(spot, (square, intent))| {
            (square, spot.pile, spot.height, Reverse(intent))
        });
        targets.dedup_by_key(|&mut (spot, (square, _))| (square, spot.pile));
        // The piles of a crowd may differ, and then the strongest meaning shows.
        targets.sort_by_key(|&(_, (square, intent))| (square, Reverse(intent)));
        targets.dedup_by_key(|&mut (_, (square, _))| square);
        targets.into_iter().map(|(_, target)| target).collect()
    }

    /// The move that the picks so far are likeliest to end in: the plainest that fits.
    pub fn likeliest(&self) -> Option<Move> {
        let stays_on = |&&series: &&usize| self.series[series].0.contains(&Pick::StayOn);
        let series = self.fitting().iter().find(stays_on).or(self.fitting().first())?;
        Some(self.series[*series].1)
    }

    /// The move that picking this square would be likeliest to end in.
    pub fn move_to(&self, square: Square) -> Option<Move> {
        let mut trial = self.clone();
        trial
            .pick_square(square, true)
            .or_else(|| trial.likeliest().filter(|_| trial.given() > self.given()))
    }

    /// The way of moving that the next square is taken for, if that is settled.
    pub fn form(&self) -> Option<Form> {
        let parts = self.parts();
        let plain = parts.first().filter(|first| parts.iter().all(|part| part.pile == first.pile));
        self.narrowings.last()?.form.or(plain.copied().map(Form::Part))
    }

    fn gets_off(&self, series: usize) -> bool {
        let mut later = self.series[series].0.iter().skip(2);
        later.any(|pick| pick.target().is_some_and(|(_, intent)| intent == Intent::GetOff))
    }

    /// The ways in which the selected place can move, if there are several. A stack's parts are
    /// listed as they stand, top first.
    fn forms(&self) -> Vec<Offer> {
        let Some(all) = self.narrowings.first().map(|first| &first.fitting) else {
            return Vec::new();
        };
        let travels =
            |&&series: &&usize| self.pick(series, 1).is_some_and(|it| it.target().is_some());
        let firsts = all.iter().filter(travels).filter_map(|&series| self.pick(series, 0));
        let mut parts: Vec<(Spot, &str)> =
            firsts.filter_map(|pick| Some((pick.spot()?, pick.name()))).collect();
        parts.sort_by_key(|(spot, _)| (spot.pile, Reverse(spot.height)));
        parts.dedup();
        let part = |(spot, name): (Spot, &str)| Offer::Form(Form::Part(spot), name.to_owned());
        let mut forms: Vec<Offer> = parts.into_iter().map(part).collect();
        if all.iter().any(|&series| self.series[series].0.contains(&Pick::StayOn))
            && all.iter().any(|&series| self.gets_off(series))
        {
            forms.push(Offer::Form(Form::GetOff, "Move, then get off".to_owned()));
        }
        if forms.len() > 1 { forms } else { Vec::new() }
    }

    /// The answers that are offered by name.
    pub fn offers(&self) -> Vec<Offer> {
        let Some(index) = self.open_index() else { return Vec::new() };
        let mut picks = self.picks_at(index);
        picks.retain(|pick| index < self.given() || pick.target().is_none());
        let mut offers = if self.given() == 1 { self.forms() } else { Vec::new() };
        offers.extend(picks.into_iter().map(|pick| Offer::Pick(index, pick.clone())));
        if self.narrowings.last().is_some_and(|narrowing| narrowing.doubted) {
            offers.extend(self.destination().map(Offer::Reselect));
        }
        offers
    }

    /// The heading over the offers.
    pub fn question(&self) -> Option<String> {
        match self.offers().first()? {
            Offer::Pick(_, Pick::Option { question, .. }) => Some(question.clone()),
            Offer::Form(..) => Some("How it moves".to_owned()),
            Offer::Pick(_, Pick::Figure { .. }) => Some("Which piece goes?".to_owned()),
            _ => Some(format!("On {}", self.destination()?)),
        }
    }

    /// Selects a place, to move in the plain way. False if nothing there can move.
    pub fn select(&mut self, place: Place) -> bool {
        let is_there =
            |&series: &usize| self.first_spot(series).is_some_and(|it| it.place == place);
        let fitting: Vec<usize> = (0..self.series.len()).filter(is_there).collect();
        let found = !fitting.is_empty();
        if found {
            self.narrowings = vec![Narrowing { fitting, given: 1, doubted: false, form: None }];
        }
        found
    }

    /// Has the selected place move in this way. False if it cannot.
    pub fn choose_form(&mut self, form: Form) -> bool {
        let mut fitting = self.narrowings.first().map(|it| it.fitting.clone()).unwrap_or_default();
        fitting.retain(|&series| match form {
            Form::Part(spot) => self.first_spot(series) == Some(spot),
            Form::GetOff => self.gets_off(series),
        });
        let found = !fitting.is_empty();
        if found {
            self.narrowings.truncate(1);
            self.narrowings.push(Narrowing { fitting, given: 1, doubted: false, form: Some(form) });
        }
        found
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
            &Offer::Form(form, _) => {
                self.choose_form(form);
                None
            }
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
        self.keep_plain(&mut fitting, index);
        let mv = self.series[*fitting.first()?].1;
        if !doubted && fitting.iter().all(|&series| self.series[series].1 == mv) {
            self.cancel();
            return Some(mv);
        }
        let form = self.narrowings.last()?.form;
        self.narrowings.push(Narrowing {
            fitting,
            given: self.given().max(index + 1),
            doubted,
            form,
        });
        while self.open_index() == Some(self.given()) && self.picks_at(self.given()).len() == 1 {
            self.narrowings.last_mut()?.given += 1;
        }
        None
    }

    /// Of the forms of a move that are left after the pick at `index`, keeps the plain one: as much
    /// of a pile goes as can, and a rider stays on.
    fn keep_plain(&self, fitting: &mut Vec<usize>, index: usize) {
        let spots: Vec<Spot> =
            fitting.iter().filter_map(|&series| self.first_spot(series)).collect();
        let is_on =
            |upper: Spot, lower: &Spot| lower.pile == upper.pile && lower.height < upper.height;
        fitting.retain(|&series| {
            self.first_spot(series).is_some_and(|spot| !spots.iter().any(|it| is_on(spot, it)))
        });
        let stays_on = |series: &usize| self.pick(*series, index + 1) == Some(&Pick::StayOn);
        if fitting.iter().any(stays_on) {
            let gets_off = |series: &usize| {
                self.pick(*series, index + 1).is_some_and(|it| it.target().is_some())
            };
            fitting.retain(|series| !gets_off(series));
        }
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
