//! Moves as text, in the flat shape that files are read into and that RON stores.
//!
//! Variations refer to the line that they leave rather than nest in it, so that no depth of
//! variations can overflow a stack.

use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Aside, Comment, NodeId, Record, Verdict};

/// A move with its notes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ply {
    pub id: String,
    #[serde(default, skip_serializing_if = "Comment::is_empty")]
    pub comment_before: Comment,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub glyphs_before: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub glyphs: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Comment::is_empty")]
    pub comment: Comment,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asides: Vec<Aside>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Verdict>,
    /// The line of the file that it stands on, in PGN or a sheet.
    #[serde(skip)]
    pub at: usize,
}

/// A series of moves. In a list of lines the first is the main line, and branches from nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// The earlier line that this one leaves.
    #[serde(default)]
    pub from: usize,
    /// How many of that line's moves come first.
    pub after: usize,
    pub moves: Vec<Ply>,
}

/// Stored moves that are not in the tree, because the rules refuse them or one before them.
#[derive(Clone, Debug)]
pub struct Kept {
    pub anchor: Anchor,
    pub moves: Vec<Ply>,
}

/// What kept moves follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Node(NodeId),
    /// So many moves of an earlier entry in the list of kept moves.
    Kept(usize, usize),
}

pub fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

pub fn time(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

impl Ply {
    /// Hands the notes over to the move's nodes, of which it has several if it left out a choice.
    pub fn annotate(self, record: &mut Record, first: NodeId, last: NodeId) {
        let node = record.node_mut(first);
        (node.comment_before, node.glyphs_before) = (self.comment_before, self.glyphs_before);
        node.asides = self.asides;
        let node = record.node_mut(last);
        (node.comment, node.glyphs) = (self.comment, self.glyphs);
        node.clock = self.clock_ms.map(time);
        record.set_result(last, self.result);
    }

    fn of(record: &Record, id: NodeId) -> Option<Ply> {
        let node = record.node(id);
        Some(Ply {
            id: record.mv(id)?.to_string(),
            comment_before: node.comment_before.clone(),
            glyphs_before: node.glyphs_before.clone(),
            asides: node.asides.clone(),
            glyphs: node.glyphs.clone(),
            clock_ms: node.clock.map(millis),
            comment: node.comment.clone(),
            result: record.result_at(id),
            at: 0,
        })
    }
}

/// All of a record's moves, the kept ones too.
pub fn lines_of(record: &Record) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    // For each anchor, its line and how many of that line's moves lead to it.
    let mut places = HashMap::new();
    let mut heads = std::collections::VecDeque::from([(Record::ROOT, 0, 0)]);
    while let Some((head, from, after)) = heads.pop_front() {
        let mut line = Line { from, after, moves: Vec::new() };
        for id in record.line(head) {
            line.moves.extend(Ply::of(record, id));
            let (number, played) = (lines.len(), line.moves.len());
            places.insert(Anchor::Node(id), (number, played));
            heads.extend(record.children(id).iter().skip(1).map(|&side| (side, number, played)));
        }
        lines.push(line);
    }
    for (index, kept) in record.kept().iter().enumerate() {
        // Kept moves go when the move before them has been removed.
        let Some(&(from, after)) = places.get(&kept.anchor) else { continue };
        let (number, first) = if lines[from].moves.len() == after {
            (from, after)
        } else {
            lines.push(Line { from, after, moves: Vec::new() });
            (lines.len() - 1, 0)
        };
        lines[number].moves.extend_from_slice(&kept.moves);
        let place = |played| (Anchor::Kept(index, played), (number, first + played));
        places.extend((0..=kept.moves.len()).map(place));
    }
    lines
}
