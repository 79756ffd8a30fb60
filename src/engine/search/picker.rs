//! Move ordering in stages: the TT move, good captures, the killer, quiet moves by their history and
//! what they threaten or escape, then bad captures.

use smallvec::SmallVec;

use super::history::{Continuations, MoveHistory};
use crate::engine::eval::Evaluate;
use crate::rules::Move;

// What is added to a quiet move's history if it leaves a square that a cheaper piece attacks, and if
// it gives check.
const ESCAPE_BONUS: i32 = 7_000;
const CHECK_BONUS: i32 = 7_000;

/// The stage in which a move was picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveStage {
    /// The TT move or a good capture.
    Good,
    Killer,
    /// A quiet move, with its history score.
    Quiet(i32),
    BadCapture,
}

/// What the picker does next.
#[derive(Clone, Copy)]
enum PickerState {
    TtMove,
    ScoreCaptures,
    GoodCaptures,
    ScoreQuiets,
    Quiets,
    BadCaptures,
}

/// Gives out moves, best first. It scores a stage's moves only once all before them have failed.
pub struct MovePicker<'a> {
    /// All but the TT move. Once captures are scored, the quiet moves come first and they last.
    moves: &'a mut [Move],
    /// A sort key for each move of the present stage that is not yet given.
    keys: SmallVec<[i64; 64]>,
    /// The indices of the captures that have been found to lose, best first.
    bad_captures: SmallVec<[usize; 8]>,
    quiet_count: usize,
    state: PickerState,
    /// The digest of the TT move, or 0.
    tt_move: u16,
    killer: Move,
    earlier: Continuations,
}

impl<'a> MovePicker<'a> {
    #[inline]
    pub fn new(moves: &'a mut [Move], tt_move: u16, killer: Move, earlier: Continuations) -> Self {
        let (keys, bad_captures, state) = (SmallVec::new(), SmallVec::new(), PickerState::TtMove);
        MovePicker { moves, keys, bad_captures, quiet_count: 0, state, tt_move, killer, earlier }
    }

    #[inline]
    pub fn next<G: Evaluate>(
        &mut self,
        position: &G,
        history: &MoveHistory,
    ) -> Option<(Move, MoveStage)> {
        loop {
            match self.state {
                PickerState::TtMove => {
                    self.state = PickerState::ScoreCaptures;
                    if let Some(mv) = self.take_tt_move() {
                        return Some((mv, MoveStage::Good));
                    }
                }
                PickerState::ScoreCaptures => self.score_captures(position, history),
                PickerState::GoodCaptures => match self.take_best() {
                    Some((_, at)) if position.see_ge(self.moves[at], -40) => {
                        return Some((self.moves[at], MoveStage::Good));
                    }
                    Some((_, at)) => self.bad_captures.push(at),
                    None => {
                        self.state = PickerState::ScoreQuiets;
                        if let Some(killer) = self.take_killer() {
                            return Some((killer, MoveStage::Killer));
                        }
                    }
                },
                PickerState::ScoreQuiets => self.score_quiets(position, history),
                PickerState::Quiets => match self.take_best() {
                    Some((score, at)) => return Some((self.moves[at], MoveStage::Quiet(score))),
                    None => self.skip_quiets(),
                },
                PickerState::BadCaptures if self.bad_captures.is_empty() => return None,
                PickerState::BadCaptures => {
                    return Some((self.moves[self.bad_captures.remove(0)], MoveStage::BadCapture));
                }
            }
        }
    }

    /// Leaves only the bad captures to be given, once the quiet moves have begun.
    #[inline]
    pub fn skip_quiets(&mut self) {
        self.state = PickerState::BadCaptures;
    }

    #[inline]
    fn take_tt_move(&mut self) -> Option<Move> {
        if self.tt_move == 0 {
            return None;
        }
        let at = self.moves.iter().position(|mv| mv.digest() == self.tt_move)?;
        self.moves.swap(0, at);
        self.moves.split_off_first_mut().copied()
    }

    #[inline]
    fn take_killer(&mut self) -> Option<Move> {
        let at = self.moves[..self.quiet_count].iter().position(|&mv| mv == self.killer)?;
        self.quiet_count -= 1;
        self.moves.swap(at, self.quiet_count);
        Some(self.killer)
    }

    /// Moves the captures to the end, and scores them by MVV-LVA and capture history.
    fn score_captures<G: Evaluate>(&mut self, position: &G, history: &MoveHistory) {
        let mut quiet_count = self.moves.len();
        for at in (0..self.moves.len()).rev() {
            let mv = self.moves[at];
            let gain = position.material_gain(mv);
            if gain > 0 {
                quiet_count -= 1;
                self.moves.swap(at, quiet_count);
                let mvv_lva = 32 * gain - position.value_at_risk(mv).min(1_200);
                let score = mvv_lva + history.capture_score(position, mv, gain) / 2;
                self.keys.push(sort_key(score, quiet_count));
            }
        }
        (self.quiet_count, self.state) = (quiet_count, PickerState::GoodCaptures);
    }

    fn score_quiets<G: Evaluate>(&mut self, position: &G, history: &MoveHistory) {
        let (threats, checks) = (position.threats_by_lesser(), position.check_squares());
        let (us, earlier) = (position.state().turn, self.earlier);
        for (at, &mv) in self.moves[..self.quiet_count].iter().enumerate() {
            let class = position.piece_class(mv);
            let is_threatened = |square| i32::from(threats[class].has(square));
            let score = history.quiet_score(us, class, mv, earlier)
                + ESCAPE_BONUS * (is_threatened(mv.from()) - is_threatened(mv.to()))
                + CHECK_BONUS * i32::from(checks[class].has(mv.to()));
            self.keys.push(sort_key(score, at));
        }
        self.state = PickerState::Quiets;
    }

    /// A step of selection sort: the score and index of the best move of the present stage.
    #[inline]
    fn take_best(&mut self) -> Option<(i32, usize)> {
        // The best is carried along and the other left in its place, which needs no branch.
        let mut best = self.keys.pop()?;
        for key in self.keys.as_mut_slice() {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(((best >> 32) as i32, !(best as u32) as usize))
    }
}

/// A score and an index as one number. Of equal scores the earlier index is the greater.
#[inline]
fn sort_key(score: i32, index: usize) -> i64 {
    i64::from(score) << 32 | i64::from(!(index as u32))
}
