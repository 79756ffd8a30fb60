//! What the move that is being entered would leave on the board.

use super::MoveInput;
use crate::app::board::figures::Ghost;
use crate::app::game::ActiveGame;
use crate::app::input::Device;
use crate::rules::describe::{Figure, Intent, Place};
use crate::rules::{AnyPosition, Move, Square};

impl MoveInput {
    /// Those of the answer or the target that is pointed at, or else of the move so far.
    pub(super) fn ghosts(&self, game: &ActiveGame, device: Device) -> Vec<Ghost> {
        let Some(mv) = self.foreseen(device).filter(|_| !self.is_dragging()) else {
            return Vec::new();
        };
        let squares = [mv.to()].into_iter().chain(mv.off());
        squares.filter_map(|square| arrivals(game.position(), mv, square)).collect()
    }

    fn foreseen(&self, device: Device) -> Option<Move> {
        let (chooser, offers) = (&self.chooser, self.chooser.offers());
        if let Some(offer) = self.pointed_offer(device).and_then(|index| offers.get(index)) {
            let mut trial = chooser.clone();
            return trial
                .accept(offer)
                .or_else(|| trial.likeliest().filter(|_| trial.selected() == chooser.selected()));
        }
        // A ghost would hide a victim.
        let pointed = self.pointed_at(device).and_then(Place::square);
        let is_peaceful = |intent| !matches!(intent, Intent::Capture | Intent::Hit);
        match chooser.targets().into_iter().find(|&(square, _)| Some(square) == pointed) {
            Some((square, intent)) => chooser.move_to(square).filter(|_| is_peaceful(intent)),
            None => chooser.likeliest().filter(|_| chooser.given() > 1),
        }
    }
}

/// The figures that a move brings to a square.
fn arrivals(position: &AnyPosition, mv: Move, square: Square) -> Option<Ghost> {
    let mut standing: Vec<Figure> = position.figures().piles(Place::Square(square)).concat();
    let after = position.after(mv).figures();
    let piles = after.piles(Place::Square(square)).iter().map(|pile| {
        let mut is_new = |figure: &Figure| {
            let known = standing.iter().position(|it| it == figure);
            known.map(|index| standing.swap_remove(index)).is_none()
        };
        pile.iter().filter(|&figure| is_new(figure)).cloned().collect::<Vec<Figure>>()
    });
    let figures = piles.into_iter().find(|pile| !pile.is_empty())?;
    Some(Ghost { square, figures })
}
