//! An online game that is not on the board yet: the link to send, or the wait for its server.

use bevy::prelude::*;

use super::connection::trouble;
use super::context::{Context, add_screen};
use super::share::{COPY, copy_link};
use crate::app::game::OnlineCommand;
use crate::app::platform::clipboard::Clipboard;
use crate::app::state::{Notices, Screen};
use crate::app::ui::{Gui, focus, frames, qr, text, widgets};
use crate::client::Link;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Invite, draw);
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut clipboard, mut notices): (MessageWriter<Clipboard>, ResMut<Notices>),
    mut was_open: Local<bool>,
) {
    let Some(table) = cx.online.awaited() else { return cx.navigation.back() };
    let (ctx, state, invitation) = (gui.ctx(), table.state.clone(), table.invitation());
    let is_closed = matches!(state.link, Link::Closed(_));
    let is_open = state.is_waiting && !is_closed;
    if !std::mem::replace(&mut *was_open, is_open) && is_open {
        focus::give(&ctx, COPY);
    }
    frames::menu(
        &ctx,
        frames::WIDE + 60.0,
        state.title.as_deref().unwrap_or("Online game"),
        |ui| {
            let link = invitation.to_string();
            match trouble(&state.link) {
                Some(trouble) => text::warning(ui, &trouble),
                None if is_open => text::note(
                    ui,
                    "Send this link to your friend. The game begins when it is opened.",
                ),
                None => text::note(ui, &format!("Connecting to {}…", invitation.server.host())),
            }
            if is_open && widgets::main_button(ui, COPY) {
                copy_link(&link, &mut clipboard, &mut notices);
            }
            let buttons = [
                ("Back", false),
                (if is_open { "Cancel the invitation" } else { "Forget this game" }, true),
            ];
            if let Some(is_dropped) =
                widgets::row(ui, &buttons[..1 + usize::from(state.link != Link::Connecting)])
            {
                if is_dropped {
                    cx.commands.trigger(OnlineCommand::Drop(invitation));
                }
                cx.navigation.back();
            }
            if is_open {
                qr::code(ui, &link, (ui.available_height() - 70.0).clamp(160.0, 320.0));
                text::note(ui, &link);
            }
        },
    );
}
