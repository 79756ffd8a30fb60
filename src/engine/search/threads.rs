//! Lazy SMP: helper threads search the same root, and help only by filling the transposition table.
//! The main thread's result is the search's.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::correction::CorrectionHistory;
use super::history::MoveHistory;
use super::limits::Budget;
use super::tt::TranspositionTable;
use super::{Search, SearchInfo, Task};
use crate::engine::eval::Evaluate;
use crate::engine::eval::network::PawnCache;
use crate::rules::Move;

/// What all threads of a search share.
pub struct SharedData<'a> {
    pub tt: &'a TranspositionTable,
    /// The caller's signal.
    pub stop: &'a AtomicBool,
    /// Set when the main thread has its result.
    pub is_over: AtomicBool,
    /// The nodes that the helpers have reported.
    pub helper_nodes: AtomicU64,
}

impl<'a> SharedData<'a> {
    pub fn new(tt: &'a TranspositionTable, stop: &'a AtomicBool) -> SharedData<'a> {
        SharedData { tt, stop, is_over: AtomicBool::new(false), helper_nodes: AtomicU64::new(0) }
    }
}

/// What one thread learns, and keeps for its next search of the same game.
pub struct ThreadData {
    pub history: MoveHistory,
    pub corrections: CorrectionHistory,
    pub pawn_cache: PawnCache,
}

impl ThreadData {
    pub fn new() -> ThreadData {
        ThreadData {
            history: MoveHistory::new(),
            corrections: CorrectionHistory::new(),
            pawn_cache: PawnCache::default(),
        }
    }
}

/// Ends the helpers even if the main thread panics, when the scope would wait for them for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Searches the position after `moves` with a thread for each of `threads`. The first is the
/// caller's own, so that with one nothing is spawned.
pub fn search<G: Evaluate>(
    start: G,
    moves: &[Move],
    task: &Task,
    shared: &SharedData,
    threads: &mut [ThreadData],
    progress: &mut dyn FnMut(&SearchInfo),
) -> SearchInfo {
    let run = |data: &mut ThreadData, budget: Budget, progress: &mut dyn FnMut(&SearchInfo)| {
        let (search, root) = Search::new(start, moves, task, shared.tt, data, budget);
        search.iterative_deepening(&root, task, progress)
    };
    let (main, helpers) = threads.split_first_mut().expect("a search has a thread");
    let budget = Budget::for_main(task.limits, shared, task.pondering);
    if helpers.is_empty() {
        return run(main, budget, progress);
    }
    thread::scope(|scope| {
        let _ends_helpers = SetOnDrop(&shared.is_over);
        for data in helpers {
            let help = || run(data, Budget::for_helper(shared), &mut |_| {});
            // The search needs no helper, so it goes on with those that the system gives.
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        run(main, budget, progress)
    })
}

#[test]
fn a_helper_searches_until_the_main_thread_is_done_and_its_nodes_count() {
    use crate::rules::{AnyPosition, Spec};

    let AnyPosition::Chess(start) = AnyPosition::start(&Spec::default()) else { unreachable!() };
    let (tt, stop) = (TranspositionTable::new(1 << 20), AtomicBool::new(false));
    let (shared, task) = (SharedData::new(&tt, &stop), Task::new(super::Limits::nodes(20_000)));
    // The main thread waits after its first ply, until the helper has spent all the nodes.
    let mut wait = |_: &SearchInfo| {
        while shared.helper_nodes.load(Relaxed) < task.limits.nodes {
            thread::yield_now();
        }
    };
    let threads = &mut [ThreadData::new(), ThreadData::new()];
    let info = search(*start, &[], &task, &shared, threads, &mut wait);
    assert_eq!((info.depth, info.lines.len()), (1, 1));
}
