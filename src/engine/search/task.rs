//! How a search is asked for, and what it gives back.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Limits;
use super::threads::{self, SharedData, ThreadData};
use super::tt::TranspositionTable;
use crate::engine::eval::Evaluator;
use crate::engine::level::Handicap;
use crate::engine::{Line, Question};
use crate::rules::games::with_games;
use crate::rules::{AnyPosition, Move};

/// What to search for, and how.
#[derive(Clone, Default)]
pub struct Task<'a> {
    pub limits: Limits,
    /// How many of the best moves to find.
    pub multi_pv: usize,
    /// The root moves to choose among; all, if none of these is legal.
    pub search_moves: Vec<Move>,
    /// Whether to stop once the choice is plain: there is one move, or a forced result.
    pub stops_early: bool,
    /// Up to 1, none is spawned and the search is repeatable. Limits on nodes count all threads'.
    pub threads: usize,
    pub handicap: Handicap,
    pub evaluator: Evaluator<'a>,
    /// While this is set the search is pondering, and its clock has not started.
    pub pondering: Option<&'a AtomicBool>,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default)]
pub struct SearchInfo {
    pub depth: i32,
    pub nodes: u64,
    pub time: Duration,
    /// Best first.
    pub lines: Vec<Line>,
}

impl SearchInfo {
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}

/// What searches of one game pass on: the transposition table and each thread's histories.
pub struct Memory {
    tt: TranspositionTable,
    threads: Vec<ThreadData>,
}

impl Memory {
    /// A memory whose transposition table takes at most this many bytes.
    pub fn new(bytes: usize) -> Memory {
        Memory { tt: TranspositionTable::new(bytes), threads: Vec::new() }
    }
}

impl Task<'_> {
    /// A search at full strength for the best move.
    pub fn new(limits: Limits) -> Self {
        Task { limits, multi_pv: 1, threads: 1, ..Task::default() }
    }

    /// Searches, and tells `progress` of each depth that is finished.
    pub fn run(
        &self,
        question: &Question,
        memory: &mut Memory,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&SearchInfo),
    ) -> SearchInfo {
        memory.tt.new_search();
        memory.threads.resize_with(self.threads.max(1), ThreadData::new);
        let (shared, data) = (SharedData::new(&memory.tt, stop), &mut memory.threads);
        macro_rules! in_its_game {
            ($($module:ident::$game:ident),* $(,)?) => {
                match &question.start {
                    $(AnyPosition::$game(start) => {
                        threads::search(**start, &question.moves, self, &shared, data, progress)
                    })*
                }
            };
        }
        with_games! { in_its_game }
    }

    /// Searches with an empty memory of a size that suits the limits.
    pub fn run_fresh(&self, question: &Question, stop: &AtomicBool) -> Vec<Line> {
        let in_time = self.limits.time.map_or(u128::MAX, |time| time.as_micros());
        let bytes = (16 * in_time.min(self.limits.nodes.into())).clamp(1 << 14, 1 << 24);
        self.run(question, &mut Memory::new(bytes as usize), stop, &mut |_| {}).lines
    }
}
