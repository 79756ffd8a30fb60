//! The game that is being set up, and the record that it starts.

use std::time::Duration;

use bevy::prelude::*;

use super::context::Context;
use crate::app::game::{OnlineCommand, Opening, Seats};
use crate::app::state::{Clocks, FirstColour, Opponents, Progress, Screen, Setup};
use crate::level::Level;
use crate::record::{Player, Record, Seat, TimeControl};
use crate::rules::{AnyPosition, ByColor, Color, GAMES, Spec};
use crate::session::Session;

#[derive(Resource, Clone, PartialEq)]
pub struct GameSetup {
    /// Each game's options. The variants come first.
    pub specs: Vec<Spec>,
    pub game: usize,
    pub options_open: bool,
    pub choices: Setup,
}

impl FromWorld for GameSetup {
    /// As it was when a game was last started.
    fn from_world(world: &mut World) -> GameSetup {
        let choices = world.resource::<Progress>().setup.clone();
        let mut specs: Vec<Spec> = GAMES.iter().map(|game| Spec::of(game)).collect();
        specs.rotate_left(1);
        let last: Spec = choices.game.parse().unwrap_or_else(|_| specs[0].clone());
        let game = specs.iter().position(|spec| spec.game().id == last.game().id).unwrap_or(0);
        specs[game] = last;
        GameSetup { specs, game, options_open: false, choices }
    }
}

impl GameSetup {
    pub fn spec(&self) -> &Spec {
        &self.specs[self.game]
    }

    /// The second person, who is never the first.
    pub fn second(&self, progress: &Progress) -> usize {
        let second = self.choices.second % progress.players.len();
        if second == progress.current { usize::from(second == 0) } else { second }
    }

    /// The level that the current player would meet in this game.
    pub fn level(&self, spec: &Spec, progress: &Progress) -> Level {
        match self.choices.matches_me {
            true => progress.player().standing(spec.game().id).even_level(),
            false => self.choices.levels.0,
        }
    }

    /// The game, with whatever was left to chance now drawn. The set-up is kept for the next time.
    pub fn start(&self, progress: &mut Progress) -> Record {
        progress.setup = Setup { game: self.spec().to_string(), ..self.choices.clone() };
        let mut record = self.seated(self.opening(), progress);
        Session::rate(&mut record);
        record
    }

    /// Puts a seated game on the board, or on the server.
    pub fn begin(&self, record: Record, cx: &mut Context) {
        let color = match self.choices.colour {
            FirstColour::White => Some(Color::White),
            FirstColour::Black => Some(Color::Black),
            FirstColour::Random => None,
        };
        match cx.online.server.clone() {
            _ if self.choices.opponents != Opponents::DistantFriend => {
                cx.open(Opening::Play(record, Seats::default()))
            }
            Some(server) => {
                cx.commands.trigger(OnlineCommand::Create(server, Box::new(record), color))
            }
            None => cx.navigation.go_to(Screen::Online),
        }
    }

    pub fn opening(&self) -> Record {
        let spec = self.spec().clone().drawn(|n| fastrand::usize(..n));
        Record::new(spec.clone(), AnyPosition::start(&spec))
    }

    /// A game with the players and clocks of this set-up.
    pub fn seated(&self, mut record: Record, progress: &Progress) -> Record {
        let Setup { opponents, colour, levels, clocks, custom, .. } = self.choices;
        let person =
            |index: usize| Seat { name: progress.players[index].name.clone(), ..default() };
        let computer = |level| Seat { player: Player::Level(level), ..default() };
        record.seats = ByColor(match opponents {
            Opponents::TwoPeople => [person(progress.current), person(self.second(progress))],
            Opponents::PersonAndComputer => {
                [person(progress.current), computer(self.level(record.spec(), progress))]
            }
            Opponents::DistantFriend => {
                let name = progress.player().public_name().to_owned();
                [Seat { name, ..default() }, Seat::default()]
            }
            Opponents::TwoComputers => [computer(levels.0), computer(levels.1)],
        });
        // For an online game the server draws the colours.
        let is_drawn = colour == FirstColour::Random && opponents != Opponents::DistantFriend;
        let is_black = colour == FirstColour::Black || is_drawn && fastrand::bool();
        if is_black && opponents != Opponents::TwoComputers {
            record.seats.0.reverse();
        }
        for (seat, custom) in record.seats.0.iter_mut().zip(custom) {
            let times = match clocks {
                Clocks::None => None,
                Clocks::Preset(minutes, seconds) => Some((minutes, seconds)),
                Clocks::Custom => Some(custom),
            };
            seat.control = times.map(|(minutes, seconds)| TimeControl {
                base: Duration::from_secs(60 * u64::from(minutes.clamp(1, 1_440))),
                increment: Duration::from_secs(seconds.into()),
            });
        }
        record
    }
}
