//! Wraps movetext into lines, and tells a comment's own line breaks from those of wrapping.
//!
//! A break is the author's where the next word would have fitted, or where two spaces end the line,
//! as in Markdown. A word that no line can hold is cut, and joined again when it is read.

use std::ops::RangeInclusive;

/// The most letters in a line of PGN.
const WIDTH: usize = 79;
/// The widths at which programs wrap. A longer line was not wrapped at all.
const WRAPPED: RangeInclusive<usize> = 70..=100;
/// The widths of a line that holds only a part of one word.
const CUT: RangeInclusive<usize> = 75..=77;
pub const LINE_BREAK: &str = "  ";

/// At the start of a line these would be taken for an escape or a tag.
const MISLEADING: [char; 2] = ['%', '['];

#[derive(Default)]
pub struct Wrapper {
    text: String,
    line_start: usize,
    width: usize,
}

impl Wrapper {
    pub fn finish(self) -> String {
        self.text
    }

    /// Adds a word after a space, or on the next line.
    pub fn word(&mut self, mut word: &str) {
        if self.width > 0 && self.width + 1 + word.chars().count() > WIDTH {
            let line = self.text[self.line_start..].trim_start();
            let looks_cut = CUT.contains(&self.width) && !line.contains(' ');
            self.new_line();
            self.push(if looks_cut { " " } else { "" });
        } else if self.width > 0 {
            self.push(" ");
        }
        if self.width == 0 && word.starts_with(MISLEADING) {
            self.push(" ");
        }
        while word.chars().nth(WIDTH - self.width).is_some() {
            let places = word.char_indices().skip(CUT.start() - self.width).take(CUT.count());
            let best = places.min_by_key(|(_, letter)| MISLEADING.contains(letter));
            let (part, rest) = word.split_at(best.map_or(word.len(), |(at, _)| at));
            self.push(part);
            self.new_line();
            word = rest;
        }
        self.push(word);
    }

    /// Adds a closing bracket to the word before it, if there is room.
    pub fn close_bracket(&mut self) {
        if self.width == WIDTH {
            self.new_line();
        }
        self.push(")");
    }

    /// Ends a comment's line, whose last word has brought [`LINE_BREAK`] with it. That stays only
    /// if the break would otherwise be taken for wrapping.
    pub fn break_before(&mut self, next_line: &str) {
        if self.width > 0 && !is_wrapped(self.width - LINE_BREAK.len(), next_line) {
            self.text.truncate(self.text.len() - LINE_BREAK.len());
        }
        self.new_line();
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        (self.line_start, self.width) = (self.text.len(), 0);
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        self.width += text.chars().count();
    }
}

/// Whether a line of this width may have ended only because the next word did not fit.
fn is_wrapped(width: usize, next_line: &str) -> bool {
    let next = next_line.split_whitespace().next().map_or(0, |word| word.chars().count());
    next > 0 && width + 1 + next > *WRAPPED.start() && width <= *WRAPPED.end()
}

/// Adds the words of a text with single spaces between them.
pub fn push_words(text: &mut String, words: &str) {
    let words = words.trim();
    // Most text is so already, and is quicker to copy whole.
    let mut last = 0;
    let is_tidy = |byte: u8| match std::mem::replace(&mut last, byte) {
        b' ' => byte.is_ascii_graphic(),
        _ => byte.is_ascii_graphic() || byte == b' ',
    };
    if words.bytes().all(is_tidy) {
        return text.push_str(words);
    }
    for (nth, word) in words.split_whitespace().enumerate() {
        text.extend([if nth > 0 { " " } else { "" }, word]);
    }
}

/// A comment's text with only its author's line breaks. `column` letters stand before it.
pub fn unwrapped(written: &str, mut column: usize) -> String {
    let mut text = String::with_capacity(written.len());
    let mut lines = written.split('\n').peekable();
    while let Some(line) = lines.next() {
        push_words(&mut text, line);
        let Some(next) = lines.peek() else { break };
        let width = column + line.trim_end().chars().count();
        let words = line.split_whitespace().take(2).count();
        let is_alone = words == 1 && column <= "({".len() && !line.ends_with(' ');
        let is_cut = is_alone && CUT.contains(&width) && !next.starts_with(' ');
        if words == 0 || line.ends_with(LINE_BREAK) || !is_wrapped(width, next) {
            text.push('\n');
        } else if !is_cut {
            text.push(' ');
        }
        column = 0;
    }
    text.trim().to_owned()
}
