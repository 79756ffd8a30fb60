//! `tune`: fits a game's weights to self-play. It is for developers, so `--help` does not list it.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::files::{refuse_unwritable, write};
use super::setup::Game;
use crate::engine::tune::Tuner;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: Game,
    /// Where to write the best weights after each round
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Start from the guesses in the source, and not from the built-in weights
    #[arg(long)]
    afresh: bool,
    /// How many times to play, fit and try the new weights
    #[arg(long, default_value_t = 2)]
    rounds: u32,
    /// Games of self-play in each round
    #[arg(long, default_value_t = 1_000)]
    games: u32,
    /// Pairs of games in each match
    #[arg(long, default_value_t = 100)]
    pairs: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    /// End with a match against bare material
    #[arg(long)]
    material: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let game = args.game.spec()?.game();
    args.out.as_deref().map_or(Ok(()), refuse_unwritable)?;
    let mut tuner = Tuner::new(game, args.nodes, args.seed, args.afresh);
    for round in 1..=args.rounds {
        let results = tuner.round(args.games, args.pairs);
        let verdict = if results.is_ahead() { "kept" } else { "dropped" };
        writeln!(out, "{}\tround {round}\t{results}\t{verdict}", game.id)?;
        out.flush()?;
        if let Some(path) = &args.out {
            write(path, tuner.text().as_bytes())?;
        }
    }
    if args.material {
        writeln!(out, "{}\tmaterial\t{}", game.id, tuner.against_material(args.pairs))?;
    }
    Ok(())
}
