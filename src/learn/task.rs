//! A lesson or a puzzle, as it is played.

use super::theme::Theme;
use super::{lesson, puzzle};
use crate::rules::{AnyPosition, Move, Spec};

/// A position, and something for the side to move to do in it.
pub struct Task {
    /// Unique among all tasks and never changed, since progress is stored by it.
    pub id: String,
    /// A puzzle's is its theme.
    pub title: String,
    pub text: String,
    pub goal: String,
    pub hint: String,
    /// How hard a puzzle is, from 1 to 5. Lessons have none.
    pub grade: Option<u8>,
    pub(super) spec: Spec,
    pub(super) position: AnyPosition,
    pub(super) solution: Solution,
}

pub(super) enum Solution {
    Lesson(lesson::Script),
    Puzzle(puzzle::Win),
}

/// The answer to a learner's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The move is to be taken back, for this reason.
    Wrong(String),
    /// The move is right, and the other side replies with these. A pass is never among them.
    GoOn(Vec<Move>),
    /// The task is done; these are its closing words.
    Solved(String),
}

/// How far a task has come.
pub(super) struct Attempt {
    pub position: AnyPosition,
    /// The learner's moves so far, but for passes.
    pub steps: usize,
    /// The learner's turns so far. A choice of kind is a step of the turn that follows it.
    pub turns: u8,
}

impl Task {
    pub fn start(&self) -> (Spec, AnyPosition) {
        (self.spec.clone(), self.position.clone())
    }

    /// A puzzle's grade in a word.
    pub fn difficulty(&self) -> Option<&'static str> {
        Some(["Easy", "Moderate", "Tricky", "Hard", "Fiendish"][usize::from(self.grade?) - 1])
    }

    /// Which of the variant's own rules a puzzle's first move uses.
    pub(super) fn theme(&self) -> Option<Theme> {
        if let Solution::Puzzle(win) = &self.solution { win.theme } else { None }
    }

    /// Judges the legal move `mv`. `played` holds all moves so far, replies and passes included.
    pub fn respond(&self, played: &[Move], mv: Move) -> Response {
        match &self.solution {
            Solution::Lesson(script) => script.respond(&self.attempt(played), mv),
            Solution::Puzzle(win) => win.respond(&self.attempt(played), mv),
        }
    }

    /// A right move after `played`; `None` once the task is solved.
    pub fn next_move(&self, played: &[Move]) -> Option<Move> {
        let attempt = Some(self.attempt(played));
        let attempt = attempt.filter(|attempt| attempt.position.turn() == self.position.turn())?;
        match &self.solution {
            Solution::Lesson(script) => script.next_move(&attempt),
            Solution::Puzzle(win) => win.next_move(&attempt),
        }
    }

    fn attempt(&self, played: &[Move]) -> Attempt {
        let mut attempt = Attempt { position: self.position.clone(), steps: 0, turns: 0 };
        for &mv in played {
            if attempt.position.turn() == self.position.turn() {
                attempt.steps += usize::from(mv != Move::PASS);
                attempt.turns =
                    attempt.turns.saturating_add(u8::from(!attempt.position.is_choosing()));
            }
            attempt.position = attempt.position.after(mv);
        }
        attempt
    }
}

/// Reads a compiled-in task's game and position.
pub(super) fn setting(id: &str, game: &str, position: &str) -> (Spec, AnyPosition) {
    let spec: Spec = game.parse().unwrap_or_else(|error| panic!("{id}: {error}"));
    let position = AnyPosition::new(&spec, Some(position));
    (spec, position.unwrap_or_else(|error| panic!("{id}: {error}")))
}
