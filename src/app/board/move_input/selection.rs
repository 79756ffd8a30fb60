//! What is selected, pointed at and half chosen, until it is a move.

use bevy::prelude::*;

use super::chooser::{Chooser, Form, Offer};
use super::cursor::Cursor;
use super::premove::Premove;
use crate::app::game::ActiveGame;
use crate::app::input::Device;
use crate::app::state::Action;
use crate::rules::describe::{Intent, Place, Spot};
use crate::rules::{ByColor, Color, Move, Refusal, Square};

/// A press on the selected place that has not been released.
pub(super) struct Grab {
    pub at: Vec2,
    pub figure: Option<Spot>,
    /// The place was selected before this press, so a click narrows or drops the selection.
    pub again: bool,
}

/// Where a piece that cannot be moved now could go.
pub struct Inspection {
    pub place: Place,
    pub targets: Vec<(Square, Intent)>,
}

#[derive(Resource)]
pub struct MoveInput {
    pub chooser: Chooser,
    /// Each side's cursor stays where that side left it.
    pub(super) cursors: ByColor<Cursor>,
    pub(super) turn: Color,
    /// Whose cursor is shown: the mover's, or the person's while the computer thinks.
    pub(super) side: Color,
    pub premove: Premove,
    /// The figure that the editor is having dragged.
    pub lifted: Option<Spot>,
    /// What the mouse is over.
    pub hovered: Option<Place>,
    /// The offer that the mouse is over.
    pub hovered_offer: Option<usize>,
    pub inspection: Option<Inspection>,
    /// Why the last try was not a move.
    pub refusal: Option<Refusal>,
    /// The point of the board over which the selected figure is being dragged.
    pub(super) dragged_to: Option<Vec3>,
    pub(super) grab: Option<Grab>,
    /// The move that has been entered, and the device that entered it.
    pub(super) chosen: Option<(Move, Device)>,
    /// A refusal has not been sounded yet.
    pub(super) is_refused: bool,
}

impl Default for MoveInput {
    fn default() -> MoveInput {
        MoveInput {
            chooser: Chooser::default(),
            cursors: ByColor::from_fn(|color| Cursor::on(Square::at(4, color.rank(2)))),
            turn: Color::White,
            side: Color::White,
            premove: Premove::default(),
            lifted: None,
            hovered: None,
            hovered_offer: None,
            inspection: None,
            refusal: None,
            dragged_to: None,
            grab: None,
            chosen: None,
            is_refused: false,
        }
    }
}

impl MoveInput {
    pub fn cursor(&self) -> Cursor {
        self.cursors[self.side]
    }

    /// The cursor of a second player who is entering a move ahead.
    pub fn waiting_cursor(&self) -> Option<Place> {
        let is_steered =
            |&(side, device): &(Color, Device)| side != self.side && device != Device::Mouse;
        self.premove.by.filter(is_steered).map(|(side, _)| self.cursors[side].place)
    }

    /// The offer that the device last used is on.
    pub fn pointed_offer(&self, device: Device) -> Option<usize> {
        if device == Device::Mouse { self.hovered_offer } else { self.cursor().offer }
    }

    /// The place that the device last used is on.
    pub fn pointed_at(&self, device: Device) -> Option<Place> {
        if device == Device::Mouse { self.hovered } else { Some(self.cursor().place) }
    }

    pub fn is_dragging(&self) -> bool {
        self.dragged_to.is_some()
    }

    /// The figure that would move, as far as the picks and the offer in focus say.
    pub fn part(&self) -> Option<Spot> {
        let offered = self
            .hovered_offer
            .or(self.cursor().offer)
            .and_then(|offer| self.chooser.offers().get(offer)?.spot());
        let plain =
            if let Some(Form::Part(spot)) = self.chooser.form() { Some(spot) } else { None };
        offered.or(plain).or(self.chooser.parts().first().copied())
    }

    /// Answers the chooser's question with a click.
    pub fn accept(&mut self, offer: &Offer) {
        self.chosen = self.chooser.accept(offer).map(|mv| (mv, Device::Mouse));
        self.cursors[self.turn].settle(&self.chooser);
    }

    /// Lets go of everything.
    pub fn cancel(&mut self) {
        self.chooser.cancel();
        self.cursors[self.turn].offer = None;
        (self.grab, self.dragged_to, self.inspection, self.refusal) = (None, None, None, None);
    }

    /// Says why the figure that was selected cannot go to a place or, with none selected, what
    /// holds back the figure there.
    pub(super) fn explain(&mut self, selected: Option<Place>, place: Place, game: &ActiveGame) {
        let position = game.position();
        let is_own = game
            .layout()
            .piles(place)
            .iter()
            .flatten()
            .any(|figure| figure.owner == Some(position.turn()));
        self.refusal = match (selected, place.square()) {
            _ if game.allowed().is_empty() => None,
            (Some(Place::Square(from)), Some(to)) if from != to => position.why_not(from, Some(to)),
            (Some(Place::Reserve(_)), Some(to)) => position.why_not_enter(Some(to)),
            (None, Some(from)) if is_own => position.why_not(from, None),
            (None, None) if matches!(place, Place::Reserve(_)) && is_own => {
                position.why_not_enter(None)
            }
            _ => None,
        };
        self.is_refused = self.refusal.is_some() && self.chooser.selected() != Some(place);
    }

    /// Acts on a press of the pad or the keyboard.
    pub(super) fn steer(
        &mut self,
        (action, device): (Action, Device),
        quarter: u8,
        game: &ActiveGame,
    ) {
        let (before, place) =
            (self.chooser.selected().filter(|_| self.chooser.given() == 1), self.cursor().place);
        let was_idle = self.chooser.given() == 0;
        self.chosen = self.cursors[self.turn]
            .press(action, &mut self.chooser, quarter)
            .map(|mv| (mv, device));
        self.refusal = None;
        if action == Action::Confirm && self.chosen.is_none() && self.chooser.given() < 2 {
            let selected = self.chooser.selected();
            self.explain(before.filter(|_| selected != Some(place)), place, game);
            if was_idle && selected.is_none() {
                self.inspect(place, game)
            } else {
                self.inspection = None
            }
        }
    }

    /// Shows where the figures of a place could go, whichever side they belong to.
    pub(super) fn inspect(&mut self, place: Place, game: &ActiveGame) {
        let reach = |position: &crate::rules::AnyPosition| {
            let mut chooser = Chooser::new(position, &position.moves());
            chooser.select(place).then(|| chooser.targets())
        };
        let position = game.position();
        let targets =
            reach(&position.turn_passed()).or_else(|| reach(position)).unwrap_or_default();
        let again = self.inspection.as_ref().is_some_and(|shown| shown.place == place);
        let occupied = !game.layout().piles(place).is_empty();
        self.inspection = (occupied && !again).then_some(Inspection { place, targets });
    }
}
