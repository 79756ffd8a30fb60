//! The search, generic over the games: iterative deepening at the `root`, principal-variation
//! search in the `tree`, and `quiescence` at its leaves.

mod habits;
mod limits;
mod order;
mod pruning;
mod quiescence;
mod root;
mod table;
mod tree;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

pub use limits::Limits;

use super::eval::network::Structures;
use super::eval::{Evaluate, Judge};
use super::level::Failings;
use super::score::{ON_POINTS, WIN};
use super::{Line, Question};
use crate::rules::games::with_games;
use crate::rules::{AnyPosition, Color, Move, Outcome, Reason};
use habits::{Context, Errors, Gesture, Habits};
use limits::Meter;
use table::Table;

/// The most steps in a line.
const MAX_HEIGHT: usize = 120;
/// Beyond every value.
const INFINITE: i32 = WIN + 1;

/// Values from here up are wins of some kind, to which no margin applies.
const WON: i32 = ON_POINTS / 2;

/// What to search for, and how.
#[derive(Clone, Default)]
pub struct Task<'a> {
    pub limits: Limits,
    /// How many of the best moves to find.
    pub lines: usize,
    /// The first moves to choose among; all, if none of these is legal.
    pub only: Vec<Move>,
    /// Whether to stop once the choice is plain: there is one move, or a forced result.
    pub hurries: bool,
    pub failings: Failings,
    pub judge: Judge<'a>,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub depth: i32,
    pub nodes: u64,
    pub time: Duration,
    /// Best first.
    pub lines: Vec<Line>,
}

impl Report {
    /// Nodes per second.
    pub fn speed(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}

/// What searches of one game learn and can pass on.
pub struct Memory {
    table: Table,
    habits: Habits,
    errors: Errors,
    structures: Structures,
}

impl Memory {
    /// A memory whose table takes at most this many bytes.
    pub fn new(bytes: usize) -> Memory {
        Memory {
            table: Table::new(bytes),
            habits: Habits::new(),
            errors: Errors::new(),
            structures: Structures::default(),
        }
    }
}

impl Task<'_> {
    /// A search at full strength for the best move.
    pub fn new(limits: Limits) -> Self {
        Task { limits, lines: 1, ..Task::default() }
    }

    /// Searches, and tells `progress` of each depth that is finished.
    pub fn run(
        &self,
        question: &Question,
        memory: &mut Memory,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let meter = Meter::new(self.limits, Instant::now(), stop);
        macro_rules! in_its_game {
            ($($module:ident::$game:ident),* $(,)?) => {
                match &question.start {
                    $(AnyPosition::$game(start) => {
                        let (search, now) = Search::new(**start, &question.moves, self, memory, meter);
                        search.deepen(&now, self, progress)
                    })*
                }
            };
        }
        with_games! { in_its_game }
    }

    /// Searches with an empty memory of a size that suits the limits.
    pub fn run_afresh(&self, question: &Question, stop: &AtomicBool) -> Vec<Line> {
        let in_time = self.limits.time.map_or(u128::MAX, |time| time.as_micros());
        let bytes = (16 * in_time.min(self.limits.nodes.into())).clamp(1 << 14, 1 << 24);
        self.run(question, &mut Memory::new(bytes as usize), stop, &mut |_| {}).lines
    }
}

/// A place in the tree, and what is asked of it.
#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    /// Plies still to search; from 0 down in quiescence.
    depth: i32,
    /// Plies from the root. A step of choosing is none.
    ply: i32,
    /// Steps from the root.
    height: usize,
    /// Whether a move is expected to refute the position.
    is_cut: bool,
}

impl Node {
    /// Whether the exact value is wanted, and not only a bound.
    #[inline]
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same node, asked only to show that a move is no better than `alpha`.
    #[inline]
    fn scout(self) -> Node {
        Node { beta: self.alpha + 1, is_cut: self.is_cut && !self.is_principal(), ..self }
    }
}

/// What is kept for each height of the line being searched.
#[derive(Clone)]
struct Frame {
    /// The move being tried.
    mv: Move,
    gesture: Gesture,
    mover: Color,
    is_quiet: bool,
    /// By how many plies less it is being searched.
    reduction: i32,
    /// The last quiet move that refuted a position at this height.
    killer: Move,
    /// How many positions at this height have been refuted since the one two above was entered.
    refutations: u32,
    /// The corrected evaluation; none in check.
    estimate: Option<i32>,
    /// The best line from here.
    line: Vec<Move>,
}

struct Search<'a> {
    memory: &'a mut Memory,
    judge: Judge<'a>,
    failings: Failings,
    meter: Meter<'a>,
    frames: Vec<Frame>,
    /// The keys of the earlier positions, one for each ply of the game and then of the line.
    keys: Vec<u64>,
    /// How many of the keys come before the root.
    played: usize,
    /// How many of the keys come before the last null move.
    floor: usize,
    /// The depth of the root's present search.
    depth: i32,
}

impl<'a> Search<'a> {
    /// A search of the position after `moves`, and that position.
    fn new<G: Evaluate>(
        mut position: G,
        moves: &[Move],
        task: &Task<'a>,
        memory: &'a mut Memory,
        meter: Meter<'a>,
    ) -> (Search<'a>, G) {
        let mut keys = Vec::new();
        for &mv in moves {
            keys.extend((!position.is_choosing()).then(|| position.key()));
            position = position.play(mv);
        }
        memory.table.grow_older();
        memory.habits.fade();
        let frame = Frame {
            mv: Move::PASS,
            gesture: Gesture::default(),
            mover: Color::White,
            is_quiet: false,
            reduction: 0,
            killer: Move::PASS,
            refutations: 0,
            estimate: None,
            line: Vec::new(),
        };
        let search = Search {
            memory,
            judge: task.judge,
            failings: task.failings.at(position.key()),
            meter,
            frames: vec![frame; MAX_HEIGHT + 2],
            played: keys.len(),
            keys,
            floor: 0,
            depth: 0,
        };
        (search, position)
    }

    /// The value for `us` of the position after a move at `node`. A step of choosing leaves the
    /// turn, the depth and the ply as they were.
    #[inline]
    fn descend<G: Evaluate>(&mut self, child: &G, us: Color, key: u64, node: Node) -> i32 {
        let Node { alpha, beta, depth, ply, height, is_cut } = node;
        if child.state().turn == us {
            return self.visit(child, Node { height: height + 1, ..node });
        }
        let (height, is_cut) = (height + 1, !is_cut && !node.is_principal());
        let below =
            Node { alpha: -beta, beta: -alpha, depth: depth - 1, ply: ply + 1, height, is_cut };
        self.keys.push(key);
        let value = -self.visit(child, below);
        self.keys.pop();
        value
    }

    /// The value of a position for its side to move. It means nothing once the meter has run out.
    fn visit<G: Evaluate>(&mut self, position: &G, mut node: Node) -> i32 {
        self.frames[node.height].line.clear();
        if self.meter.count() {
            return 0;
        }
        let key = position.key();
        if let Some(value) = self.end_by_rule(position, key, node.ply) {
            return value;
        }
        if !node.is_principal() && position.can_finish() {
            return WIN - node.ply - 1;
        }
        if node.height >= MAX_HEIGHT {
            return self.evaluate(position);
        }
        // No line from here can beat a win that has been found nearer the root.
        node.alpha = node.alpha.max(node.ply - WIN);
        node.beta = node.beta.min(WIN - node.ply);
        if node.alpha >= node.beta {
            node.alpha
        } else if node.depth > 0 {
            self.search(position, key, node)
        } else {
            self.quiesce(position, key, node)
        }
    }

    /// The value of a position that is lost already, dead, repeated or out of moves on the clock.
    #[inline]
    fn end_by_rule<G: Evaluate>(&self, position: &G, key: u64, ply: i32) -> Option<i32> {
        let clock = position.state().clock;
        if position.is_decided() || clock >= 100 && order::legal(position).is_empty() {
            return Some(ending(position, ply));
        }
        let is_over = clock >= 100 || position.is_dead() || self.repeats(key, clock);
        (is_over && !position.is_choosing()).then(|| settled(position) * (ON_POINTS - ply))
    }

    /// Whether a position has stood before in the line, or twice in the game.
    #[inline]
    fn repeats(&self, key: u64, clock: u32) -> bool {
        let oldest = self.keys.len().saturating_sub(clock as usize).max(self.floor);
        let (mut at, mut seen) = (self.keys.len(), false);
        while at >= oldest + 2 {
            at -= 2;
            if self.keys[at] == key {
                if seen || at > self.played {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// Makes `mv` and the line below it the best line at this height.
    fn extend_line(&mut self, height: usize, mv: Move) {
        let (above, below) = self.frames.split_at_mut(height + 1);
        let line = &mut above[height].line;
        line.clear();
        line.push(mv);
        line.extend_from_slice(&below[0].line);
    }

    /// Notes the move that is tried at this height.
    #[inline]
    fn enter<G: Evaluate>(&mut self, position: &G, height: usize, mv: Move) {
        let frame = &mut self.frames[height];
        (frame.mv, frame.mover, frame.reduction) = (mv, position.state().turn, 0);
        frame.is_quiet = mv != Move::PASS && position.gain(mv) == 0;
        frame.gesture =
            if mv == Move::PASS { Gesture::default() } else { Gesture::of(position, mv) };
    }

    /// The move that led to this height, or a pass.
    #[inline]
    fn last_move(&self, height: usize) -> Move {
        if height > 0 { self.frames[height - 1].mv } else { Move::PASS }
    }

    #[inline]
    fn context(&self, height: usize) -> Context {
        let gesture = |back| height.checked_sub(back).map(|at: usize| self.frames[at].gesture);
        [
            gesture(1).unwrap_or_default(),
            gesture(2).unwrap_or_default(),
            gesture(4).unwrap_or_default(),
        ]
    }

    #[inline]
    fn evaluate<G: Evaluate>(&mut self, position: &G) -> i32 {
        self.judge.evaluate(position, &mut self.memory.structures)
    }

    /// An evaluation with what the search has learnt of its errors, and with the clock.
    #[inline]
    fn corrected<G: Evaluate>(&self, position: &G, height: usize, evaluation: i32) -> i32 {
        faded(position, evaluation + self.memory.errors.correction(position, self.context(height)))
    }
}

/// 1, 0 or -1, as `outcome` is a win, a draw or a loss for `color`.
#[inline]
fn sign(outcome: Outcome, color: Color) -> i32 {
    outcome.winner.map_or(0, |winner| if winner == color { 1 } else { -1 })
}

/// How a repetition here would end for the side to move, as a sign.
#[inline]
fn settled<G: Evaluate>(position: &G) -> i32 {
    sign(position.settle(Reason::Repetition), position.state().turn)
}

/// The value of a position with no moves.
fn ending<G: Evaluate>(position: &G, ply: i32) -> i32 {
    sign(position.ending(), position.state().turn) * (WIN - ply)
}

/// An evaluation, drawn toward the result of the fifty-move rule as the clock runs.
#[inline]
fn faded<G: Evaluate>(position: &G, evaluation: i32) -> i32 {
    let at_the_end = settled(position) * 800;
    evaluation + (at_the_end - evaluation) * position.state().clock.min(100) as i32 / 200
}
