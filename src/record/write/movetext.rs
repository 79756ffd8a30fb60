//! Moves, comments and variations as running text, for PGN and score sheets.

use std::collections::HashMap;

use crate::record::commands::{clock_command, result_command};
use crate::record::draft::Anchor;
use crate::record::wrap::{LINE_BREAK, Wrapper};
use crate::record::{Comment, Format, NodeId, Record, glyph_sign, is_unsafe};
use crate::rules::Color;

pub struct Movetext<'a> {
    record: &'a Record,
    format: Format,
    main_end: NodeId,
    /// What is said of stored moves that could not be played, by the node that they follow.
    refused: HashMap<NodeId, String>,
    text: Wrapper,
    /// Whether a variation has begun, whose bracket goes before the next word.
    opening: bool,
    /// Whether the next move needs its number although it is Black's, or follows a choice.
    interrupted: bool,
}

/// What is still to be written. A list of these stands in for recursion, which could overflow.
enum Task {
    /// This move, then the variations that replace it, then the moves that follow it.
    Line(NodeId),
    /// The same in brackets, without the variations that replace it.
    Variation(NodeId),
    /// The end of the variation that starts with this move.
    Close(NodeId),
}

impl Movetext<'_> {
    pub fn new(record: &Record, format: Format) -> Movetext<'_> {
        let mut refused: HashMap<NodeId, String> = HashMap::new();
        for kept in record.kept() {
            if let Anchor::Node(id) = kept.anchor {
                let text = refused.entry(id).or_default();
                *text += " Moves that the rules refuse:";
                text.extend(kept.moves.iter().flat_map(|ply| [" ", &ply.id]));
            }
        }
        let (main_end, text) = (record.line_end(Record::ROOT), Wrapper::default());
        Movetext { record, format, main_end, refused, text, opening: false, interrupted: true }
    }

    /// The text so far. What is written next starts a line of its own.
    pub fn take(&mut self) -> String {
        self.interrupted = true;
        std::mem::take(&mut self.text).finish()
    }

    pub fn word(&mut self, word: &str) {
        match std::mem::take(&mut self.opening) {
            true => self.text.word(&format!("({word}")),
            false => self.text.word(word),
        }
    }

    /// The main line with all its variations.
    pub fn main_line(&mut self) {
        self.comment_after(Record::ROOT);
        let first = self.record.children(Record::ROOT).first();
        self.run(first.map(|&first| Task::Line(first)).into_iter().collect());
    }

    /// All that follows a move of the main line before the next one.
    pub fn notes_after(&mut self, id: NodeId) {
        self.comment_after(id);
        self.asides(id);
        self.run(self.rivals(id).collect());
    }

    /// The variations that replace a first child, last first.
    fn rivals(&self, id: NodeId) -> impl Iterator<Item = Task> {
        let siblings = self.record.parent(id).map_or(&[][..], |it| &self.record.children(it)[1..]);
        siblings.iter().rev().map(|&sibling| Task::Variation(sibling))
    }

    fn run(&mut self, mut stack: Vec<Task>) {
        let record = self.record;
        let next = |id| record.children(id).first().map(|&next| Task::Line(next));
        while let Some(task) = stack.pop() {
            match task {
                Task::Line(id) => {
                    self.numbered_move(id);
                    self.comment_after(id);
                    self.asides(id);
                    stack.extend(next(id).into_iter().chain(self.rivals(id)));
                }
                Task::Variation(id) => {
                    self.opening = true;
                    self.numbered_move(id);
                    self.comment_after(id);
                    stack.extend([Task::Close(id)].into_iter().chain(next(id)));
                }
                Task::Close(id) => {
                    self.close();
                    self.asides(id);
                }
            }
        }
    }

    fn close(&mut self) {
        self.text.close_bracket();
        self.interrupted = true;
    }

    /// A move with its glyphs, and with the notes that come before it.
    pub fn numbered_move(&mut self, id: NodeId) {
        let (node, number) = (self.record.node(id), self.record.move_number(id));
        let mut lead = String::new();
        if node.has_notes_before() && !self.opening {
            // Before the number, the notes would be those of the last move.
            self.word(&number);
        } else if self.opening || self.interrupted || starts_row(self.record, id) {
            lead = number + " ";
        }
        self.comment(&[], &node.comment_before, "");
        for glyph in &node.glyphs_before {
            self.word(&format!("${glyph}"));
        }
        let (mv, glyphs) = signed(self.record, id, self.format);
        self.word(&(lead + &mv));
        for glyph in glyphs {
            self.word(&format!("${glyph}"));
        }
        self.interrupted = false;
    }

    /// A node's comment, with its clock in PGN, a result that is not the game's, and any stored
    /// moves that could not be played.
    fn comment_after(&mut self, id: NodeId) {
        let node = self.record.node(id);
        let clock = node.clock.filter(|_| self.format == Format::Pgn).map(clock_command);
        let result = self.record.result_at(id).filter(|_| id != self.main_end).map(result_command);
        let commands: Vec<String> = clock.into_iter().chain(result).collect();
        let refused = self.refused.remove(&id).unwrap_or_default();
        self.comment(&commands, &node.comment, &refused);
    }

    fn asides(&mut self, id: NodeId) {
        for aside in &self.record.node(id).asides {
            self.opening = aside.bracketed;
            self.comment(&[], &aside.comment, "");
            if aside.bracketed && !std::mem::take(&mut self.opening) {
                self.close();
            }
        }
    }

    fn comment(&mut self, commands: &[String], comment: &Comment, postscript: &str) {
        let commands = commands.iter().map(String::as_str).chain(comment.commands());
        let commands: Vec<String> = commands.map(harmless).collect();
        let text = harmless(&[comment.text(), postscript].concat());
        // Other programs look for a command on one line, so only a long one is wrapped.
        let mut leading = (commands.iter().map(String::as_str)).flat_map(|command| {
            command.splitn(if command.len() < 70 { 1 } else { usize::MAX }, ' ')
        });
        let mut lines = text.trim().split('\n').peekable();
        let mut brace = "{";
        while let Some(line) = lines.next() {
            let ending = if lines.peek().is_some() { LINE_BREAK } else { "}" };
            let mut words = leading.by_ref().chain(line.split_whitespace()).peekable();
            while let Some(word) = words.next() {
                let ending = if words.peek().is_some() { "" } else { ending };
                self.word(&[std::mem::take(&mut brace), word, ending].concat());
                self.interrupted = true;
            }
            if let Some(next) = lines.peek() {
                self.text.break_before(next);
            }
        }
    }
}

/// What stands for a letter in a comment, so that text stays text.
pub fn in_comment(letter: char) -> char {
    match letter {
        '{' => '(',
        '}' => ')',
        _ if letter != '\n' && is_unsafe(letter) => ' ',
        _ => letter,
    }
}

fn harmless(text: &str) -> String {
    text.chars().map(in_comment).collect()
}

/// Whether a move is the first of White's turn, which may begin with steps of choosing.
pub fn starts_row(record: &Record, id: NodeId) -> bool {
    let Some(before) = record.parent(id) else { return false };
    let turn = |id| record.position(id).turn();
    turn(before) == Color::White && record.parent(before).is_none_or(|it| turn(it) != turn(before))
}

/// A move, and the glyphs that are still to be written after it. A sheet has the move as players
/// see it, with a sign for its merit.
pub fn signed(record: &Record, id: NodeId, format: Format) -> (String, &[u8]) {
    let glyphs = &record.node(id).glyphs[..];
    let Some((before, mv)) = record.parent(id).zip(record.mv(id)) else {
        return Default::default();
    };
    let before = record.position(before);
    match (format, glyphs) {
        (Format::Sheet, [merit @ 1..=6, rest @ ..]) => {
            (before.show(mv) + glyph_sign(*merit).unwrap_or_default(), rest)
        }
        (Format::Sheet, _) => (before.show(mv), glyphs),
        _ => (before.write(mv), glyphs),
    }
}
