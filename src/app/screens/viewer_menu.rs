//! What else can be done with a record that is being watched.

use bevy::prelude::*;

use super::clipboard::Clip;
use super::context::{Context, add_screen, edit};
use super::shortcuts::Shortcut;
use crate::app::game::{ActiveGame, Advise, Analysis, Edit, GameCommand};
use crate::app::state::{Screen, Settings};
use crate::app::ui::{Gui, frames, widgets};
use crate::record::NodeId;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::ViewerMenu, draw);
}

/// The first move of the variation that the cursor is in.
fn variation(game: &ActiveGame) -> Option<NodeId> {
    let record = game.record();
    let path = record.path(game.cursor());
    path.windows(2)
        .rev()
        .map(|pair| (pair[0], pair[1]))
        .find(|&(parent, node)| record.children(parent)[0] != node)
        .map(|(_, node)| node)
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut settings, analysis): (ResMut<Settings>, Res<Analysis>),
) {
    frames::menu(&gui.ctx(), frames::NARROW + 40.0, "Replay", |ui| {
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        if widgets::button(ui, "Draw arrows and circles") {
            cx.navigation.back_to(Screen::Viewer);
            cx.navigation.push(Screen::Drawing);
        }
        let mut analysing = analysis.is_on;
        if widgets::toggle(ui, "Analysis", &mut analysing) {
            cx.advise(Advise::Analyse(analysing));
        }
        if widgets::button(ui, "Play from here") {
            cx.send(GameCommand::PlayFromHere);
        }
        if widgets::button(ui, "Add a variation") {
            cx.navigation.back_to(Screen::Viewer);
            cx.navigation.push(Screen::Board);
        }
        if let Some(first) = variation(&cx.game) {
            if widgets::button(ui, "Make this the main line") {
                cx.send(GameCommand::Edit(Edit::Promote(cx.game.cursor())));
            }
            if widgets::button(ui, "Delete this variation") {
                cx.send(GameCommand::Edit(Edit::DeleteVariation(first)));
            }
        }
        if widgets::button(ui, "Names and comments") {
            cx.navigation.push(Screen::Notes);
        }
        if let Some(screen) =
            widgets::row(ui, &[("Share", Screen::Share), ("Save as", Screen::SaveAs)])
        {
            cx.navigation.push(screen);
        }
        if let Some(clip) =
            widgets::row(ui, &[("Copy game", Clip::Game), ("Copy position", Clip::Position)])
        {
            cx.commands.trigger(clip);
        }
        let views =
            [("Flip", Shortcut::Flip), ("Top", Shortcut::TopView), ("Rules", Shortcut::Rules)];
        if let Some(shortcut) = widgets::row(ui, &views) {
            shortcut.run(&mut cx);
        }
        edit(&mut settings, |it| {
            widgets::toggle(ui, "Director's camera", &mut it.director);
            let speed = if it.speed == 0 { "Off".into() } else { format!("{}%", it.speed) };
            widgets::slider(ui, "Speed", &mut it.speed, Settings::SPEEDS, 25, &speed);
        });
        if widgets::button(ui, "Settings") {
            cx.navigation.push(Screen::Settings);
        }
        if widgets::button(ui, "Main menu") {
            cx.navigation.back_to(Screen::Title);
        }
    });
}
