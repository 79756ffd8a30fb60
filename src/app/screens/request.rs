//! A side's offer of a draw or request for a takeback, as the panel puts it to the other.

use bevy_egui::egui::Ui;

use super::context::Context;
use crate::app::game::ActiveGame;
use crate::app::ui::widgets;
use crate::session::{Command, Offer, Request};

/// What agreeing to stop is called in this game.
pub fn agreement(game: &ActiveGame) -> &'static str {
    match game.live().is_some_and(|session| session.agreed_outcome().on_points) {
        true => "Settle on points",
        false => "Offer a draw",
    }
}

pub fn show(ui: &mut Ui, cx: &mut Context, Offer { by, request }: Offer, is_dismissed: bool) {
    let on_points = cx.game.live().and_then(|session| session.agreed_outcome().winner);
    let wish = match (request, on_points) {
        (Request::Takeback, _) => "asks to take a move back".to_owned(),
        (Request::Draw, None) => "offers a draw".to_owned(),
        (Request::Draw, Some(winner)) => {
            format!("offers to settle on points, and {winner} would win")
        }
    };
    ui.add_space(8.0);
    ui.label(format!("{by} {wish}. Does {} agree?", !by));
    ui.add_space(8.0);
    let side = cx.seats.side_of(cx.device.0).unwrap_or(!by);
    if widgets::main_button(ui, "Yes") {
        cx.speak(side, Command::Accept);
    }
    if widgets::button(ui, "No") || is_dismissed {
        cx.speak(side, Command::Decline);
    }
}
