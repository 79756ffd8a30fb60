//! Writes games in each of the formats.

mod movetext;
mod pgn;
mod sheet;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use ron::ser::PrettyConfig;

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

/// Replaces a file in one step, so that a failed write leaves the old file whole.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes))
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
    replace(path, |file| {
        write!(file, "{open}{}", write(&first, format))?;
        games.try_for_each(|game| write!(file, "{between}{}", write(&game, format)))?;
        file.write_all(close.as_bytes())
    })
}

/// Finds out whether a file could be replaced, and leaves it as it is.
pub fn probe_file(path: &Path) -> io::Result<()> {
    begin_replacing(path)?.discard()
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = BufWriter::new(begin_replacing(path)?);
    fill(&mut file)?;
    file.into_inner()?.commit()
}

fn begin_replacing(path: &Path) -> io::Result<AtomicWriteFile> {
    // A link stays a link, and the file that it points to is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if target.metadata().is_ok_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    AtomicWriteFile::open(target)
}

/// Whether a letter could steer a terminal, break a line or turn the text round it.
pub fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
