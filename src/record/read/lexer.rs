//! Cuts PGN and score sheets into tokens. One lexer reads both, since people mix them.

use std::collections::VecDeque;
use std::io::Read;

use super::source::{Source, WINDOW};
use super::words::{self, Number, is_space};
use super::{MAX_BYTES, lines};
use crate::record::Verdict;
use crate::record::glyphs::SIGNS;
use crate::record::wrap::unwrapped;
use crate::rules::Color;

pub enum Kind {
    Tag {
        name: String,
        value: String,
        bracketed: bool,
    },
    /// A line of position text or EPD.
    Position {
        spec: Option<String>,
        text: String,
    },
    /// A line that is neither tags nor moves.
    Prose(String),
    Comment(String),
    Number(Number),
    Move(String),
    Glyph(u8),
    Open,
    Close,
    Score(Option<Verdict>),
    Fault(&'static str),
}

pub struct Token {
    pub kind: Kind,
    pub line: usize,
    pub after_blank_line: bool,
}

/// How far the game has come, which decides what a line of text may be.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub tagged: bool,
    pub moving: bool,
    /// It starts from a position of its own, where the first move may be castling.
    pub has_position: bool,
    /// A move's number has come, and the move has not.
    pub numbered: bool,
    /// Both sides have moved since the last number.
    pub number_is_due: bool,
    /// The result in the tags.
    pub stated: Option<Verdict>,
}

impl Progress {
    /// Whether a game's last word is its result, although it could be a move or a sign.
    fn expects(self, closing: Verdict) -> bool {
        let points = |verdict: Verdict| Color::ALL.map(|color| verdict.half_points(color));
        let agrees = |stated: Verdict| !stated.is_standard() && points(stated) == points(closing);
        let is_double_loss = closing == Verdict::of_half_points(0, 0);
        !self.numbered
            && (!self.moving && !self.has_position
                || is_double_loss && self.number_is_due
                || self.stated.is_some_and(agrees))
    }
}

pub struct Lexer<R> {
    pub source: Source<R>,
    waiting: VecDeque<Token>,
    /// Line ends passed since the last token.
    breaks: usize,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: Source<R>) -> Lexer<R> {
        Lexer { source, waiting: VecDeque::new(), breaks: 1 }
    }

    pub fn next(&mut self, progress: Progress) -> Option<Token> {
        while self.waiting.is_empty() {
            self.skip_spaces();
            let first = self.source.rest().chars().next()?;
            let outside = !progress.tagged && !progress.moving;
            if !((self.breaks > 0 || outside) && self.whole_line(progress)) {
                self.token(first, progress);
            }
            self.breaks = 0;
        }
        self.waiting.pop_front()
    }

    pub fn put_back(&mut self, token: Token) {
        self.waiting.push_front(token);
    }

    /// A comment after the result that still belongs to the game: on the same line, or in PGN on
    /// the next or at the end of the file.
    pub fn closing_comment(&mut self, progress: Progress) -> Option<Token> {
        self.skip_spaces();
        let rest = self.source.rest().strip_prefix('{')?;
        let is_last = || rest.split_once('}').is_some_and(|it| it.1.chars().all(is_space));
        if self.breaks == 0 || progress.tagged && (self.breaks == 1 || is_last()) {
            return self.next(progress);
        }
        None
    }

    fn emit(&mut self, kind: Kind) {
        let (line, after_blank_line) = (self.source.line(), self.breaks > 1);
        self.waiting.push_back(Token { kind, line, after_blank_line });
    }

    fn skip_spaces(&mut self) {
        let line = self.source.line();
        while self.source.rest().starts_with(is_space) {
            let rest = self.source.rest();
            self.source.advance(rest.len() - rest.trim_start_matches(is_space).len());
        }
        self.breaks += self.source.line() - line;
    }

    /// Takes the rest of the line, of which no more than a game's limit is kept.
    fn take_line(&mut self) -> String {
        let mut text = String::new();
        while let line @ 1.. = self.source.rest_of_line(WINDOW).len() {
            if text.len() <= MAX_BYTES {
                text += &self.source.rest()[..line];
            }
            self.source.advance(line);
        }
        text
    }

    /// Takes the line if it is an escape, a heading, a position or prose.
    fn whole_line(&mut self, progress: Progress) -> bool {
        if self.source.rest().starts_with(['{', ';']) || lines::opens_tag(self.source.rest()) {
            return false;
        }
        let line = self.source.rest_of_line(1024);
        if line.starts_with('%') {
            // PGN leaves such a line to other programs.
            self.take_line();
            return true;
        }
        let kind = if let Some((name, _)) = lines::heading(line) {
            let value = lines::heading(self.source.rest_of_line(WINDOW)).map_or("", |it| it.1);
            let ends = name == "Result" && progress.moving;
            match words::stated_score(value).filter(|_| ends) {
                Some((score, _)) => Kind::Score(score),
                None => Kind::Tag { name: name.into(), value: value.into(), bracketed: false },
            }
        } else if lines::position(line).is_some()
            && let Some((spec, text)) = lines::position(self.source.rest_of_line(WINDOW))
        {
            Kind::Position { spec: spec.map(str::to_owned), text: text.to_owned() }
        } else {
            let inside = progress.tagged || progress.moving;
            if !(if inside { lines::is_prose(line) } else { lines::is_title(line) }) {
                return false;
            }
            // A game may follow on the same line.
            let length = line.find("[Event \"").unwrap_or(line.len()).max(1);
            let length = line.ceil_char_boundary(length);
            self.emit(Kind::Prose(line[..length].trim().to_owned()));
            self.source.advance(length);
            return true;
        };
        self.emit(kind);
        self.take_line();
        true
    }

    fn token(&mut self, first: char, progress: Progress) {
        let rest = self.source.rest();
        let (kind, length) = match first {
            '{' | ';' => {
                let token = self.waiting.len();
                self.emit(Kind::Fault("a comment is not closed"));
                let text = match first {
                    '{' => self.comment(),
                    _ => Some(unwrapped(&self.take_line()[1..], 0)),
                };
                if let Some(text) = text {
                    self.waiting[token].kind = Kind::Comment(text);
                }
                return;
            }
            '(' => (Kind::Open, 1),
            ')' => (Kind::Close, 1),
            '}' => (Kind::Fault("a comment is closed that was not opened"), 1),
            '[' | ']' => {
                self.tag().unwrap_or((Kind::Fault("a square bracket is not part of a tag"), 1))
            }
            '$' => {
                let length = 1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count();
                let fault = Kind::Fault("a glyph is $ and a number from 0 to 255");
                (rest[1..length].parse().map_or(fault, Kind::Glyph), length)
            }
            '∆' | '⌓' | '≤' if let Some(it) = SIGNS.iter().find(|it| rest.starts_with(it.0)) => {
                (Kind::Glyph(it.1), it.0.len())
            }
            '.' | '…' => return self.source.advance(first.len_utf8()),
            _ if let Some((score, length)) = words::doubtful_score(rest)
                && progress.expects(score)
                && lines::is_end_of_game(&rest[length..]) =>
            {
                (Kind::Score(Some(score)), length)
            }
            _ => match (words::score(rest), words::number(rest)) {
                (Some((score, length)), _) => (Kind::Score(score), length),
                (None, Some((number, length))) => (Kind::Number(number), length),
                (None, None) => return self.word(progress),
            },
        };
        self.emit(kind);
        self.source.advance(length);
    }

    fn tag(&self) -> Option<(Kind, usize)> {
        if !lines::opens_tag(self.source.rest()) {
            return None;
        }
        let (name, value, length) = lines::tag(self.source.rest_of_line(WINDOW));
        Some((Kind::Tag { name, value, bracketed: true }, length))
    }

    fn word(&mut self, progress: Progress) {
        let rest = self.source.rest();
        let (mut word, mut length) = words::word(rest);
        length += words::join(&mut word, &rest[length..]);
        // On a sheet a semicolon may part the turns, where in PGN it starts a comment.
        let parted = rest[length..].strip_prefix(';').map(|next| next.trim_start_matches(' '));
        if !progress.tagged && parted.and_then(words::number).is_some() {
            length += 1;
        }
        let glyphs = words::strip_signs(&mut word);
        if !word.is_empty() {
            self.emit(Kind::Move(word));
        }
        for glyph in glyphs {
            self.emit(Kind::Glyph(glyph));
        }
        self.source.advance(length);
    }

    /// Takes a comment in braces. One that is not closed ends where the next game's tags begin.
    fn comment(&mut self) -> Option<String> {
        let mut text = String::new();
        self.source.advance(1);
        let column = self.source.column();
        loop {
            let rest = self.source.rest();
            let end = rest.bytes().position(|byte| byte == b'}' || byte == b'\n');
            let closed = end.is_some_and(|end| rest.as_bytes()[end] == b'}');
            let length = end.map_or(rest.len(), |end| end + 1);
            if text.len() <= MAX_BYTES {
                text += &rest[..length - usize::from(closed)];
            }
            self.source.advance(length);
            if closed {
                return Some(unwrapped(&text, column));
            }
            let rest = self.source.rest();
            let closes = || rest.find(['{', '}']).is_some_and(|at| rest[at..].starts_with('}'));
            if rest.is_empty() || rest.starts_with("[Event \"") && !closes() {
                return None;
            }
        }
    }
}
