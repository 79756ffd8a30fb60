//! Reads Stackmate's own format: one game, or a list of games.

use std::io::Read;

use super::replay::replay_stored;
use super::source::Source;
use super::{MAX_BYTES, MAX_MOVES, ReadError};
use crate::record::Record;
use crate::record::draft::Line;
use crate::record::stored::{AnyVersion, Game, RON, VERSION};

/// The length of the comment or attribute that `text` starts with.
fn aside(text: &str) -> Option<usize> {
    let ends = [("//", "\n"), ("/*", "*/"), ("#![", "]")];
    let (_, end) = ends.into_iter().find(|(start, _)| text.starts_with(start))?;
    Some(text.find(end).map_or(text.len(), |at| at + end.len()))
}

fn skip_blank(mut text: &str) -> &str {
    while let Some(length) = aside(text.trim_start()) {
        text = &text.trim_start()[length..];
    }
    text.trim_start()
}

/// Whether a file that starts so is RON: a bracket, then a field's name.
pub fn starts(text: &str) -> bool {
    let optional = |text, prefix: &str| {
        let text = skip_blank(text);
        skip_blank(text.strip_prefix(prefix).unwrap_or(text))
    };
    let Some(fields) = optional(optional(text, "["), "Game").strip_prefix('(') else {
        return false;
    };
    let name = skip_blank(fields).split_once(':').map_or("", |(name, _)| name.trim_end());
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

/// The text of one game, with the lines that it and each of its moves start on.
#[derive(Default)]
struct Excerpt {
    text: String,
    line: usize,
    move_lines: Vec<usize>,
}

/// Cuts out the next value in round brackets, with whatever stands before it.
fn excerpt<R: Read>(source: &mut Source<R>) -> Option<Result<Excerpt, ReadError>> {
    while let Some(first) = source.rest().chars().next() {
        let between = first.is_whitespace() || "[],".contains(first);
        let Some(length) = aside(source.rest()).or(between.then(|| first.len_utf8())) else {
            break;
        };
        source.advance(length);
    }
    source.rest().chars().next()?;
    let mut excerpt = Excerpt { line: source.line(), ..Excerpt::default() };
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    while let Some(letter) = source.rest().chars().next() {
        let rest = source.rest();
        let mut length = letter.len_utf8();
        match letter {
            _ if escaped => escaped = false,
            '"' => quoted = !quoted,
            _ if quoted => escaped = letter == '\\',
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '/' => length = aside(rest).unwrap_or(length),
            'i' if rest.starts_with("id:") && excerpt.move_lines.len() <= MAX_MOVES => {
                excerpt.move_lines.push(source.line());
            }
            _ => {}
        }
        if excerpt.text.len() <= MAX_BYTES {
            excerpt.text += &rest[..length];
        }
        source.advance(length);
        if letter == ')' && depth == 0 && !quoted {
            break;
        }
    }
    Some(match excerpt.text.len() {
        ..=MAX_BYTES => Ok(excerpt),
        _ => Err(ReadError::too_large(excerpt.line)),
    })
}

impl Excerpt {
    fn game(&self) -> Result<Game, ReadError> {
        let parsed = RON.from_str::<Game>(&self.text);
        let version = match &parsed {
            Ok(game) => Some(game.version),
            Err(_) => RON.from_str::<AnyVersion>(&self.text).ok().map(|any| any.version),
        };
        if let Some(version) = version.filter(|&version| version > VERSION) {
            let cause = format!(
                "it is from a newer Stackmate: its format is version {version}, \
                 and this one reads up to version {VERSION}"
            );
            return Err(ReadError::new(self.line, cause));
        }
        parsed.map_err(|error| {
            let line = self.line + error.span.end.line - 1;
            ReadError::new(line, format!("the file is damaged: {}", error.code))
        })
    }

    fn record(&self) -> Result<Record, ReadError> {
        if self.move_lines.len() > MAX_MOVES {
            return Err(ReadError::too_long(self.line));
        }
        let refuse = |cause| ReadError::new(self.line, cause);
        let game = self.game()?;
        let result = game.result;
        let (mut record, mut lines) = game.into_parts().map_err(refuse)?;
        check_branches(&lines).map_err(refuse)?;
        for (i, ply) in lines.iter_mut().flat_map(|line| &mut line.moves).enumerate() {
            if i == MAX_MOVES {
                return Err(ReadError::too_long(self.line));
            }
            ply.at = self.move_lines.get(i).copied().unwrap_or(self.line);
        }
        replay_stored(&mut record, lines);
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

pub fn next_game<R: Read>(
    source: &mut Source<R>,
    warnings: &mut Vec<String>,
) -> Option<Result<Record, ReadError>> {
    let game = excerpt(source)?.and_then(|excerpt| excerpt.record());
    warnings.extend(game.iter().filter_map(Record::unread));
    Some(game)
}

/// The text of a file that must hold exactly one game.
fn only_excerpt(bytes: &[u8]) -> Result<Excerpt, ReadError> {
    let mut source = Source::new(bytes).map_err(|error| ReadError::new(1, error))?;
    let first =
        excerpt(&mut source).ok_or(ReadError::new(1, "the file is damaged: it is empty"))??;
    let line = source.line();
    match excerpt(&mut source) {
        None => Ok(first),
        Some(_) => first.game().and(Err(ReadError::new(line, "more follows the file's one game"))),
    }
}

/// Reads a file of the store.
pub fn read_stored(bytes: &[u8]) -> Result<Record, ReadError> {
    only_excerpt(bytes)?.record()
}

/// Whether a file of the store is a game with no result that can be opened. Only then are its
/// moves played.
pub fn is_unfinished(bytes: &[u8]) -> bool {
    only_excerpt(bytes).is_ok_and(|excerpt| {
        excerpt.game().is_ok_and(|game| game.result.is_none() && !game.study)
            && excerpt.record().is_ok()
    })
}
