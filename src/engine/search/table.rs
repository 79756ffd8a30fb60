//! The transposition table.

use super::Node;
use crate::engine::processor::{in_large_pages, prefetch};
use crate::engine::score::{FORCED, WIN};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

/// What is known of a position.
#[derive(Clone, Copy)]
pub struct Known {
    /// The digest of the best move, or 0.
    pub best: u16,
    pub value: i32,
    /// 0 where the side to move is pressed.
    pub evaluation: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Known {
    /// Whether the value is on the same side of `threshold` as the true one must be.
    #[inline]
    pub fn decides(&self, threshold: i32) -> bool {
        let needed = if self.value >= threshold { Bound::AtLeast } else { Bound::AtMost };
        self.bound == needed || self.bound == Bound::Exact
    }

    /// The better guess at the true value: this search's, or an estimate.
    #[inline]
    pub fn refine(known: Option<Known>, estimate: i32) -> i32 {
        let searched = known.filter(|known| known.decides(estimate) && known.value.abs() < FORCED);
        searched.map_or(estimate, |known| known.value)
    }

    /// Whether this answers what is asked at a node. A search that pruned moves cannot deny that
    /// there is a quick win.
    #[inline]
    pub fn answers(&self, node: Node) -> bool {
        let is_apt = node.beta.abs() < WIN - node.ply - 5 || self.value.abs() >= FORCED;
        !node.is_principal() && self.depth >= node.depth && self.decides(node.beta) && is_apt
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Entry {
    check: u32,
    best: u16,
    value: i16,
    evaluation: i16,
    depth: i8,
    bound: Bound,
    age: u8,
}

pub struct Table {
    entries: Vec<Entry>,
    age: u8,
}

/// Moves a forced result `plies` nearer. The table counts from the position, not from the root.
#[inline]
fn nearer(value: i32, plies: i32) -> i32 {
    if value.abs() >= FORCED { value + value.signum() * plies } else { value }
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        Table {
            entries: in_large_pages(Entry::default(), (bytes / size_of::<Entry>()).max(1)),
            age: 0,
        }
    }

    /// Lets the next search overwrite what earlier ones stored.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.entries.len() as u128) >> 64) as usize
    }

    /// Makes a `get` that follows soon quicker.
    #[inline]
    pub fn expect(&self, key: u64) {
        prefetch(&self.entries[self.index(key)]);
    }

    #[inline]
    pub fn get(&self, key: u64, ply: i32) -> Option<Known> {
        let entry = self.entries[self.index(key)];
        if entry.check != key as u32 || entry.bound == Bound::Unknown {
            return None;
        }
        Some(Known {
            best: entry.best,
            value: nearer(entry.value.into(), -ply),
            evaluation: entry.evaluation.into(),
            depth: entry.depth.into(),
            bound: entry.bound,
        })
    }

    /// Stores the result of a node, unless that would push out a much deeper one of this search.
    #[inline]
    pub fn put(&mut self, key: u64, node: Node, best: u16, value: i32, evaluation: i32) {
        let (index, check, age) = (self.index(key), key as u32, self.age);
        let old = &mut self.entries[index];
        if old.age == age && i32::from(old.depth) > node.depth.max(0) + 3 {
            return;
        }
        let bound = match value {
            _ if value >= node.beta => Bound::AtLeast,
            _ if value <= node.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = if best == 0 && old.check == check { old.best } else { best };
        let (value, evaluation) = (nearer(value, node.ply) as i16, evaluation as i16);
        *old = Entry { check, best, value, evaluation, depth: node.depth as i8, bound, age };
    }
}
