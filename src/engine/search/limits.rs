//! When a search ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A search ends at the first of these that it meets. The default has none.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The first ply is finished even if that takes more.
    pub nodes: u64,
    /// The nodes after which no new depth is begun.
    pub enough: u64,
    pub depth: i32,
    /// A win in this many turns is enough.
    pub win_in: u32,
    pub time: Option<Duration>,
    /// The time after which no new depth is begun, if the best move has been steady.
    pub aim: Option<Duration>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::nodes(u64::MAX)
    }
}

impl Limits {
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes, enough: u64::MAX, depth: 100, win_in: 0, time: None, aim: None }
    }

    /// Lets the search take no longer than this.
    pub fn cap_time(&mut self, most: Duration) {
        self.time = Some(self.time.map_or(most, |time| time.min(most)));
    }

    /// Gives this move its share of a clock, on which `moves` must be made before more time comes.
    pub fn share_clock(&mut self, left: Duration, increment: Duration, moves: Option<u32>) {
        /// Kept back for what it takes to start a search and to deliver its move.
        const RESERVE: Duration = Duration::from_millis(100);
        let usable = left.saturating_sub(RESERVE);
        let share = (usable / moves.unwrap_or(40).clamp(1, 40)).saturating_add(increment / 2);
        self.cap_time(share.saturating_mul(4).min(usable / 2));
        self.aim = Some(share.min(usable / 4));
    }
}

/// Counts nodes and watches the limits.
pub struct Meter<'a> {
    limits: Limits,
    began: Instant,
    stop: &'a AtomicBool,
    pub nodes: u64,
    /// The limit on nodes that is in force.
    budget: u64,
    pub is_out: bool,
}

impl<'a> Meter<'a> {
    pub fn new(limits: Limits, began: Instant, stop: &'a AtomicBool) -> Meter<'a> {
        /// What the first ply may take, however small the limit.
        const FIRST_PLY: u64 = 50_000;
        Meter { limits, began, stop, nodes: 0, budget: limits.nodes.max(FIRST_PLY), is_out: false }
    }

    /// Counts a node, and says whether the search must end.
    #[inline]
    pub fn count(&mut self) -> bool {
        self.nodes += 1;
        self.is_out |= self.nodes >= self.budget || self.nodes & 255 == 0 && self.is_called_off();
        self.is_out
    }

    fn is_called_off(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.limits.time.is_some_and(|t| self.elapsed() >= t)
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// Whether to go on after `depth`. A best move that has just changed gets twice the time.
    pub fn allows_more(&mut self, depth: i32, is_steady: bool) -> bool {
        self.budget = self.limits.nodes;
        let spent = self.elapsed() / if is_steady { 1 } else { 2 };
        let is_late = self.limits.aim.is_some_and(|aim| spent >= aim);
        let has_nodes = self.nodes < self.budget.min(self.limits.enough);
        !self.is_out && !is_late && depth < self.limits.depth && has_nodes
    }
}
