//! Writes many games into one file.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Omissions, begin_replacing, write};
use crate::record::read::MAX_RON_BYTES;
use crate::record::{Format, Record};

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
