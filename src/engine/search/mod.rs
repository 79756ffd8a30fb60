//! The search, generic over the games: iterative deepening at the `root`, principal variation
//! search in `pvs`, and `quiescence` at its leaves.

mod correction;
mod history;
mod limits;
mod node;
mod picker;
mod pruning;
mod pvs;
mod quiescence;
mod root;
mod task;
mod threads;
mod tt;

pub use limits::Limits;
pub use task::{Memory, SearchInfo, Task};

use super::eval::{Evaluate, Evaluator};
use super::level::Handicap;
use super::score::{MATE, POINTS_WIN};
use crate::rules::{Color, Move, Outcome, Reason};
use history::{Continuations, PieceTo};
use limits::Budget;
use node::{Node, StackEntry};
use threads::ThreadData;
use tt::TranspositionTable;

/// The most steps in a line.
const MAX_HEIGHT: usize = 120;
/// Beyond every value.
const INFINITE: i32 = MATE + 1;
/// Values from here up are wins of some kind, to which no margin applies.
const DECISIVE: i32 = POINTS_WIN / 2;

/// One thread's search.
struct Search<'a> {
    tt: &'a TranspositionTable,
    data: &'a mut ThreadData,
    evaluator: Evaluator<'a>,
    handicap: Handicap,
    budget: Budget<'a>,
    stack: Vec<StackEntry>,
    /// The keys of the earlier positions, one for each ply of the game and then of the line.
    keys: Vec<u64>,
    /// How many of the keys come before the root.
    keys_before_root: usize,
    /// How many of the keys come before the last null move.
    keys_before_null: usize,
    root_depth: i32,
}

impl<'a> Search<'a> {
    /// A search of the position after `moves`, and that position.
    fn new<G: Evaluate>(
        mut position: G,
        moves: &[Move],
        task: &Task<'a>,
        tt: &'a TranspositionTable,
        data: &'a mut ThreadData,
        budget: Budget<'a>,
    ) -> (Search<'a>, G) {
        let mut keys = Vec::new();
        for &mv in moves {
            if !position.is_choosing() {
                keys.push(position.key());
            }
            position = position.play(mv);
        }
        data.history.age();
        let search = Search {
            tt,
            data,
            evaluator: task.evaluator,
            handicap: task.handicap.reseeded(position.key()),
            budget,
            stack: vec![StackEntry::new(); MAX_HEIGHT + 2],
            keys_before_root: keys.len(),
            keys,
            keys_before_null: 0,
            root_depth: 0,
        };
        (search, position)
    }

    /// Negamax: the value for `us` of the position after a move at `node`. A step of choosing leaves
    /// the turn, the depth and the ply as they were.
    #[inline]
    fn search_child<G: Evaluate>(&mut self, child: &G, us: Color, key: u64, node: Node) -> i32 {
        let Node { alpha, beta, depth, ply, height, is_cut } = node;
        if child.state().turn == us {
            return self.search(child, Node { height: height + 1, ..node });
        }
        let (height, is_cut) = (height + 1, !is_cut && !node.is_pv());
        let below =
            Node { alpha: -beta, beta: -alpha, depth: depth - 1, ply: ply + 1, height, is_cut };
        self.keys.push(key);
        let value = -self.search(child, below);
        self.keys.pop();
        value
    }

    /// The value of a position for its side to move. It means nothing once the budget is spent.
    fn search<G: Evaluate>(&mut self, position: &G, mut node: Node) -> i32 {
        self.stack[node.height].pv.clear();
        if self.budget.count_node() {
            return 0;
        }
        let key = position.key();
        if let Some(value) = self.game_over(position, key, node.ply) {
            return value;
        }
        if !node.is_pv() && position.can_capture_king() {
            return MATE - node.ply - 1;
        }
        // Tablebase probe. A level that overlooks moves would be odd with perfect endings.
        if self.handicap.sees_all()
            && let Some(turns) = position.proved_win()
        {
            return MATE - node.ply - (2 * i32::from(turns) - 1);
        }
        if node.height >= MAX_HEIGHT {
            return self.evaluate(position);
        }
        // Mate distance pruning.
        node.alpha = node.alpha.max(node.ply - MATE);
        node.beta = node.beta.min(MATE - node.ply);
        if node.alpha >= node.beta {
            node.alpha
        } else if node.depth > 0 {
            self.pvs(position, key, node)
        } else {
            self.quiescence(position, key, node)
        }
    }

    /// The value of a position that is lost already, dead, repeated or out of moves on the clock.
    #[inline]
    fn game_over<G: Evaluate>(&self, position: &G, key: u64, ply: i32) -> Option<i32> {
        let clock = position.state().clock;
        if position.is_lost() || clock >= 100 && position.moves().is_empty() {
            return Some(terminal_value(position, ply));
        }
        let is_over = clock >= 100 || position.is_dead() || self.is_repetition(key, clock);
        (is_over && !position.is_choosing()).then(|| draw_sign(position) * (POINTS_WIN - ply))
    }

    /// Whether a position has stood before in the line, or twice in the game.
    #[inline]
    fn is_repetition(&self, key: u64, clock: u32) -> bool {
        let oldest = self.keys.len().saturating_sub(clock as usize).max(self.keys_before_null);
        let (mut at, mut seen) = (self.keys.len(), false);
        while at >= oldest + 2 {
            at -= 2;
            if self.keys[at] == key {
                if seen || at > self.keys_before_root {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// Makes `mv` and the line below it the principal variation at this height.
    fn update_pv(&mut self, height: usize, mv: Move) {
        let (above, below) = self.stack.split_at_mut(height + 1);
        let pv = &mut above[height].pv;
        pv.clear();
        pv.push(mv);
        pv.extend_from_slice(&below[0].pv);
    }

    /// Notes on the stack the move that is tried at this height.
    #[inline]
    fn set_current_move<G: Evaluate>(&mut self, position: &G, height: usize, mv: Move) {
        let entry = &mut self.stack[height];
        (entry.mv, entry.mover, entry.reduction) = (mv, position.state().turn, 0);
        entry.is_quiet = mv != Move::PASS && position.material_gain(mv) == 0;
        entry.piece_to =
            if mv == Move::PASS { PieceTo::default() } else { PieceTo::of(position, mv) };
    }

    /// The move that led to this height, or a pass.
    #[inline]
    fn last_move(&self, height: usize) -> Move {
        if height > 0 { self.stack[height - 1].mv } else { Move::PASS }
    }

    #[inline]
    fn continuations(&self, height: usize) -> Continuations {
        let earlier = |back| height.checked_sub(back).map(|at: usize| self.stack[at].piece_to);
        [
            earlier(1).unwrap_or_default(),
            earlier(2).unwrap_or_default(),
            earlier(4).unwrap_or_default(),
        ]
    }

    #[inline]
    fn evaluate<G: Evaluate>(&mut self, position: &G) -> i32 {
        self.evaluator.evaluate(position, &mut self.data.pawn_cache)
    }

    /// A raw evaluation, adjusted by correction history and for the fifty-move rule.
    #[inline]
    fn corrected<G: Evaluate>(&self, position: &G, height: usize, raw_eval: i32) -> i32 {
        let correction = self.data.corrections.get(position, self.continuations(height));
        fifty_move_scaled(position, raw_eval + correction)
    }
}

/// 1, 0 or -1, as `outcome` is a win, a draw or a loss for `color`.
#[inline]
fn sign(outcome: Outcome, color: Color) -> i32 {
    outcome.winner.map_or(0, |winner| if winner == color { 1 } else { -1 })
}

/// How a repetition here would end for the side to move, as a sign. Points can make it a win.
#[inline]
fn draw_sign<G: Evaluate>(position: &G) -> i32 {
    sign(position.settle(Reason::Repetition), position.state().turn)
}

/// The value of a position with no moves.
fn terminal_value<G: Evaluate>(position: &G, ply: i32) -> i32 {
    sign(position.ending(), position.state().turn) * (MATE - ply)
}

/// An evaluation, drawn toward the result of the fifty-move rule as the clock runs.
#[inline]
fn fifty_move_scaled<G: Evaluate>(position: &G, eval: i32) -> i32 {
    let at_the_end = draw_sign(position) * 800;
    eval + (at_the_end - eval) * position.state().clock.min(100) as i32 / 200
}
