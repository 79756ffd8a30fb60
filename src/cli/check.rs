//! `check`: reads games and prints a line for each.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::failure::complain;
use super::setup::Game;
use super::{Failure, files};
use crate::record::Record;
use crate::rules::Spec;

#[derive(clap::Args)]
pub struct Args {
    /// RON, PGN or score sheets
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    game: Game,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let spec = args.game.spec()?;
    let mut verdict = Ok(());
    for path in &args.files {
        match check(path, &spec, out) {
            Ok(()) => continue,
            Err(Failure::Input(message)) => complain("error", message),
            Err(Failure::Reported) => {}
            Err(failure) => return Err(failure),
        }
        verdict = Err(Failure::Reported);
    }
    verdict
}

fn check(path: &Path, spec: &Spec, out: &mut impl Write) -> Result<(), Failure> {
    let mut verdict = Ok(());
    for read in files::games(path, spec)? {
        let number = read.number;
        // A stored game that opens only in part is a bad game here.
        if let Some(message) = read.game.as_ref().ok().and_then(Record::unread) {
            complain("error", format!("{}, game {number}, {message}", path.display()));
        } else if let Ok(record) = files::reported(path, read) {
            let plies = record.line(Record::ROOT).count() - 1;
            let result = record.result().map_or("*", |result| result.standard_score());
            let end = record.position(record.line_end(Record::ROOT));
            writeln!(out, "{number}\t{}\t{plies}\t{result}\t{end}", record.spec())?;
            continue;
        }
        verdict = Err(Failure::Reported);
    }
    verdict
}
