//! `replay`: opens a record and plays it.

use std::path::PathBuf;

use super::setup::Game;
use super::window::{self, Launch};
use super::{Failure, files};

#[derive(clap::Args)]
pub struct Args {
    /// RON, PGN or a score sheet
    file: PathBuf,
    #[command(flatten)]
    game: Game,
    /// Which game of the file, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    number: usize,
}

pub fn run(Args { file, game, number }: &Args) -> Result<(), Failure> {
    window::open(Launch::Replay(files::one_game(file, &game.spec()?, *number)?))
}
