//! Moves, comments and variations as running text, for PGN and score sheets.

use crate::record::draft::Anchor;
use crate::record::is_unsafe;
use crate::record::{Format, NodeId, Record, glyph_sign};
use crate::rules::Color;

const WIDTH: usize = 79;

/// Text that is wrapped between its words.
pub struct Movetext<'a> {
    record: &'a Record,
    format: Format,
    text: String,
    line_start: usize,
    /// Whether the next move needs its number although it is Black's, or follows a choice.
    interrupted: bool,
}

enum Task {
    /// This move, then the variations that replace it, then the moves that follow it.
    Line(NodeId),
    /// The same in brackets, without the variations that replace it.
    Variation(NodeId),
    Close,
}

impl Movetext<'_> {
    pub fn new(record: &Record, format: Format) -> Movetext<'_> {
        Movetext { record, format, text: String::new(), line_start: 0, interrupted: true }
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn word(&mut self, word: &str) {
        // At the start of a line these would be taken for an escape or a tag.
        let may_lead = !word.starts_with(['%', '[']);
        let started = !self.text.is_empty();
        if started && may_lead && self.text.len() - self.line_start + word.len() >= WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if started {
            self.text.push(' ');
        }
        self.text += word;
    }

    /// A node's comment, with its clock in PGN and with any stored moves that could not be played.
    pub fn comment(&mut self, id: NodeId) {
        let node = self.record.node(id);
        let mut text = node.comment.clone();
        for kept in self.record.kept().iter().filter(|kept| kept.anchor == Anchor::Node(id)) {
            text += " Moves that the rules refuse:";
            text.extend(kept.moves.iter().flat_map(|ply| [" ", &ply.id]));
        }
        let text = text.replace('{', "(").replace('}', ")").replace(is_unsafe, " ");
        let mut words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
        if let Some(time) = node.clock.filter(|_| self.format == Format::Pgn) {
            let (whole, part) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
            let part = part.trim_end_matches('0').trim_end_matches('.');
            let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
            words.insert(0, format!("[%clk {hours}:{minutes:02}:{seconds:02}{part}]"));
        }
        if let Some(last) = words.last_mut() {
            last.push('}');
            words[0].insert(0, '{');
            words.iter().for_each(|word| self.word(word));
            self.interrupted = true;
        }
    }

    /// The main line with all its variations.
    pub fn main_line(&mut self) {
        self.run(self.record.children(Record::ROOT).first().map(|&first| Task::Line(first)));
    }

    /// The variations that replace a move of the main line.
    pub fn variations(&mut self, id: NodeId) {
        self.run(self.rivals(id).collect::<Vec<_>>());
    }

    /// The variations that replace a first child, last first.
    fn rivals(&self, id: NodeId) -> impl Iterator<Item = Task> {
        let siblings = self.record.parent(id).map_or(&[][..], |it| &self.record.children(it)[1..]);
        siblings.iter().rev().map(|&sibling| Task::Variation(sibling))
    }

    fn run(&mut self, tasks: impl IntoIterator<Item = Task>) {
        let mut stack: Vec<Task> = tasks.into_iter().collect();
        while let Some(task) = stack.pop() {
            let (Task::Line(id) | Task::Variation(id)) = task else {
                self.text.push(')');
                self.interrupted = true;
                continue;
            };
            let opens = matches!(task, Task::Variation(_));
            self.numbered_move(id, opens);
            self.comment(id);
            stack.extend(opens.then_some(Task::Close));
            stack.extend(self.record.children(id).first().map(|&next| Task::Line(next)));
            stack.extend(self.rivals(id).filter(|_| !opens));
        }
    }

    fn numbered_move(&mut self, id: NodeId, opens: bool) {
        let interrupted = std::mem::take(&mut self.interrupted) || opens;
        let mut text = String::from(if opens { "(" } else { "" });
        if interrupted || starts_row(self.record, id) {
            text += &number(self.record, id);
            text.push(' ');
        }
        self.word(&(text + &annotated(self.record, id, self.format)));
    }
}

/// Whether a move is the first of White's turn, which may begin with steps of choosing.
pub fn starts_row(record: &Record, id: NodeId) -> bool {
    let Some(before) = record.parent(id) else { return false };
    let turn = |id| record.position(id).turn();
    turn(before) == Color::White && record.parent(before).is_none_or(|it| turn(it) != turn(before))
}

/// A move's number with its dots.
pub fn number(record: &Record, id: NodeId) -> String {
    let before = record.position(record.parent(id).unwrap_or(id));
    format!("{}{}", before.state().number, before.turn().fold(".", "..."))
}

/// A move with its glyphs. A sheet has the move as players see it, and a sign for its merit.
pub fn annotated(record: &Record, id: NodeId, format: Format) -> String {
    let Some((before, mv)) = record.parent(id).zip(record.mv(id)) else { return String::new() };
    let (before, sheet) = (record.position(before), format == Format::Sheet);
    let mut text = if sheet { before.show(mv) } else { before.write(mv) };
    for (nth, &glyph) in record.node(id).glyphs.iter().enumerate() {
        match glyph_sign(glyph).filter(|_| sheet && nth == 0 && glyph <= 6) {
            Some(sign) => text += sign,
            None => text += &format!(" ${glyph}"),
        }
    }
    text
}
