//! The arguments that several commands share: `--game`, `--position` and `--moves`.

use super::Failure;
use crate::record::{NewGame, Record, Verdict};
use crate::rules::Spec;
use crate::rules::notation::split_moves;

#[derive(clap::Args)]
pub struct Game {
    /// A game and its options, as in trojan,extra-horse; `games` lists them
    #[arg(long, value_name = "SPEC", default_value = "chess")]
    pub game: String,
}

impl Game {
    /// The spec as it was given, with nothing drawn yet.
    pub fn spec(&self) -> Result<Spec, Failure> {
        self.game.parse().map_err(Failure::input)
    }
}

/// A game and the position to start from.
#[derive(clap::Args)]
pub struct Start {
    #[command(flatten)]
    pub game: Game,
    /// Position text, in place of the game's starting position
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
}

impl Start {
    /// A record with no moves. What the spec leaves to chance is drawn here.
    pub fn record(&self) -> Result<Record, Failure> {
        self.record_drawn(&mut fastrand::Rng::new())
    }

    /// The same, with the draws made by `chance`.
    pub fn record_drawn(&self, chance: &mut fastrand::Rng) -> Result<Record, Failure> {
        self.new_game().record(chance).map_err(Failure::Input)
    }

    pub fn new_game(&self) -> NewGame<'_> {
        NewGame {
            game: Some(&self.game.game),
            position: self.position.as_deref(),
            ..NewGame::default()
        }
    }
}

/// A start and the moves played from it.
#[derive(clap::Args)]
pub struct Line {
    #[command(flatten)]
    pub start: Start,
    /// Moves to play first, as ids or tokens with spaces between
    #[arg(long, allow_hyphen_values = true)]
    pub moves: Option<String>,
}

impl Line {
    /// A record of the moves, whose result is that of the final position.
    pub fn record(&self) -> Result<Record, Failure> {
        let mut record = self.start.record()?;
        let mut at = Record::ROOT;
        for (number, text) in (1..).zip(split_moves(self.moves.as_deref().unwrap_or_default())) {
            let mv = record.position(at).read(&text).map_err(|error| {
                Failure::input(format!("cannot play \"{text}\", move {number} of --moves: {error}"))
            })?;
            at = record.add(at, mv);
        }
        record.set_result(at, record.outcome_at(at).map(Verdict::from));
        Ok(record)
    }
}
