//! What a film shows besides the board: the title, the players, each move's words and the ending.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::ending::{HEADLINE, Headline};
use crate::app::game::{ActiveGame, Animating, Playback, Turn, player_name};
use crate::app::state::Settings;
use crate::app::ui::text::{self, BODY, bold, plain, write};
use crate::app::ui::{Gui, Pass, colour, emblem, frames, palette, widgets};
use crate::learn::film::PAGE;
use crate::learn::phrase::Letters;
use crate::record::{Record, label};
use crate::rules::Color;

/// Shows the film in every frame. The viewer calls [`show`] itself.
pub(super) fn plugin(app: &mut App) {
    let draw = |mut gui: Gui,
                game: Res<ActiveGame>,
                playback: Res<Playback>,
                (animating, settings): (Res<Animating>, Res<Settings>)| {
        show(&gui.ctx(), &game, &playback, animating.0, settings.letters);
    };
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Screen));
}

pub fn show(
    ctx: &egui::Context,
    game: &ActiveGame,
    playback: &Playback,
    is_moving: bool,
    letters: Letters,
) {
    let window = ctx.content_rect();
    // A bare layer, and not an area, so that it is whole in its first frame.
    let layer =
        egui::UiBuilder::new().layer_id(egui::LayerId::new(egui::Order::Middle, "film".into()));
    let ui = &mut Ui::new(ctx.clone(), "film".into(), layer.max_rect(window));
    // The strip has room for a whole page, so that the board stays where it is.
    let width = (window.width() - 16.0).clamp(200.0, 1_100.0);
    let lines = (PAGE as f32 * 10.6 / (width - 28.0)).ceil();
    let strip = frames::take_bottom(ctx, 48.0 + 27.0 * lines);
    let strip = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
    let record = game.record();
    if playback.shows_title(game) {
        return title(ui, strip, record);
    }

    let ending = game.verdict().filter(|_| !is_moving).map(|it| Headline::of(ctx, record, it));
    frames::card(ui, strip, colour(palette(ctx).line));
    let mut caption = frames::within(ui, strip.shrink2(vec2(14.0, 7.0)));
    caption.spacing_mut().item_spacing.y = 0.0;
    let turn = Turn::ending_at(record, game.cursor(), letters).filter(|_| playback.shows_move());
    heading(&mut caption, record, turn.as_ref());
    text::paragraph(&mut caption, playback.words(), plain(BODY), colour(palette(ctx).text));
    if let Some(headline) = ending {
        let top = frames::take_top(ctx, HEADLINE + 16.0);
        let rect = Rect::from_center_size(top.center(), vec2(width.min(560.0), HEADLINE + 8.0));
        frames::card(ui, rect, headline.ink);
        headline.show(&mut frames::within(ui, rect.shrink(6.0)));
    }
}

/// White's name, the move, and Black's name. The mover's is lit.
fn heading(ui: &mut Ui, record: &Record, turn: Option<&Turn>) {
    let (colours, cells) = (palette(ui.ctx()), widgets::cells(ui, 3, 34.0));
    for (color, cell, align) in [
        (Color::White, cells[0], Align2::LEFT_CENTER),
        (Color::Black, cells[2], Align2::RIGHT_CENTER),
    ] {
        emblem(ui, align.align_size_within_rect(vec2(28.0, 28.0), cell), "king", Some(color));
        let ink = if turn.is_some_and(|turn| turn.color == color) {
            colours.text
        } else {
            colours.faint_text
        };
        let rest =
            color.fold(cell.with_min_x(cell.left() + 32.0), cell.with_max_x(cell.right() - 32.0));
        write(ui, rest, align, &player_name(record, color), bold(BODY), colour(ink));
    }
    if let Some(turn) = turn {
        write(
            ui,
            cells[1],
            Align2::CENTER_CENTER,
            &turn.numbered(),
            bold(26.0),
            colour(colours.accent),
        );
    }
}

fn title(ui: &mut Ui, strip: Rect, record: &Record) {
    let (colours, game) = (palette(ui.ctx()), record.spec().game());
    let (title, date) = (label(&record.title, 80), label(&record.date, 20));
    let facts = [
        (!title.is_empty()).then(|| game.name.to_owned()),
        (!game.inventor.is_empty()).then(|| format!("invented by {}", game.inventor)),
        Some(date).filter(|date| !date.is_empty() && !date.starts_with('?')),
    ];
    let [white, black] = Color::ALL.map(|color| player_name(record, color));
    let rect = strip.with_min_y(strip.bottom() - strip.height().max(132.0));
    frames::card(ui, rect, colour(colours.accent));
    let mut card =
        frames::within(ui, Rect::from_center_size(rect.center(), vec2(rect.width() - 28.0, 116.0)));
    for (words, font, ink, height) in [
        (
            if title.is_empty() { game.name.to_owned() } else { title },
            bold(36.0),
            colours.accent,
            46.0,
        ),
        (format!("{white}  –  {black}"), bold(24.0), colours.text, 30.0),
        (
            facts.into_iter().flatten().collect::<Vec<String>>().join(" · "),
            plain(BODY),
            colours.faint_text,
            26.0,
        ),
    ] {
        let line = widgets::line(&mut card, height);
        write(&card, line, Align2::CENTER_CENTER, &words, font, colour(ink));
    }
}
