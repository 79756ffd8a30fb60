//! The changes that the viewer makes to a record. Only `DeleteVariation` loses anything.

use std::ops::RangeInclusive;

use crate::record::{Mark, NodeId, Record};
use crate::rules::{Color, Move};
use crate::session::turns;

/// The glyphs for a move's merit, which PGN numbers from 1.
pub const MERITS: RangeInclusive<u8> = 1..=6;

#[derive(Clone, Debug)]
pub enum Edit {
    Title(String),
    Name(Color, String),
    Comment(NodeId, String),
    /// Draws an arrow or a circle, or rubs it out.
    Mark(NodeId, Mark),
    /// Replaces a move's glyph of merit.
    Merit(NodeId, Option<u8>),
    /// Gives a move a glyph if it has none, and adds a better move beside it.
    Mistake {
        node: NodeId,
        glyph: u8,
        better: Move,
    },
    /// Makes the line through a node the main line.
    Promote(NodeId),
    DeleteVariation(NodeId),
}

impl Edit {
    pub(super) fn apply(self, record: &mut Record) {
        match self {
            Edit::Title(title) => record.title = title,
            Edit::Name(color, name) => record.seats[color].name = name,
            Edit::Comment(node, text) => record.node_mut(node).comment.set_text(&text),
            Edit::Mark(node, mark) => record.node_mut(node).comment.toggle_mark(mark),
            Edit::Merit(node, merit) => {
                let glyphs = &mut record.node_mut(node).glyphs;
                glyphs.retain(|glyph| !MERITS.contains(glyph));
                glyphs.extend(merit);
            }
            Edit::Mistake { node, glyph, better } => {
                if let Some(from) = record.parent(node) {
                    record.add(from, better);
                }
                let glyphs = &mut record.node_mut(node).glyphs;
                glyphs.extend(glyphs.is_empty().then_some(glyph));
            }
            Edit::Promote(node) => {
                record.promote(node);
                judge_main_line(record);
            }
            Edit::DeleteVariation(first) => record.remove(first),
        }
    }
}

/// Adds a legal move. One that goes on from a result starts a variation, and the result stands.
pub(super) fn add_move(record: &mut Record, at: NodeId, mv: Move) -> Option<NodeId> {
    let from = match record.result_at(at) {
        Some(_) => turns::repeat_last_move(record, at)?,
        None => at,
    };
    let node = record.add(from, mv);
    if node == record.line_end(Record::ROOT) {
        judge_main_line(record);
    }
    Some(node)
}

/// States the result of the rules, where the main line has none.
fn judge_main_line(record: &mut Record) {
    let end = record.line_end(Record::ROOT);
    let result = record.result_at(end).or_else(|| Some(record.outcome_at(end)?.into()));
    record.set_result(end, result);
}
