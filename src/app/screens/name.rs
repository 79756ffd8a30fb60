//! Entering a player's name, on a keyboard or letter by letter with a pad.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use crate::app::state::{Profile, Progress, Screen};

use crate::app::ui::{Gui, frames, text, widgets};
use crate::record::label;

const LETTERS: [&str; 4] = ["ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-'"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Naming>();
    add_screen(app, Screen::Name, draw);
}

#[derive(Resource, Default)]
pub struct Naming {
    /// Who is renamed; `None` for a new player.
    player: Option<usize>,
    name: String,
}

impl Naming {
    pub fn of(player: Option<usize>) -> Naming {
        Naming { player, name: String::new() }
    }
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut naming, mut progress): (ResMut<Naming>, ResMut<Progress>),
) {
    let Naming { player, name } = &mut *naming;
    frames::menu(&gui.ctx(), frames::WIDE, "Name", |ui| {
        let typed = widgets::text_box(ui, "Type it, or pick its letters", name, 1);
        let is_entered = widgets::is_entered(ui, &typed);
        if let Some(letter) = widgets::letter_keys(ui, &LETTERS) {
            let starts_a_word = !name.ends_with(char::is_alphabetic);
            name.push(if starts_a_word { letter } else { letter.to_ascii_lowercase() });
        }
        match widgets::row(ui, &[("Space", true), ("Rub out", false)]) {
            Some(true) => name.push(' '),
            Some(false) => drop(name.pop()),
            None => {}
        }
        *name = name.chars().take(Profile::LONGEST_NAME).collect();
        let tidy = label(name.trim(), Profile::LONGEST_NAME);
        if progress.find(&tidy).is_some_and(|namesake| Some(namesake) != *player) {
            text::warning(ui, "Another player has this name.");
        } else if !tidy.is_empty() && (widgets::main_button(ui, "Done") || is_entered) {
            match *player {
                Some(index) => progress.players[index].name = tidy,
                None => {
                    progress.add(tidy);
                    progress.current = progress.players.len() - 1;
                }
            }
            cx.navigation.back();
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}
