//! The cursor that a pad or the arrow keys move, over squares and over the chooser's offers.

use super::chooser::{Chooser, Offer};
use crate::app::state::Action;
use crate::rules::describe::Place;
use crate::rules::{Move, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cursor {
    pub place: Place,
    /// The offer that it is on, when it has left the board for them.
    pub offer: Option<usize>,
}

impl Cursor {
    pub fn on(square: Square) -> Cursor {
        Cursor { place: Place::Square(square), offer: None }
    }

    /// Acts on one press. `quarter` is how many quarter turns the camera stands from White's seat.
    pub fn press(&mut self, action: Action, chooser: &mut Chooser, quarter: u8) -> Option<Move> {
        let offers = chooser.offers();
        self.offer = self.offer.filter(|&offer| offer < offers.len());
        let has_targets = !chooser.targets().is_empty();
        match (action, action.direction(), self.offer) {
            (Action::Confirm, ..) => return self.confirm(chooser, &offers),
            (Action::Back, _, Some(_)) if has_targets => self.offer = None,
            (Action::Back, ..) => {
                chooser.step_back();
                self.settle(chooser);
            }
            (Action::Next, ..) => self.cycle(chooser, offers.len(), 1, quarter),
            (Action::Previous, ..) => self.cycle(chooser, offers.len(), -1, quarter),
            (_, Some((_, 0)), Some(_)) if has_targets => self.offer = None,
            (_, Some((right, up)), Some(offer)) => {
                let next = offer as isize + isize::from(right - up);
                self.offer = Some(next.rem_euclid(offers.len() as isize) as usize);
            }
            (_, Some(step), None) => self.step(step, quarter),
            _ => {}
        }
        None
    }

    /// One square on, as seen from the camera, and round the edge.
    pub fn step(&mut self, step: (i8, i8), quarter: u8) {
        let (files, ranks) = (0..quarter).fold(step, |(x, y), _| (-y, x));
        let from = self.place.square().unwrap_or(Square::at(3, 3));
        let wrap = |at: u8, by: i8| at.wrapping_add_signed(by) % 8;
        *self = Cursor::on(Square::at(wrap(from.file(), files), wrap(from.rank(), ranks)));
    }

    /// To the next piece that can move or, once one is selected, to its next target or offer. They
    /// are taken as the camera sees them: from left to right, and from near to far.
    fn cycle(&mut self, chooser: &Chooser, offers: usize, by: isize, quarter: u8) {
        let order = |place: &Place| {
            let seen = |square: Square| {
                let at = (square.file() as i8, square.rank() as i8);
                let (right, far) = (0..quarter).fold(at, |(x, y), _| (y, -x));
                (far, right)
            };
            place.square().map(seen)
        };
        let mut places: Vec<Place> = match chooser.selected() {
            None => chooser.movable().iter().map(|spot| spot.place).collect(),
            Some(_) => chooser.targets().iter().map(|&(square, _)| Place::Square(square)).collect(),
        };
        places.sort_by_key(order);
        places.dedup();
        let here = match (self.offer, places.binary_search_by_key(&order(&self.place), order)) {
            (Some(offer), _) => (places.len() + offer) as isize,
            (None, Ok(index)) => index as isize,
            (None, Err(next)) => next as isize - isize::from(by > 0),
        };
        let Some(index) = (here + by).checked_rem_euclid((places.len() + offers) as isize) else {
            return;
        };
        *self = match places.get(index as usize) {
            Some(&place) => Cursor { place, offer: None },
            None => Cursor {
                place: home(chooser).unwrap_or(self.place),
                offer: Some(index as usize - places.len()),
            },
        };
    }

    fn confirm(&mut self, chooser: &mut Chooser, offers: &[Offer]) -> Option<Move> {
        let is_target = |square: &Square| chooser.targets().iter().any(|(to, _)| to == square);
        let mv = match (self.offer, self.place.square().filter(is_target)) {
            (Some(offer), _) => chooser.accept(&offers[offer]),
            (None, Some(square)) => chooser.pick_square(square, false),
            (None, None) if home(chooser) == Some(self.place) && !offers.is_empty() => {
                self.offer = Some(0);
                return None;
            }
            (None, None) if chooser.selected() == Some(self.place) => {
                chooser.cancel();
                None
            }
            // Where nothing can be selected, what is selected stays so.
            (None, None) => {
                chooser.select(self.place);
                None
            }
        };
        self.settle(chooser);
        mv
    }

    /// Goes to the first answer if the chooser has no square to pick, and otherwise stays put.
    pub fn settle(&mut self, chooser: &Chooser) {
        self.offer = (chooser.targets().is_empty() && !chooser.offers().is_empty()).then_some(0);
        if self.offer.is_some() {
            self.place = home(chooser).unwrap_or(self.place);
        }
    }
}

/// Where the piece of the move so far is shown.
pub fn home(chooser: &Chooser) -> Option<Place> {
    chooser.destination().map(Place::Square).or(chooser.selected())
}
