//! A window on a stream of text, whose line ends it makes alike.

use std::borrow::Cow;
use std::io::{self, Read};

use super::ReadError;

/// How much text is always in sight, unless the input ends first.
pub const WINDOW: usize = 16 << 10;
const CHUNK: u64 = 64 << 10;
/// More bytes than any wrapped line has.
const LONG_LINE: usize = 400;

pub struct Source<R> {
    /// UTF-8.
    input: R,
    ended: bool,
    failure: Option<io::Error>,
    /// The first bytes of a letter whose last have not been read.
    partial: Vec<u8>,
    after_return: bool,
    text: String,
    at: usize,
    line: usize,
    /// Where the line starts in `text`, unless that has gone out of sight.
    line_start: Option<usize>,
    consumed: usize,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        let mut source = Source {
            input,
            ended: false,
            failure: None,
            partial: Vec::new(),
            after_return: false,
            text: String::new(),
            at: 0,
            line: 1,
            line_start: Some(0),
            consumed: 0,
        };
        source.advance(0);
        source
    }

    /// The text in sight. It is empty only at the end of the input.
    pub fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    /// The text up to the end of the line, or so many bytes of it. The cap keeps a whole file on
    /// one line from being slow.
    pub fn rest_of_line(&self, most: usize) -> &str {
        let rest = self.rest();
        rest[..rest.floor_char_boundary(most)].split('\n').next().unwrap_or_default()
    }

    /// The number of the line that `rest` starts on.
    pub fn line(&self) -> usize {
        self.line
    }

    /// How many letters of its line stand before `rest`, counted no further than [`LONG_LINE`].
    pub fn column(&self) -> usize {
        let start = self.line_start.filter(|start| self.at - start < LONG_LINE);
        start.map_or(LONG_LINE, |start| self.text[start..self.at].chars().count())
    }

    /// How many bytes of text have been passed.
    pub fn consumed(&self) -> usize {
        self.consumed
    }

    pub fn advance(&mut self, bytes: usize) {
        for (offset, &byte) in self.text.as_bytes()[self.at..self.at + bytes].iter().enumerate() {
            if byte == b'\n' {
                (self.line, self.line_start) = (self.line + 1, Some(self.at + offset + 1));
            }
        }
        self.at += bytes;
        self.consumed += bytes;
        while !self.ended && self.text.len() - self.at < WINDOW {
            self.line_start = self.line_start.filter(|start| self.at - start < LONG_LINE);
            let passed = self.line_start.as_mut().map_or(self.at, std::mem::take);
            self.text.drain(..passed);
            self.at -= passed;
            self.fill();
        }
    }

    /// All the rest, unless it is longer than `most` bytes.
    pub fn take_all(&mut self, most: usize) -> Option<String> {
        while !self.ended && self.text.len() <= most {
            self.fill();
        }
        let mut text = std::mem::take(&mut self.text);
        text.drain(..std::mem::take(&mut self.at));
        (self.ended, self.line_start) = (true, None);
        (text.len() <= most).then_some(text)
    }

    /// The error that cut the input short, if one did.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        let error = self.failure.take()?;
        Some(ReadError::new(self.line, format!("the file cannot be read further: {error}")))
    }

    fn fill(&mut self) {
        let mut bytes = std::mem::take(&mut self.partial);
        match self.input.by_ref().take(CHUNK).read_to_end(&mut bytes) {
            Ok(count) => self.ended = (count as u64) < CHUNK,
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
        let whole = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.partial = bytes[whole.len()..].to_vec();
        let new = whole.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(whole);
        self.after_return = whole.ends_with('\r');
        // Searching for each line end by itself is far quicker than for any of them.
        let mut new = Cow::from(new);
        for end in ["\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
            if new.contains(end) {
                new = new.replace(end, "\n").into();
            }
        }
        self.text += &new;
    }
}
