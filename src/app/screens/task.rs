//! The panel beside a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::context::{Context, add_screen};
use super::ending::{HEADLINE, Headline};
use super::inspector::Inspector;
use super::shortcuts::Shortcut;
use crate::app::game::{BeginTask, Gate, Tutor};
use crate::app::state::{Mode, Progress, Screen};
use crate::app::ui::text::{BODY, SMALL, bold, plain};
use crate::app::ui::{Gui, colour, focus, frames, icon, palette, text, widgets};

const WIDTH: f32 = frames::NARROW + 40.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Board, draw.run_if(in_state(Mode::Task)));
    add_screen(app, Screen::Pause, menu.run_if(in_state(Mode::Task)));
}

/// What was said about the last move, and whether it was right.
pub fn response(ui: &mut Ui, answer: Option<&(String, bool)>) {
    let colours = palette(ui.ctx());
    if let Some((words, is_right)) = answer {
        let (sign, ink) = if *is_right {
            (icon::CHECK_CIRCLE, colours.text)
        } else {
            (icon::X_CIRCLE, colours.warning)
        };
        text::paragraph(ui, &format!("{sign} {words}"), plain(BODY), colour(ink));
    }
}

/// The banner over a task that is done. True if the player goes on.
pub fn success(ctx: &egui::Context, cx: &Context, what: &str, why: &str) -> bool {
    if cx.game.is_changed() {
        focus::give(ctx, "Next");
    }
    let (ink, mut goes_on) = (colour(palette(ctx).accent), false);
    frames::banner(ctx, HEADLINE + widgets::row_height(ctx) + 22.0, ink, |ui| {
        Headline { icon: icon::CHECK_CIRCLE, ink, what: what.to_owned(), why: why.to_owned() }
            .show(ui);
        goes_on = widgets::main_button(ui, "Next");
    });
    goes_on
}

/// The buttons of a task, which its panel and its menu both have.
fn buttons(ui: &mut Ui, cx: &mut Context, tutor: &Tutor, progress: &Progress) {
    let hint = if tutor.hinted { "Show it" } else { "Hint" };
    let help = [(hint, Some(Shortcut::Hint)), ("Rules", Some(Shortcut::Rules)), ("List", None)];
    match widgets::row(ui, &help) {
        Some(Some(shortcut)) => {
            cx.navigation.back_to(Screen::Board);
            shortcut.run(cx);
        }
        Some(None) => cx.navigation.back_to(Screen::Course),
        None => {}
    }
    let steps =
        [("Back", Some(tutor.index.wrapping_sub(1))), ("Again", Some(tutor.index)), ("Skip", None)];
    if let Some(index) = widgets::row(ui, &steps) {
        cx.commands.trigger(BeginTask(index.unwrap_or_else(|| tutor.following(progress))));
    }
}

fn menu(mut gui: Gui, mut cx: Context, tutor: Res<Tutor>, progress: Res<Progress>) {
    frames::menu(&gui.ctx(), WIDTH, &tutor.task().title, |ui| {
        buttons(ui, &mut cx, &tutor, &progress);
        if widgets::button(ui, "Resume") {
            cx.navigation.back();
        }
    });
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (tutor, progress): (Res<Tutor>, Res<Progress>),
    mut inspector: ResMut<Inspector>,
) {
    let (ctx, task, course) = (gui.ctx(), tutor.task(), tutor.course);
    let (is_solved, colours) = (cx.game.gate() == Gate::Finished, palette(&ctx));
    let place = task
        .difficulty()
        .map_or(format!("{} of {}", tutor.index + 1, course.tasks.len()), str::to_owned);
    frames::panel(&ctx, WIDTH, |ui| {
        let share = if inspector.needs_room() { 0.42 } else { 0.2 };
        let room =
            if is_solved || !inspector.is_busy() { 0.0 } else { ui.available_height() * share };
        frames::above_footer(ui, room + 2.0 * widgets::row_height(&ctx) + 6.0, |ui| {
            text::note(ui, &format!("{} · {place}", course.game.name));
            text::paragraph(ui, &task.title, bold(24.0), colour(colours.text));
            ui.spacing_mut().item_spacing.y = 10.0;
            text::paragraph(ui, &task.goal, bold(BODY), colour(colours.accent));
            response(ui, tutor.answer.as_ref());
            if tutor.hinted && !is_solved {
                ui.label(format!("{} {}", icon::LIGHTBULB, task.hint));
            }
            text::paragraph(ui, &task.text, plain(SMALL), colour(colours.text));
            for line in cx.game.position().status() {
                text::note(ui, &line);
            }
        });
        let rect = widgets::line(ui, room);
        if room > 0.0 {
            inspector.show(ui, rect);
        }
        buttons(ui, &mut cx, &tutor, &progress);
    });
    if is_solved {
        let solved = course.tasks.iter().filter(|task| progress.player().solved.contains(&task.id));
        let (what, why) = match tutor.was_shown() {
            true => ("That is the way", "Solve it unaided another time".to_owned()),
            false => ("Solved", format!("{} of {} done", solved.count(), course.tasks.len())),
        };
        if success(&ctx, &cx, what, &why) {
            cx.commands.trigger(BeginTask(tutor.following(&progress)));
        }
    }
}
