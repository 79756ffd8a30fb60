//! The game or the position on the board, as a link.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use crate::app::platform::Page;
use crate::app::platform::clipboard::Clipboard;
use crate::app::state::{Notices, Screen};
use crate::app::ui::{Gui, focus, frames, qr, text, widgets};
use crate::link;
use crate::record::Record;

pub const COPY: &str = "Copy the link";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sharing>()
        .add_systems(OnEnter(Screen::Share), |mut sharing: ResMut<Sharing>| *sharing = default());
    add_screen(app, Screen::Share, draw);
}

#[derive(Resource, Default)]
struct Sharing {
    is_position: bool,
    link: Option<Result<String, String>>,
}

pub fn copy_link(link: &str, clipboard: &mut MessageWriter<Clipboard>, notices: &mut Notices) {
    clipboard.write(Clipboard::Copy(link.to_owned()));
    notices.tell("The link is copied.");
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut sharing, page): (ResMut<Sharing>, Res<Page>),
    (mut clipboard, mut notices): (MessageWriter<Clipboard>, ResMut<Notices>),
) {
    let (ctx, Sharing { is_position, link }) = (gui.ctx(), &mut *sharing);
    focus::prefer(&ctx, COPY, 2);
    let page = page.address.clone().or_else(|| Some(cx.online.server.as_ref()?.to_string()));
    let watched =
        cx.game.remote().filter(|_| cx.game.is_live()).map(|remote| remote.game.to_string());
    frames::menu(&ctx, frames::WIDE, "Share", |ui| {
        let was_position = *is_position;
        widgets::tabs(ui, ["The game", "This position"], is_position);
        link.take_if(|_| was_position != *is_position || cx.game.is_changed());
        let link = link.get_or_insert_with(|| {
            if let Some(link) = watched.clone().filter(|_| !*is_position) {
                return Ok(link);
            }
            let record = match *is_position {
                true => {
                    Record::undated(cx.game.record().spec().clone(), cx.game.position().clone())
                }
                false => {
                    let mut record = cx.game.to_record(cx.pacing.now);
                    // What is being watched is watched by whoever gets it.
                    record.is_study = cx.game.session().is_none();
                    record
                }
            };
            link::share(page.as_deref(), &record)
        });
        match link {
            Ok(link) if widgets::main_button(ui, COPY) => {
                copy_link(link, &mut clipboard, &mut notices)
            }
            Ok(_) => {}
            Err(cause) => text::warning(ui, cause),
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        text::note(
            ui,
            match page {
                _ if watched.is_some() && !*is_position => {
                    "Anyone with this link can watch the game."
                }
                Some(_) => "The link itself holds the game, so no server sees it.",
                None => {
                    "Your friend pastes the link into Stackmate. For one that opens in a browser, set a server under Online."
                }
            },
        );
        if let Some(link) = link.as_ref().ok().filter(|link| link.starts_with("http")) {
            qr::code(ui, link, 340.0);
        }
    });
}
