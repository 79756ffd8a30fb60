//! Taking games, settings and progress to another machine.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::files;
use crate::app::game::{BackupCommand, FileBrowser};
use crate::app::platform::ABILITIES;
use crate::app::state::Screen;
use crate::app::ui::{Gui, frames, text, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Backup), files::refresh);
    add_screen(app, Screen::Backup, draw);
}

fn draw(mut gui: Gui, mut cx: Context, browser: Res<FileBrowser>, mut page: Local<usize>) {
    frames::menu(&gui.ctx(), frames::WIDE, "Backup", |ui| {
        text::note(
            ui,
            "A backup is one file with your games, players and settings, for any browser or desktop. \
             Loading one adds its games and players to those here, and takes its settings. \
             It also holds your seats in online games, so keep it to yourself.",
        );
        if widgets::main_button(ui, "Save a backup") {
            cx.commands.trigger(BackupCommand::Save);
        }
        if widgets::button(ui, "Load a backup") {
            files::open(&mut cx);
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        if ABILITIES.browses_folders {
            files::browse(ui, &mut cx, &browser, &mut page, false);
        }
    });
}
