//! Iterative deepening over the first moves.

use std::cmp::Reverse;

use super::order::legal;
use super::pruning::lateness;
use super::{INFINITE, Node, Report, Search, Task, WON, faded};
use crate::engine::eval::Evaluate;
use crate::engine::score::{FORCED, WIN};
use crate::engine::{Line, Score};
use crate::rules::Move;

/// A first move, with what was last found about it.
struct Candidate {
    line: Vec<Move>,
    /// Its value, with `liking` in it unless the result is forced.
    value: i32,
    liking: i32,
    /// The nodes spent on it. A move that is hard to refute is likely to be good.
    effort: u64,
}

impl Candidate {
    /// A value with the liking added, or with a negative `sign` taken off.
    fn shift(&self, value: i32, sign: i32) -> i32 {
        if value.abs() < FORCED - 500 { value + sign * self.liking } else { value }
    }

    fn to_line(&self) -> Line {
        Line { score: Score::of(self.shift(self.value, -1)), moves: self.line.clone() }
    }
}

impl Search<'_> {
    /// Searches deeper and deeper until a limit is met.
    pub(super) fn deepen<G: Evaluate>(
        mut self,
        position: &G,
        task: &Task,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let mut candidates = self.candidates(position, &task.only);
        let wanted = task.lines.max(1).min(candidates.len());
        let mut report = Report::default();
        while !candidates.is_empty() {
            let (depth, favourite) = (report.depth + 1, candidates[0].line[0]);
            self.depth = depth;
            for place in 0..wanted {
                self.find_best(position, &mut candidates[place..], depth);
            }
            candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.value));
            candidates[wanted..].sort_by_key(|candidate| Reverse(candidate.effort));
            report = Report {
                depth: if self.meter.is_out { report.depth.max(1) } else { depth },
                nodes: self.meter.nodes,
                time: self.meter.elapsed(),
                lines: candidates[..wanted].iter().map(Candidate::to_line).collect(),
            };
            progress(&report);
            let plies_to_end = WIN - candidates[0].value.abs();
            let is_plain = candidates.len() == 1 || depth >= 2 * plies_to_end + 2;
            let is_won =
                matches!(report.lines[0].score, Score::WinIn(n) if n <= task.limits.win_in);
            let is_steady = candidates[0].line[0] == favourite;
            if is_won || task.hurries && is_plain || !self.meter.allows_more(depth, is_steady) {
                break;
            }
        }
        report
    }

    /// The first moves, in an order good enough to play from if there is no time at all.
    fn candidates<G: Evaluate>(&mut self, position: &G, only: &[Move]) -> Vec<Candidate> {
        let mut moves = legal(position);
        if moves.iter().any(|mv| only.contains(mv)) {
            moves.retain(|mv| only.contains(mv));
        }
        if !position.is_pressed() && !position.is_choosing() {
            self.failings.overlook(&mut moves, position.state().turn, 0, Move::PASS);
        }
        moves.sort_by_cached_key(|&mv| Reverse((position.nets(mv, 0), position.gain(mv))));
        let value = faded(position, self.evaluate(position));
        self.frames[0].estimate = (!position.is_pressed()).then_some(value);
        let candidate = |mv: Move| {
            let liking = self.failings.liking(mv, position.state().number);
            Candidate { line: vec![mv], value: value + liking, liking, effort: 0 }
        };
        moves.into_iter().map(candidate).collect()
    }

    /// Brings the best candidate to the front, looking first near the value of the last depth.
    fn find_best<G: Evaluate>(&mut self, position: &G, candidates: &mut [Candidate], depth: i32) {
        let mut width = if depth < 4 { 2 * INFINITE } else { 12 };
        let guess = candidates[0].value;
        let (mut alpha, mut beta) = (guess - width, guess + width);
        // A move that has proved better than expected needs less depth to be confirmed.
        let mut relief = 0;
        while !self.meter.is_out {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let depth = (depth - relief).max(1);
            let node = Node { alpha, beta, depth, ply: 0, height: 0, is_cut: false };
            let value = self.try_candidates(position, candidates, node);
            width *= 2;
            match value {
                _ if value <= alpha => (alpha, relief) = (value - width, 0),
                _ if value >= beta => {
                    (beta, relief) = (value + width, relief + i32::from(value < WON))
                }
                _ => break,
            }
        }
    }

    fn try_candidates<G: Evaluate>(
        &mut self,
        position: &G,
        candidates: &mut [Candidate],
        mut node: Node,
    ) -> i32 {
        let (us, key) = (position.state().turn, position.key());
        let mut best = -INFINITE;
        for i in 0..candidates.len() {
            let candidate = &mut candidates[i];
            let (mv, child) = (candidate.line[0], position.play(candidate.line[0]));
            let (alpha, beta) = (candidate.shift(node.alpha, -1), candidate.shift(node.beta, -1));
            self.enter(position, 0, mv);
            let spent = self.meter.nodes;
            let found = if i == 0 {
                self.descend(&child, us, key, Node { alpha, beta, ..node })
            } else {
                let is_late = i > 2 && position.gain(mv) == 0 && !child.is_pressed();
                let reduction = if is_late { lateness(node.depth, i as i32) / 256 } else { 0 };
                self.try_later_move(&child, us, key, Node { alpha, beta, ..node }, reduction)
            };
            if self.meter.is_out {
                break;
            }
            candidate.effort += self.meter.nodes - spent;
            let value = candidate.shift(found, 1);
            best = best.max(value);
            if value > node.alpha {
                self.extend_line(0, mv);
                candidate.line.clone_from(&self.frames[0].line);
                (candidate.value, node.alpha) = (value, value);
                candidates[..=i].rotate_right(1);
                if value >= node.beta {
                    break;
                }
            }
        }
        best
    }
}
