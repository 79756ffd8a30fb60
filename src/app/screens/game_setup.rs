//! The choices for a new game.

use std::time::Duration;

use bevy::prelude::*;

use crate::record::{Record, Seat, TimeControl};
use crate::rules::{AnyPosition, ByColor, Color, GAMES, Spec};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clocks {
    #[default]
    None,
    Preset((u64, u64)),
    Custom,
}

/// The game that is being set up. It is kept for the next time.
#[derive(Resource, Clone, PartialEq)]
pub struct GameSetup {
    pub specs: Vec<Spec>,
    pub game: usize,
    pub options_open: bool,
    pub clocks: Clocks,
    /// Each side's minutes and increment.
    pub custom: ByColor<(u64, u64)>,
    pub seats: ByColor<Seat>,
}

impl Default for GameSetup {
    fn default() -> GameSetup {
        GameSetup {
            specs: GAMES.iter().map(|game| Spec::of(game)).collect(),
            game: 0,
            options_open: false,
            clocks: Clocks::None,
            custom: ByColor([(10, 5); 2]),
            seats: ByColor::default(),
        }
    }
}

impl GameSetup {
    pub fn spec(&self) -> &Spec {
        &self.specs[self.game]
    }

    /// The game, with whatever was left to chance now drawn.
    pub fn record(&self) -> Record {
        let spec = self.spec().clone().drawn(|n| fastrand::usize(..n));
        self.seated(Record::new(spec.clone(), AnyPosition::start(&spec)))
    }

    /// A game with the players and clocks of this set-up.
    pub fn seated(&self, mut record: Record) -> Record {
        record.seats = self.seats.clone();
        for color in Color::ALL {
            let times = match self.clocks {
                Clocks::None => None,
                Clocks::Preset(times) => Some(times),
                Clocks::Custom => Some(self.custom[color]),
            };
            record.seats[color].control = times.map(|(minutes, seconds)| TimeControl {
                base: Duration::from_secs(60 * minutes),
                increment: Duration::from_secs(seconds),
            });
        }
        record
    }
}
