//! A node's window and depth, and the search stack.

use super::history::PieceTo;
use crate::engine::eval::Tactics;
use crate::engine::tablebase;
use crate::rules::{Color, Move};

/// A place in the tree, and what is asked of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    /// Plies still to search; from 0 down in quiescence.
    pub depth: i32,
    /// Plies from the root. A step of choosing is none.
    pub ply: i32,
    /// Steps from the root.
    pub height: usize,
    /// Whether it is an expected cut node.
    pub is_cut: bool,
}

impl Node {
    /// Whether nothing here may be pruned, reduced or taken from the TT. The way from one entry of
    /// the tablebase to the next can be moves that look bad, and only the shortest makes progress.
    #[inline]
    pub fn is_exhaustive(self, position: &impl Tactics) -> bool {
        position.is_near_tablebase() && self.ply < 2 * i32::from(tablebase::SIGHT)
    }

    /// Whether the exact value is wanted, and not only a bound.
    #[inline]
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same node, asked only to show that a move is no better than `alpha`.
    #[inline]
    pub fn null_window(self) -> Node {
        Node { beta: self.alpha + 1, is_cut: self.is_cut && !self.is_pv(), ..self }
    }
}

/// What is kept for each height of the line being searched.
#[derive(Clone)]
pub struct StackEntry {
    /// The move being tried.
    pub mv: Move,
    pub piece_to: PieceTo,
    pub mover: Color,
    pub is_quiet: bool,
    /// By how many plies less it is being searched.
    pub reduction: i32,
    /// The last quiet move that caused a cutoff at this height.
    pub killer: Move,
    /// The cutoffs at this height since the node two above was entered.
    pub cutoff_count: u32,
    /// The corrected evaluation; none in check.
    pub static_eval: Option<i32>,
    pub pv: Vec<Move>,
}

impl StackEntry {
    pub fn new() -> StackEntry {
        StackEntry {
            mv: Move::PASS,
            piece_to: PieceTo::default(),
            mover: Color::White,
            is_quiet: false,
            reduction: 0,
            killer: Move::PASS,
            cutoff_count: 0,
            static_eval: None,
            pv: Vec::new(),
        }
    }
}
