//! Principal variation search, with the pruning and extensions of whole nodes.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::picker::{MovePicker, MoveStage};
use super::pruning::{LateMove, NodeInfo, TtMoveUse};
use super::tt::{Bound, TtEntry};
use super::{DECISIVE, INFINITE, Node, Search, terminal_value};
use crate::engine::eval::Evaluate;
use crate::engine::score::MATE;
use crate::rules::{Color, Move, MoveList};

impl Search<'_> {
    pub(super) fn pvs<G: Evaluate>(&mut self, position: &G, key: u64, mut node: Node) -> i32 {
        let in_check = position.is_king_threatened();
        let entry = self.tt.probe(key, node.ply);
        // TT cutoff, unless the fifty-move rule is so near that the entry may not hold.
        if let Some(entry) = entry
            && entry.cuts_off(node)
            && position.state().clock < 90
            && !node.is_exhaustive(position)
        {
            return entry.value;
        }
        let raw_eval = self.raw_eval(position, in_check, entry);
        let mut info = self.prepare_node(position, key, node.height, in_check, raw_eval, entry);
        node.depth += self.hindsight(position, node);
        if !info.is_forced
            && !node.is_exhaustive(position)
            && let Some(value) = self.prune_node(position, node, info, entry)
        {
            return value;
        }
        // Internal iterative reduction: a node with no TT move is seldom an important one.
        let is_unexplored = info.tt_move == 0 && (node.is_cut || node.is_pv());
        node.depth -= i32::from(is_unexplored && node.depth >= 4);
        match self.singular_extension(position, node, info, entry) {
            Continue(plies) => info.tt_move_use = TtMoveUse::Extended(plies),
            Break(value) => return value,
        }
        let (value, best_move) = self.search_moves(position, node, info);
        if self.budget.is_spent {
            return value;
        }
        self.tt.store(key, node, best_move.map_or(0, Move::digest), value, raw_eval);
        // Correction history learns only where the value's bound shows the evaluation to be wrong.
        let shows_error =
            if value > info.static_eval { best_move.is_some() } else { value < node.beta };
        let is_quiet =
            !info.is_forced && best_move.is_none_or(|mv| position.material_gain(mv) == 0);
        if shows_error && is_quiet && value.abs() < DECISIVE {
            let earlier = self.continuations(node.height);
            self.data.corrections.update(position, earlier, value - info.static_eval, node.depth);
        }
        value
    }

    /// The evaluation as the TT holds it: before any correction.
    #[inline]
    pub(super) fn raw_eval<G: Evaluate>(
        &mut self,
        position: &G,
        in_check: bool,
        entry: Option<TtEntry>,
    ) -> i32 {
        match entry {
            Some(entry) => entry.raw_eval,
            None if in_check => 0,
            None => self.evaluate(position),
        }
    }

    /// Sets up the stack for a node, and gathers what pruning needs to know of it.
    #[inline]
    fn prepare_node<G: Evaluate>(
        &mut self,
        position: &G,
        key: u64,
        height: usize,
        in_check: bool,
        raw_eval: i32,
        entry: Option<TtEntry>,
    ) -> NodeInfo {
        let static_eval = self.corrected(position, height, raw_eval);
        self.stack[height].static_eval = (!in_check).then_some(static_eval);
        self.stack[height + 1].killer = Move::PASS;
        self.stack[height + 2].cutoff_count = 0;
        let earlier = |back| self.stack[height.checked_sub(back)?].static_eval;
        let before = earlier(2).or_else(|| earlier(4));
        NodeInfo {
            key,
            tt_move: entry.map_or(0, |entry| entry.best_move),
            tt_move_use: TtMoveUse::Extended(0),
            is_tt_capture: false,
            static_eval,
            is_improving: !in_check && before.is_none_or(|before| static_eval > before),
            is_forced: in_check || position.is_choosing(),
        }
    }

    /// Learns from what the last move did to the evaluation, and gives the plies to add to the depth.
    #[inline]
    fn hindsight<G: Evaluate>(&mut self, position: &G, node: Node) -> i32 {
        let [.., last, this] = &self.stack[..=node.height] else { return 0 };
        let (Some(before), Some(now)) = (last.static_eval, this.static_eval) else { return 0 };
        let (mover, gain) = (!position.state().turn, -now - before);
        // After a step of choosing, both evaluations are the same side's.
        if last.mover != mover {
            return 0;
        }
        // History from the static evaluation.
        if last.is_quiet {
            self.data.history.update_butterfly(
                mover,
                last.mv,
                (10 * gain + 350).clamp(-1_000, 1_200),
            );
        }
        // Hindsight extension of a reduced move that did well, and reduction of one that did badly.
        match last.reduction {
            3.. if gain > 0 => 1,
            1.. if gain < -90 && node.depth >= 2 => -1,
            _ => 0,
        }
    }

    /// A value for a node that stands so well that its moves need no search.
    #[inline]
    fn prune_node<G: Evaluate>(
        &mut self,
        position: &G,
        node: Node,
        info: NodeInfo,
        entry: Option<TtEntry>,
    ) -> Option<i32> {
        let surplus = TtEntry::refine(entry, info.static_eval) - node.beta;
        if node.is_pv() || surplus < 0 || node.beta.abs() >= DECISIVE {
            return None;
        }
        // Reverse futility pruning.
        let margin =
            G::SEARCH.reverse_futility_margin * (node.depth - i32::from(info.is_improving));
        if node.depth <= 8 && surplus >= margin {
            return Some(node.beta + surplus / 2);
        }
        // Null move pruning.
        let follows_null = self.last_move(node.height) == Move::PASS;
        if node.depth < 3 || follows_null || !position.has_non_pawn_material() {
            return None;
        }
        let depth = (node.depth - 4 - node.depth / 3 - (surplus / 170).min(3)).max(1);
        let outer = std::mem::replace(&mut self.keys_before_null, self.keys.len() + 1);
        self.set_current_move(position, node.height, Move::PASS);
        let (us, child) = (position.state().turn, position.after_null_move());
        let value = self.search_child(&child, us, info.key, Node { depth, is_cut: true, ..node });
        self.keys_before_null = outer;
        (value >= node.beta).then_some(if value >= DECISIVE { node.beta } else { value })
    }

    /// How many plies deeper to search the TT move, or else the value of the whole node.
    #[inline]
    fn singular_extension<G: Evaluate>(
        &mut self,
        position: &G,
        node: Node,
        info: NodeInfo,
        entry: Option<TtEntry>,
    ) -> ControlFlow<i32, i32> {
        let is_reliable = |entry: &TtEntry| {
            let has_lower_bound = entry.best_move != 0 && entry.bound != Bound::Upper;
            has_lower_bound && entry.depth + 3 >= node.depth && entry.value.abs() < DECISIVE
        };
        let is_worth_it = node.depth >= G::SEARCH.singular_depth && node.ply < 2 * self.root_depth;
        let Some(entry) = entry.filter(|entry| is_worth_it && is_reliable(entry)) else {
            return Continue(0);
        };
        let beta = entry.value - 3 * node.depth / 2;
        let shallow = Node { alpha: beta - 1, beta, depth: (node.depth - 1) / 2, ..node };
        let without = NodeInfo { tt_move_use: TtMoveUse::Excluded, ..info };
        let (rival, _) = self.search_moves(position, shallow, without);
        self.stack[node.height].pv.clear();
        if rival < beta {
            // Singular extension, and double extension.
            Continue(
                1 + i32::from(rival < beta - 20 && !node.is_pv() && node.ply < self.root_depth),
            )
        } else if rival >= node.beta && rival < DECISIVE && !node.is_pv() {
            // Multi-cut.
            Break(rival)
        } else {
            // Negative extension.
            Continue(-i32::from(entry.value >= node.beta || node.is_cut))
        }
    }

    /// The move loop: the node's value, and the move that gives it if that is better than `alpha`.
    fn search_moves<G: Evaluate>(
        &mut self,
        position: &G,
        mut node: Node,
        mut info: NodeInfo,
    ) -> (i32, Option<Move>) {
        let mut moves = MoveList::new();
        position.generate(&mut moves);
        if moves.is_empty() {
            return (terminal_value(position, node.ply), None);
        }
        let (us, height) = (position.state().turn, node.height);
        if !info.is_forced {
            self.handicap.drop_missed(&mut moves, us, node.ply, self.last_move(height));
        }
        let (killer, earlier) = (self.stack[height].killer, self.continuations(height));
        let mut picker = MovePicker::new(&mut moves, info.tt_move, killer, earlier);
        let (mut best, mut best_move, mut move_count) = (-INFINITE, None, 0);
        let (mut failed, is_exhaustive) =
            (ArrayVec::<Move, 32>::new(), node.is_exhaustive(position));
        while let Some((mv, stage)) = picker.next(position, &self.data.history) {
            let is_tt_move = move_count == 0 && mv.digest() == info.tt_move;
            let extension = match info.tt_move_use {
                _ if !is_tt_move => 0,
                TtMoveUse::Excluded => continue,
                TtMoveUse::Extended(plies) => plies,
            };
            move_count += 1;
            info.is_tt_capture |= is_tt_move && position.material_gain(mv) > 0;
            // Any move may escape a loss, or shorten a win that is near.
            let is_open = best > -DECISIVE && node.alpha < MATE - node.ply - 4 && !is_exhaustive;
            let may_prune = is_open && !info.is_forced && stage != MoveStage::Good;
            if may_prune
                && matches!(stage, MoveStage::Quiet(_))
                && info.skips_quiets::<G>(node, move_count)
            {
                picker.skip_quiets();
                continue;
            }
            let child = position.play(mv);
            self.tt.prefetch(child.key());
            let gives_check = child.state().turn != us && child.is_king_threatened();
            let follows_cutoffs = self.stack[height + 1].cutoff_count > 3;
            let late = LateMove { stage, move_count, gives_check, follows_cutoffs };
            if may_prune && late.is_pruned(position, mv, node, info) {
                continue;
            }
            self.set_current_move(position, height, mv);
            // Check extension.
            let is_safe_check = G::SEARCH.extends_checks
                && gives_check
                && node.ply < 2 * node.depth + 8
                && position.see_ge(mv, 0);
            let extension = if extension == 0 { i32::from(is_safe_check) } else { extension };
            let extended = Node { depth: node.depth + extension, ..node };
            let value = if best == -INFINITE {
                self.search_child(&child, us, info.key, extended)
            } else {
                let reduction = if is_exhaustive { 0 } else { late.reduction::<G>(node, info) };
                self.search_late_move(&child, us, info.key, extended, reduction)
            };
            if self.budget.is_spent {
                break;
            }
            best = best.max(value);
            if value > node.alpha {
                best_move = Some(mv);
                self.update_pv(height, mv);
                if value >= node.beta {
                    self.update_histories(position, mv, &failed, node);
                    break;
                }
                node.alpha = value;
                // Reduction after raising alpha: the other moves are now unlikely to be best.
                node.depth -= i32::from((3..14).contains(&node.depth) && value.abs() < DECISIVE);
            } else if !failed.is_full() {
                failed.push(mv);
            }
        }
        (best, best_move)
    }

    /// A reduced null-window search of a move, then re-searches for as long as it beats `alpha`: at
    /// full depth, and with the full window.
    #[inline]
    pub(super) fn search_late_move<G: Evaluate>(
        &mut self,
        child: &G,
        us: Color,
        key: u64,
        node: Node,
        reduction: i32,
    ) -> i32 {
        let depth = (node.depth - reduction).max(2).min(node.depth);
        self.stack[node.height].reduction = node.depth - depth;
        let reduced = Node { depth, is_cut: false, ..node.null_window() };
        let mut value = self.search_child(child, us, key, reduced);
        self.stack[node.height].reduction = 0;
        if value > node.alpha && depth < node.depth {
            value = self.search_child(child, us, key, node.null_window());
        }
        if value > node.alpha && node.is_pv() {
            value = self.search_child(child, us, key, node);
        }
        value
    }

    /// Killer and history updates for a move that caused a cutoff, with a malus for those that failed
    /// to. A capture's cutoff says nothing against quiet moves.
    fn update_histories<G: Evaluate>(
        &mut self,
        position: &G,
        mv: Move,
        failed: &[Move],
        node: Node,
    ) {
        let bonus = (G::SEARCH.history_bonus * node.depth - 215).min(3_400);
        let earlier = self.continuations(node.height);
        let is_quiet = position.material_gain(mv) == 0;
        self.stack[node.height].cutoff_count += 1;
        if is_quiet {
            self.stack[node.height].killer = mv;
        }
        self.data.history.update(position, mv, earlier, bonus);
        for &other in failed {
            if is_quiet || position.material_gain(other) > 0 {
                self.data.history.update(position, other, earlier, -bonus * 9 / 8);
            }
        }
    }
}
