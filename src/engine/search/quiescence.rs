//! Quiescence search: captures beyond the last ply, so that no position is judged in mid-exchange.

use super::picker::{MovePicker, MoveStage};
use super::tt::TtEntry;
use super::{INFINITE, Node, Search, terminal_value};
use crate::engine::eval::Evaluate;
use crate::engine::level::Handicap;
use crate::engine::score::MATE_BOUND;
use crate::rules::{Move, MoveList};

// These bound quiescence even where hits remove nothing and checks never end.
/// Hits that only wound are tried for this many plies.
const WOUND_PLIES: i32 = 2;
/// Every answer to a check is tried, and captures on any square, for this many.
const CAPTURE_PLIES: i32 = 5;
/// After that only recaptures are, up to this many.
const RECAPTURE_PLIES: i32 = 12;

/// The most by which a capture of this much material may raise the evaluation.
#[inline]
fn delta_margin<G: Evaluate>(gain: i32) -> i32 {
    G::SEARCH.delta_margin + gain * G::SEARCH.delta_quarters / 4
}

impl Search<'_> {
    pub(super) fn quiescence<G: Evaluate>(&mut self, position: &G, key: u64, node: Node) -> i32 {
        let in_check = position.is_king_threatened();
        let entry = self.tt.probe(key, node.ply);
        if let Some(entry) = entry
            && entry.cuts_off(node)
        {
            return entry.value;
        }
        let raw_eval = self.raw_eval(position, in_check, entry);
        let stand_pat = match in_check {
            true if node.depth > -CAPTURE_PLIES => -INFINITE,
            true => {
                let raw_eval = self.evaluate(position);
                self.corrected(position, node.height, raw_eval)
            }
            false => TtEntry::refine(entry, self.corrected(position, node.height, raw_eval)),
        };
        let (value, best_move) = if stand_pat >= node.beta || node.depth <= -RECAPTURE_PLIES {
            (stand_pat, 0)
        } else {
            let tt_move = entry.map_or(0, |entry| entry.best_move);
            self.search_captures(position, key, node, stand_pat, tt_move)
        };
        if !self.budget.is_spent {
            self.tt.store(key, node, best_move, value, raw_eval);
        }
        value
    }

    /// The node's value and the digest of its best move. `stand_pat` is the value of making no
    /// capture, or `-INFINITE` when a check must be answered.
    fn search_captures<G: Evaluate>(
        &mut self,
        position: &G,
        key: u64,
        mut node: Node,
        stand_pat: i32,
        tt_move: u16,
    ) -> (i32, u16) {
        let mut moves = MoveList::new();
        // With no piece to spare there may be no move at all, which only the full list shows.
        if stand_pat > -INFINITE && position.has_non_pawn_material() {
            position.generate_captures(&mut moves);
        } else {
            position.generate(&mut moves);
            if moves.is_empty() {
                return (terminal_value(position, node.ply), 0);
            }
        }
        let (us, last) = (position.state().turn, self.last_move(node.height));
        let (mut best, mut best_move) = (stand_pat, 0);
        if stand_pat > -INFINITE && position.is_choosing() {
            // One choice stands for all, or each wounded piece would double the work.
            moves.truncate(1);
        } else if stand_pat > -INFINITE {
            keep_captures(position, &mut moves, node, last, &self.handicap);
        }
        node.alpha = node.alpha.max(stand_pat);
        let earlier = self.continuations(node.height);
        let mut picker = MovePicker::new(&mut moves, tt_move, Move::PASS, earlier);
        while let Some((mv, stage)) = picker.next(position, &self.data.history) {
            // SEE pruning, and no more quiet evasions once one is found.
            if best > -MATE_BOUND && stage != MoveStage::Good && !position.is_choosing() {
                break;
            }
            // Delta pruning. The capture still bounds the value, which the TT will hold.
            let at_most = stand_pat + delta_margin::<G>(position.material_gain(mv));
            if stand_pat > -INFINITE && at_most <= node.alpha && !position.is_choosing() {
                best = best.max(at_most);
                continue;
            }
            let child = position.play(mv);
            self.tt.prefetch(child.key());
            self.set_current_move(position, node.height, mv);
            let value = self.search_child(&child, us, key, node);
            best = best.max(value);
            if value > node.alpha {
                (node.alpha, best_move) = (value, mv.digest());
                self.update_pv(node.height, mv);
            }
            if value >= node.beta || self.budget.is_spent {
                break;
            }
        }
        (best, best_move)
    }
}

/// Keeps the moves that win something, are still tried this deep and are not overlooked.
#[inline]
fn keep_captures<G: Evaluate>(
    position: &G,
    list: &mut MoveList,
    node: Node,
    last: Move,
    handicap: &Handicap,
) {
    let (moves, mut kept) = (&mut list[..], 0);
    for i in 0..moves.len() {
        let mv = moves[i];
        if position.material_gain(mv) > 0
            && (node.depth > -WOUND_PLIES || !position.only_wounds(mv))
            && (node.depth > -CAPTURE_PLIES || mv.to() == last.to())
            && !handicap.misses(mv, position.state().turn, node.ply, last)
        {
            moves[kept] = mv;
            kept += 1;
        }
    }
    list.truncate(kept);
}
