//! Writes games in each of the formats.

mod file;
mod movetext;
mod pgn;
mod sheet;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use ron::ser::PrettyConfig;

pub use file::{Replacement, begin_replacing, probe_file, write_file};

use super::stored::{Game, RON};
use super::{Format, NodeId, Record};

pub fn write(record: &Record, format: Format) -> String {
    match format {
        Format::Ron => {
            let pretty = PrettyConfig::new().depth_limit(2).new_line("\n");
            let text = RON.to_string_pretty(&Game::of(record), pretty);
            text.expect("a stored game is only strings, numbers and lists") + "\n"
        }
        Format::Pgn => pgn::write(record),
        Format::Sheet => sheet::write(record),
    }
}

/// A position with its game's spec before it, which `read_text` reads.
pub fn position_text(record: &Record, at: NodeId) -> String {
    format!("{} {}", record.spec(), record.position(at))
}

/// Streams games into one file, which is replaced in one step. With no games it is left alone.
pub fn write_games(
    path: &Path,
    format: Format,
    mut games: impl Iterator<Item = Record>,
) -> io::Result<()> {
    let Some(first) = games.next() else { return Ok(()) };
    let mut games = games.peekable();
    let listed = format == Format::Ron && games.peek().is_some();
    let (open, between, close) = if listed { ("[\n", ",\n", "]\n") } else { ("", "\n", "") };
    let mut file = BufWriter::new(begin_replacing(path)?);
    write!(file, "{open}{}", write(&first, format))?;
    for game in games {
        write!(file, "{between}{}", write(&game, format))?;
    }
    file.write_all(close.as_bytes())?;
    file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()
}
