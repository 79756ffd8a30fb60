//! Reads games, one at a time, from a file in any of the formats.

mod choices;
mod error;
mod header;
mod letters;
mod lexer;
mod lines;
mod movetext;
mod parser;
mod replay;
mod ron;
mod source;
mod unnamed;
mod words;

use std::fs::File;
use std::io;
use std::path::Path;

pub use self::ron::{is_unfinished, read_stored};
pub use error::ReadError;
pub use header::{TIME_FORFEIT, is_time_forfeit, names_the_start};
pub use unnamed::{Guess, Unnamed};
pub use words::stated_score;

use super::Record;
use super::text::decoder;
use parser::Parser;
use source::Source;

/// The most moves in one game, with those of its variations.
pub const MAX_MOVES: usize = 100_000;
/// How deep variations may nest in PGN and score sheets.
pub const MAX_NESTING: usize = 1_000;
/// The most tags in one game.
pub const MAX_TAGS: usize = 1_000;
/// The most text in one game.
pub const MAX_BYTES: usize = 16 << 20;
/// The most text in a RON file, which is held whole while it is read.
pub const MAX_RON_BYTES: usize = 1 << 30;

/// One game of a file.
#[derive(Debug)]
pub struct Read {
    /// Its place in the file, from 1. Games that cannot be read count too.
    pub number: usize,
    pub game: Result<Record, ReadError>,
    pub warnings: Vec<String>,
    /// Only with [`Unnamed::Guess`], and only if the game had to be guessed.
    pub guess: Option<Guess>,
}

/// Streams a file's games. Its content decides the format. A file with no game in it gives one
/// error.
pub fn read_file(
    path: &Path,
    unnamed: impl Into<Unnamed>,
) -> io::Result<Box<dyn Iterator<Item = Read> + Send>> {
    let file = File::open(path)?;
    if file.metadata()?.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    Ok(Box::new(games(decoder(file)?, unnamed.into())))
}

/// The same for a file that is in memory.
pub fn read_bytes(
    bytes: impl AsRef<[u8]>,
    unnamed: impl Into<Unnamed>,
) -> io::Result<impl Iterator<Item = Read>> {
    Ok(games(decoder(io::Cursor::new(bytes))?, unnamed.into()))
}

/// Reads pasted text: games in any format, or positions with or without a spec before them.
pub fn read_text(text: &str, unnamed: impl Into<Unnamed>) -> Vec<Read> {
    games(text.trim_start_matches('\u{feff}').as_bytes(), unnamed.into()).collect()
}

enum Reader<R> {
    Ron(ron::Games),
    Text(Parser<R>),
}

/// The games in a stream of UTF-8.
pub(super) fn games<R: io::Read>(input: R, unnamed: Unnamed) -> impl Iterator<Item = Read> {
    let source = Source::new(input);
    let mut reader = match ron::starts(source.rest()) {
        true => Reader::Ron(ron::Games::of(source)),
        false => Reader::Text(Parser::new(source)),
    };
    (1..).map_while(move |number| {
        let (mut warnings, mut guess) = (Vec::new(), None);
        let game = match &mut reader {
            Reader::Ron(games) => games.next(),
            Reader::Text(parser) => parser.next_game().map(|draft| {
                let draft = draft?;
                let (replay, guessed) = unnamed.replay(&draft);
                guess = guessed;
                draft.finish(replay, &mut warnings)
            }),
        };
        let nothing = || (number == 1).then(|| Err(ReadError::new(1, "no game was found")));
        let game = game.or_else(nothing)?;
        warnings.extend(game.iter().filter_map(Record::unread));
        Some(Read { number, game, warnings, guess })
    })
}
