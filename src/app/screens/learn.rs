//! The lists of lessons and puzzles.

use bevy::prelude::*;

use super::context::{Context, add_screen, edit};
use super::new_game::emblems;
use super::people::choose_player;
use crate::app::game::{BeginTask, Tutor};
use crate::app::state::{Progress, Screen};
use crate::app::ui::{Gui, frames, icon, widgets};
use crate::learn::{courses, puzzles};
use crate::record::days_since_epoch;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Learn, games);
    add_screen(app, Screen::Course, tasks);
}

fn games(
    mut gui: Gui,
    mut cx: Context,
    (mut tutor, mut progress): (ResMut<Tutor>, ResMut<Progress>),
    mut shows_puzzles: Local<bool>,
) {
    frames::menu(&gui.ctx(), frames::WIDE, "Learn", |ui| {
        widgets::tabs(ui, ["Lessons", "Puzzles"], &mut shows_puzzles);
        let solved = &progress.player().solved;
        if *shows_puzzles {
            let (course, index) = puzzles::of_the_day(days_since_epoch());
            let tick = if solved.contains(&course.tasks[index].id) { icon::CHECK_FAT } else { "" };
            let detail = format!("{} {tick}", course.game.name);
            if widgets::entry(ui, "Puzzle of the day", &detail, &emblems(course.game), false).chosen
            {
                *tutor = Tutor::of(course);
                cx.navigation.push(Screen::Course);
                cx.commands.trigger(BeginTask(index));
            }
        }
        // Orthodox chess is there for comparison, so it comes last.
        let all = if *shows_puzzles { puzzles() } else { courses() };
        let (orthodox, variants): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| it.game.inventor.is_empty());
        for course in variants.into_iter().chain(orthodox) {
            let done = course.tasks.iter().filter(|task| solved.contains(&task.id)).count();
            let detail = format!("{done} of {} solved", course.tasks.len());
            if widgets::entry(ui, course.game.name, &detail, &emblems(course.game), false).chosen {
                *tutor = Tutor::of(course);
                cx.navigation.push(Screen::Course);
            }
        }
        edit(&mut progress, |it| choose_player(ui, "Player", &mut it.current, &it.players));
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}

fn tasks(mut gui: Gui, mut cx: Context, tutor: Res<Tutor>, progress: Res<Progress>) {
    let (course, solved) = (tutor.course, &progress.player().solved);
    frames::menu(&gui.ctx(), frames::WIDE, course.game.name, |ui| {
        let has_begun = course.tasks.iter().any(|task| solved.contains(&task.id));
        let goes_on = widgets::main_button(ui, if has_begun { "Go on" } else { "Begin" });
        let mut chosen = goes_on.then(|| tutor.suggestion(&progress, None).unwrap_or(0));
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        for (i, task) in course.tasks.iter().enumerate() {
            let tick = if solved.contains(&task.id) {
                format!("  {}", icon::CHECK_FAT)
            } else {
                String::new()
            };
            let (label, detail) = match task.difficulty() {
                Some(difficulty) => {
                    (format!("{}{tick}", task.title), format!("{difficulty} · {}", task.goal))
                }
                None => (format!("{}. {}{tick}", i + 1, task.title), String::new()),
            };
            chosen = chosen.or(widgets::entry(ui, &label, &detail, &[], false).chosen.then_some(i));
        }
        if let Some(index) = chosen {
            cx.commands.trigger(BeginTask(index));
        }
    });
}
