//! A line of moves as people count it, for the list of moves.

use crate::learn::phrase::{Letters, TurnLabel, turn_label};
use crate::record::{NodeId, Record};
use crate::rules::{Color, Move};
use crate::session::turns::is_step;

/// One side's turn, as the move list shows it.
pub struct Turn {
    /// Where it starts.
    pub from: NodeId,
    /// The node after its first step or move.
    pub first: NodeId,
    /// Where it ends.
    pub node: NodeId,
    pub number: u32,
    pub color: Color,
    pub text: String,
    /// The shape of the figure that moved.
    pub shape: Option<&'static str>,
}

impl Turn {
    /// The turn that starts with the move to `first`, and goes on along first children.
    pub fn starting_with(record: &Record, first: NodeId, letters: Letters) -> Option<Turn> {
        let mut nodes = vec![first];
        while let Some(&next) = nodes
            .last()
            .filter(|&&node| is_step(record, node))
            .and_then(|&node| record.children(node).first())
        {
            nodes.push(next);
        }
        Turn::of(record, &nodes, letters)
    }

    /// The turn that ends at a node.
    pub fn ending_at(record: &Record, node: NodeId, letters: Letters) -> Option<Turn> {
        let earlier = std::iter::successors(record.parent(node), |&node| record.parent(node));
        let first = earlier.take_while(|&node| is_step(record, node)).last().unwrap_or(node);
        Turn::starting_with(record, first, letters)
    }

    /// As in "12… Nf6".
    pub fn numbered(&self) -> String {
        format!("{}{} {}", self.number, self.color.fold(".", "…"), self.text)
    }

    fn of(record: &Record, nodes: &[NodeId], letters: Letters) -> Option<Turn> {
        let (first, node) = (*nodes.first()?, *nodes.last()?);
        let (from, moves) = (record.parent(first)?, nodes.iter().filter_map(|&it| record.mv(it)));
        let position = record.position(from);
        let TurnLabel { emblem, text } =
            turn_label(position, &moves.collect::<Vec<Move>>(), letters);
        let (number, color) = (position.state().number, position.turn());
        Some(Turn { from, first, node, number, color, text, shape: emblem })
    }
}

/// The turns of the line that passes through a node, from the start to that line's end.
pub fn line_of_turns(record: &Record, through: NodeId, letters: Letters) -> Vec<Turn> {
    let path = record.path(record.line_end(through));
    let turns = path[1..].split_inclusive(|&node| !is_step(record, node));
    turns.filter_map(|nodes| Turn::of(record, nodes, letters)).collect()
}
