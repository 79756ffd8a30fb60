//! Plays a draft's lines through the rules, into a record's tree.

use super::ReadError;
use super::choices::Follower;
use crate::record::draft::{Anchor, Kept, Line};
use crate::record::{NodeId, Record};

/// Adds moves as people write them. Any move that the rules refuse is an error.
pub fn replay_written(
    record: &mut Record,
    lines: Vec<Line>,
    warnings: &mut Vec<String>,
) -> Result<(), ReadError> {
    let mut follower = Follower::new(lines.iter().map(|line| line.moves.len()).sum());
    // For each line, the node that each number of its moves leads to.
    let mut reached: Vec<Vec<NodeId>> = Vec::new();
    for line in lines {
        let mut at = reached.get(line.from).map_or(Record::ROOT, |nodes| nodes[line.after]);
        let mut nodes = vec![at];
        let turns = follower.follow(record.position(at), &line.moves)?;
        for (ply, turn) in line.moves.into_iter().zip(turns) {
            warnings.extend(turn.warning(record.position(at), &ply));
            at = turn.moves.iter().fold(at, |at, &mv| record.append(at, mv));
            ply.annotate(record, at);
            nodes.push(at);
        }
        reached.push(nodes);
    }
    Ok(())
}

/// Adds stored moves. From a move that the rules refuse, the rest is kept beside the tree.
pub fn replay_stored(record: &mut Record, lines: Vec<Line>) {
    let mut refusal = None;
    let mut kept = Vec::new();
    // For each line, what each number of its moves leads to.
    let mut reached: Vec<Vec<Anchor>> = Vec::new();
    for line in lines {
        let root = Anchor::Node(Record::ROOT);
        let mut anchor = reached.get(line.from).map_or(root, |anchors| anchors[line.after]);
        let mut anchors = Vec::new();
        let mut plies = line.moves.into_iter().peekable();
        while let (Anchor::Node(at), Some(ply)) = (anchor, plies.peek()) {
            let position = record.position(at);
            let mv = match position.read(&ply.id) {
                Ok(mv) => mv,
                Err(cause) => {
                    refusal.get_or_insert(ReadError::new(ply.at, cause).in_move(position, &ply.id));
                    break;
                }
            };
            let id = record.append(at, mv);
            plies.next().into_iter().for_each(|ply| ply.annotate(record, id));
            anchors.push(std::mem::replace(&mut anchor, Anchor::Node(id)));
        }
        let moves: Vec<_> = plies.collect();
        if moves.is_empty() {
            anchors.push(anchor);
        } else {
            anchors.extend((0..=moves.len()).map(|played| Anchor::Kept(kept.len(), played)));
            kept.push(Kept { anchor, moves });
        }
        reached.push(anchors);
    }
    if let Some(refusal) = refusal {
        record.keep(format!("{refusal}; the moves from there on are kept but not played"), kept);
    }
}
