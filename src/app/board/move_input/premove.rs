//! A move that is entered ahead, while the other side's clock runs or a distant friend thinks.

use super::chooser::Chooser;
use crate::app::game::{ActiveGame, Seats};
use crate::app::input::Device;
use crate::rules::describe::Place;
use crate::rules::{Color, Move, Square};

/// Any two squares, as nobody knows yet what will be legal: a recapture is the usual case.
#[derive(Clone, Copy, Default)]
pub struct Premove {
    /// Whose it is, and from which device.
    pub(super) by: Option<(Color, Device)>,
    from: Option<Square>,
    to: Option<Square>,
}

/// The side for which a device may enter a move ahead now.
pub(super) fn waiting_side(device: Device, game: &ActiveGame, seats: &Seats) -> Option<Color> {
    let side = !game
        .live()
        .filter(|session| session.is_timed() || game.remote().is_some())?
        .position()
        .turn();
    let is_kept_waiting = !game.is_human(!side) || !seats.may_play(device, !side);
    (is_kept_waiting && game.is_human(side) && seats.may_play(device, side)).then_some(side)
}

impl Premove {
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.from.into_iter().chain(self.to)
    }

    /// Takes a square: the piece, then where it goes. One more starts again.
    pub(super) fn touch(&mut self, square: Square, by: (Color, Device), game: &ActiveGame) {
        let mut standing = game.layout().piles(Place::Square(square)).iter().flatten();
        let is_own = standing.any(|figure| figure.owner == Some(by.0));
        (self.from, self.to) = match (self.from, self.to) {
            (Some(from), None) if from == square => (None, None),
            (Some(from), None) => (Some(from), Some(square)),
            _ => (is_own.then_some(square), None),
        };
        self.by = Some(by);
    }

    /// Ends a drag that began with [`Premove::touch`].
    pub(super) fn drop_on(&mut self, square: Square) {
        if self.from.is_some_and(|from| from != square) {
            self.to.get_or_insert(square);
        }
    }

    /// Feeds it to the chooser, once its turn has come. What needs an answer stays open.
    pub(super) fn play(self, chooser: &mut Chooser) -> Option<(Move, Device)> {
        chooser.select(Place::Square(self.from?));
        let mv = chooser.pick_square(self.to?, false);
        if chooser.given() == 1 {
            chooser.cancel();
        }
        Some((mv?, self.by?.1))
    }
}
