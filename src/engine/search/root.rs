//! The root: iterative deepening, aspiration windows and MultiPV.

use std::cmp::Reverse;

use super::pruning::base_reduction;
use super::{DECISIVE, INFINITE, Node, Search, SearchInfo, Task, fifty_move_scaled};
use crate::engine::eval::Evaluate;
use crate::engine::score::{MATE, MATE_BOUND};
use crate::engine::{Line, Score};
use crate::rules::{Color, Move};

/// Before this depth, a search with room for it settles whether there is a win in two.
const WIN_IN_TWO_DEPTH: i32 = 6;

/// A move at the root, with what was last found about it.
struct RootMove {
    pv: Vec<Move>,
    /// Its value, with `noise` in it unless the result is forced.
    value: i32,
    noise: i32,
    /// The nodes spent on it. A move that is hard to refute is likely to be good.
    nodes: u64,
}

impl RootMove {
    /// A value with the noise added, or with a negative `sign` taken off.
    fn with_noise(&self, value: i32, sign: i32) -> i32 {
        if value.abs() < MATE_BOUND - 500 { value + sign * self.noise } else { value }
    }

    fn to_line(&self) -> Line {
        Line { score: Score::from_value(self.with_noise(self.value, -1)), moves: self.pv.clone() }
    }
}

impl Search<'_> {
    /// Searches deeper and deeper until a limit is met.
    pub(super) fn iterative_deepening<G: Evaluate>(
        mut self,
        position: &G,
        task: &Task,
        progress: &mut dyn FnMut(&SearchInfo),
    ) -> SearchInfo {
        let mut moves = self.root_moves(position, &task.search_moves);
        let multi_pv = task.multi_pv.max(1).min(moves.len());
        let (mut info, fastest_win) = (SearchInfo::default(), position.proved_win());
        while !moves.is_empty() {
            let (depth, previous_best) = (info.depth + 1, moves[0].pv[0]);
            self.root_depth = depth;
            if depth == WIN_IN_TWO_DEPTH && task.limits.are_roomy() && moves[0].value < MATE - 3 {
                self.try_win_in_two(position, &mut moves);
            }
            for pv_index in 0..multi_pv {
                self.aspiration_search(position, &mut moves[pv_index..], depth);
            }
            moves[..multi_pv].sort_by_key(|root_move| Reverse(root_move.value));
            moves[multi_pv..].sort_by_key(|root_move| Reverse(root_move.nodes));
            info = SearchInfo {
                depth: if self.budget.is_spent { info.depth.max(1) } else { depth },
                nodes: self.budget.total_nodes(),
                time: self.budget.elapsed(),
                lines: moves[..multi_pv].iter().map(RootMove::to_line).collect(),
            };
            progress(&info);
            let plies_to_mate = MATE - moves[0].value.abs();
            let is_fastest =
                fastest_win.is_some_and(|turns| info.lines[0].score == Score::WinIn(turns.into()));
            let is_plain = moves.len() == 1 || is_fastest || depth >= 2 * plies_to_mate + 2;
            let has_mate = matches!(info.lines[0].score, Score::WinIn(n) if n <= task.limits.mate);
            let is_stable = moves[0].pv[0] == previous_best;
            if has_mate
                || task.stops_early && is_plain
                || !self.budget.allows_next_depth(depth, is_stable)
            {
                break;
            }
        }
        info
    }

    /// The root moves, in an order good enough to play from if there is no time at all.
    fn root_moves<G: Evaluate>(&mut self, position: &G, search_moves: &[Move]) -> Vec<RootMove> {
        let mut moves = position.moves();
        if moves.iter().any(|mv| search_moves.contains(mv)) {
            moves.retain(|mv| search_moves.contains(mv));
        }
        if !position.is_king_threatened() && !position.is_choosing() {
            self.handicap.drop_missed(&mut moves, position.state().turn, 0, Move::PASS);
        }
        moves.sort_by_cached_key(|&mv| {
            Reverse((position.see_ge(mv, 0), position.material_gain(mv)))
        });
        let value = fifty_move_scaled(position, self.evaluate(position));
        self.stack[0].static_eval = (!position.is_king_threatened()).then_some(value);
        let root_move = |mv: Move| {
            let noise = self.handicap.root_noise(mv, position.state().number);
            RootMove { pv: vec![mv], value: value + noise, noise, nodes: 0 }
        };
        moves.into_iter().map(root_move).collect()
    }

    /// Brings a win in two to the front. Pruning can hide one made of quiet moves for many depths,
    /// but prunes nothing in the window that its value sets.
    fn try_win_in_two<G: Evaluate>(&mut self, position: &G, moves: &mut [RootMove]) {
        let us = position.state().turn;
        let wins = |root_move: &RootMove| self.is_won_after(position, root_move.pv[0], us, 3);
        if let Some(i) = moves.iter().position(wins) {
            moves[i].value = MATE - 3;
            moves[..=i].rotate_right(1);
        }
    }

    /// Whether `us` wins by force within so many plies, of which this move begins the first.
    fn is_won_after<G: Evaluate>(&mut self, parent: &G, mv: Move, us: Color, plies: u8) -> bool {
        let position = parent.play(mv);
        let turn = position.state().turn;
        let plies = plies - u8::from(turn != parent.state().turn);
        if self.budget.count_node()
            || plies == 0 && !position.is_king_threatened() && !position.is_lost()
        {
            return false;
        }
        let moves = position.moves();
        if moves.is_empty() {
            return position.ending().winner == Some(us);
        }
        let wins = |&mv: &Move| self.is_won_after(&position, mv, us, plies);
        plies > 0 && if turn == us { moves.iter().any(wins) } else { moves.iter().all(wins) }
    }

    /// Aspiration windows: brings the best move to the front, looking first near its last value.
    fn aspiration_search<G: Evaluate>(&mut self, position: &G, moves: &mut [RootMove], depth: i32) {
        let mut delta = if depth < 4 { 2 * INFINITE } else { 12 };
        let (mut alpha, mut beta) = (moves[0].value - delta, moves[0].value + delta);
        // A move that has failed high needs less depth to be confirmed.
        let mut fail_highs = 0;
        while !self.budget.is_spent {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let depth = (depth - fail_highs).max(1);
            let node = Node { alpha, beta, depth, ply: 0, height: 0, is_cut: false };
            let value = self.search_root(position, moves, node);
            delta *= 2;
            if value <= alpha {
                (alpha, fail_highs) = (value - delta, 0);
            } else if value >= beta {
                (beta, fail_highs) = (value + delta, fail_highs + i32::from(value < DECISIVE));
            } else {
                break;
            }
        }
    }

    fn search_root<G: Evaluate>(
        &mut self,
        position: &G,
        moves: &mut [RootMove],
        mut node: Node,
    ) -> i32 {
        let (us, key) = (position.state().turn, position.key());
        let mut best = -INFINITE;
        for i in 0..moves.len() {
            let root_move = &mut moves[i];
            let (mv, child) = (root_move.pv[0], position.play(root_move.pv[0]));
            let (alpha, beta) =
                (root_move.with_noise(node.alpha, -1), root_move.with_noise(node.beta, -1));
            self.set_current_move(position, 0, mv);
            let nodes_before = self.budget.nodes;
            let found = if i == 0 {
                self.search_child(&child, us, key, Node { alpha, beta, ..node })
            } else {
                // Late move reductions.
                let is_late = i > 2
                    && position.material_gain(mv) == 0
                    && !child.is_king_threatened()
                    && !node.is_exhaustive(position);
                let reduction =
                    if is_late { base_reduction::<G>(node.depth, i as i32) / 256 } else { 0 };
                self.search_late_move(&child, us, key, Node { alpha, beta, ..node }, reduction)
            };
            if self.budget.is_spent {
                break;
            }
            root_move.nodes += self.budget.nodes - nodes_before;
            let value = root_move.with_noise(found, 1);
            best = best.max(value);
            if value > node.alpha {
                self.update_pv(0, mv);
                root_move.pv.clone_from(&self.stack[0].pv);
                (root_move.value, node.alpha) = (value, value);
                moves[..=i].rotate_right(1);
                if value >= node.beta {
                    break;
                }
            }
        }
        best
    }
}
