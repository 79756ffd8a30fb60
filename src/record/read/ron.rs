//! Reads Stackmate's own format: one game, or a list of games.

use std::fmt;
use std::io::Read;
use std::ops::Range;

use ron::Deserializer;
use ron::error::SpannedError;
use ron::value::RawValue;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer as _};

use super::replay::replay_stored;
use super::source::Source;
use super::words::is_space;
use super::{MAX_BYTES, MAX_MOVES, MAX_RON_BYTES, ReadError};
use crate::record::draft::Line;
use crate::record::stored::{AnyVersion, Game, Outline, RON, VERSION};
use crate::record::{Record, decode};

/// Whether a file that starts so is RON: the parser gets as far as a field's name and its colon.
pub fn starts(head: &str) -> bool {
    #[derive(Deserialize)]
    #[serde(rename = "Game", deny_unknown_fields)]
    struct NoFields {}

    let Ok(mut parser) = Deserializer::from_str(head) else { return false };
    let stopped = match parser.remainder().starts_with('[') {
        true => Vec::<NoFields>::deserialize(&mut parser).err(),
        false => NoFields::deserialize(&mut parser).err(),
    };
    matches!(stopped, Some(ron::Error::NoSuchStructField { .. }))
        && parser.remainder().trim_start().starts_with(':')
}

/// A file's games. Each is parsed by itself, so that a newer or bad one does not hide the others.
pub struct Games {
    text: String,
    spans: std::vec::IntoIter<Range<usize>>,
    /// How far lines have been counted, and the line there.
    counted: (usize, usize),
    /// What cut the list short.
    failure: Option<ReadError>,
}

impl Games {
    pub fn of<R: Read>(mut source: Source<R>) -> Games {
        let text = source.take_all(MAX_RON_BYTES);
        let too_large = text.is_none().then(ReadError::ron_too_large);
        let mut games = Games::new(text.unwrap_or_default());
        games.failure = too_large.or(source.take_failure()).or(games.failure);
        games
    }

    fn new(text: String) -> Games {
        let mut spans = Vec::new();
        let failure = find_games(text.trim_end_matches(is_space), &mut spans).err();
        let failure = failure.map(|error| damaged(1, error));
        Games { text, spans: spans.into_iter(), counted: (0, 1), failure }
    }
}

impl Iterator for Games {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(span) = self.spans.next() else { return self.failure.take().map(Err) };
        let (counted, line) = self.counted;
        let line = line + self.text[counted..span.start].matches('\n').count();
        self.counted = (span.start, line);
        let text = GameText { text: &self.text[span], line };
        Some(text.game().and_then(|game| text.record(game)))
    }
}

/// Adds where each game stands, up to the first fault. Files may have been joined.
fn find_games(text: &str, spans: &mut Vec<Range<usize>>) -> Result<(), SpannedError> {
    let mut parser = Deserializer::from_str(text)?;
    while parser.end().is_err() {
        let start = offset(text, parser.remainder());
        let parsed = match parser.remainder().starts_with('[') {
            true => parser.deserialize_seq(List { text, spans }),
            false => IgnoredAny::deserialize(&mut parser)
                .map(|_| spans.push(start..offset(text, parser.remainder()))),
        };
        parsed.map_err(|error| parser.span_error(error))?;
    }
    Ok(())
}

/// Where a part of a text starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Unlike a `Vec`, this keeps the games that come before a fault.
struct List<'a> {
    text: &'a str,
    spans: &'a mut Vec<Range<usize>>,
}

impl<'de> Visitor<'de> for List<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut games: A) -> Result<(), A::Error> {
        while let Some(game) = games.next_element::<&RawValue>()? {
            let game = game.get_ron().trim_start();
            let start = offset(self.text, game);
            self.spans.push(start..start + game.len());
        }
        Ok(())
    }
}

fn damaged(first_line: usize, error: SpannedError) -> ReadError {
    let line = first_line + error.span.end.line - 1;
    ReadError::new(line, format!("the file is damaged: {}", error.code))
}

/// The text of one game, and the line of the file that it starts on.
struct GameText<'a> {
    text: &'a str,
    line: usize,
}

impl GameText<'_> {
    fn game(&self) -> Result<Game, ReadError> {
        if self.text.len() > MAX_BYTES {
            return Err(ReadError::too_large(self.line));
        }
        // Counting the moves first takes far less memory than holding too many.
        let may_be_long = self.text.len() > MAX_MOVES * r#"(id:""),"#.len();
        if may_be_long && self.moves().len() > MAX_MOVES {
            return Err(ReadError::too_long(self.line));
        }
        let parsed = RON.from_str::<Game>(self.text);
        let version = match &parsed {
            Ok(game) => Some(game.version),
            Err(_) => RON.from_str::<AnyVersion>(self.text).ok().map(|any| any.version),
        };
        if let Some(version) = version.filter(|&version| version > VERSION) {
            let cause = format!(
                "it is from a newer Stackmate: its format is version {version}, \
                 and this one reads up to version {VERSION}"
            );
            return Err(ReadError::new(self.line, cause));
        }
        parsed.map_err(|error| damaged(self.line, error))
    }

    /// The text of each move, the main line's first.
    fn moves(&self) -> Vec<&RawValue> {
        RON.from_str::<Outline>(self.text).map(Outline::moves).unwrap_or_default()
    }

    fn line_of_move(&self, nth: usize) -> usize {
        let start = self.moves().get(nth).map_or(0, |it| offset(self.text, it.get_ron().trim()));
        self.line + self.text[..start].matches('\n').count()
    }

    fn record(&self, game: Game) -> Result<Record, ReadError> {
        let refuse = |cause| ReadError::new(self.line, cause);
        let result = game.result;
        let (mut record, lines) = game.into_parts().map_err(refuse)?;
        check_branches(&lines).map_err(refuse)?;
        replay_stored(&mut record, lines, |nth| self.line_of_move(nth));
        if result.is_some() {
            record.set_result(record.line_end(Record::ROOT), result);
        }
        Ok(record)
    }
}

fn check_branches(lines: &[Line]) -> Result<(), String> {
    for (number, Line { from, after, .. }) in lines.iter().enumerate().skip(1) {
        if lines[..number].get(*from).is_none_or(|parent| parent.moves.len() < *after) {
            return Err(format!(
                "the file is damaged: variation {number} leaves line {from} after {after} moves, \
                 and no earlier line has that place"
            ));
        }
    }
    Ok(())
}

/// Reads a file of the store, which holds one game.
pub fn read_stored(bytes: &[u8]) -> Result<Record, ReadError> {
    let text = decode(bytes).map_err(|error| ReadError::new(1, error))?;
    let whole = GameText { text: text.trim_end_matches(is_space), line: 1 };
    match whole.game() {
        Ok(game) => whole.record(game),
        Err(error) => match Games::new(text).spans.len() {
            ..=1 => Err(error),
            _ => Err(ReadError::new(1, "it holds several games, and a saved game's file has one")),
        },
    }
}

/// Whether a file of the store is a game with no result, which can be opened. Only then are its
/// moves played.
pub fn is_unfinished(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let whole = GameText { text: text.trim_end_matches(is_space), line: 1 };
    whole
        .game()
        .is_ok_and(|game| game.result.is_none() && !game.study && whole.record(game).is_ok())
}
