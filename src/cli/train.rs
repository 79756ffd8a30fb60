//! `train`: makes the network of orthodox chess. It is for developers, so `--help` does not list it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use super::files::{refuse_overwrite, refuse_unwritable, write};
use crate::engine::train::{Dataset, Evaluation, Network, fit};

#[derive(clap::Subcommand)]
pub enum TrainCommand {
    /// Play games of an evaluation against itself
    Play {
        /// `built-in`, `weights`, `material` or a network's file
        evaluation: PathBuf,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[arg(long, default_value_t = 10_000)]
        games: u32,
        /// Nodes after which a search begins no new depth
        #[arg(long, default_value_t = 500)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Train a new network on files of games
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// How many times each position is learnt from
        #[arg(long, default_value_t = 6)]
        passes: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Play two evaluations against each other, and print the first one's wins, draws and losses
    Match {
        first: PathBuf,
        second: PathBuf,
        /// Pairs of games
        #[arg(long, default_value_t = 100)]
        pairs: u32,
        /// Nodes for each move
        #[arg(long, default_value_t = 1_000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

pub fn run(command: &TrainCommand, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        TrainCommand::Play { evaluation: name, out: path, games, nodes, seed } => {
            refuse_overwrite(name, path)?;
            refuse_unwritable(path)?;
            write(path, &evaluation(name)?.play(*games, *nodes, *seed))
        }
        TrainCommand::Fit { files, out: path, passes, seed } => {
            refuse_unwritable(path)?;
            let mut dataset = Dataset::default();
            for file in files {
                refuse_overwrite(file, path)?;
                read(file, |bytes| dataset.add_file(bytes))?;
            }
            if dataset.count() == 0 {
                return Err(Failure::input("these files have no positions to learn from"));
            }
            writeln!(out, "{} positions", dataset.count())?;
            out.flush()?;
            write(path, &fit(&dataset, *passes, *seed).write())
        }
        TrainCommand::Match { first, second, pairs, nodes, seed } => {
            let results =
                evaluation(first)?.play_match(&evaluation(second)?, *pairs, *nodes, *seed);
            Ok(writeln!(out, "{results}")?)
        }
    }
}

fn evaluation(name: &Path) -> Result<Evaluation, Failure> {
    match name.to_str() {
        Some("built-in") => Ok(Evaluation::built_in()),
        Some("weights") => Ok(Evaluation::weights()),
        Some("material") => Ok(Evaluation::material()),
        _ => read(name, Network::read).map(Evaluation::Network),
    }
}

fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, Failure> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string());
    let parsed = bytes.and_then(|bytes| parse(&bytes));
    parsed.map_err(|error| Failure::input(format!("cannot read {}: {error}", path.display())))
}
