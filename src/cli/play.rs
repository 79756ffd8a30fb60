//! `play`: straight to the board.

use super::Failure;
use super::setup::Start;
use crate::record::NewGame;
use crate::rules::ByColor;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// `human`, or a level of the computer from 1 to 10, such as 3 or 3.5
    #[arg(long, value_name = "W", default_value = "human")]
    white: String,
    /// `human`, or a level of the computer from 1 to 10, such as 3 or 3.5
    #[arg(long, value_name = "W", default_value = "human")]
    black: String,
    /// Minutes for each side, then seconds added for each move
    #[arg(long, value_name = "5+3")]
    clock: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let players = ByColor([Some(args.white.as_str()), Some(args.black.as_str())]);
    let game = NewGame { players, clock: args.clock.as_deref(), ..args.start.new_game() };
    let record = game.record(&mut fastrand::Rng::new()).map_err(Failure::Input)?;
    super::window::open(super::window::Launch::Play(record))
}
