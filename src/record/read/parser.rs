//! Gathers tokens into drafts, one game at a time. It knows no rules, so that a bad move never
//! hides where the next game starts.

use std::io::Read;

use super::header::Header;
use super::lexer::{Kind, Lexer, Progress, Token};
use super::movetext::Movetext;
use super::replay::{Replay, Stuck};
use super::source::Source;
use super::words::Number;
use super::{MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, ReadError};
use crate::record::{Record, Verdict};
use crate::rules::Spec;

pub struct Parser<R> {
    lexer: Lexer<R>,
}

/// A game as it is written.
#[derive(Default)]
pub struct Draft {
    header: Header,
    movetext: Movetext,
    progress: Progress,
    moves: usize,
    /// The main line's last move number, and how many moves it had then.
    counted: Option<(Number, usize)>,
    /// The result after the moves, if there is one; the inner `None` is `*`.
    score: Option<Option<Verdict>>,
    warnings: Vec<String>,
    /// Whether text has been found that the decoder could not make letters of.
    garbled: bool,
    fault: Option<ReadError>,
    /// After a fault, how many variations are open. Nothing is stored any more.
    skipped_depth: usize,
}

impl<R: Read> Parser<R> {
    pub fn new(source: Source<R>) -> Parser<R> {
        Parser { lexer: Lexer::new(source) }
    }

    pub fn next_game(&mut self) -> Option<Result<Draft, ReadError>> {
        let mut draft = Draft::default();
        let start = self.lexer.source.consumed();
        while let Some(token) = self.next_token(&draft) {
            if self.lexer.source.consumed() - start > MAX_BYTES {
                draft.fault.get_or_insert(ReadError::too_large(token.line));
            }
            draft.take(token);
        }
        if let Some(&(_, line)) = draft.movetext.open.first() {
            draft.refuse(line, "a variation is not closed");
        }
        draft.movetext.settle();
        match draft.fault.take() {
            Some(fault) => Some(Err(fault)),
            None if draft.has_begun() => Some(Ok(draft)),
            None => self.lexer.source.take_failure().map(Err),
        }
    }

    /// The next token, if it belongs to this game.
    fn next_token(&mut self, draft: &Draft) -> Option<Token> {
        if draft.score.is_some() {
            return self.lexer.closing_comment(draft.progress);
        }
        let token = self.lexer.next(draft.progress)?;
        if draft.is_ended_by(&token) {
            self.lexer.put_back(token);
            return None;
        }
        Some(token)
    }
}

impl Draft {
    /// Whether it says which game it is of.
    pub fn names_its_game(&self) -> bool {
        self.header.names_its_game()
    }

    /// Whether it has the tags of PGN.
    pub fn is_tagged(&self) -> bool {
        self.progress.tagged
    }

    pub fn has_moves(&self) -> bool {
        self.moves > 0
    }

    /// Plays the moves. `given` is the spec, unless the draft names its own.
    pub fn replay(&self, given: &Spec) -> Result<Replay, Stuck> {
        let start = self.header.begin(given).map_err(|error| Stuck { played: 0, error })?;
        Replay::of(&start, &self.movetext.lines)
    }

    /// Adds all else to the moves that were played.
    pub fn finish(
        self,
        replay: Result<Replay, Stuck>,
        warnings: &mut Vec<String>,
    ) -> Result<Record, ReadError> {
        warnings.extend(self.warnings);
        let mut replay = replay.map_err(|stuck| stuck.error)?;
        let Movetext { mut preface, lines, .. } = self.movetext;
        replay.annotate(lines);
        warnings.append(&mut replay.warnings);
        let mut record = replay.record;
        record.set_result(Record::ROOT, preface.take_result());
        record.node_mut(Record::ROOT).comment = preface;
        self.header.finish(&mut record, self.score, warnings);
        Ok(record)
    }

    fn has_begun(&self) -> bool {
        self.progress.tagged
            || self.moves > 0
            || self.header.has("Variant")
            || self.header.has("FEN")
    }

    fn depth(&self) -> usize {
        self.movetext.open.len() + self.skipped_depth
    }

    /// Whether the token belongs to the next game, although this one has had no result.
    fn is_ended_by(&self, token: &Token) -> bool {
        match &token.kind {
            Kind::Tag { name, .. } => {
                let leads = token.after_blank_line || name == "Event" || name == "FEN";
                self.has_begun() && (self.progress.moving || leads && self.header.has(name))
            }
            Kind::Position { .. } => {
                self.has_begun() && (self.progress.moving || self.header.has("FEN"))
            }
            // In PGN only tags begin a game, and a number is a slip.
            Kind::Number(number) => !self.progress.tagged && self.starts_again(*number),
            _ => false,
        }
    }

    fn starts_again(&self, number: Number) -> bool {
        // White's number comes again after a step of choosing, such as `Xe4=N`.
        let chose = self.movetext.main_line().last().is_some_and(|last| last.id.starts_with('X'));
        number.value == 1 && !number.black && self.depth() == 0 && self.moves >= 2 && !chose
    }

    fn refuse(&mut self, line: usize, cause: impl std::fmt::Display) {
        self.fault.get_or_insert_with(|| ReadError::new(line, cause));
    }

    fn take(&mut self, Token { kind, line, .. }: Token) {
        match kind {
            Kind::Move(_) => (self.moves, self.progress.moving) = (self.moves + 1, true),
            Kind::Number(_) => self.progress.moving = true,
            Kind::Tag { bracketed: true, .. } => self.progress.tagged = true,
            _ => {}
        }
        match kind {
            Kind::Score(score) if self.depth() == 0 => {
                self.score = self.has_begun().then_some(score);
                self.progress.moving &= self.score.is_some();
                self.movetext.settle();
            }
            // After a fault, only the game's end is looked for.
            Kind::Open if self.fault.is_some() => self.skipped_depth += 1,
            Kind::Close if self.skipped_depth > 0 => self.skipped_depth -= 1,
            Kind::Close if self.depth() > 0 => self.movetext.close_variation(),
            _ if self.fault.is_some() => {}
            Kind::Open => self.open(line),
            // On a sheet a bracket may stand for the dot of a move number.
            Kind::Close if self.plies_since_number() == Some(0) => {}
            Kind::Close => self.refuse(line, "a variation is closed that was not opened"),
            Kind::Fault(cause) => self.refuse(line, cause),
            Kind::Tag { name, value, .. } => self.tag(&name, value, line),
            Kind::Position { spec, text } => {
                if let Some(spec) = spec {
                    self.tag("Variant", spec, line);
                }
                self.tag("FEN", text, line);
            }
            Kind::Prose(text) => self.prose(text, line),
            Kind::Comment(text) => self.comment(&text, line),
            Kind::Number(number) => self.count(number, line),
            Kind::Move(id) => self.add_move(id, line),
            Kind::Glyph(glyph) => self.movetext.add_glyph(glyph),
            Kind::Score(score) => self.movetext.add_result(score),
        }
        self.progress.numbered = self.movetext.awaits_move;
        let turn = self.counted.map(|(number, _)| if number.black { 1 } else { 2 });
        self.progress.number_is_due = turn.is_some() && self.plies_since_number() == turn;
    }

    fn plies_since_number(&self) -> Option<usize> {
        self.counted.map(|(_, then)| self.movetext.main_line().len() - then)
    }

    fn tag(&mut self, name: &str, value: String, line: usize) {
        if self.header.len() == MAX_TAGS {
            return self.refuse(line, format!("the game is over the limit of {MAX_TAGS} tags"));
        }
        self.check_letters(&value, line);
        self.header.add(name, value, line);
        self.progress.has_position |= name.eq_ignore_ascii_case("FEN");
        if name.eq_ignore_ascii_case("Result") {
            self.progress.stated = self.header.stated().flatten();
        }
    }

    fn add_move(&mut self, id: String, line: usize) {
        if self.moves > MAX_MOVES {
            self.fault = Some(ReadError::too_long(line));
        } else if self.depth() > 0 && self.movetext.main_line().is_empty() {
            self.refuse(line, "a variation comes before any move that it could replace");
        } else {
            self.movetext.add_move(id, line);
        }
    }

    fn open(&mut self, line: usize) {
        if self.depth() == MAX_NESTING {
            self.refuse(line, format!("variations nest over the limit of {MAX_NESTING}"));
        } else if self.movetext.lines.len() > MAX_MOVES {
            self.fault = Some(ReadError::too_long(line));
        }
        self.movetext.open_variation(line);
    }

    /// Warns if the numbers run ahead of the moves, as they do where a row has been lost.
    fn count(&mut self, number: Number, line: usize) {
        self.movetext.awaits_move = true;
        if self.depth() > 0 {
            return;
        }
        let (played, value) = (self.movetext.main_line().len(), number.value);
        if played == 0 && value > 1 && !self.header.has("FEN") {
            self.warn(format!("line {line}: the moves start at number {value}"));
        }
        if played >= 2 && self.starts_again(number) {
            self.warn(format!("line {line}: the move numbers start again, and the game goes on"));
        }
        if let Some((Number { value: last, .. }, then)) = self.counted.replace((number, played))
            && value.saturating_sub(last) as usize > (played - then).div_ceil(2)
        {
            self.warn(format!("line {line}: the move numbers jump from {last} to {value}"));
        }
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < 100 {
            self.warnings.push(warning);
        }
    }

    fn check_letters(&mut self, text: &str, line: usize) {
        if !self.garbled && !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
            self.garbled = true;
            self.warn(format!("line {line} has bytes that are no letters in the file's encoding"));
        }
    }

    fn prose(&mut self, text: String, line: usize) {
        if !text.contains(char::is_alphabetic) {
            return;
        }
        if self.progress.tagged || self.progress.moving {
            self.warn(format!("line {line} holds no moves, and is read as a comment"));
            self.comment(&text, line);
        } else {
            self.header.add_title(text);
        }
    }

    fn comment(&mut self, text: &str, line: usize) {
        self.check_letters(text, line);
        self.movetext.add_comment(text.into());
    }
}
