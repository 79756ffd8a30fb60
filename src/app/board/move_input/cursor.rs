//! The cursor that a pad or the arrow keys move, over squares and over the chooser's offers.

use super::chooser::{Chooser, Offer};
use crate::app::state::Action;
use crate::rules::describe::{Pick, Place};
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
        match (action, action.direction()) {
            (Action::Confirm, _) => return self.confirm(chooser, &offers),
            (Action::Back, _) => {
                let from = chooser.selected();
                chooser.step_back();
                self.place =
                    chooser.destination().map(Place::Square).or(from).unwrap_or(self.place);
                self.offer = default_offer(chooser);
            }
            (Action::Next, _) => self.cycle(chooser, offers.len(), 1),
            (Action::Previous, _) => self.cycle(chooser, offers.len(), -1),
            (_, Some((right, up))) if chooser.targets().is_empty() && !offers.is_empty() => {
                self.cycle(chooser, offers.len(), (right - up).into());
            }
            (_, Some(step)) => self.step(step, quarter),
            _ => {}
        }
        None
    }

    /// One square on, as seen from the camera, and round the edge.
    fn step(&mut self, step: (i8, i8), quarter: u8) {
        let (files, ranks) = (0..quarter).fold(step, |(x, y), _| (-y, x));
        let from = self.place.square().unwrap_or(Square::at(3, 3));
        let wrap = |at: u8, by: i8| at.wrapping_add_signed(by) % 8;
        *self = Cursor::on(Square::at(wrap(from.file(), files), wrap(from.rank(), ranks)));
    }

    /// To the next piece that can move or, once one is selected, to its next target or offer.
    fn cycle(&mut self, chooser: &Chooser, offers: usize, by: isize) {
        let mut places: Vec<Place> = match chooser.selected() {
            None => chooser.movable().iter().map(|spot| spot.place).collect(),
            Some(_) => chooser.targets().iter().map(|&(square, _)| Place::Square(square)).collect(),
        };
        places.dedup();
        let here = match (self.offer, places.binary_search(&self.place)) {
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
        let target = self
            .place
            .square()
            .filter(|square| chooser.targets().iter().any(|(to, _)| to == square));
        let mv = match (self.offer, target) {
            (Some(offer), _) => chooser.accept(&offers[offer]),
            (None, Some(square)) => chooser.pick_square(square, true),
            (None, None) if home(chooser) == Some(self.place) && !offers.is_empty() => {
                if matches!(offers[0], Offer::Pick(_, Pick::StayOn)) {
                    return chooser.accept(&offers[0]);
                }
                self.offer = Some(0);
                return None;
            }
            (None, None) => {
                if chooser.selected() == Some(self.place) || !chooser.select(self.place) {
                    chooser.cancel();
                }
                None
            }
        };
        self.settle(chooser);
        mv
    }

    /// Goes to the likeliest answer to what the chooser now asks.
    pub fn settle(&mut self, chooser: &Chooser) {
        self.offer = default_offer(chooser);
        if self.offer.is_some() {
            self.place = home(chooser).unwrap_or(self.place);
            return;
        }
        // The target from which the others are fewest steps away.
        let targets = chooser.targets();
        let steps = |a: Square, b: Square| {
            u32::from(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()))
        };
        let spread = |&&(from, _): &&(Square, _)| {
            targets.iter().map(|&(to, _)| steps(from, to)).sum::<u32>()
        };
        if let Some(&(square, _)) = targets.iter().min_by_key(spread) {
            self.place = Place::Square(square);
        }
    }
}

/// Where the piece of the move so far is shown.
pub fn home(chooser: &Chooser) -> Option<Place> {
    chooser.destination().map(Place::Square).or(chooser.selected())
}

/// Staying on, or the whole of a stack, or the first answer when there is no square to pick.
fn default_offer(chooser: &Chooser) -> Option<usize> {
    let offers = chooser.offers();
    let stay = offers.iter().position(|offer| matches!(offer, Offer::Pick(_, Pick::StayOn)));
    let whole = offers.iter().position(|offer| offer.spot().is_some_and(|spot| spot.height == 0));
    stay.or(whole).or((chooser.targets().is_empty() && !offers.is_empty()).then_some(0))
}
