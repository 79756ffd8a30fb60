//! Writing the game on the board to a file.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::files;
use crate::app::game::{ActiveGame, FileBrowser, FileCommand, GameCommand};
use crate::app::platform::ABILITIES;
use crate::app::state::{Mode, Screen};
use crate::app::ui::{Gui, frames, widgets};
use crate::record::{Format, Record};

const KINDS: [(Format, &str); 3] =
    [(Format::Pgn, "PGN"), (Format::Ron, "Stackmate record"), (Format::Sheet, "Score sheet")];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Form { kind: KINDS[0], name: String::new(), page: 0 })
        .add_systems(OnEnter(Screen::SaveAs), (suggest_name, files::refresh));
    add_screen(app, Screen::SaveAs, draw);
}

#[derive(Resource)]
struct Form {
    kind: (Format, &'static str),
    name: String,
    page: usize,
}

fn suggest_name(mut form: ResMut<Form>, game: Res<ActiveGame>) {
    form.name = suggested_name(game.record());
}

pub fn suggested_name(record: &Record) -> String {
    let name = format!(
        "{}-{}",
        record.spec().game().id,
        crate::record::label(&record.date, 20).replace('.', "-")
    );
    name.trim_end_matches(['?', '-']).to_owned()
}

fn draw(mut gui: Gui, mut cx: Context, mut form: ResMut<Form>, browser: Res<FileBrowser>) {
    frames::menu(&gui.ctx(), frames::WIDE, "Save as", |ui| {
        widgets::one_of(ui, "Kind", &mut form.kind, &KINDS, |kind| kind.1.to_owned());
        widgets::text_box(ui, "Name", &mut form.name, 1);
        if widgets::main_button(
            ui,
            if ABILITIES.browses_folders { "Save in this folder" } else { "Download" },
        ) {
            cx.commands.trigger(FileCommand::Save { name: form.name.clone(), format: form.kind.0 });
            cx.navigation.back();
        }
        if cx.game.mode() == Mode::Replay
            && !cx.game.is_stored()
            && widgets::button(ui, "Keep in the library")
        {
            cx.send(GameCommand::Keep);
            cx.navigation.back();
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        if widgets::button(ui, "Export a film or a picture") {
            cx.navigation.push(Screen::Export);
        }
        if ABILITIES.browses_folders {
            files::browse(ui, &mut cx, &browser, &mut form.page, false);
        }
    });
}
