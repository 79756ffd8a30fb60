//! `convert`: writes a file's games in another format.

use std::path::PathBuf;

use super::failure::complain;
use super::setup::Game;
use super::{Failure, files};
use crate::record::write_games;

#[derive(clap::Args)]
pub struct Args {
    /// RON, PGN or a score sheet
    file: PathBuf,
    /// The file to write: X.ron, X.pgn or X.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    game: Game,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    number: Option<usize>,
}

pub fn run(Args { file, out, game, number }: &Args) -> Result<(), Failure> {
    let (spec, name) = (game.spec()?, out.display());
    let format = files::format_of(out)?;
    files::refuse_overwrite(file, out)?;
    let mut verdict = Ok(());
    let written = match number {
        Some(number) => {
            write_games(out, format, std::iter::once(files::one_game(file, &spec, *number)?))
        }
        None => {
            let games = files::games(file, &spec)?.map(|read| files::reported(file, read));
            let good = games.filter_map(|game| game.map_err(|bad| verdict = Err(bad)).ok());
            write_games(out, format, good)
        }
    };
    let omissions = written.map_err(|error| files::unwritable(out, &error))?;
    if !omissions.is_empty() {
        complain("warning", format!("{name} leaves out what its format cannot hold: {omissions}"));
    }
    verdict
}
