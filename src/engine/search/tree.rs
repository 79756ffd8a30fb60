//! Principal-variation search, with null moves and extensions.

use arrayvec::ArrayVec;

use super::order::{Picker, Promise};
use super::pruning::{HintUse, Late, Outlook};
use super::table::{Bound, Known};
use super::{INFINITE, Node, Search, WON, ending};
use crate::engine::eval::Evaluate;
use crate::engine::score::WIN;
use crate::rules::{Color, Move, MoveList};

impl Search<'_> {
    pub(super) fn search<G: Evaluate>(&mut self, position: &G, key: u64, mut node: Node) -> i32 {
        let is_pressed = position.is_pressed();
        let known = self.memory.table.get(key, node.ply);
        if let Some(known) = known
            && known.answers(node)
            && position.state().clock < 90
        {
            return known.value;
        }
        let evaluation = self.evaluation(position, is_pressed, known);
        let mut seen = self.look(position, key, node.height, is_pressed, evaluation, known);
        node.depth += self.look_back(position, node);
        if !seen.is_forced
            && let Some(value) = self.cut_short(position, node, seen, known)
        {
            return value;
        }
        // A node with no move from an earlier depth is seldom an important one.
        let is_unexplored = seen.hint == 0 && (node.is_cut || node.is_principal());
        node.depth -= i32::from(is_unexplored && node.depth >= 4);
        match self.weigh_hint(position, node, seen, known) {
            Ok(plies) => seen.hint_use = HintUse::Deeper(plies),
            Err(value) => return value,
        }
        let (value, best) = self.try_moves(position, node, seen);
        if self.meter.is_out {
            return value;
        }
        self.memory.table.put(key, node, best.map_or(0, Move::digest), value, evaluation);
        let is_telling = if value > seen.estimate { best.is_some() } else { value < node.beta };
        let is_quiet = !seen.is_forced && best.is_none_or(|mv| position.gain(mv) == 0);
        if is_telling && is_quiet && value.abs() < WON {
            let context = self.context(node.height);
            self.memory.errors.note(position, context, value - seen.estimate, node.depth);
        }
        value
    }

    /// The evaluation as the table holds it.
    #[inline]
    pub(super) fn evaluation<G: Evaluate>(
        &mut self,
        position: &G,
        is_pressed: bool,
        known: Option<Known>,
    ) -> i32 {
        match known {
            Some(known) => known.evaluation,
            None if is_pressed => 0,
            None => self.evaluate(position),
        }
    }

    #[inline]
    fn look<G: Evaluate>(
        &mut self,
        position: &G,
        key: u64,
        height: usize,
        is_pressed: bool,
        evaluation: i32,
        known: Option<Known>,
    ) -> Outlook {
        let estimate = self.corrected(position, height, evaluation);
        self.frames[height].estimate = (!is_pressed).then_some(estimate);
        self.frames[height + 1].killer = Move::PASS;
        self.frames[height + 2].refutations = 0;
        let earlier = |back| self.frames[height.checked_sub(back)?].estimate;
        let before = earlier(2).or_else(|| earlier(4));
        Outlook {
            key,
            hint: known.map_or(0, |known| known.best),
            hint_use: HintUse::Deeper(0),
            hints_capture: false,
            estimate,
            is_improving: !is_pressed && before.is_none_or(|before| estimate > before),
            is_forced: is_pressed || position.is_choosing(),
        }
    }

    /// Learns from what the last move did to the evaluation. If that move was reduced, gives a ply
    /// more when it did well, and one less when it did badly.
    #[inline]
    fn look_back<G: Evaluate>(&mut self, position: &G, node: Node) -> i32 {
        let [.., last, this] = &self.frames[..=node.height] else { return 0 };
        let (Some(before), Some(now)) = (last.estimate, this.estimate) else { return 0 };
        let (mover, gain) = (!position.state().turn, -now - before);
        // After a step of choosing, both estimates are the same side's.
        if last.mover != mover {
            return 0;
        }
        if last.is_quiet {
            self.memory.habits.reward_alone(mover, last.mv, (10 * gain + 350).clamp(-1_000, 1_200));
        }
        match last.reduction {
            3.. if gain > 0 => 1,
            1.. if gain < -90 && node.depth >= 2 => -1,
            _ => 0,
        }
    }

    /// A value for a node that stands so well that it needs no move, or would do with a pass.
    #[inline]
    fn cut_short<G: Evaluate>(
        &mut self,
        position: &G,
        node: Node,
        seen: Outlook,
        known: Option<Known>,
    ) -> Option<i32> {
        let (us, surplus) =
            (position.state().turn, Known::refine(known, seen.estimate) - node.beta);
        if node.is_principal() || surplus < 0 || node.beta.abs() >= WON {
            return None;
        }
        let margin = G::SWING * 4 / 5 * (node.depth - i32::from(seen.is_improving));
        if node.depth <= 8 && surplus >= margin {
            return Some(node.beta + surplus / 2);
        }
        let has_passed = self.last_move(node.height) == Move::PASS;
        if node.depth < 3 || has_passed || !position.has_spare_moves() {
            return None;
        }
        let depth = (node.depth - 4 - node.depth / 3 - (surplus / 170).min(3)).max(1);
        let floor = std::mem::replace(&mut self.floor, self.keys.len() + 1);
        self.enter(position, node.height, Move::PASS);
        let value =
            self.descend(&position.passed(), us, seen.key, Node { depth, is_cut: true, ..node });
        self.floor = floor;
        (value >= node.beta).then_some(if value >= WON { node.beta } else { value })
    }

    /// How many plies deeper to search the table's move: more if no other comes near it, and less
    /// if one does. If another refutes the position too, the node's value is given instead.
    #[inline]
    fn weigh_hint<G: Evaluate>(
        &mut self,
        position: &G,
        node: Node,
        seen: Outlook,
        known: Option<Known>,
    ) -> Result<i32, i32> {
        let is_firm = |known: &Known| {
            let is_bounded = known.best != 0 && known.bound != Bound::AtMost;
            is_bounded && known.depth + 3 >= node.depth && known.value.abs() < WON
        };
        let is_worth_it = node.depth >= 5 && node.ply < 2 * self.depth;
        let Some(known) = known.filter(|known| is_worth_it && is_firm(known)) else { return Ok(0) };
        let beta = known.value - 3 * node.depth / 2;
        let shallow = Node { alpha: beta - 1, beta, depth: (node.depth - 1) / 2, ..node };
        let (rival, _) =
            self.try_moves(position, shallow, Outlook { hint_use: HintUse::Barred, ..seen });
        self.frames[node.height].line.clear();
        match rival {
            _ if rival < beta => Ok(1 + i32::from(
                rival < beta - 20 && !node.is_principal() && node.ply < self.depth,
            )),
            _ if rival >= node.beta && rival < WON && !node.is_principal() => Err(rival),
            _ => Ok(-i32::from(known.value >= node.beta || node.is_cut)),
        }
    }

    /// The node's value, and the move that gives it if that is better than `alpha`.
    fn try_moves<G: Evaluate>(
        &mut self,
        position: &G,
        mut node: Node,
        mut seen: Outlook,
    ) -> (i32, Option<Move>) {
        let mut moves = MoveList::new();
        position.generate(&mut moves);
        if moves.is_empty() {
            return (ending(position, node.ply), None);
        }
        let (us, height) = (position.state().turn, node.height);
        if !seen.is_forced {
            self.failings.overlook(&mut moves, us, node.ply, self.last_move(height));
        }
        let (killer, context) = (self.frames[height].killer, self.context(height));
        let mut picker = Picker::new(&mut moves, seen.hint, killer, context);
        let (mut best, mut best_move, mut place) = (-INFINITE, None, 0);
        let mut failed = ArrayVec::<Move, 32>::new();
        while let Some((mv, promise)) = picker.next(position, &self.memory.habits) {
            let extension = match seen.hint_use {
                _ if place > 0 || mv.digest() != seen.hint => 0,
                HintUse::Barred => continue,
                HintUse::Deeper(plies) => plies,
            };
            place += 1;
            seen.hints_capture |= place == 1 && mv.digest() == seen.hint && position.gain(mv) > 0;
            // Any move may escape a loss, or shorten a win that is near.
            let is_open = best > -WON && node.alpha < WIN - node.ply - 4;
            let is_doubtful = is_open && !seen.is_forced && promise != Promise::Good;
            if is_doubtful
                && matches!(promise, Promise::Quiet(_))
                && seen.is_past_hope::<G>(node, place)
            {
                picker.drop_quiet_moves();
                continue;
            }
            let child = position.play(mv);
            self.memory.table.expect(child.key());
            let presses = child.state().turn != us && child.is_pressed();
            let follows_failures = self.frames[height + 1].refutations > 3;
            let late = Late { promise, place, presses, follows_failures };
            if is_doubtful && late.is_futile(position, mv, node, seen) {
                continue;
            }
            self.enter(position, height, mv);
            let checks = late.presses && node.ply < 2 * node.depth + 8 && position.nets(mv, 0);
            let extension = if extension == 0 { i32::from(checks) } else { extension };
            let deeper = Node { depth: node.depth + extension, ..node };
            let value = if best == -INFINITE {
                self.descend(&child, us, seen.key, deeper)
            } else {
                self.try_later_move(&child, us, seen.key, deeper, late.reduction(node, seen))
            };
            if self.meter.is_out {
                break;
            }
            best = best.max(value);
            if value > node.alpha {
                best_move = Some(mv);
                self.extend_line(height, mv);
                if value >= node.beta {
                    self.learn(position, mv, &failed, node);
                    break;
                }
                node.alpha = value;
                // The other moves are now unlikely to be best.
                node.depth -= i32::from((3..14).contains(&node.depth) && value.abs() < WON);
            } else if !failed.is_full() {
                failed.push(mv);
            }
        }
        (best, best_move)
    }

    /// Tries to show cheaply that a move is no better than `alpha`, and searches it fully if it is.
    #[inline]
    pub(super) fn try_later_move<G: Evaluate>(
        &mut self,
        child: &G,
        us: Color,
        key: u64,
        node: Node,
        reduction: i32,
    ) -> i32 {
        let depth = (node.depth - reduction).max(2).min(node.depth);
        self.frames[node.height].reduction = node.depth - depth;
        let mut value = self.descend(child, us, key, Node { depth, is_cut: false, ..node.scout() });
        self.frames[node.height].reduction = 0;
        if value > node.alpha && depth < node.depth {
            value = self.descend(child, us, key, node.scout());
        }
        if value > node.alpha && node.is_principal() {
            value = self.descend(child, us, key, node);
        }
        value
    }

    /// Remembers a move that refuted a position, and those that failed to. A capture that refutes
    /// says nothing against quiet moves.
    fn learn<G: Evaluate>(&mut self, position: &G, mv: Move, failed: &[Move], node: Node) {
        let (bonus, context) = ((400 * node.depth - 215).min(3_400), self.context(node.height));
        let is_quiet = position.gain(mv) == 0;
        self.frames[node.height].refutations += 1;
        if is_quiet {
            self.frames[node.height].killer = mv;
        }
        self.memory.habits.reward(position, mv, context, bonus);
        for &other in failed {
            if is_quiet || position.gain(other) > 0 {
                self.memory.habits.reward(position, other, context, -bonus * 9 / 8);
            }
        }
    }
}
