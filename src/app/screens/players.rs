//! The two players: whose turn it is, clocks, captures and the balance of material.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::context::Context;
use crate::app::game::{ActiveGame, player_name};
use crate::app::ui::text::{self, BODY, SMALL, bold, plain, write};
use crate::app::ui::{colour, emblem, frames, palette, widgets};
use crate::engine::material_lead;
use crate::rules::Color;
use crate::rules::describe::Place;
use crate::session::{LOW_TIME, Session};

/// The digits of this type are 5% as high as a wide window.
const CLOCK: f32 = 52.0;

pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Both players, the near one last, and the state of the game.
pub fn show(ui: &mut Ui, cx: &Context) {
    let has_clocks =
        Color::ALL.iter().any(|&color| cx.game.time_left(color, cx.pacing.now).is_some());
    let rects = match frames::is_short(ui.ctx()) {
        true => widgets::cells(ui, 2, 68.0),
        false => [(); 2].map(|()| widgets::line(ui, if has_clocks { 88.0 } else { 68.0 })).into(),
    };
    for (rect, color) in rects.into_iter().zip([!cx.rig.side, cx.rig.side]) {
        player(ui, rect, cx, color);
    }
    status(ui, &cx.game);
}

fn player(ui: &Ui, rect: Rect, cx: &Context, color: Color) {
    let (game, colours) = (&*cx.game, palette(ui.ctx()));
    let time = game.time_left(color, cx.pacing.now);
    let is_on_move = game.turn() == color && game.verdict().is_none();
    let is_low = time.is_some_and(|left| left < LOW_TIME) && game.session().is_some();
    // Whose turn it is has to be plain from across a room, so the whole card lights up.
    let (fill, ink) = match (is_low, is_on_move) {
        (true, true) => (colours.alarm, colours.text),
        (true, false) if time == Some(Duration::ZERO) => (colours.alarm, colours.text),
        (true, false) => (colours.raised, colours.warning),
        (false, true) => (colours.text, colours.background),
        (false, false) => (colours.raised, colours.text),
    };
    let (ink, edge) = (colour(ink), if is_on_move { colours.text } else { fill });
    ui.painter().rect(rect, 10.0, colour(fill), Stroke::new(4.0, colour(edge)), StrokeKind::Inside);

    let inner = rect.shrink2(vec2(10.0, 5.0));
    let (mut top, mut bottom) = inner.split_top_bottom_at_y(inner.top() + 28.0);
    let king = Rect::from_min_size(top.min, vec2(28.0, 28.0));
    ui.painter().rect_filled(king, 6.0, colour(colours.line));
    emblem(ui, king.shrink(1.0), "king", Some(color));
    if let Some(score) = game.session().and_then(Session::score) {
        let points = (f64::from(score[color]) / 2.0).to_string();
        top.max.x -= 6.0 + write(ui, top, Align2::RIGHT_CENTER, &points, bold(BODY), ink);
    }
    write(
        ui,
        top.with_min_x(king.right() + 8.0),
        Align2::LEFT_CENTER,
        &player_name(game.record(), color),
        bold(BODY),
        ink,
    );
    if let Some(left) = time {
        let font = bold(if frames::is_short(ui.ctx()) { 32.0 } else { CLOCK });
        bottom.max.x -= 6.0 + write(ui, bottom, Align2::RIGHT_CENTER, &clock_face(left), font, ink);
    }
    if let Some((old, new)) = cx.aftermath.ratings[color].filter(|_| game.is_over()) {
        write(
            ui,
            bottom,
            Align2::LEFT_CENTER,
            &format!("{new} ({:+})", new - old),
            plain(SMALL),
            ink,
        );
        return;
    }
    let lead = material_lead(game.position()) * color.fold(1, -1);
    if lead > 0 {
        bottom.min.x +=
            4.0 + write(ui, bottom, Align2::LEFT_CENTER, &format!("+{lead}"), bold(BODY), ink);
    }
    let mut captured: Vec<_> = game.layout().piles(Place::Tray(color)).iter().flatten().collect();
    captured.sort_by_key(|figure| figure.shape);
    let step = ((bottom.width() - 24.0) / captured.len().max(1) as f32).clamp(0.0, 17.0);
    for (i, figure) in captured.iter().enumerate() {
        let middle = pos2(bottom.left() + 12.0 + step * i as f32, bottom.center().y);
        emblem(ui, Rect::from_center_size(middle, vec2(24.0, 24.0)), figure.shape, figure.owner);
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
    // A game that has just ended has its banner.
    if !game.is_over() {
        text::paragraph(ui, &words, bold(22.0), colour(ink));
    }
    for line in position.status() {
        // A score is short, and is wanted at a glance.
        match line.len() {
            ..=32 => text::paragraph(ui, &line, bold(24.0), colour(colours.accent)),
            _ => text::note(ui, &line),
        }
    }
}
