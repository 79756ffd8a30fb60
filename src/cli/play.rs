//! `play`: straight to the board.

use super::Failure;
use super::setup::Start;
use crate::engine::LEVELS;
use crate::record::{Player, TimeControl};
use crate::rules::Color;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// `human`, or a level of the computer from 1 to 10
    #[arg(long, value_name = "W", default_value = "human")]
    white: String,
    /// `human`, or a level of the computer from 1 to 10
    #[arg(long, value_name = "W", default_value = "human")]
    black: String,
    /// Minutes for each side, then seconds added for each move
    #[arg(long, value_name = "5+3")]
    clock: Option<String>,
}

fn player(color: Color, text: &str) -> Result<Player, Failure> {
    let level = text.parse().ok().and_then(Player::at_level);
    let (least, most) = LEVELS.into_inner();
    let refusal = format!(
        "{color} cannot be played by {text:?}; give human, or a level from {least} to {most}"
    );
    level.or((text == "human").then_some(Player::Human)).ok_or(Failure::Input(refusal))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut record = args.start.record()?;
    let control = args.clock.as_deref().map(str::parse::<TimeControl>).transpose();
    let control = control.map_err(Failure::input)?;
    for color in Color::ALL {
        record.seats[color].control = control;
        record.seats[color].player = player(color, color.fold(&args.white, &args.black))?;
    }
    super::window::open(super::window::Launch::Play(record))
}
