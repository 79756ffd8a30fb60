//! What the panel says about an online game: its connection, the opponent, and open offers.

use bevy_egui::egui::Ui;

use super::context::Context;
use crate::app::game::{OnlineCommand, player_name};
use crate::app::ui::{text, widgets};
use crate::client::Link;
use crate::session::Request;

/// What is wrong with a connection, if anything.
pub fn trouble(link: &Link) -> Option<String> {
    match link {
        Link::Connecting | Link::Online => None,
        Link::Reconnecting(why) => Some(format!("{why} Trying again…")),
        Link::Closed(why) => Some(why.clone()),
    }
}

/// The menu has this too, as that is where a pad can reach its button.
pub fn show(ui: &mut Ui, cx: &mut Context) {
    let Some((table, remote)) = cx.table().cloned().zip(cx.game.remote().cloned()) else { return };
    if let Some(trouble) = trouble(&table.link) {
        return text::warning(ui, &trouble);
    }
    let Some(side) = remote.side else { return text::note(ui, "You are watching.") };
    let opponent = player_name(cx.game.record(), !side);
    let offer = cx.game.live().and_then(|session| session.offer()).filter(|offer| offer.by == side);
    match (table.until_claim, offer.map(|offer| offer.request)) {
        (Some(wait), _) if wait.is_zero() => {
            text::warning(ui, &format!("{opponent} has left."));
            if widgets::button(ui, "Claim the game") {
                cx.commands.trigger(OnlineCommand::Claim(remote.game));
            }
        }
        (Some(wait), _) => {
            let seconds = wait.as_secs() + 1;
            text::warning(
                ui,
                &format!("{opponent} has left. You may claim the game in {seconds} s."),
            );
        }
        (_, Some(Request::Draw)) => text::note(ui, "Your offer waits for an answer."),
        (_, Some(Request::Takeback)) => text::note(ui, "You have asked to take a move back."),
        _ if table.is_opponent_away => text::note(ui, &format!("{opponent} is away.")),
        _ if table.watchers > 0 => text::note(ui, &format!("{} watching", table.watchers)),
        _ => {}
    }
}
