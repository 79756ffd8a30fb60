//! Editing a record's names, and the comment and glyph of the move at the cursor.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use crate::app::game::{Edit, GameCommand, MERITS};
use crate::app::state::Screen;
use crate::app::ui::{Gui, frames, text, widgets};
use crate::record::{Record, glyph_sign};
use crate::rules::Color;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Notes, draw);
}

fn draw(mut gui: Gui, mut cx: Context) {
    frames::menu(&gui.ctx(), frames::WIDE, "Names and comments", |ui| {
        let (record, cursor) = (cx.game.record(), cx.game.cursor());
        let mut field = |label: &str, lines: usize, now: &str| {
            text::note(ui, label);
            if now.len() > widgets::LONGEST_TEXT {
                text::warning(ui, "This is too long to be edited here. It is kept as it is.");
                return None;
            }
            let mut text = now.to_owned();
            widgets::text_box(ui, label, &mut text, lines).changed().then_some(text)
        };
        let mut edits = vec![field("Title", 1, &record.title).map(Edit::Title)];
        for color in Color::ALL {
            let name = field(&format!("{color}'s name"), 1, &record.seats[color].name);
            edits.push(name.map(|name| Edit::Name(color, name)));
        }
        edits.push(
            field("Comment", 6, record.node(cursor).comment.text())
                .map(|text| Edit::Comment(cursor, text)),
        );

        let mut merit =
            record.node(cursor).glyphs.iter().copied().find(|glyph| MERITS.contains(glyph));
        let merits = [None, Some(1), Some(3), Some(5), Some(6), Some(2), Some(4)];
        let name = |glyph: &Option<u8>| glyph.and_then(glyph_sign).unwrap_or("None").to_owned();
        if cursor != Record::ROOT && widgets::one_of(ui, "Mark the move", &mut merit, &merits, name)
        {
            edits.push(Some(Edit::Merit(cursor, merit)));
        }
        for edit in edits.into_iter().flatten() {
            cx.send(GameCommand::Edit(edit));
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}
