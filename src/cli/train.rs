//! `train`: makes the files that the engine learns or works out. It is for developers, so `--help`
//! does not list it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use super::files::{refuse_overwrite, refuse_unwritable, write};
use super::setup::Game;
use crate::engine::train::{
    Dataset, Evaluation, Solution, Weights, fit, fitted, read_network, rows,
};
use crate::rules::GameInfo;

pub const NOTHING_TO_LEARN: &str = "these files have no positions to learn from";

#[derive(clap::Subcommand)]
pub enum TrainCommand {
    /// Play games of an evaluation against itself
    Play {
        /// `built-in`, `weights`, `priors`, `material`, a .ron file of weights or a network's file
        evaluation: PathBuf,
        #[command(flatten)]
        game: Game,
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
    /// Train a new network on files of one game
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
        #[command(flatten)]
        game: Game,
        /// Pairs of games
        #[arg(long, default_value_t = 100)]
        pairs: u32,
        /// Nodes for each move
        #[arg(long, default_value_t = 1_000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Solve King and one piece against a lone King in Troll Chess, and write the tablebase
    Solve {
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Random positions to check against the move generator
        #[arg(long, default_value_t = 200_000)]
        checks: u32,
    },
}

pub fn run(command: &TrainCommand, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        TrainCommand::Play { evaluation: name, game, out: path, games, nodes, seed } => {
            let game = game.spec()?.game();
            refuse_overwrite(name, path)?;
            refuse_unwritable(path)?;
            write(path, &evaluation(name, game)?.play(game, *games, *nodes, *seed))
        }
        TrainCommand::Fit { files, out: path, passes, seed } => {
            refuse_unwritable(path)?;
            let mut dataset = Dataset::default();
            for file in files {
                refuse_overwrite(file, path)?;
                read(file, |bytes| dataset.add_file(bytes))?;
            }
            if dataset.count() == 0 {
                return Err(Failure::input(NOTHING_TO_LEARN));
            }
            writeln!(out, "{} positions", dataset.count())?;
            out.flush()?;
            write(path, &fit(&dataset, *passes, *seed).write())
        }
        TrainCommand::Match { first, second, game, pairs, nodes, seed } => {
            let game = game.spec()?.game();
            let (first, second) = (evaluation(first, game)?, evaluation(second, game)?);
            let results = first.play_match(&second, game, *pairs, *nodes, *seed);
            Ok(writeln!(out, "{results}")?)
        }
        TrainCommand::Solve { out: path, checks } => {
            refuse_unwritable(path)?;
            let solution = Solution::solve();
            solution.verify(*checks).map_err(|position| {
                Failure::input(format!("the analysis and the rules disagree on {position}"))
            })?;
            for summary in solution.summaries() {
                writeln!(out, "{summary}")?;
            }
            write(path, &solution.tablebase())
        }
    }
}

fn evaluation(name: &Path, game: &'static GameInfo) -> Result<Evaluation, Failure> {
    match name.to_string_lossy().as_ref() {
        "built-in" => Ok(Evaluation::BuiltIn),
        "weights" | "priors" | "material" => weights(name, game).map(Evaluation::Weights),
        path if path.ends_with(".ron") => weights(name, game).map(Evaluation::Weights),

        _ => read(name, |bytes| read_network(game, bytes)).map(Evaluation::Network),
    }
}

pub fn weights(name: &Path, game: &'static GameInfo) -> Result<Weights, Failure> {
    match name.to_str() {
        Some("weights") => Ok(fitted(game).clone()),
        Some("priors") => Ok(Weights::from_priors(&rows(game))),
        Some("material") => Ok(Weights::material(&rows(game))),
        _ => read(name, |bytes| {
            let text = String::from_utf8_lossy(bytes);
            Weights::read(&rows(game), &text).map_err(|error| error.to_string())
        }),
    }
}

pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, Failure> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string());
    let parsed = bytes.and_then(|bytes| parse(&bytes));
    parsed.map_err(|error| Failure::input(format!("cannot read {}: {error}", path.display())))
}
