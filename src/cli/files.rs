//! Reading the files that commands are given.

use std::path::Path;

use super::Failure;
use super::failure::complain;
use crate::record::{Format, Read, Record, probe_file, read_file, write_file};
use crate::rules::Spec;

/// Streams a file's games.
pub fn games(path: &Path, spec: &Spec) -> Result<impl Iterator<Item = Read> + use<>, Failure> {
    read_file(path, spec)
        .map_err(|error| Failure::input(format!("cannot read {}: {error}", path.display())))
}

/// Prints a game's warnings, and its error if it has one.
pub fn reported(path: &Path, read: Read) -> Result<Record, Failure> {
    let place = || format!("{}, game {}", path.display(), read.number);
    for warning in &read.warnings {
        complain("warning", format!("{}, {warning}", place()));
    }
    read.game.map_err(|error| {
        complain("error", format!("{}, {error}", place()));
        Failure::Reported
    })
}

/// The game with this number, counted from 1.
pub fn one_game(path: &Path, spec: &Spec, number: usize) -> Result<Record, Failure> {
    let mut count = 0;
    for read in games(path, spec)? {
        if read.number == number {
            return reported(path, read);
        }
        count = read.number;
    }
    let name = path.display();
    Err(Failure::input(format!("{name} has no game {number}; its games are 1 to {count}")))
}

/// The format that the name of an output asks for.
pub fn format_of(path: &Path) -> Result<Format, Failure> {
    Format::of_path(path)
        .ok_or_else(|| Failure::input(format!("{} must end in .ron, .pgn or .txt", path.display())))
}

/// Refuses an output that is the input, by whatever name.
pub fn refuse_overwrite(input: &Path, output: &Path) -> Result<(), Failure> {
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(read), Ok(written)) if read == written => {
            Err(Failure::input(format!("{} would overwrite the input", output.display())))
        }
        _ => Ok(()),
    }
}

/// Replaces a file, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_file(path, bytes).map_err(|error| unwritable(path, &error))
}

/// Refuses an output that cannot be written, before long work is spent on it.
pub fn refuse_unwritable(path: &Path) -> Result<(), Failure> {
    probe_file(path).map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &std::io::Error) -> Failure {
    Failure::input(format!("cannot write {}: {error}", path.display()))
}
