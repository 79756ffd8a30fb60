//! A line of moves as people count it, for the list of moves.

use crate::record::{NodeId, Record};
use crate::rules::{AnyPosition, Color, Move};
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
    pub fn starting_with(record: &Record, first: NodeId) -> Option<Turn> {
        let mut nodes = vec![first];
        while let Some(&next) = nodes
            .last()
            .filter(|&&node| is_step(record, node))
            .and_then(|&node| record.children(node).first())
        {
            nodes.push(next);
        }
        Turn::of(record, &nodes)
    }

    fn of(record: &Record, nodes: &[NodeId]) -> Option<Turn> {
        let made = |node: NodeId| Some((record.position(record.parent(node)?), record.mv(node)?));
        let (first, node) = (*nodes.first()?, *nodes.last()?);
        let words: Vec<String> = nodes
            .iter()
            .filter_map(|&node| made(node))
            .map(|(position, mv)| position.show(mv))
            .collect();
        let (position, mv) = made(node)?;
        Some(Turn {
            from: record.parent(first)?,
            first,
            node,
            number: position.state().number,
            color: position.turn(),
            text: words.join(" "),
            shape: mover_shape(position, mv),
        })
    }
}

fn mover_shape(position: &AnyPosition, mv: Move) -> Option<&'static str> {
    let spot = position.picks(mv).first()?.first()?.spot()?;
    Some(position.figures().from(spot).last()?.shape)
}

/// The turns of the line that passes through a node, from the start to that line's end.
pub fn line_of_turns(record: &Record, through: NodeId) -> Vec<Turn> {
    let path = record.path(record.line_end(through));
    let turns = path[1..].split_inclusive(|&node| !is_step(record, node));
    turns.filter_map(|nodes| Turn::of(record, nodes)).collect()
}
