//! The tree of a game's moves.

use std::iter::successors;
use std::time::Duration;

use smallvec::SmallVec;

use super::draft::Kept;
use super::{Aside, Comment, Seat, Verdict};
use crate::rules::{AnyPosition, ByColor, Move, Outcome, Spec, judge};

/// A place in a record's tree. It stays valid while its node is in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// A move with its notes, or the start of the game.
#[derive(Clone, Debug)]
pub struct Node {
    /// What is said before the move, as "Better is" at the start of a variation.
    pub comment_before: Comment,
    pub glyphs_before: Vec<u8>,
    /// What is said after the move; on the root, before the game.
    pub comment: Comment,
    /// PGN's numeric annotation glyphs.
    pub glyphs: Vec<u8>,
    /// What follows the variation that this move starts, or precedes those that replace it.
    pub asides: Vec<Aside>,
    /// The mover's time left after the move.
    pub clock: Option<Duration>,
    result: Option<Verdict>,
    position: AnyPosition,
    /// The parent, and the move that leads from it.
    edge: Option<(NodeId, Move)>,
    children: SmallVec<[NodeId; 2]>,
}

impl Node {
    fn new(position: AnyPosition, edge: Option<(NodeId, Move)>) -> Node {
        Node {
            comment_before: Comment::default(),
            glyphs_before: Vec::new(),
            comment: Comment::default(),
            glyphs: Vec::new(),
            asides: Vec::new(),
            clock: None,
            result: None,
            position,
            edge,
            children: SmallVec::new(),
        }
    }

    pub(super) fn has_notes_before(&self) -> bool {
        !self.comment_before.is_empty() || !self.glyphs_before.is_empty()
    }

    pub(super) fn comments(&self) -> impl Iterator<Item = &Comment> {
        let asides = self.asides.iter().map(|aside| &aside.comment);
        [&self.comment_before, &self.comment].into_iter().chain(asides)
    }
}

/// One game: who played it, its moves and variations, and how it ended.
#[derive(Clone, Debug)]
pub struct Record {
    pub seats: ByColor<Seat>,
    pub title: String,
    /// As in PGN: `2024.03.31`, with question marks for what is not known. Empty if nothing is.
    pub date: String,
    /// The PGN tags that have no field of their own.
    pub tags: Vec<(String, String)>,
    /// It was kept or annotated in the viewer and not played here, so it is no game to continue.
    pub is_study: bool,
    spec: Spec,
    /// A removed node is only unlinked, so no id ever comes to mean another node.
    nodes: Vec<Node>,
    /// Why moves of the file that this was read from are not in the tree, and those moves.
    unread: Option<(String, Vec<Kept>)>,
}

/// Today's date, as a record has it.
pub fn today() -> String {
    jiff::Zoned::now().strftime("%Y.%m.%d").to_string()
}

/// Today, counted in days from 1 January 1970.
pub fn days_since_epoch() -> i64 {
    let now = jiff::Zoned::now();
    (now.timestamp().as_second() + i64::from(now.offset().seconds())).div_euclid(86_400)
}

impl Record {
    pub const ROOT: NodeId = NodeId(0);

    /// A game with no moves yet, dated today.
    pub fn new(spec: Spec, start: AnyPosition) -> Record {
        Record { date: today(), ..Record::undated(spec, start) }
    }

    /// A game with no moves yet. Unlike `new`, this does not read the clock.
    pub fn undated(spec: Spec, start: AnyPosition) -> Record {
        Record {
            seats: ByColor::default(),
            title: String::new(),
            date: String::new(),
            tags: Vec::new(),
            is_study: false,
            spec,
            nodes: vec![Node::new(start, None)],
            unread: None,
        }
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The result stated at the end of the main line.
    pub fn result(&self) -> Option<Verdict> {
        self.result_at(self.line_end(Record::ROOT))
    }

    /// The result stated at this node, where a line ended.
    pub fn result_at(&self, id: NodeId) -> Option<Verdict> {
        self.node(id).result
    }

    /// States how the line that ends here ended. If moves are added after it, the result stays
    /// where it is and is still stored, but is not that of the longer line.
    pub fn set_result(&mut self, id: NodeId, result: Option<Verdict>) {
        self.node_mut(id).result = result;
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }

    /// The position after the node's move.
    pub fn position(&self, id: NodeId) -> &AnyPosition {
        &self.node(id).position
    }

    /// The move that leads to the node. It may be [`Move::NULL`].
    pub fn mv(&self, id: NodeId) -> Option<Move> {
        self.node(id).edge.map(|(_, mv)| mv)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).edge.map(|(parent, _)| parent)
    }

    /// The number of the node's move, with its dots: `3.` or `3...`.
    pub fn move_number(&self, id: NodeId) -> String {
        let before = self.position(self.parent(id).unwrap_or(id));
        format!("{}{}", before.state().number, before.turn().fold(".", "..."))
    }

    /// The moves that follow, the main line's first.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    /// Plays a legal move. If the node has that move already, this is the child that it gives.
    pub fn add(&mut self, at: NodeId, mv: Move) -> NodeId {
        let known = self.children(at).iter().copied().find(|&child| self.mv(child) == Some(mv));
        known.unwrap_or_else(|| self.append(at, mv))
    }

    /// Plays a legal move as a new child: in files a variation may repeat the move that it replaces.
    pub fn append(&mut self, at: NodeId, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node::new(self.position(at).after(mv), Some((at, mv))));
        self.node_mut(at).children.push(id);
        id
    }

    /// Makes the path to a node the main line. Each line keeps its own result.
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path(id).windows(2) {
            let siblings = &mut self.node_mut(pair[0]).children;
            if let Some(place) = siblings.iter().position(|&child| child == pair[1]) {
                siblings[..=place].rotate_right(1);
            }
        }
    }

    /// Removes a move with all after it. The root stays, and loses all its moves.
    pub fn remove(&mut self, id: NodeId) {
        match self.parent(id) {
            Some(parent) => self.node_mut(parent).children.retain(|child| *child != id),
            None => self.node_mut(id).children.clear(),
        }
    }

    /// The nodes from the root to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// The moves from the start to this node.
    pub fn moves_to(&self, id: NodeId) -> impl Iterator<Item = Move> {
        self.path(id).into_iter().filter_map(|id| self.mv(id))
    }

    /// The position after the last null move on the way to a node, or else the start, and the
    /// moves from there. All of them are legal, as the engine needs.
    pub fn legal_line_to(&self, id: NodeId) -> (&AnyPosition, Vec<Move>) {
        let mut moves: Vec<Move> = self.since_null_move(id).filter_map(|id| self.mv(id)).collect();
        moves.pop_if(|mv| *mv == Move::NULL);
        moves.reverse();
        (self.position(self.since_null_move(id).last().unwrap_or(id)), moves)
    }

    /// This node, then those before it back to the root or to a null move.
    fn since_null_move(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id).filter(|_| self.mv(id) != Some(Move::NULL)))
    }

    /// Every node of the tree, each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut stack = vec![Record::ROOT];
        std::iter::from_fn(move || {
            let id = stack.pop()?;
            stack.extend(self.children(id).iter().rev());
            Some(id)
        })
    }

    /// This node, then each first child.
    pub fn line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.children(id).first().copied())
    }

    /// Where following first children leads.
    pub fn line_end(&self, id: NodeId) -> NodeId {
        self.line(id).last().unwrap_or(id)
    }

    /// Whether the rules end a game in play at this node.
    pub fn outcome_at(&self, id: NodeId) -> Option<Outcome> {
        let earlier = self.since_null_move(id).skip(1);
        judge(self.position(id), earlier.map(|id| self.position(id).key()))
    }

    /// A message if the file held moves that the rules refuse. They are kept and written back.
    pub fn unread(&self) -> Option<String> {
        self.unread.as_ref().map(|(message, _)| message.clone())
    }

    pub(super) fn kept(&self) -> &[Kept] {
        self.unread.as_ref().map_or(&[], |(_, kept)| kept)
    }

    pub(super) fn keep(&mut self, message: String, kept: Vec<Kept>) {
        self.unread = Some((message, kept));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Reason;

    fn play(record: &mut Record, from: NodeId, moves: &str) -> NodeId {
        moves
            .split(' ')
            .fold(from, |at, text| record.add(at, record.position(at).read(text).unwrap()))
    }

    fn chess() -> Record {
        Record::new(Spec::default(), AnyPosition::start(&Spec::default()))
    }

    #[test]
    fn variations_are_added_promoted_and_removed() {
        let mut record = chess();
        let main = play(&mut record, Record::ROOT, "e4 e5 Nf3");
        let side = play(&mut record, Record::ROOT, "e4 c5 Nc3");
        assert_eq!(play(&mut record, Record::ROOT, "e4 e5 Nf3"), main);
        assert_eq!(record.children(Record::ROOT).len(), 1);
        assert_eq!(record.line_end(Record::ROOT), main);
        record.promote(side);
        assert_eq!(record.line(Record::ROOT).collect::<Vec<_>>(), record.path(side));
        record.remove(record.parent(side).unwrap());
        assert_eq!(record.line_end(Record::ROOT), main);
        record.remove(Record::ROOT);
        assert_eq!(record.line_end(Record::ROOT), Record::ROOT);
    }

    #[test]
    fn a_result_goes_with_its_line() {
        let mut record = chess();
        let main = play(&mut record, Record::ROOT, "e4 e5");
        let side = play(&mut record, Record::ROOT, "d4");
        let agreed = Some(Outcome::draw(Reason::Agreement).into());
        record.set_result(main, agreed);
        record.promote(side);
        assert_eq!((record.result(), record.result_at(main)), (None, agreed));
        record.promote(main);
        assert_eq!(record.result(), agreed);
    }

    #[test]
    fn repetition_counts_only_the_line_that_leads_to_a_node() {
        let mut record = chess();
        let second = play(&mut record, Record::ROOT, "Nf3 Nf6 Ng1 Ng8");
        let aside = play(&mut record, Record::ROOT, "Nc3 Nc6 Nb1 Nb8");
        let third = play(&mut record, second, "Nf3 Nf6 Ng1 Ng8");
        assert_eq!(record.outcome_at(aside), None);
        assert_eq!(record.outcome_at(third), Some(Outcome::draw(Reason::Repetition)));
    }
}
