//! The lists of lessons and puzzles, and the panel beside a task.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::context::{Context, add_screen};
use super::shortcuts::Shortcut;
use crate::app::game::{BeginTask, Gate, Tutor};
use crate::app::state::{Mode, Navigation, Progress, Screen};
use crate::app::ui::{Gui, colour, focus, frames, palette, widgets};
use crate::learn::{Course, Task, courses, puzzles};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Learn, games);
    add_screen(app, Screen::Course, tasks);
    add_screen(app, Screen::Board, task.run_if(in_state(Mode::Task)));
    add_screen(app, Screen::Pause, task_menu.run_if(in_state(Mode::Task)));
}

fn games(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut tutor: ResMut<Tutor>,
    progress: Res<Progress>,
    mut show_puzzles: Local<bool>,
) {
    frames::menu(&gui.ctx(), frames::WIDE, "Learn", |ui| {
        widgets::one_of(ui, "Show", &mut *show_puzzles, &[false, true], |&on| {
            if on { "Puzzles" } else { "Lessons" }.into()
        });
        for course in if *show_puzzles { puzzles() } else { courses() } {
            let solved =
                course.tasks.iter().filter(|task| progress.solved.contains(&task.id)).count();
            if widgets::entry(
                ui,
                course.game.name,
                &format!("{solved} of {} solved", course.tasks.len()),
                None,
                false,
            )
            .chosen
            {
                *tutor = Tutor::of(course);
                navigation.push(Screen::Course);
            }
        }
        if widgets::button(ui, "Back") {
            navigation.back();
        }
    });
}

fn first_unsolved(course: &Course, progress: &Progress) -> Option<usize> {
    course.tasks.iter().position(|task| !progress.solved.contains(&task.id))
}

fn grade(task: &Task) -> String {
    task.grade.map(|grade| format!("  {}", "★".repeat(grade.into()))).unwrap_or_default()
}

fn tasks(mut gui: Gui, mut cx: Context, tutor: Res<Tutor>, progress: Res<Progress>) {
    let course = tutor.course;
    frames::menu(&gui.ctx(), frames::WIDE, course.game.name, |ui| {
        let next = first_unsolved(course, &progress);
        let label = if next.is_some_and(|next| next > 0) { "Go on" } else { "Begin" };
        let mut chosen = widgets::main_button(ui, label).then_some(next.unwrap_or(0));
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        for (i, task) in course.tasks.iter().enumerate() {
            let tick = if progress.solved.contains(&task.id) { "  ✔" } else { "" };
            let label = format!("{}. {}{}{tick}", i + 1, task.title, grade(task));
            chosen = chosen.or(widgets::entry(ui, &label, "", None, false).chosen.then_some(i));
        }
        if let Some(index) = chosen {
            cx.commands.trigger(BeginTask(index));
        }
    });
}

/// The buttons of a task, which its panel and its menu both have.
fn task_buttons(ui: &mut Ui, cx: &mut Context, tutor: &Tutor) {
    let hint = if tutor.hinted { "Show the move" } else { "Hint" };
    if let Some(shortcut) = widgets::row(ui, &[(hint, Shortcut::Hint), ("Rules", Shortcut::Rules)])
    {
        cx.navigation.back_to(Screen::Board);
        shortcut.run(cx);
    }
    let buttons = [("Back", usize::MAX), ("Again", tutor.index), ("Skip", tutor.index + 1)];
    if let Some(index) = widgets::row(ui, &buttons) {
        cx.commands.trigger(BeginTask(index));
    }
}

fn task_menu(mut gui: Gui, mut cx: Context, tutor: Res<Tutor>) {
    frames::menu(&gui.ctx(), frames::NARROW + 30.0, &tutor.task().title, |ui| {
        task_buttons(ui, &mut cx, &tutor);
        if widgets::button(ui, "Resume") {
            cx.navigation.back();
        }
    });
}

fn task(mut gui: Gui, mut cx: Context, tutor: Res<Tutor>) {
    let (ctx, task) = (gui.ctx(), tutor.task());
    let (solved, colours) = (cx.game.gate() == Gate::Finished, palette(&ctx));
    if solved && cx.game.is_changed() {
        focus::give(&ctx, "Next");
    }
    frames::panel(&ctx, frames::NARROW + 30.0, |ui| {
        frames::above_footer(ui, 3.0 * (widgets::HEIGHT + 8.0), |ui| {
            widgets::note(
                ui,
                &format!(
                    "{}, {} of {}{}",
                    tutor.course.game.name,
                    tutor.index + 1,
                    tutor.course.tasks.len(),
                    grade(task)
                ),
            );
            widgets::title(ui, &task.title);
            ui.spacing_mut().item_spacing.y = 12.0;
            ui.label(&task.text);
            ui.label(RichText::new(&task.goal).color(colour(colours.accent)));
            for line in cx.game.position().status() {
                widgets::note(ui, &line);
            }
            match &tutor.answer {
                Some((words, true)) => drop(ui.label(format!("✔ {words}"))),
                Some((words, false)) => drop(
                    ui.label(RichText::new(format!("✖ {words}")).color(colour(colours.warning))),
                ),
                None => {}
            }
            if tutor.hinted && !solved {
                widgets::note(ui, &format!("Hint: {}", task.hint));
            }
        });
        if !solved {
            widgets::line(ui, widgets::HEIGHT + 6.0);
        } else if widgets::main_button(ui, "Next") {
            cx.commands.trigger(BeginTask(tutor.index + 1));
        }
        task_buttons(ui, &mut cx, &tutor);
    });
}
