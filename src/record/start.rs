//! A new game as a person asks for it in words: on the command line, or in a link's query.

use super::{Player, Record, TimeControl};
use crate::rules::{AnyPosition, ByColor, Color, Spec};

/// What is left out is orthodox chess from its start, between two people, with no clock.
#[derive(Default)]
pub struct NewGame<'a> {
    pub game: Option<&'a str>,
    pub position: Option<&'a str>,
    /// `human`, or a level.
    pub players: ByColor<Option<&'a str>>,
    pub clock: Option<&'a str>,
}

impl NewGame<'_> {
    /// A record with no moves. What the spec leaves to chance is drawn here.
    pub fn record(&self, chance: &mut fastrand::Rng) -> Result<Record, String> {
        let spec = self.game.map(str::parse::<Spec>).transpose().map_err(|it| it.to_string())?;
        let spec = spec.unwrap_or_default().drawn(|n| chance.usize(..n));
        let start = AnyPosition::new(&spec, self.position)
            .map_err(|error| format!("bad position for {spec}: {error}"))?;
        let mut record = Record::new(spec, start);
        let control = self.clock.map(str::parse::<TimeControl>).transpose()?;
        for color in Color::ALL {
            record.seats[color].control = control;
            record.seats[color].player = player(color, self.players[color].unwrap_or("human"))?;
        }
        Ok(record)
    }
}

fn player(color: Color, text: &str) -> Result<Player, String> {
    let level = text.parse().ok().map(Player::Level);
    level.or((text == "human").then_some(Player::Human)).ok_or_else(|| {
        format!("{color} cannot be played by {text:?}; give human, or a level from 1 to 10")
    })
}
