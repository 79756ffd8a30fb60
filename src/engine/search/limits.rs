//! Search limits and time management.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use super::threads::SharedData;

/// A search ends at the first of these that it meets. The default has none.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The first ply is finished even if that takes more.
    pub nodes: u64,
    /// The nodes after which no new depth is begun.
    pub soft_nodes: u64,
    pub depth: i32,
    /// A win in this many turns is enough.
    pub mate: u32,
    pub time: Option<Duration>,
    /// The time after which no new depth is begun, if the best move has been stable.
    pub soft_time: Option<Duration>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::nodes(u64::MAX)
    }
}

impl Limits {
    /// Whether 2,000 nodes or so are a small share of them.
    pub(super) fn are_roomy(&self) -> bool {
        self.nodes >= 25_000 && self.time.is_none_or(|time| time.as_millis() >= 50)
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes, soft_nodes: u64::MAX, depth: 100, mate: 0, time: None, soft_time: None }
    }

    /// Lets the search take no longer than this.
    pub fn cap_time(&mut self, most: Duration) {
        self.time = Some(self.time.map_or(most, |time| time.min(most)));
    }

    /// Gives this move its share of a clock, on which `moves_to_go` come before more time does.
    pub fn allocate_time(&mut self, left: Duration, increment: Duration, moves_to_go: Option<u32>) {
        /// Kept back for what it takes to start a search and to deliver its move.
        const MOVE_OVERHEAD: Duration = Duration::from_millis(100);
        let usable = left.saturating_sub(MOVE_OVERHEAD);
        let share = (usable / moves_to_go.unwrap_or(40).clamp(1, 40)).saturating_add(increment / 2);
        self.cap_time(share.saturating_mul(4).min(usable / 2));
        self.soft_time = Some(share.min(usable / 4));
    }
}

/// The clock and the other threads are looked at once in this many nodes.
const POLL_NODES: u64 = 256;

/// Counts a thread's nodes and time against its limits.
pub struct Budget<'a> {
    limits: Limits,
    shared: &'a SharedData<'a>,
    is_helper: bool,
    pondering: Option<&'a AtomicBool>,
    started: Instant,
    /// When the limits on time began to count.
    clock_started: Instant,
    /// This thread's nodes.
    pub nodes: u64,
    /// The limit on nodes that is in force.
    max_nodes: u64,
    pub is_spent: bool,
}

impl<'a> Budget<'a> {
    pub fn for_main(
        limits: Limits,
        shared: &'a SharedData,
        pondering: Option<&'a AtomicBool>,
    ) -> Budget<'a> {
        /// What the first ply may take, however small the limit.
        const FIRST_PLY_NODES: u64 = 50_000;
        let started = Instant::now();
        Budget {
            limits,
            shared,
            is_helper: false,
            pondering,
            started,
            clock_started: started,
            nodes: 0,
            max_nodes: limits.nodes.max(FIRST_PLY_NODES),
            is_spent: false,
        }
    }

    /// A helper has no limits of its own: it ends with the main thread.
    pub fn for_helper(shared: &'a SharedData) -> Budget<'a> {
        Budget { is_helper: true, ..Budget::for_main(Limits::default(), shared, None) }
    }

    /// Counts a node, and says whether the search must end.
    #[inline]
    pub fn count_node(&mut self) -> bool {
        self.nodes += 1;
        self.is_spent |=
            self.nodes >= self.max_nodes || self.nodes.is_multiple_of(POLL_NODES) && self.poll();
        self.is_spent
    }

    /// Whether something outside this thread ends its search.
    #[cold]
    fn poll(&mut self) -> bool {
        if self.is_helper {
            self.shared.helper_nodes.fetch_add(POLL_NODES, Relaxed);
            return self.shared.is_over.load(Relaxed);
        }
        self.shared.stop.load(Relaxed)
            || self.total_nodes() >= self.max_nodes
            || self.has_used(self.limits.time, 1)
    }

    /// All threads' nodes, as the main thread knows them.
    pub fn total_nodes(&self) -> u64 {
        self.nodes + self.shared.helper_nodes.load(Relaxed)
    }

    /// Whether the clock has run for `times` times a limit. It stands still during pondering.
    fn has_used(&mut self, limit: Option<Duration>, times: u32) -> bool {
        let Some(limit) = limit else { return false };
        if self.pondering.is_some_and(|pondering| pondering.load(Relaxed)) {
            self.clock_started = Instant::now();
            return false;
        }
        self.clock_started.elapsed() / times >= limit
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether to go on after `depth`. A best move that has just changed gets twice the time.
    pub fn allows_next_depth(&mut self, depth: i32, is_stable: bool) -> bool {
        self.max_nodes = self.limits.nodes;
        let is_late = self.has_used(self.limits.soft_time, if is_stable { 1 } else { 2 });
        let has_nodes = self.total_nodes() < self.max_nodes.min(self.limits.soft_nodes);
        !self.is_spent && !is_late && depth < self.limits.depth && has_nodes
    }
}
