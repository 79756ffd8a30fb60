//! The players: who they are, and how each has done.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::context::{Context, add_screen, edit};
use super::name::Naming;
use crate::app::state::{Profile, Progress, Screen};
use crate::app::ui::text::{SMALL, plain, write};
use crate::app::ui::{Gui, colour, frames, palette, text, widgets};
use crate::rules::GAMES;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Players, draw);
}

pub fn choose_player(ui: &mut Ui, label: &str, index: &mut usize, players: &[Profile]) {
    let indices: Vec<usize> = (0..players.len()).collect();
    widgets::one_of(ui, label, index, &indices, |&i| players[i].name.clone());
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut progress, mut naming): (ResMut<Progress>, ResMut<Naming>),
) {
    frames::menu(&gui.ctx(), frames::WIDE + 40.0, "Players", |ui| {
        edit(&mut progress, |it| choose_player(ui, "Player", &mut it.current, &it.players));
        if let Some(player) =
            widgets::row(ui, &[("Rename", Some(progress.current)), ("Add a player", None)])
        {
            *naming = Naming::of(player);
            cx.navigation.push(Screen::Name);
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        row(ui, ["", "Rating", "W–D–L"], false);
        for game in GAMES.iter().cycle().skip(1).take(GAMES.len()) {
            let it = progress.player().standing(game.id);
            let results = format!("{}–{}–{}", it.wins, it.draws, it.losses);
            row(ui, [game.name, &it.rating().to_string(), &results], it.games() > 0);
        }
        text::note(
            ui,
            "Wins, draws and losses count every game. The rating leaves out those with a hint or a takeback.",
        );
    });
}

fn row(ui: &mut Ui, [name, rating, results]: [&str; 3], is_lit: bool) {
    let (colours, line) = (palette(ui.ctx()), widgets::line(ui, 28.0));
    let ink = colour(if is_lit { colours.text } else { colours.faint_text });
    write(ui, line.with_max_x(line.right() - 150.0), Align2::LEFT_CENTER, name, plain(SMALL), ink);
    write(
        ui,
        line.with_max_x(line.right() - 96.0),
        Align2::RIGHT_CENTER,
        rating,
        plain(SMALL),
        ink,
    );
    write(ui, line, Align2::RIGHT_CENTER, results, plain(SMALL), ink);
}
