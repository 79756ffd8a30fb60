//! Choosing a game, its options, the players and the clocks.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::context::{Context, add_screen, edit};
use super::editor::Editor;
use super::game_setup::{Clocks, GameSetup};
use crate::app::game::{Opening, Seats};
use crate::app::state::Screen;
use crate::app::ui::{Gui, colour, focus, frames, palette, widgets};
use crate::engine::LEVELS;
use crate::record::Player;
use crate::rules::{Color, GAMES};

const PRESETS: [(u64, u64); 7] = [(1, 0), (3, 2), (5, 3), (10, 0), (10, 5), (15, 10), (30, 0)];
const MINUTES: [u64; 16] = [1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120];
const INCREMENTS: [u64; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameSetup>();
    add_screen(app, Screen::NewGame, draw);
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut setup, mut editor): (ResMut<GameSetup>, ResMut<Editor>),
    pads: Query<(), With<Gamepad>>,
) {
    let ctx = gui.ctx();
    focus::prefer(&ctx, GAMES[setup.game].name, setup.game);
    frames::panel(&ctx, frames::WIDE, |ui| {
        frames::above_footer(ui, 2.0 * widgets::HEIGHT + 20.0, |ui| {
            edit(&mut setup, |setup| {
                game_list(ui, setup);
                about(ui, setup);
                options(ui, setup);
                players(ui, setup);
                clocks(ui, setup);
            });
        });
        let two_people = setup.seats.0.iter().all(|seat| seat.player == Player::Human);
        let pads = if two_people { pads.iter().count() } else { 0 };
        if widgets::main_button(ui, "Start") {
            if pads > 1 {
                cx.navigation.push(Screen::Join)
            } else {
                cx.open(Opening::Play(setup.record(), Seats::default()))
            }
        }
        let buttons = [
            ("Back", Screen::Title),
            ("Set up a position", Screen::Editor),
            ("Take sides", Screen::Join),
        ];
        match widgets::row(ui, &buttons[..2 + usize::from(pads == 1)]) {
            Some(Screen::Title) => cx.navigation.back(),
            Some(screen) => {
                let record = setup.record();
                *editor = Editor::of(record.spec(), record.position(crate::record::Record::ROOT));
                cx.rig.sit(Color::White);
                cx.navigation.push(screen);
            }
            None => {}
        }
    });
}

fn game_list(ui: &mut Ui, setup: &mut GameSetup) {
    for (i, game) in GAMES.iter().enumerate() {
        let rect = widgets::line(ui, 32.0);
        let ink = widgets::ground(ui, rect, setup.game == i);
        widgets::write(
            ui,
            rect.shrink2(egui::vec2(10.0, 0.0)),
            Align2::LEFT_CENTER,
            game.name,
            19.0,
            ink,
        );
        if focus::control(ui, rect, game.name, false).chosen {
            if setup.game == i {
                focus::give(ui.ctx(), "Start");
            }
            setup.game = i;
        }
    }
}

fn about(ui: &mut Ui, setup: &GameSetup) {
    let game = GAMES[setup.game];
    ui.add_space(2.0);
    ui.allocate_ui(egui::vec2(ui.available_width(), 96.0), |ui| {
        ui.set_min_height(96.0);
        ui.label(RichText::new(game.pitch).size(17.0));
        if !game.inventor.is_empty() {
            ui.label(
                RichText::new(format!("Invented by {}", game.inventor))
                    .size(15.0)
                    .color(colour(palette(ui.ctx()).accent)),
            );
        }
    });
}

fn options(ui: &mut Ui, setup: &mut GameSetup) {
    let spec = &mut setup.specs[setup.game];
    let options = spec.game().options;
    if options.is_empty() {
        return;
    }
    let changed = spec.chosen().iter().filter(|&&choice| choice != 0).count();
    let state = match (setup.options_open, changed) {
        (true, _) => "Hide".to_owned(),
        (false, 0) => "Show".to_owned(),
        (false, changed) => format!("Show ({changed} changed)"),
    };
    setup.options_open ^= widgets::stepper(ui, "Options", &state).0 != 0;
    for (i, option) in options.iter().enumerate().filter(|_| setup.options_open) {
        let (choices, chosen) = (option.choices(), spec.chosen()[i]);
        let (steps, _) = widgets::stepper(ui, option.title, &choices[chosen].label);
        spec.choose(i, widgets::stepped(chosen, steps, choices.len()));
        widgets::note(ui, option.about);
    }
}

fn clocks(ui: &mut Ui, setup: &mut GameSetup) {
    let choices: Vec<Clocks> = [Clocks::None]
        .into_iter()
        .chain(PRESETS.map(Clocks::Preset))
        .chain([Clocks::Custom])
        .collect();
    widgets::one_of(ui, "Clock", &mut setup.clocks, &choices, |clocks| match clocks {
        Clocks::None => "None".into(),
        Clocks::Preset((minutes, 0)) => format!("{minutes} min"),
        Clocks::Preset((minutes, seconds)) => format!("{minutes} min + {seconds} s"),
        Clocks::Custom => "Custom".into(),
    });
    for color in Color::ALL.into_iter().filter(|_| setup.clocks == Clocks::Custom) {
        let (minutes, seconds) = &mut setup.custom[color];
        widgets::one_of(ui, &format!("{color}'s time"), minutes, &MINUTES, |n| format!("{n} min"));
        widgets::one_of(ui, &format!("{color}'s increment"), seconds, &INCREMENTS, |n| {
            format!("{n} s")
        });
    }
}

fn players(ui: &mut Ui, setup: &mut GameSetup) {
    let choices: Vec<Player> =
        [Player::Human].into_iter().chain(LEVELS.map(Player::Level)).collect();
    for color in Color::ALL {
        widgets::one_of(
            ui,
            &color.to_string(),
            &mut setup.seats[color].player,
            &choices,
            |player| match player {
                Player::Human => "A person".into(),
                Player::Level(level) => format!("Computer, level {level}"),
            },
        );
    }
}
