//! The order in which moves are tried: the table's move, sound captures, the killer, quiet moves by
//! how they have fared and what they threaten or escape, then captures that lose.

use smallvec::SmallVec;

use super::habits::{Context, Habits};
use crate::engine::eval::Evaluate;
use crate::rules::{Move, MoveList, Position};

#[inline]
pub fn legal(position: &impl Position) -> MoveList {
    let mut moves = MoveList::new();
    position.generate(&mut moves);
    moves
}

// What is added to a quiet move's habit if it leaves a square that a cheaper piece attacks, and if it
// gives check.
const ESCAPE: i32 = 7_000;
const CHECK: i32 = 7_000;

/// Why a move comes where it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    /// The table's move or a sound capture.
    Good,
    Killer,
    /// A quiet move, with its habit.
    Quiet(i32),
    Losing,
}

/// What the picker is giving out.
#[derive(Clone, Copy)]
enum Stage {
    Hint,
    /// The moves are still to be split into captures and quiet ones.
    Unsplit,
    Captures,
    /// The quiet moves are still to be ranked.
    Unranked,
    Quiet,
    Losing,
}

/// Gives out moves, best first. It ranks a group of them only once all before it have failed.
pub struct Picker<'a> {
    /// All but the table's move. Once they are split, the quiet ones come first and the captures last.
    moves: &'a mut [Move],
    /// A key for each move of the present group that is not yet given: its rank, then its place.
    keys: SmallVec<[i64; 64]>,
    /// The places of the captures that have been found to lose, best first.
    losing: SmallVec<[usize; 8]>,
    /// How many of the moves are quiet.
    quiet: usize,
    stage: Stage,
    hint: u16,
    killer: Move,
    context: Context,
}

impl<'a> Picker<'a> {
    #[inline]
    pub fn new(moves: &'a mut [Move], hint: u16, killer: Move, context: Context) -> Picker<'a> {
        let (keys, losing) = (SmallVec::new(), SmallVec::new());
        Picker { moves, keys, losing, quiet: 0, stage: Stage::Hint, hint, killer, context }
    }

    #[inline]
    pub fn next<G: Evaluate>(&mut self, position: &G, habits: &Habits) -> Option<(Move, Promise)> {
        loop {
            match self.stage {
                Stage::Hint => {
                    self.stage = Stage::Unsplit;
                    if let Some(mv) = self.take_hint() {
                        return Some((mv, Promise::Good));
                    }
                }
                Stage::Unsplit => self.split(position, habits),
                Stage::Captures => match self.take_best() {
                    Some((_, at)) if position.nets(self.moves[at], -40) => {
                        return Some((self.moves[at], Promise::Good));
                    }
                    Some((_, at)) => self.losing.push(at),
                    None => {
                        self.stage = Stage::Unranked;
                        if let Some(killer) = self.take_killer() {
                            return Some((killer, Promise::Killer));
                        }
                    }
                },
                Stage::Unranked => self.rank_quiet_moves(position, habits),
                Stage::Quiet => match self.take_best() {
                    Some((habit, at)) => return Some((self.moves[at], Promise::Quiet(habit))),
                    None => self.drop_quiet_moves(),
                },
                Stage::Losing if self.losing.is_empty() => return None,
                Stage::Losing => return Some((self.moves[self.losing.remove(0)], Promise::Losing)),
            }
        }
    }

    /// Leaves only the losing captures to be given, once the quiet moves have begun.
    #[inline]
    pub fn drop_quiet_moves(&mut self) {
        self.stage = Stage::Losing;
    }

    #[inline]
    fn take_hint(&mut self) -> Option<Move> {
        if self.hint == 0 {
            return None;
        }
        let at = self.moves.iter().position(|mv| mv.digest() == self.hint)?;
        self.moves.swap(0, at);
        self.moves.split_off_first_mut().copied()
    }

    #[inline]
    fn take_killer(&mut self) -> Option<Move> {
        let at = self.moves[..self.quiet].iter().position(|&mv| mv == self.killer)?;
        self.quiet -= 1;
        self.moves.swap(at, self.quiet);
        Some(self.killer)
    }

    fn split<G: Evaluate>(&mut self, position: &G, habits: &Habits) {
        let mut quiet = self.moves.len();
        for at in (0..self.moves.len()).rev() {
            let mv = self.moves[at];
            let gain = position.gain(mv);
            if gain > 0 {
                quiet -= 1;
                self.moves.swap(at, quiet);
                let habit = habits.of_capture(position, mv, gain);
                self.keys.push(key(32 * gain - position.stake(mv).min(1_200) + habit / 2, quiet));
            }
        }
        (self.quiet, self.stage) = (quiet, Stage::Captures);
    }

    fn rank_quiet_moves<G: Evaluate>(&mut self, position: &G, habits: &Habits) {
        let (dangers, checks, context) = (position.dangers(), position.checks(), self.context);
        let rank = |mv: Move| {
            let class = position.class(mv);
            let is_in_danger = |square| i32::from(dangers[class].has(square));
            habits.of_quiet(position, mv, context)
                + ESCAPE * (is_in_danger(mv.from()) - is_in_danger(mv.to()))
                + CHECK * i32::from(checks[class].has(mv.to()))
        };
        let moves = self.moves[..self.quiet].iter().enumerate();
        self.keys.extend(moves.map(|(at, &mv)| key(rank(mv), at)));
        self.stage = Stage::Quiet;
    }

    /// The rank and place of the best move of the present group.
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

/// A rank and a place as one number. Of equal ranks the earlier place is the greater.
#[inline]
fn key(rank: i32, place: usize) -> i64 {
    i64::from(rank) << 32 | i64::from(!(place as u32))
}
