//! Lessons: tasks whose right moves, replies and answers are written out.

use serde::Deserialize;

use super::task::{Attempt, Solution, setting};
use super::{Response, Task};
use crate::rules::Move;

/// An entry of a file under `assets/lessons`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lesson {
    id: String,
    title: String,
    game: String,
    position: String,
    text: String,
    goal: String,
    hint: String,
    steps: Vec<LessonStep>,
    done: String,
}

/// One move of the learner's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonStep {
    /// The right moves, as patterns. The first pattern gives the hint.
    pub play: String,
    /// The other side's moves in reply, as ids.
    #[serde(default)]
    pub reply: String,
    /// Patterns of likely wrong moves with their answers. The first that fits is given.
    #[serde(default)]
    pub wrong: Vec<(String, String)>,
    /// The answer to any other move.
    pub otherwise: String,
}

pub(super) struct Script {
    pub steps: Vec<LessonStep>,
    done: String,
}

impl Lesson {
    pub fn into_task(self) -> Task {
        let Lesson { id, title, game, position, text, goal, hint, steps, done } = self;
        let (spec, position) = setting(&id, &game, &position);
        let solution = Solution::Lesson(Script { steps, done });
        Task { id, title, text, goal, hint, grade: None, spec, position, solution }
    }
}

/// Whether a move's id fits one of some patterns with spaces between. In a pattern, `?` stands for
/// one character and `*` for any number.
pub(super) fn fits(patterns: &str, mv: Move) -> bool {
    fn glob(pattern: &[u8], id: &[u8]) -> bool {
        match (pattern, id) {
            ([], _) => id.is_empty(),
            ([b'*', rest @ ..], _) => (0..=id.len()).any(|skip| glob(rest, &id[skip..])),
            ([sign, rest @ ..], [first, tail @ ..]) => {
                (sign == first || *sign == b'?') && glob(rest, tail)
            }
            _ => false,
        }
    }
    let id = mv.to_string();
    patterns.split_whitespace().any(|pattern| glob(pattern.as_bytes(), id.as_bytes()))
}

impl Script {
    pub fn respond(&self, attempt: &Attempt, mv: Move) -> Response {
        let Some(step) = self.steps.get(attempt.steps) else {
            return Response::Solved(self.done.clone());
        };
        if !fits(&step.play, mv) {
            let likely = step.wrong.iter().find(|(patterns, _)| fits(patterns, mv));
            return Response::Wrong(likely.map_or(&step.otherwise, |(_, why)| why).clone());
        }
        if attempt.steps + 1 == self.steps.len() {
            return Response::Solved(self.done.clone());
        }
        let mut position = attempt.position.after(mv);
        let replies = step.reply.split_whitespace().map(|id| {
            let reply = position.read(id).unwrap_or_else(|error| panic!("the reply {id}: {error}"));
            position = position.after(reply);
            reply
        });
        Response::GoOn(replies.collect())
    }

    pub fn next_move(&self, attempt: &Attempt) -> Option<Move> {
        let legal = attempt.position.moves();
        let mut patterns = self.steps.get(attempt.steps)?.play.split_whitespace();
        patterns.find_map(|pattern| legal.iter().copied().find(|&mv| fits(pattern, mv)))
    }
}
