//! The two players: whose turn it is, clocks, captures and the result.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, RichText, Stroke, StrokeKind, Ui, pos2, vec2};

use super::context::Context;
use crate::app::game::ActiveGame;
use crate::app::ui::{colour, emblem, palette, widgets};
use crate::record::{Player, label};
use crate::rules::Color;
use crate::rules::describe::Place;
use crate::session::{LOW_TIME, Session};

pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn name(game: &ActiveGame, color: Color) -> String {
    let seat = &game.record().seats[color];
    let name = match seat.player {
        _ if !seat.name.is_empty() => label(&seat.name, 40),
        Player::Human => color.to_string(),
        Player::Level(level) => format!("Computer, level {level}"),
    };
    match game.session().and_then(Session::score) {
        Some(score) => format!("{name}  ({})", f64::from(score[color]) / 2.0),
        None => name,
    }
}

/// Both players, the near one last, and the state of the game.
pub fn show(ui: &mut Ui, cx: &Context) {
    for color in [!cx.rig.side, cx.rig.side] {
        player(ui, &cx.game, color, cx.pacing.now);
    }
    status(ui, &cx.game);
}

fn player(ui: &mut Ui, game: &ActiveGame, color: Color, now: Duration) {
    let colours = palette(ui.ctx());
    let rect = widgets::line(ui, 58.0);
    ui.painter().rect_filled(rect, 6.0, colour(colours.raised));
    if game.position().turn() == color && game.verdict().is_none() {
        ui.painter().rect_stroke(
            rect,
            6.0,
            Stroke::new(2.0, colour(colours.accent)),
            StrokeKind::Inside,
        );
    }
    let (mut top, bottom) = rect.shrink2(vec2(9.0, 5.0)).split_top_bottom_at_fraction(0.56);
    if let Some(left) = game.time_left(color, now) {
        let (sign, ink) =
            if left < LOW_TIME { ("! ", colours.warning) } else { ("", colours.text) };
        top.max.x -= 6.0
            + widgets::write(
                ui,
                top,
                Align2::RIGHT_CENTER,
                &format!("{sign}{}", clock_face(left)),
                24.0,
                colour(ink),
            );
    }
    emblem(ui, Rect::from_min_size(top.min, vec2(24.0, 24.0)), "king", Some(color));
    widgets::write(
        ui,
        top.with_min_x(top.left() + 31.0),
        Align2::LEFT_CENTER,
        &name(game, color),
        19.0,
        colour(colours.text),
    );

    let mut captured: Vec<_> = game.layout().piles(Place::Tray(color)).iter().flatten().collect();
    captured.sort_by_key(|figure| figure.shape);
    let step = ((bottom.width() - 20.0) / captured.len().max(1) as f32).min(21.0);
    for (i, figure) in captured.iter().enumerate() {
        emblem(
            ui,
            Rect::from_min_size(
                pos2(bottom.left() + step * i as f32, bottom.top() + 1.0),
                vec2(20.0, 20.0),
            ),
            figure.shape,
            figure.owner,
        );
    }
}

/// The result or whose turn it is, and then what the game has to say.
fn status(ui: &mut Ui, game: &ActiveGame) {
    let (position, colours) = (game.position(), palette(ui.ctx()));
    let turn = position.turn();
    let (words, ink) = match game.verdict() {
        Some(verdict) => (verdict.headline(), colours.accent),
        None if position.in_check() => (format!("{turn} is in check"), colours.warning),
        None if game.is_live() && !game.is_human(turn) => {
            (format!("{turn} is thinking"), colours.text)
        }
        None if position.is_choosing() => (format!("{turn} chooses"), colours.text),
        None => (format!("{turn} to move"), colours.text),
    };
    ui.label(RichText::new(words).size(21.0).color(colour(ink)));
    for line in position.status() {
        ui.label(RichText::new(line).size(15.0).color(colour(colours.faint_text)));
    }
}
