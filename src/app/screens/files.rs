//! A file browser made of our own widgets, so that a gamepad can use it.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::context::{Context, add_screen};
use crate::app::game::{FileBrowser, FileCommand};
use crate::app::platform::{ABILITIES, PickFile, Received, Source};
use crate::app::state::Screen;
use crate::app::ui::{Gui, frames, text, widgets};

const PAGE: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::OpenFile), refresh);
    add_screen(app, Screen::OpenFile, open_file);
}

/// Lets the player choose a file: games, or a backup.
pub fn open(cx: &mut Context) {
    match ABILITIES.browses_folders {
        true => cx.navigation.push(Screen::OpenFile),
        false => cx.commands.trigger(PickFile),
    }
}

pub fn refresh(mut commands: Commands, browser: Res<FileBrowser>) {
    commands.trigger(FileCommand::Browse(browser.folder.clone()));
}

/// Shows the folder, with its records too if `with_files`. Gives the file that was chosen.
pub fn browse(
    ui: &mut Ui,
    cx: &mut Context,
    browser: &FileBrowser,
    page: &mut usize,
    with_files: bool,
) -> Option<PathBuf> {
    text::note(ui, &browser.folder.display().to_string());
    let parent = browser.folder.parent().filter(|_| widgets::button(ui, "Up one folder"));
    let (mut folder, mut file) = (parent.map(ToOwned::to_owned), None);
    match &browser.listing {
        None => *page = 0,
        Some(Err(message)) => text::warning(ui, message),
        Some(Ok(listing)) => {
            let shown: Vec<_> =
                listing.iter().filter(|entry| with_files || !entry.is_file).collect();
            for entry in widgets::page(ui, &shown, PAGE, page) {
                let label = format!("{}{}", entry.name, if entry.is_file { "" } else { "/" });
                if widgets::entry(ui, &label, "", &[], false).chosen {
                    *(if entry.is_file { &mut file } else { &mut folder }) =
                        Some(entry.path.clone());
                }
            }
        }
    }
    if let Some(folder) = folder {
        *page = 0;
        cx.commands.trigger(FileCommand::Browse(folder));
    }
    file
}

fn open_file(mut gui: Gui, mut cx: Context, browser: Res<FileBrowser>, mut page: Local<usize>) {
    frames::menu(&gui.ctx(), frames::WIDE + 60.0, "Open a file", |ui| {
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        if let Some(path) = browse(ui, &mut cx, &browser, &mut page, true) {
            cx.commands.trigger(Received(Ok(Source::File(path))));
            cx.navigation.back();
        }
    });
}
