//! `tune`: fits a game's weights to self-play. It is for developers, so `--help` does not list it.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::files::{refuse_overwrite, refuse_unwritable, write};
use super::train::{NOTHING_TO_LEARN, read, weights};
use crate::engine::train::rows;
use crate::engine::tune::Tuner;

#[derive(clap::Args)]
pub struct Args {
    /// Files from `train play`, all of one game
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The weights to start from and to stay near: `weights`, `priors`, `material` or a file
    #[arg(long, value_name = "WEIGHTS", default_value = "weights")]
    from: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    refuse_unwritable(&args.out)?;
    let mut tuner = Tuner::default();
    for file in &args.files {
        refuse_overwrite(file, &args.out)?;
        read(file, |bytes| tuner.add_file(bytes))?;
    }
    let game = tuner.game().filter(|_| tuner.count() > 0);
    let game = game.ok_or_else(|| Failure::input(NOTHING_TO_LEARN))?;
    let priors = weights(&args.from, game)?;
    writeln!(out, "{} positions", tuner.count())?;
    out.flush()?;
    write(&args.out, tuner.fit(game, &priors, args.seed).write(&rows(game)).as_bytes())
}
