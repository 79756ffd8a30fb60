//! The place in a record that is being looked at, and the figures there.

use crate::learn::film::is_spectacular;
use crate::record::{NodeId, Record};
use crate::rules::describe::{Beat, EffectKind, Figure, Layout, reversed};
use crate::rules::{Bitboard, Move, recall_kinds};

pub struct View {
    pub cursor: NodeId,
    /// The figures at the cursor, with everything captured on the way there.
    pub layout: Layout<Figure>,
    /// What the last move did, if it was unusual.
    pub caption: String,
    /// The squares that the last move's figures left and reached.
    pub trail: Bitboard,
    /// Every square of the move that has just been shown, if it did what only a variant's can.
    pub spectacle: Option<Bitboard>,
}

impl View {
    pub fn at(record: &Record, node: NodeId) -> View {
        let layout = record.position(Record::ROOT).figures();
        let mut view = View {
            cursor: Record::ROOT,
            layout,
            caption: String::new(),
            trail: Bitboard::EMPTY,
            spectacle: None,
        };
        for &passed in &record.path(node)[1..] {
            view.caption.clear();
            view.descend(record, passed);
        }
        View { spectacle: None, ..view }
    }

    /// Goes to a child of the cursor, and adds to the caption.
    pub fn descend(&mut self, record: &Record, child: NodeId) -> Vec<Beat> {
        let beats = beats(record, child);
        add_caption(&mut self.caption, record, child, &beats);
        (self.cursor, self.trail) = (child, squares(&beats, is_a_move));
        self.spectacle = is_spectacular(&beats).then(|| squares(&beats, |_| true));
        self.play(beats)
    }

    /// Goes back to a node on the way to the cursor.
    pub fn ascend(&mut self, record: &Record, to: NodeId) -> Vec<Beat> {
        let mut undone = Vec::new();
        while let Some(parent) = record.parent(self.cursor).filter(|_| self.cursor != to) {
            undone.extend(reversed(&beats(record, self.cursor)));
            self.cursor = parent;
        }
        self.caption.clear();
        (self.trail, self.spectacle) = (squares(&beats(record, self.cursor), is_a_move), None);
        self.play(undone)
    }

    pub fn play(&mut self, beats: Vec<Beat>) -> Vec<Beat> {
        for effect in beats.iter().flatten() {
            effect.change.apply(&mut self.layout);
        }
        beats
    }
}

fn is_a_move(kind: EffectKind) -> bool {
    use EffectKind::*;
    !matches!(kind, Captured | Leave | Wounded | Heal | Wait | Regroup)
}

/// The squares on which the effects of some kinds start and end.
fn squares(beats: &[Beat], counts: fn(EffectKind) -> bool) -> Bitboard {
    let effects = beats.iter().flatten().filter(|effect| counts(effect.kind));
    effects.flat_map(|it| [it.change.square(), it.change.reversed().square()]).flatten().collect()
}

/// The beats of the move that led to a node.
fn beats(record: &Record, node: NodeId) -> Vec<Beat> {
    let Some((parent, mv)) = record.parent(node).zip(record.mv(node)) else { return Vec::new() };
    let mut beats = record.position(parent).beats(mv);
    // The path is walked only if it is needed.
    let earlier = std::iter::once(parent).flat_map(|parent| record.moves_to(parent));
    recall_kinds(&mut beats, record.position(Record::ROOT), earlier);
    beats
}

/// Adds the sentences about the move that led to a node.
fn add_caption(caption: &mut String, record: &Record, node: NodeId, beats: &[Beat]) {
    let passer = !record.position(node).turn();
    let pass =
        (record.mv(node) == Some(Move::PASS)).then(|| format!("{passer} has no move and passes"));
    for sentence in
        pass.iter().chain(beats.iter().flatten().filter_map(|effect| effect.sentence.as_ref()))
    {
        caption.push_str(if caption.is_empty() { "" } else { " " });
        caption.push_str(sentence);
        caption.push('.');
    }
}
