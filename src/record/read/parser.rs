//! Gathers tokens into drafts, one game at a time. It knows no rules, so that a bad move never
//! hides where the next game starts.

use std::io::Read;

use super::header::Header;
use super::lexer::{Kind, Lexer, Progress, Token};
use super::replay::replay_written;
use super::source::Source;
use super::{MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, ReadError};
use crate::record::draft::{Line, Ply, millis};
use crate::record::seat::duration;
use crate::record::{Record, Verdict};
use crate::rules::Spec;

pub struct Parser<R> {
    lexer: Lexer<R>,
}

/// A game as it is written.
#[derive(Default)]
pub struct Draft {
    header: Header,
    progress: Progress,
    /// The comment before the game.
    preface: String,
    /// The comment before a variation's first move, which goes to that move.
    early: String,
    lines: Vec<Line>,
    /// The variations that are open, each with the line of the file where it opens.
    open: Vec<(usize, usize)>,
    moves: usize,
    /// The main line's last move number, and how many moves it had then.
    counted: Option<(u32, usize)>,
    /// The result after the moves, if there is one; the inner `None` is `*`.
    score: Option<Option<Verdict>>,
    warnings: Vec<String>,
    fault: Option<ReadError>,
}

impl<R: Read> Parser<R> {
    pub fn new(source: Source<R>) -> Parser<R> {
        Parser { lexer: Lexer::new(source) }
    }

    pub fn source(&mut self) -> &mut Source<R> {
        &mut self.lexer.source
    }

    pub fn next_game(&mut self) -> Option<Result<Draft, ReadError>> {
        let mut draft = Draft { lines: vec![Line::default()], ..Draft::default() };
        let start = self.source().consumed();
        while let Some(token) = self.lexer.next(draft.progress) {
            if draft.is_ended_by(&token) {
                self.lexer.put_back(token);
                break;
            }
            if self.source().consumed() - start > MAX_BYTES {
                draft.fault.get_or_insert(ReadError::too_large(token.line));
            }
            draft.take(token);
            if draft.score.is_some() {
                self.lexer.closing_comment().into_iter().for_each(|text| draft.comment(&text));
                break;
            }
        }
        if let Some(&(_, line)) = draft.open.first() {
            draft.refuse(line, "a variation is not closed");
        }
        match draft.fault.take() {
            Some(fault) => Some(Err(fault)),
            None => draft.has_begun().then_some(Ok(draft)),
        }
    }
}

impl Draft {
    pub fn record(mut self, spec: &Spec, warnings: &mut Vec<String>) -> Result<Record, ReadError> {
        warnings.append(&mut self.warnings);
        let mut record = self.header.begin(spec)?;
        record.node_mut(Record::ROOT).comment = self.preface;
        replay_written(&mut record, self.lines, warnings)?;
        self.header.finish(&mut record, self.score, warnings);
        Ok(record)
    }

    fn has_begun(&self) -> bool {
        self.progress.tagged || self.moves > 0 || self.header.names_a_game()
    }

    /// Whether the token belongs to the next game, although this one has had no result.
    fn is_ended_by(&self, token: &Token) -> bool {
        match &token.kind {
            Kind::Tag { name, .. } => {
                let leads = token.after_blank_line || name == "Event" || name == "FEN";
                self.has_begun() && (self.progress.moving || leads && self.header.has(name))
            }
            Kind::Number(number) => {
                // White's number comes again after a step of choosing, such as `Xe4=N`.
                let chose = self.lines[0].moves.last().is_some_and(|last| last.id.starts_with('X'));
                number.value == 1
                    && !number.black
                    && self.open.is_empty()
                    && self.moves >= 2
                    && !chose
            }
            _ => false,
        }
    }

    fn refuse(&mut self, line: usize, cause: impl std::fmt::Display) {
        self.fault.get_or_insert_with(|| ReadError::new(line, cause));
    }

    /// The number of the line that moves go to.
    fn current(&self) -> usize {
        self.open.last().map_or(0, |&(line, _)| line)
    }

    fn last_ply(&mut self) -> Option<&mut Ply> {
        let current = self.current();
        self.lines[current].moves.last_mut()
    }

    fn take(&mut self, Token { kind, line, .. }: Token) {
        match kind {
            Kind::Move(_) => (self.moves, self.progress.moving) = (self.moves + 1, true),
            Kind::Number(_) => self.progress.moving = true,
            Kind::Tag { bracketed: true, .. } if !self.progress.tagged => {
                self.progress.tagged = true;
                // A comment before the tags is about the file.
                self.preface.clear();
            }
            _ => {}
        }
        match kind {
            Kind::Score(score) if self.open.is_empty() => {
                self.score = self.has_begun().then_some(score);
                self.progress.moving &= self.score.is_some();
            }
            Kind::Open => self.open(line),
            Kind::Close if self.open.pop().is_some() => self.early.clear(),
            // On a sheet a bracket may stand for the dot of a move number.
            Kind::Close if self.counted.is_some_and(|(_, at)| at == self.lines[0].moves.len()) => {}
            Kind::Close => self.refuse(line, "a variation is closed that was not opened"),
            // After a fault, only the game's end is looked for.
            _ if self.fault.is_some() => {}
            Kind::Fault(cause) => self.refuse(line, cause),
            Kind::Tag { .. } if self.header.len() == MAX_TAGS => {
                self.refuse(line, format!("the game is over the limit of {MAX_TAGS} tags"));
            }
            Kind::Tag { name, value, .. } => self.header.add(&name, value, line),
            Kind::Prose(text) => self.prose(text, line),
            Kind::Comment(text) => self.comment(&text),
            Kind::Number(number) if self.open.is_empty() => self.count(number.value, line),
            Kind::Move(_) if self.moves > MAX_MOVES => self.fault = Some(ReadError::too_long(line)),
            Kind::Move(id) => {
                let (comment, current) = (std::mem::take(&mut self.early), self.current());
                self.lines[current].moves.push(Ply { id, comment, at: line, ..Ply::default() });
            }
            Kind::Glyph(glyph) => self.last_ply().into_iter().for_each(|it| it.glyphs.push(glyph)),
            Kind::Number(_) | Kind::Score(_) => {}
        }
    }

    fn open(&mut self, line: usize) {
        let from = self.current();
        if self.open.len() == MAX_NESTING {
            return self.refuse(line, format!("variations nest over the limit of {MAX_NESTING}"));
        }
        if self.lines.len() > MAX_MOVES {
            self.fault.get_or_insert(ReadError::too_long(line));
        }
        match self.lines[from].moves.len().checked_sub(1) {
            _ if self.fault.is_some() => {}
            Some(after) => self.lines.push(Line { from, after, moves: Vec::new() }),
            None => self.refuse(line, "a variation comes before any move that it could replace"),
        }
        self.open.push((self.lines.len() - 1, line));
    }

    /// Warns if the numbers run ahead of the moves, as they do where a row has been lost.
    fn count(&mut self, number: u32, line: usize) {
        let played = self.lines[0].moves.len();
        if played == 0 && number > 1 && !self.header.has("FEN") {
            self.warn(format!("line {line}: the moves start at number {number}"));
        }
        if let Some((last, then)) = self.counted.replace((number, played))
            && number.saturating_sub(last) as usize > (played - then).div_ceil(2)
        {
            self.warn(format!("line {line}: the move numbers jump from {last} to {number}"));
        }
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < 100 {
            self.warnings.push(warning);
        }
    }

    fn prose(&mut self, text: String, line: usize) {
        if !text.contains(char::is_alphabetic) {
            return;
        }
        if self.progress.tagged || self.progress.moving {
            self.warn(format!("line {line} holds no moves, and is read as a comment"));
            self.comment(&text);
        } else {
            self.header.add_title(text);
        }
    }

    fn comment(&mut self, text: &str) {
        let in_variation = !self.open.is_empty();
        let current = self.current();
        let (comment, parts) = match self.lines[current].moves.last_mut() {
            Some(ply) => {
                let timed = clock(text);
                ply.clock_ms = timed.map(|(_, time, _)| time).or(ply.clock_ms);
                (&mut ply.comment, timed.map_or([text, ""], |(before, _, after)| [before, after]))
            }
            None if in_variation => (&mut self.early, [text, ""]),
            None => (&mut self.preface, [text, ""]),
        };
        for word in parts.into_iter().flat_map(str::split_whitespace) {
            comment.extend((!comment.is_empty()).then_some(' '));
            comment.push_str(word);
        }
    }
}

/// Finds `[%clk 0:04:59.5]` in a comment: the text before it, its milliseconds and the text after.
fn clock(comment: &str) -> Option<(&str, u32, &str)> {
    let timed = |(at, _)| Some((&comment[..at], comment[at..].strip_prefix("[%clk")?));
    let (before, rest) = comment.match_indices('[').find_map(timed)?;
    let (time, after) = rest.split_once(']')?;
    let mut total: u32 = 0;
    for part in time.trim().split(':') {
        total = total.checked_mul(60)?.checked_add(millis(duration(part, 1.0)?))?;
    }
    Some((before, total, after))
}
