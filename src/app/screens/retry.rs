//! "Find a better move": a mistake of the review, set as a task.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::inspector::Inspector;
use super::review::Whose;
use super::task::{response, success};
use crate::app::game::{Coach, Gate, GoOver, Review};
use crate::app::state::Screen;
use crate::app::ui::{Gui, frames, text, widgets};
use crate::learn::phrase::sentence;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Retry, draw);
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (review, coach, whose): (Res<Review>, Res<Coach>, Res<Whose>),
    mut inspector: ResMut<Inspector>,
) {
    let Some((record, mistake)) = review.record.as_ref().zip(review.mistakes.get(coach.mistake))
    else {
        return cx.navigation.back();
    };
    let (ctx, mut goes_on) = (gui.ctx(), false);
    frames::panel(&ctx, frames::NARROW + 40.0, |ui| {
        text::title(ui, "Find a better move");
        let room = if inspector.is_busy() { ui.available_height() / 2.0 } else { 0.0 };
        frames::above_footer(ui, room + widgets::row_height(&ctx) + 6.0, |ui| {
            let played = sentence(record.position(mistake.from), mistake.refutation[0]);
            ui.label(format!("In the game: {played} That {}.", mistake.fault));
            if coach.is_judging() {
                text::note(ui, "Looking…");
            }
            response(ui, coach.answer.as_ref());
        });
        let rect = widgets::line(ui, room);
        if room > 0.0 {
            inspector.show(ui, rect);
        }
        match widgets::row(ui, &[("Back", false), ("Skip", true)]) {
            Some(true) => goes_on = true,
            Some(false) => cx.navigation.back(),
            None => {}
        }
    });
    goes_on |= cx.game.gate() == Gate::Finished && success(&ctx, &cx, "Better", "");
    match whose.listed(&review).find(|&index| index > coach.mistake) {
        Some(next) if goes_on => cx.commands.trigger(GoOver::Retry(next)),
        None if goes_on => cx.navigation.back(),
        _ => {}
    }
}
