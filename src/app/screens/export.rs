//! Making a film or a picture of the game on the board.

use std::time::Duration;

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::save_as::suggested_name;
use crate::app::game::{Export, FileBrowser, Picture, StartExport};
use crate::app::platform::{ABILITIES, FramePacing};
use crate::app::state::{Phase, Screen};
use crate::app::ui::{Gui, frames, text, widgets};
use crate::rules::Color;

const KINDS: [(Picture, &str, &str); 3] = [
    (Picture::Gif, "GIF", "The whole film, for a page or a chat"),
    (Picture::Mp4, "MP4", "The same, larger and with sound"),
    (Picture::Png, "Picture", "This position"),
];

pub(super) fn plugin(app: &mut App) {
    let follow = |export: Res<Export>, mut pacing: ResMut<FramePacing>| {
        if export.percent().is_some() {
            pacing.wake_in(Duration::from_secs(1));
        }
    };
    app.add_systems(Update, follow.in_set(Phase::Scene).run_if(in_state(Screen::Export)));
    add_screen(app, Screen::Export, draw);
}

fn draw(mut gui: Gui, mut cx: Context, mut export: ResMut<Export>, browser: Res<FileBrowser>) {
    frames::menu(&gui.ctx(), frames::WIDE, "Export", |ui| {
        if let Some(percent) = export.percent() {
            ui.label(format!("Drawing the film: {percent}%"));
            widgets::progress(ui, percent as f32 / 100.0);
            text::note(ui, "You can go on meanwhile.");
            match widgets::row(ui, &[("Back", false), ("Cancel", true)]) {
                Some(true) => export.cancel(),
                Some(false) => cx.navigation.back(),
                None => {}
            }
            return;
        }
        for (kind, name, about) in
            KINDS.into_iter().filter(|it| it.0 != Picture::Mp4 || ABILITIES.exports_video)
        {
            if widgets::entry(ui, name, about, &[], false).chosen {
                let (flipped, from_above) = (cx.rig.side == Color::Black, cx.rig.from_above);
                cx.commands.trigger(StartExport {
                    name: suggested_name(cx.game.record()),
                    kind,
                    flipped,
                    from_above,
                });
            }
        }
        match &export.outcome {
            Some(Ok(path)) => drop(ui.label(format!("Saved as {}", path.display()))),
            Some(Err(cause)) => text::warning(ui, cause),
            None if !ABILITIES.browses_folders => text::note(ui, "It goes to your downloads."),
            None => text::note(
                ui,
                &format!(
                    "It goes into {}. \"Save as\" changes the folder.",
                    browser.folder.display()
                ),
            ),
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}
