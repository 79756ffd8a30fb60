//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Node;
use crate::engine::cpu::{huge_page_vec, prefetch};
use crate::engine::score::{MATE, MATE_BOUND};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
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

/// An entry as it is stored.
#[derive(Clone, Copy)]
struct Packed {
    /// The position's key, with the bound in place of its two highest bits. The index stands for those.
    signature: u64,
    /// From the lowest bits: the best move, the value, the evaluation, the depth and the generation.
    data: u64,
}

impl Packed {
    const KEY_BITS: u32 = 62;

    #[inline]
    fn new(key: u64, entry: TtEntry, generation: u8) -> Packed {
        let data = u64::from(entry.best_move)
            | u64::from(entry.value as u16) << 16
            | u64::from(entry.raw_eval as u16) << 32
            | u64::from(entry.depth as u8) << 48
            | u64::from(generation) << 56;
        Packed { signature: key << 2 >> 2 | (entry.bound as u64) << Packed::KEY_BITS, data }
    }

    #[inline]
    fn is_for(self, key: u64) -> bool {
        (self.signature ^ key) << 2 == 0
    }

    #[inline]
    fn generation(self) -> u8 {
        (self.data >> 56) as u8
    }

    #[inline]
    fn entry(self) -> TtEntry {
        TtEntry {
            best_move: self.data as u16,
            value: ((self.data >> 16) as i16).into(),
            raw_eval: ((self.data >> 32) as i16).into(),
            depth: ((self.data >> 48) as i8).into(),
            bound: match self.signature >> Packed::KEY_BITS {
                0 => Bound::None,
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        }
    }
}

/// Lockless hashing: the signature is stored XORed with the data, so that the halves of two threads'
/// entries make no position's signature.
#[derive(Default)]
#[repr(align(16))]
struct Slot([AtomicU64; 2]);

impl Slot {
    #[inline]
    fn load(&self) -> Packed {
        let data = self.0[1].load(Relaxed);
        Packed { signature: self.0[0].load(Relaxed) ^ data, data }
    }

    #[inline]
    fn store(&self, Packed { signature, data }: Packed) {
        self.0[0].store(signature ^ data, Relaxed);
        self.0[1].store(data, Relaxed);
    }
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
        let packed = self.slots[self.index(key)].load();
        let entry = packed.entry();
        let is_hit = packed.is_for(key) && entry.bound != Bound::None;
        is_hit.then(|| TtEntry { value: adjust_mate(entry.value, -ply), ..entry })
    }

    /// Stores the result of a node, unless that would replace a much deeper one of this search.
    #[inline]
    pub fn store(&self, key: u64, node: Node, best_move: u16, value: i32, raw_eval: i32) {
        let slot = &self.slots[self.index(key)];
        let old = slot.load();
        if old.generation() == self.generation && old.entry().depth > node.depth.max(0) + 3 {
            return;
        }
        let bound = match value {
            _ if value >= node.beta => Bound::Lower,
            _ if value <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let best_move =
            if best_move == 0 && old.is_for(key) { old.entry().best_move } else { best_move };
        let value = adjust_mate(value, node.ply);
        let entry = TtEntry { best_move, value, raw_eval, depth: node.depth, bound };
        slot.store(Packed::new(key, entry, self.generation));
    }
}

#[test]
fn an_entry_comes_back_whole_and_a_torn_one_is_a_miss() {
    let (tt, key) = (TranspositionTable::new(0), 0xfedc_ba98_7654_3210);
    let node = Node { alpha: -9, beta: 9, depth: -3, ply: 0, height: 0, is_cut: false };
    for (value, bound) in [(-MATE, Bound::Upper), (-1, Bound::Exact), (MATE, Bound::Lower)] {
        tt.store(key, node, 0xabcd, value, -77);
        let entry = tt.probe(key, 0).unwrap();
        assert_eq!(
            (entry.best_move, entry.value, entry.raw_eval, entry.depth),
            (0xabcd, value, -77, -3)
        );
        assert!(entry.bound == bound && tt.probe(key ^ 1, 0).is_none());
    }
    let first_half = tt.slots[0].0[0].load(Relaxed);
    tt.store(key, node, 0xabcd, 5, -77);
    tt.slots[0].0[0].store(first_half, Relaxed);
    assert!(tt.probe(key, 0).is_none());
}
