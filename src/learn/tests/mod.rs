mod cards;
mod draft;
mod lessons;
mod overlay;
mod parade;
mod phrase;
mod puzzles;
mod rules_text;

use crate::learn::{Response, Task};
use crate::rules::{AnyPosition, Move};

/// A task as the app plays it: it makes the replies, and any forced pass.
#[derive(Clone)]
struct Sitting<'a> {
    task: &'a Task,
    position: AnyPosition,
    played: Vec<Move>,
}

impl Sitting<'_> {
    fn of(task: &Task) -> Sitting<'_> {
        Sitting { task, position: task.start().1, played: Vec::new() }
    }

    fn make(&mut self, mv: Move) {
        assert!(self.position.moves().contains(&mv), "{}: {mv} is not legal", self.task.id);
        self.position = self.position.after(mv);
        self.played.push(mv);
    }

    /// Offers a move, and plays on if it is right.
    fn offer(&mut self, mv: Move) -> Response {
        let response = self.task.respond(&self.played, mv);
        match &response {
            Response::Wrong(why) => assert!(!why.is_empty(), "{}", self.task.id),
            Response::Solved(_) => self.make(mv),
            Response::GoOn(replies) => {
                assert!(!replies.contains(&Move::PASS), "{}", self.task.id);
                [mv].iter().chain(replies).for_each(|&mv| self.make(mv));
                if self.position.moves()[..] == [Move::PASS] {
                    self.make(Move::PASS);
                }
                assert_eq!(self.position.turn(), self.task.start().1.turn(), "{}", self.task.id);
            }
        }
        response
    }

    /// Follows the hints to the end.
    fn solve(&mut self) {
        let id = &self.task.id;
        loop {
            let mv = self.task.next_move(&self.played).unwrap_or_else(|| panic!("{id}: no move"));
            match self.offer(mv) {
                Response::Wrong(why) => panic!("{id}: {mv}: {why}"),
                Response::GoOn(_) => {}
                Response::Solved(_) => return assert_eq!(self.task.next_move(&self.played), None),
            }
        }
    }
}
