//! Writing the game on the board to a file: as a record, a picture or a film.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::files;
use crate::app::game::{ActiveGame, FileBrowser, FileCommand, FileKind, GameCommand};
use crate::app::state::{Mode, Screen};
use crate::app::ui::{Gui, frames, widgets};
use crate::record::Format;
use crate::rules::Color;

const KINDS: [(FileKind, &str); 6] = [
    (FileKind::Record(Format::Pgn), "PGN"),
    (FileKind::Record(Format::Ron), "Stackmate record"),
    (FileKind::Record(Format::Sheet), "Score sheet"),
    (FileKind::Png, "Picture of this position"),
    (FileKind::Gif, "Animated GIF"),
    (FileKind::Mp4, "MP4 film"),
];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Form { kind: KINDS[0], name: String::new(), page: 0 })
        .add_systems(OnEnter(Screen::SaveAs), (suggest_name, files::refresh));
    add_screen(app, Screen::SaveAs, draw);
}

#[derive(Resource)]
struct Form {
    kind: (FileKind, &'static str),
    name: String,
    page: usize,
}

fn suggest_name(mut form: ResMut<Form>, game: Res<ActiveGame>) {
    let record = game.record();
    let name = format!(
        "{}-{}",
        record.spec().game().id,
        crate::record::label(&record.date, 20).replace('.', "-")
    );
    form.name = name.trim_end_matches(['?', '-']).to_owned();
}

fn draw(mut gui: Gui, mut cx: Context, mut form: ResMut<Form>, browser: Res<FileBrowser>) {
    frames::menu(&gui.ctx(), frames::WIDE, "Save as", |ui| {
        widgets::one_of(ui, "Kind", &mut form.kind, &KINDS, |kind| kind.1.to_owned());
        widgets::text_box(ui, "Name", &mut form.name, 1);
        if widgets::main_button(ui, "Save in this folder") {
            let (flipped, from_above) = (cx.rig.side == Color::Black, cx.rig.from_above);
            cx.commands.trigger(FileCommand::Save {
                name: form.name.clone(),
                kind: form.kind.0,
                flipped,
                from_above,
            });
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
        if browser.is_exporting {
            widgets::note(ui, "An export is under way.");
        }
        files::browse(ui, &mut cx, &browser, &mut form.page, false);
    });
}
