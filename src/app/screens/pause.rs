//! The menu of a game in play. The session is paused for as long as it is open.

use bevy::prelude::*;

use super::clipboard::Clip;
use super::connection;
use super::context::{Context, add_screen};
use super::request::agreement;
use super::shortcuts::Shortcut;
use crate::app::game::{ActiveGame, GameCommand, Sender};
use crate::app::state::{Mode, Navigation, Phase, Screen};
use crate::app::ui::{Gui, frames, text, widgets};
use crate::rules::Color;
use crate::session::Command;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Pause, draw.run_if(not(in_state(Mode::Task))));
    let follow = pause_or_resume.after(Phase::Decide).before(Phase::Apply);
    app.add_systems(Update, follow.run_if(resource_changed::<Navigation>));
}

/// Either side may pause and resume, so it does not matter which is named.
fn from_the_menu(command: Command) -> GameCommand {
    GameCommand::Session(Sender::Side(Color::White), command)
}

fn pause_or_resume(
    navigation: Res<Navigation>,
    game: Res<ActiveGame>,
    mut commands: MessageWriter<GameCommand>,
) {
    let is_open = navigation.has(Screen::Pause);
    if navigation.has(Screen::Board)
        && game.live().is_some_and(|session| session.is_paused() != is_open)
    {
        commands.write(from_the_menu(if is_open { Command::Pause } else { Command::Resume }));
    }
}

fn draw(mut gui: Gui, mut cx: Context) {
    let is_live = cx.game.is_live();
    let heading = match cx.game.remote() {
        _ if !is_live => "Game over",
        Some(_) => "The game goes on",
        None => "Paused",
    };
    frames::menu(&gui.ctx(), frames::NARROW, heading, |ui| {
        if cx.game.is_hidden() {
            text::note(ui, "The pieces are hidden while the clocks stand.");
        }
        if let Some(color) = cx.seats.missing().filter(|_| is_live) {
            text::warning(
                ui,
                &format!("{color}'s gamepad is missing. Connect it, or press a button on another."),
            );
            if widgets::button(ui, "Play without fixed sides") {
                cx.send(GameCommand::ShareSeats);
            }
        } else if widgets::main_button(ui, "Resume") {
            cx.navigation.back();
        }
        connection::show(ui, &mut cx);
        let offered = |row: [(&'static str, Shortcut); 2]| -> Vec<_> {
            let is_help = |shortcut| matches!(shortcut, Shortcut::Redo | Shortcut::Hint);
            row.into_iter().filter(|it| cx.game.allows_help() || !is_help(it.1)).collect()
        };
        let mut chosen = vec![
            widgets::row(ui, &offered([("Undo", Shortcut::Undo), ("Redo", Shortcut::Redo)])),
            widgets::row(ui, &offered([("Hint", Shortcut::Hint), ("Rules", Shortcut::Rules)])),
            widgets::row(ui, &[("Flip", Shortcut::Flip), ("From above", Shortcut::TopView)]),
        ];
        chosen.push((is_live && widgets::button(ui, "Look back")).then_some(Shortcut::LookBack));
        let endings = match is_live {
            true => [(agreement(&cx.game), Shortcut::OfferDraw), ("Resign", Shortcut::Resign)],
            false => [("Watch", Shortcut::Watch), ("Rematch", Shortcut::Rematch)],
        };
        chosen.extend(
            endings.map(|(label, shortcut)| widgets::button(ui, label).then_some(shortcut)),
        );
        if let Some(shortcut) = chosen.into_iter().flatten().next() {
            cx.navigation.back();
            cx.send(from_the_menu(Command::Resume));
            shortcut.run(&mut cx);
        }
        if let Some(clip) =
            widgets::row(ui, &[("Copy game", Clip::Game), ("Copy position", Clip::Position)])
        {
            cx.commands.trigger(clip);
        }
        if let Some(screen) = widgets::row(
            ui,
            &[
                ("Share", Screen::Share),
                ("Save as", Screen::SaveAs),
                ("Settings", Screen::Settings),
            ],
        ) {
            cx.navigation.push(screen);
        }
        if widgets::button(ui, "New game") {
            Shortcut::NewGame.run(&mut cx);
        }
        if widgets::button(ui, "Main menu") {
            cx.navigation.back_to(Screen::Title);
        }
    });
}
