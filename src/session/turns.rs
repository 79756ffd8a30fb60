//! People count in turns: a step of choosing belongs to the move that follows it.

use crate::record::{NodeId, Record};
use crate::rules::{AnyPosition, Move};

pub fn must_pass(position: &AnyPosition) -> bool {
    position.moves()[..] == [Move::PASS]
}

/// Whether the move that led to a node was a step of choosing.
pub fn is_step(record: &Record, node: NodeId) -> bool {
    record.parent(node).is_some_and(|parent| record.position(parent).is_choosing())
}

/// The nearest node before this one at which `stops` holds, or else the start.
pub fn back(record: &Record, node: NodeId, stops: impl Fn(NodeId) -> bool) -> NodeId {
    let mut earlier = std::iter::successors(record.parent(node), |&node| record.parent(node));
    earlier.find(|&node| stops(node)).unwrap_or(Record::ROOT)
}

/// A bare record of the moves that lead to a node.
pub fn line_to(record: &Record, node: NodeId) -> Record {
    let mut line = Record::undated(record.spec().clone(), record.position(Record::ROOT).clone());
    let mut at = Record::ROOT;
    for mv in record.moves_to(node) {
        at = line.add(at, mv);
    }
    line
}

/// Makes a node's move again as its sibling, so that one line can end there and another go on.
pub fn repeat_last_move(record: &mut Record, node: NodeId) -> Option<NodeId> {
    let twin = record.append(record.parent(node)?, record.mv(node)?);
    record.node_mut(twin).clock = record.node(node).clock;
    Some(twin)
}
