//! The online games in progress, and the way to a new one.

use bevy::prelude::*;

use super::clipboard::Clip;
use super::connection::trouble;
use super::context::{Context, add_screen};
use super::game_setup::GameSetup;
use crate::app::game::{OnlineCommand, TableState};

use crate::app::state::{Opponents, Screen};
use crate::app::ui::{Gui, frames, text, widgets};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Online, draw);
}

fn standing(state: &TableState) -> String {
    let words = match state {
        TableState { title: None, .. } => "Connecting…",
        TableState { is_waiting: true, .. } => "Nobody has taken the invitation yet",
        TableState { is_my_turn: true, .. } => "Your turn",
        _ => "Their turn",
    };
    trouble(&state.link).unwrap_or(words.to_owned())
}

fn draw(mut gui: Gui, mut cx: Context, mut setup: ResMut<GameSetup>) {
    let server = cx.online.server.clone();
    frames::menu(&gui.ctx(), frames::WIDE + 60.0, "Online", |ui| {
        let mut chosen = None;
        for table in cx.online.open_tables() {
            let (state, invitation) = (&table.state, table.invitation());
            let title = state.title.as_deref().unwrap_or(invitation.server.host());
            if widgets::entry(ui, title, &standing(state), &[], state.is_my_turn).chosen {
                chosen = Some(OnlineCommand::Open(invitation));
            }
        }
        if let Some(command) = chosen {
            cx.commands.trigger(command);
        }
        if server.is_some() && widgets::main_button(ui, "Invite a friend") {
            setup.choices.opponents = Opponents::DistantFriend;
            cx.navigation.push(Screen::NewGame);
        }
        if widgets::button(ui, "Paste an invitation") {
            cx.commands.trigger(Clip::Paste);
        }
        match widgets::row(ui, &[("Back", false), ("Server", true)]) {
            Some(true) => cx.navigation.push(Screen::Server),
            Some(false) => cx.navigation.back(),
            None => {}
        }
        let about = match &server {
            Some(server) => format!("New games are kept by {}. Your friend needs only the link.", server.host()),
            None => "To invite a friend you need a server, and none is set. Start one with scripts/serve, \
                     as docs/hosting.md describes, and then open its page or enter its address under Server. \
                     With no server, Share in a game's menu lets you play by sending links."
                .to_owned(),
        };
        text::note(ui, &about);
    });
}
