//! Choosing a game, its options, the players and the clocks.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::context::{Context, add_screen, edit};
use super::editor::Editor;
use super::game_setup::GameSetup;
use super::people::choose_player;

use crate::app::input::Press;
use crate::app::state::{Action, Clocks, FirstColour, Opponents, Progress, Screen, Setup};
use crate::app::ui::widgets::Emblem;
use crate::app::ui::{Gui, colour, focus, frames, palette, text, widgets};
use crate::engine::ladder;
use crate::level::Level;
use crate::record::Record;
use crate::rules::{Color, GameInfo};

/// Few enough that each is at most three steps from any other.
const CLOCKS: [Clocks; 7] = [
    Clocks::None,
    Clocks::Preset(1, 0),
    Clocks::Preset(3, 2),
    Clocks::Preset(5, 3),
    Clocks::Preset(10, 5),
    Clocks::Preset(30, 0),
    Clocks::Custom,
];
const MINUTES: [u16; 16] = [1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120];
const INCREMENTS: [u16; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
const LEVEL_NAMES: [&str; 10] = [
    "Gentle", "Beginner", "Casual", "Keen", "Club", "Strong", "Expert", "Master", "Ruthless",
    "Its best",
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameSetup>();
    add_screen(app, Screen::NewGame, draw);
}

/// A game's picture in a list.
pub fn emblems(game: &GameInfo) -> Vec<Emblem> {
    let sides = [Color::White, Color::Black].into_iter().cycle();
    game.emblems.iter().zip(sides).map(|(&shape, side)| (shape, Some(side))).collect()
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut setup, mut editor, mut progress): (ResMut<GameSetup>, ResMut<Editor>, ResMut<Progress>),
    (mut press, pads): (ResMut<Press>, Query<(), With<Gamepad>>),
) {
    let ctx = gui.ctx();
    focus::prefer(&ctx, "Start", usize::MAX);
    for (action, steps) in [(Action::Previous, -1), (Action::Next, 1)] {
        if press.take(action).is_some() {
            setup.game = widgets::stepped(setup.game, steps, setup.specs.len());
        }
    }
    if press.take(Action::Inspect).is_some() {
        let is_two = setup.choices.opponents == Opponents::TwoPeople;
        setup.choices.opponents =
            if is_two { Opponents::PersonAndComputer } else { Opponents::TwoPeople };
    }
    let pads =
        if setup.choices.opponents == Opponents::TwoPeople { pads.iter().count() } else { 0 };
    let mut starts = press.take(Action::Menu).is_some();
    frames::panel(&ctx, 790.0, |ui| {
        let has_columns = ui.available_width() >= 700.0;
        let (left, right) = ui.max_rect().split_left_right_at_fraction(0.48);
        if has_columns {
            frames::scroll(&mut frames::within(ui, left), "games", |ui| {
                edit(&mut setup, |setup| games(ui, setup))
            });
        }
        let rest = if has_columns { right.with_min_x(right.left() + 12.0) } else { ui.max_rect() };
        let ui = &mut frames::within(ui, rest);
        frames::above_footer(ui, 2.0 * widgets::row_height(&ctx) + 6.0, |ui| {
            edit(&mut setup, |setup| {
                // On a phone the list would push who plays out of sight.
                let is_brief = !has_columns && frames::is_touchscreen(&ctx);
                if is_brief {
                    game_stepper(ui, setup);
                } else if !has_columns {
                    games(ui, setup);
                }
                options(ui, setup);
                edit(&mut progress, |progress| players(ui, setup, progress));
                clocks(ui, &mut setup.choices);
                if is_brief {
                    pitch(ui, setup.spec().game());
                }
            });
        });
        starts |= widgets::main_button(ui, "Start");
        let buttons =
            [("Back", Screen::Title), ("Position", Screen::Editor), ("Take sides", Screen::Join)];
        match widgets::row(ui, &buttons[..2 + usize::from(pads == 1)]) {
            Some(Screen::Title) => cx.navigation.back(),
            Some(screen) => {
                let record = setup.opening();
                *editor = Editor::of(record.spec(), record.position(Record::ROOT));
                cx.rig.sit(Color::White);
                cx.navigation.push(screen);
            }
            None => {}
        }
    });
    if starts && pads > 1 {
        cx.navigation.push(Screen::Join);
    } else if starts {
        setup.begin(setup.start(&mut progress), &mut cx);
    }
}

fn games(ui: &mut Ui, setup: &mut GameSetup) {
    for (i, game) in setup.specs.iter().map(|spec| spec.game()).enumerate() {
        if widgets::entry(ui, game.name, game.tagline, &emblems(game), setup.game == i).chosen {
            if setup.game == i {
                focus::give(ui.ctx(), "Start");
            }
            setup.game = i;
        }
    }
    pitch(ui, setup.spec().game());
}

fn game_stepper(ui: &mut Ui, setup: &mut GameSetup) {
    let (steps, _) = widgets::stepper(ui, "Game", setup.spec().game().name);
    setup.game = widgets::stepped(setup.game, steps, setup.specs.len());
    text::note(ui, setup.spec().game().tagline);
}

fn pitch(ui: &mut Ui, game: &GameInfo) {
    text::paragraph(ui, game.pitch, text::plain(text::SMALL), colour(palette(ui.ctx()).text));
    if !game.inventor.is_empty() {
        text::note(ui, &format!("Invented by {}", game.inventor));
    }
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
        text::note(ui, option.about);
    }
}

fn clocks(ui: &mut Ui, setup: &mut Setup) {
    widgets::one_of(ui, "Clock", &mut setup.clocks, &CLOCKS, |clocks| match clocks {
        Clocks::None => "None".into(),
        Clocks::Preset(minutes, 0) => format!("{minutes} min"),
        Clocks::Preset(minutes, seconds) => format!("{minutes} min + {seconds} s a move"),
        Clocks::Custom => "Custom".into(),
    });
    let is_custom = setup.clocks == Clocks::Custom;
    for (color, (minutes, seconds)) in
        Color::ALL.into_iter().zip(&mut setup.custom).filter(|_| is_custom)
    {
        widgets::one_of(ui, &format!("{color}'s time"), minutes, &MINUTES, |n| format!("{n} min"));
        widgets::one_of(ui, &format!("{color}'s increment"), seconds, &INCREMENTS, |n| {
            format!("{n} s")
        });
    }
}

/// True if it changed.
fn level(ui: &mut Ui, label: &str, level: &mut Level) -> bool {
    widgets::one_of(ui, label, level, &ladder::steps().collect::<Vec<Level>>(), |&level| {
        let name = LEVEL_NAMES[usize::from(level.split().0) - 1];
        format!("{level} · {name} · {}", ladder::rating(level))
    })
}

fn players(ui: &mut Ui, setup: &mut GameSetup, progress: &mut Progress) {
    let (second, mut shown) = (setup.second(progress), setup.level(setup.spec(), progress));
    let Setup { opponents, colour, levels, matches_me, .. } = &mut setup.choices;
    let all = [
        Opponents::TwoPeople,
        Opponents::PersonAndComputer,
        Opponents::TwoComputers,
        Opponents::DistantFriend,
    ];
    widgets::one_of(ui, "Who plays", opponents, &all, |opponents| {
        match opponents {
            Opponents::TwoPeople => "Me and a friend",
            Opponents::PersonAndComputer => "Me and the computer",
            Opponents::TwoComputers => "The computer alone",
            Opponents::DistantFriend => "A friend, online",
        }
        .to_owned()
    });
    if *opponents == Opponents::TwoComputers {
        level(ui, "White's level", &mut levels.0);
        level(ui, "Black's level", &mut levels.1);
        return;
    }
    choose_player(ui, "I am", &mut progress.current, &progress.players);
    let colours = [
        (FirstColour::White, "White"),
        (FirstColour::Black, "Black"),
        (FirstColour::Random, "Either, at random"),
    ];
    widgets::one_of(ui, "I play", colour, &colours.map(|(it, _)| it), |&it| {
        colours[it as usize].1.to_owned()
    });
    if *opponents == Opponents::PersonAndComputer {
        widgets::toggle(ui, "Match me", matches_me);
        if level(ui, "Level", &mut shown) {
            (levels.0, *matches_me) = (shown, false);
        }
        return;
    }
    if *opponents == Opponents::DistantFriend {
        return;
    }
    let (others, mut chosen): (Vec<usize>, _) =
        ((0..progress.players.len()).filter(|&i| i != progress.current).collect(), second);
    if widgets::one_of(ui, "My friend", &mut chosen, &others, |&i| progress.players[i].name.clone())
    {
        setup.choices.second = chosen;
    }
}
