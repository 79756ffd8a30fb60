//! Writes games in each of the formats.

mod file;
mod movetext;
mod omissions;
mod pgn;
mod sheet;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use ron::ser::PrettyConfig;

pub use file::{begin_replacing, probe_file, write_file};
pub use omissions::Omissions;

use super::read::MAX_RON_BYTES;
use super::stored::{Game, RON};
use super::{Format, NodeId, Record};
use crate::rules::Spec;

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

/// A position as `read_text` reads it: plain FEN in chess, which other programs take, and
/// otherwise with its game's spec before it.
pub fn position_text(record: &Record, at: NodeId) -> String {
    let (spec, position) = (record.spec(), record.position(at));
    if *spec == Spec::default() { position.to_string() } else { format!("{spec} {position}") }
}

/// Streams games into one file, which is replaced in one step. With no games it is left alone.
/// Gives what the format could not hold.
pub fn write_games(
    path: &Path,
    format: Format,
    mut games: impl Iterator<Item = Record>,
) -> io::Result<Omissions> {
    let mut omissions = Omissions::default();
    let Some(first) = games.next() else { return Ok(omissions) };
    let mut games = games.peekable();
    let listed = format == Format::Ron && games.peek().is_some();
    let (open, between, close) = if listed { ("[\n", ",\n", "]\n") } else { ("", "\n", "") };
    let mut file = BufWriter::new(begin_replacing(path)?);
    let (mut lead, mut length) = (open, close.len());
    for game in [first].into_iter().chain(games) {
        let text = write(&game, format);
        length += lead.len() + text.len();
        if format == Format::Ron && length > MAX_RON_BYTES {
            let most = MAX_RON_BYTES >> 30;
            return Err(io::Error::other(format!("RON holds up to {most} GiB; write PGN instead")));
        }
        write!(file, "{}{text}", std::mem::replace(&mut lead, between))?;
        omissions.0.extend(Omissions::of(&game, format).0);
    }
    file.write_all(close.as_bytes())?;
    file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
    Ok(omissions)
}
