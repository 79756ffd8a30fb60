//! Plays a draft's lines through the rules, into a record's tree.

use super::ReadError;
use super::choices::Follower;
use super::letters::{Alphabet, Letters};
use crate::record::draft::{Anchor, Kept, Line};
use crate::record::{NodeId, Record};
use crate::rules::notation::{bare, is_pass};
use crate::rules::{AnyPosition, Move};

/// A record with a draft's moves, which still lacks their notes.
pub struct Replay {
    pub record: Record,
    pub warnings: Vec<String>,
    /// For each written move its first node and its last, which differ if it left out a choice.
    nodes: Vec<(NodeId, NodeId)>,
}

/// A refusal, and how many moves were played before it.
pub struct Stuck {
    pub played: usize,
    pub error: ReadError,
}

impl Replay {
    /// Adds moves as people write them, in the game's letters or else in another language's. Any
    /// move that the rules refuse is an error.
    pub fn of(start: &Record, lines: &[Line]) -> Result<Replay, Stuck> {
        let written = match Replay::in_letters(start, lines, None) {
            Ok(replay) => return Ok(replay),
            Err(stuck) => stuck,
        };
        let letters = Letters::of(lines, start.spec().game());
        let alphabets = letters.alphabets();
        let mut furthest = written;
        if let Some(complaint) = letters.complaint().filter(|_| furthest.error.has_capital()) {
            furthest.error = furthest.error.explained(complaint);
        }
        for alphabet in alphabets {
            match Replay::in_letters(start, lines, Some(alphabet)) {
                Ok(replay) => return Ok(replay),
                Err(stuck) if stuck.played > furthest.played => furthest = stuck,
                Err(_) => {}
            }
        }
        Err(furthest)
    }

    fn in_letters(
        start: &Record,
        lines: &[Line],
        alphabet: Option<Alphabet>,
    ) -> Result<Replay, Stuck> {
        let (mut record, mut nodes) = (start.clone(), Vec::new());
        let mut warnings = Vec::from_iter(alphabet.and_then(Alphabet::warning));
        let mut follower = Follower::new(lines.iter().map(|line| line.moves.len()).sum(), alphabet);
        // For each line, the node that each number of its moves leads to.
        let mut reached: Vec<Vec<NodeId>> = Vec::new();
        for line in lines {
            let mut at = reached.get(line.from).map_or(Record::ROOT, |nodes| nodes[line.after]);
            let mut ends = vec![at];
            let turns = follower.follow(record.position(at), &line.moves)?;
            for (ply, turn) in line.moves.iter().zip(turns) {
                warnings.extend(turn.warning(record.position(at), ply));
                let first = record.append(at, turn.moves[0]);
                at = turn.moves[1..].iter().fold(first, |at, &mv| record.append(at, mv));
                nodes.push((first, at));
                ends.push(at);
            }
            reached.push(ends);
        }
        Ok(Replay { record, warnings, nodes })
    }

    /// Hands the notes of the lines that were played over to their nodes.
    pub fn annotate(&mut self, lines: Vec<Line>) {
        for (ply, &(first, last)) in lines.into_iter().flat_map(|line| line.moves).zip(&self.nodes)
        {
            ply.annotate(&mut self.record, first, last);
        }
    }
}

/// The null move, if that is what a text means that is no legal move.
pub fn null_move(position: &AnyPosition, text: &str) -> Option<Move> {
    (is_pass(&bare(text)) && position.allows_null_move()).then_some(Move::NULL)
}

/// Adds stored moves. From a move that the rules refuse, the rest is kept beside the tree.
/// `line_of` gives the file's line of a move, counted through all the lines.
pub fn replay_stored(record: &mut Record, lines: Vec<Line>, line_of: impl Fn(usize) -> usize) {
    let (mut refusal, mut kept, mut counted) = (None, Vec::new(), 0);
    // For each line, what each number of its moves leads to.
    let mut reached: Vec<Vec<Anchor>> = Vec::new();
    for line in lines {
        let root = Anchor::Node(Record::ROOT);
        let mut anchor = reached.get(line.from).map_or(root, |anchors| anchors[line.after]);
        let (mut anchors, mut unplayed) = (Vec::new(), Vec::new());
        for ply in line.moves {
            counted += 1;
            if let (Anchor::Node(at), []) = (anchor, &unplayed[..]) {
                let position = record.position(at);
                match position.read(&ply.id).or_else(|it| null_move(position, &ply.id).ok_or(it)) {
                    Ok(mv) => {
                        let id = record.append(at, mv);
                        ply.annotate(record, id, id);
                        anchors.push(std::mem::replace(&mut anchor, Anchor::Node(id)));
                        continue;
                    }
                    Err(cause) if refusal.is_none() => {
                        let error = ReadError::new(line_of(counted - 1), cause);
                        refusal = Some(error.in_move(position, &ply.id));
                    }
                    Err(_) => {}
                }
            }
            unplayed.push(ply);
        }
        if unplayed.is_empty() {
            anchors.push(anchor);
        } else {
            anchors.extend((0..=unplayed.len()).map(|played| Anchor::Kept(kept.len(), played)));
            kept.push(Kept { anchor, moves: unplayed });
        }
        reached.push(anchors);
    }
    if let Some(refusal) = refusal {
        record.keep(format!("{refusal}; the moves from there on are kept but not played"), kept);
    }
}
