//! The transposition table.

use super::Node;
use crate::engine::cpu::{huge_page_vec, prefetch};
use crate::engine::score::{MATE, MATE_BOUND};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    None,
    Lower,
    Upper,
    Exact,
}

/// What the table knows of a position.
#[derive(Clone, Copy)]
pub struct TtEntry {
    /// The digest of the best move, or 0.
    pub best_move: u16,
    pub value: i32,
    /// 0 where the King of the side to move is threatened.
    pub raw_eval: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TtEntry {
    /// Whether the value is on the same side of `threshold` as the true one must be.
    #[inline]
    pub fn decides(&self, threshold: i32) -> bool {
        let needed = if self.value >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == needed || self.bound == Bound::Exact
    }

    /// The better guess at the true value: the entry's, or the static evaluation.
    #[inline]
    pub fn refine(entry: Option<TtEntry>, static_eval: i32) -> i32 {
        let usable =
            entry.filter(|entry| entry.decides(static_eval) && entry.value.abs() < MATE_BOUND);
        usable.map_or(static_eval, |entry| entry.value)
    }

    /// Whether this gives a TT cutoff. A search that pruned moves cannot deny that there is a quick
    /// win.
    #[inline]
    pub fn cuts_off(&self, node: Node) -> bool {
        let is_apt = node.beta.abs() < MATE - node.ply - 5 || self.value.abs() >= MATE_BOUND;
        !node.is_pv() && self.depth >= node.depth && self.decides(node.beta) && is_apt
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    signature: u32,
    best_move: u16,
    value: i16,
    raw_eval: i16,
    depth: i8,
    bound: Bound,
    generation: u8,
}

pub struct TranspositionTable {
    slots: Vec<Slot>,
    generation: u8,
}

/// Moves a forced result `plies` nearer. The table counts from the position, not from the root.
#[inline]
fn adjust_mate(value: i32, plies: i32) -> i32 {
    if value.abs() >= MATE_BOUND { value + value.signum() * plies } else { value }
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        let slots = huge_page_vec((bytes / size_of::<Slot>()).max(1), Slot::default);
        TranspositionTable { slots, generation: 0 }
    }

    /// Aging: lets the next search overwrite what earlier ones stored.
    pub fn new_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.slots[self.index(key)]);
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: i32) -> Option<TtEntry> {
        let slot = self.slots[self.index(key)];
        if slot.signature != key as u32 || slot.bound == Bound::None {
            return None;
        }
        Some(TtEntry {
            best_move: slot.best_move,
            value: adjust_mate(slot.value.into(), -ply),
            raw_eval: slot.raw_eval.into(),
            depth: slot.depth.into(),
            bound: slot.bound,
        })
    }

    /// Stores the result of a node, unless that would replace a much deeper one of this search.
    #[inline]
    pub fn store(&mut self, key: u64, node: Node, best_move: u16, value: i32, raw_eval: i32) {
        let (index, signature, generation) = (self.index(key), key as u32, self.generation);
        let old = &mut self.slots[index];
        if old.generation == generation && i32::from(old.depth) > node.depth.max(0) + 3 {
            return;
        }
        let bound = match value {
            _ if value >= node.beta => Bound::Lower,
            _ if value <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let best_move =
            if best_move == 0 && old.signature == signature { old.best_move } else { best_move };
        let (value, raw_eval) = (adjust_mate(value, node.ply) as i16, raw_eval as i16);
        *old = Slot {
            signature,
            best_move,
            value,
            raw_eval,
            depth: node.depth as i8,
            bound,
            generation,
        };
    }
}
