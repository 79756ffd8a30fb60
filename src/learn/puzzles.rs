//! Which puzzle to offer: the next one for a solver, and one for the day.

use std::collections::BTreeSet;

use super::{Course, Task, puzzles};

/// How many puzzles of a grade, or harder ones, a solver needs before the next grade is offered.
const TO_MOVE_UP: usize = 4;
/// A prime above any number of puzzles, so that its multiples visit them all, far apart.
const STRIDE: i64 = 7919;

/// The index of the puzzle to take next, given the ids of those solved; `None` once all are.
///
/// It is of the easiest grade that the solver has not outgrown, or else of the hardest that is
/// left, and on the theme that they have solved least often.
pub fn next_for(course: &Course, solved: &BTreeSet<String>) -> Option<usize> {
    let (done, open): (Vec<_>, Vec<_>) =
        course.tasks.iter().enumerate().partition(|(_, task)| solved.contains(&task.id));
    let count = |fits: &dyn Fn(&Task) -> bool| done.iter().filter(|(_, task)| fits(task)).count();
    let grades = open.iter().map(|(_, task)| task.grade);
    let is_due = |grade: &Option<u8>| count(&|task| task.grade >= *grade) < TO_MOVE_UP;
    let grade = grades.clone().filter(is_due).min().or(grades.max())?;
    let fitting = open.iter().filter(|(_, task)| task.grade == grade);
    let &(index, _) = fitting.min_by_key(|(_, task)| count(&|it| it.theme() == task.theme()))?;
    Some(index)
}

/// The day's puzzle, the same for everyone. The variants take turns, and each goes through all of
/// its puzzles before one comes again.
pub fn of_the_day(days_since_epoch: i64) -> (&'static Course, usize) {
    let variants = puzzles().iter().filter(|course| !course.tasks.is_empty());
    let variants: Vec<&Course> = variants.collect();
    let count = variants.len() as i64;
    let course = variants[days_since_epoch.rem_euclid(count) as usize];
    let (round, length) = (days_since_epoch.div_euclid(count), course.tasks.len() as i64);
    (course, (round.rem_euclid(length) * STRIDE % length) as usize)
}
