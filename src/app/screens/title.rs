//! The title screen, with the set behind it.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::context::{Context, add_screen};
use crate::app::game::{BeginTask, Library, LibraryCommand, Opening, Seats, Tutor};
use crate::app::platform::ABILITIES;
use crate::app::state::{Progress, Screen};
use crate::app::ui::{Gui, colour, focus, frames, palette, text, widgets};
use crate::learn::courses;
use crate::level::Level;
use crate::record::{Player, Record};
use crate::rules::{AnyPosition, Color, Spec};
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Title, draw);
    app.add_systems(OnExit(Screen::Title), note_welcome);
    app.add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
        commands.trigger(LibraryCommand::FindUnfinished)
    });
}

fn note_welcome(progress: ResMut<Progress>) {
    progress.map_unchanged(|progress| &mut progress.welcomed).set_if_neq(true);
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (progress, mut tutor, library): (Res<Progress>, ResMut<Tutor>, Res<Library>),
    mut exit: MessageWriter<AppExit>,
    mut is_known: Local<bool>,
) {
    let (ctx, can_continue) = (gui.ctx(), library.has_unfinished == Some(true));
    if !std::mem::replace(&mut *is_known, library.has_unfinished.is_some()) && can_continue {
        focus::give(&ctx, "Continue");
    }
    frames::panel(&ctx, 400.0, |ui| {
        frames::scroll(ui, "title", |ui| {
            ui.add_space(
                ((ui.available_height() - if progress.welcomed { 526.0 } else { 666.0 }) / 2.0)
                    .max(0.0),
            );
            banner(ui);
            if can_continue && widgets::main_button(ui, "Continue") {
                cx.commands.trigger(LibraryCommand::Continue);
            }
            let new_game = if can_continue { widgets::button } else { widgets::main_button };
            if new_game(ui, "New game") {
                cx.navigation.push(Screen::NewGame);
            }
            let is_wanted = cx.online.open_tables().any(|table| table.state.is_my_turn);
            let screens = [
                (if is_wanted { "Online: your turn" } else { "Online" }, Screen::Online),
                ("Learn", Screen::Learn),
                ("Library", Screen::Library),
                ("Players", Screen::Players),
                ("Settings", Screen::Settings),
            ];
            let rows = match frames::is_touchscreen(&ctx) {
                true => vec![&screens[..2], &screens[2..]],
                false => screens.chunks(1).collect(),
            };
            if let Some(screen) = rows.into_iter().filter_map(|row| widgets::row(ui, row)).last() {
                cx.navigation.push(screen);
            }
            if ABILITIES.quits && widgets::button(ui, "Quit") {
                exit.write(AppExit::Success);
            }
            if !progress.welcomed {
                welcome(ui, &mut cx, &mut tutor, &progress);
            }
        });
    });
}

/// Offers a newcomer the first of the variants.
fn welcome(ui: &mut egui::Ui, cx: &mut Context, tutor: &mut Tutor, progress: &Progress) {
    let course = &courses()[1];
    ui.add_space(18.0);
    text::note(ui, &format!("New here? Start with {}.", course.game.name));
    let offers = [("Take a lesson", true), ("Play a gentle game", false)];
    let rows = offers.chunks(if frames::is_touchscreen(ui.ctx()) { 2 } else { 1 });
    match rows.filter_map(|row| widgets::row(ui, row)).last() {
        Some(true) => {
            cx.navigation.push(Screen::Learn);
            cx.navigation.push(Screen::Course);
            tutor.course = course;
            cx.commands.trigger(BeginTask(0));
        }
        Some(false) => {
            let spec = Spec::of(course.game);
            let mut record = Record::new(spec.clone(), AnyPosition::start(&spec));
            record.seats[Color::White].name.clone_from(&progress.player().name);
            record.seats[Color::Black].player = Player::Level(Level::whole(1));
            Session::rate(&mut record);
            cx.open(Opening::Play(record, Seats::default()));
        }
        None => {}
    }
}

fn banner(ui: &mut egui::Ui) {
    let colours = palette(ui.ctx());
    ui.vertical_centered(|ui| {
        ui.label(
            RichText::new("STACKMATE")
                .font(text::bold(46.0))
                .extra_letter_spacing(4.0)
                .color(colour(colours.accent)),
        );
        let rule = widgets::line(ui, 2.0).shrink2(egui::vec2(110.0, 0.0));
        ui.painter().rect_filled(rule, 1.0, colour(colours.line));
        ui.add_space(4.0);
        ui.label(
            RichText::new("Chess in which pieces ride, stack, transform and heal")
                .color(colour(colours.faint_text)),
        );
    });
    ui.add_space(if frames::is_touchscreen(ui.ctx()) { 4.0 } else { 26.0 });
}
