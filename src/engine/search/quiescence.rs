//! The search of captures beyond the last ply, so that no position is judged in mid-exchange.

use super::order::{Picker, Promise};
use super::table::Known;
use super::{INFINITE, Node, Search, ending};
use crate::engine::eval::Evaluate;
use crate::engine::level::Failings;
use crate::engine::score::FORCED;
use crate::rules::{Move, MoveList};

// Plies of quiescence. They bound it even where hits remove nothing and checks never end.
/// Hits that only wound are tried for this many.
const WOUNDING: i32 = 2;
/// Every answer to a check is tried, and captures on any square, for this many.
const WIDE: i32 = 5;
/// After that only recaptures are, up to this many.
const DEEPEST: i32 = 12;

/// The most by which a capture of this much material may raise the evaluation. It can bring more
/// than its material, and in an ending a piece is worth far more than its rough worth.
#[inline]
fn hope(gain: i32) -> i32 {
    145 + gain * 7 / 4
}

impl Search<'_> {
    pub(super) fn quiesce<G: Evaluate>(&mut self, position: &G, key: u64, node: Node) -> i32 {
        let is_pressed = position.is_pressed();
        let known = self.memory.table.get(key, node.ply);
        if let Some(known) = known
            && known.answers(node)
        {
            return known.value;
        }
        let evaluation = self.evaluation(position, is_pressed, known);
        let standing = match is_pressed {
            true if node.depth > -WIDE => -INFINITE,
            true => {
                let evaluation = self.evaluate(position);
                self.corrected(position, node.height, evaluation)
            }
            false => Known::refine(known, self.corrected(position, node.height, evaluation)),
        };
        let (value, best) = if standing >= node.beta || node.depth <= -DEEPEST {
            (standing, 0)
        } else {
            self.try_captures(position, key, node, standing, known.map_or(0, |known| known.best))
        };
        if !self.meter.is_out {
            self.memory.table.put(key, node, best, value, evaluation);
        }
        value
    }

    /// The node's value and the digest of its best move. `standing` is the value of making no
    /// capture, or `-INFINITE` when a check must be answered.
    fn try_captures<G: Evaluate>(
        &mut self,
        position: &G,
        key: u64,
        mut node: Node,
        standing: i32,
        hint: u16,
    ) -> (i32, u16) {
        let mut moves = MoveList::new();
        if standing == -INFINITE || !position.generate_gains(&mut moves) {
            position.generate(&mut moves);
            if moves.is_empty() {
                return (ending(position, node.ply), 0);
            }
        }
        let (us, last) = (position.state().turn, self.last_move(node.height));
        let (mut best, mut digest) = (standing, 0);
        if standing > -INFINITE && position.is_choosing() {
            // One choice stands for all, or each wounded piece would double the work.
            moves.truncate(1);
        } else if standing > -INFINITE {
            keep_captures(position, &mut moves, node, last, &self.failings);
        }
        node.alpha = node.alpha.max(standing);
        let mut picker = Picker::new(&mut moves, hint, Move::PASS, self.context(node.height));
        while let Some((mv, promise)) = picker.next(position, &self.memory.habits) {
            let is_safe = best > -FORCED;
            if is_safe && promise != Promise::Good && !position.is_choosing() {
                break;
            }
            // A capture that is left out still bounds the value, which the table will hold.
            let most = standing + hope(position.gain(mv));
            if standing > -INFINITE && most <= node.alpha && !position.is_choosing() {
                best = best.max(most);
                continue;
            }
            let child = position.play(mv);
            self.memory.table.expect(child.key());
            self.enter(position, node.height, mv);
            let value = self.descend(&child, us, key, node);
            best = best.max(value);
            if value > node.alpha {
                (node.alpha, digest) = (value, mv.digest());
                self.extend_line(node.height, mv);
            }
            if value >= node.beta || self.meter.is_out {
                break;
            }
        }
        (best, digest)
    }
}

/// Keeps the moves that win something, are still tried this deep and are not overlooked.
#[inline]
fn keep_captures<G: Evaluate>(
    position: &G,
    list: &mut MoveList,
    node: Node,
    last: Move,
    failings: &Failings,
) {
    let (moves, mut kept) = (&mut list[..], 0);
    for i in 0..moves.len() {
        let mv = moves[i];
        if position.gain(mv) > 0
            && (node.depth > -WOUNDING || !position.only_wounds(mv))
            && (node.depth > -WIDE || mv.to() == last.to())
            && !failings.misses(mv, position.state().turn, node.ply, last)
        {
            moves[kept] = mv;
            kept += 1;
        }
    }
    list.truncate(kept);
}
