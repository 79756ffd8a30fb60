use super::Sitting;
use crate::learn::lesson::{LessonStep, fits};
use crate::learn::task::Solution;
use crate::learn::{Response, Task, courses, puzzles};
use crate::rules::{GAMES, judge};

fn lessons() -> impl Iterator<Item = &'static Task> {
    courses().iter().flat_map(|course| &course.tasks)
}

#[test]
fn every_game_has_a_course_of_its_own_tasks() {
    assert!(courses().iter().map(|course| course.game.id).eq(GAMES.iter().map(|game| game.id)));
    for course in courses().iter().chain(puzzles()) {
        assert!(course.tasks.iter().all(|task| task.start().0.game().id == course.game.id));
    }
}

#[test]
fn ids_are_unique() {
    let tasks = courses().iter().chain(puzzles()).flat_map(|course| &course.tasks);
    let mut seen = std::collections::HashSet::new();
    for task in tasks {
        assert!(seen.insert(&task.id), "{} is used twice", task.id);
    }
}

#[test]
fn every_lesson_is_solved_by_its_hints() {
    lessons().for_each(|task| Sitting::of(task).solve());
}

#[test]
fn the_words_fit_a_narrow_panel() {
    for task in lessons() {
        for (words, most) in
            [(&task.title, 30), (&task.text, 200), (&task.goal, 70), (&task.hint, 110)]
        {
            assert!((1..=most).contains(&words.len()), "{}: {words}", task.id);
        }
    }
}

/// Follows every right move, and notes each fault of the script on the way.
fn explore(sitting: &Sitting, steps: &[LessonStep], faults: &mut Vec<String>) {
    let (id, step, legal) = (&sitting.task.id, &steps[0], sitting.position.moves());
    if let Some(outcome) = judge(&sitting.position, [].into_iter()) {
        faults.push(format!("{id}: the game is over: {outcome}"));
    }
    let mut wrong: Vec<_> = legal.iter().copied().filter(|&mv| !fits(&step.play, mv)).collect();
    if wrong.is_empty() {
        faults.push(format!("{id}: no move is wrong"));
    }
    for pattern in step.play.split_whitespace() {
        if !legal.iter().any(|&mv| fits(pattern, mv)) {
            faults.push(format!("{id}: {pattern} is not legal"));
        }
    }
    for (patterns, why) in &step.wrong {
        for pattern in patterns.split_whitespace() {
            match wrong.iter().find(|&&mv| fits(pattern, mv)) {
                Some(&mv) => assert_eq!(sitting.clone().offer(mv), Response::Wrong(why.clone())),
                None => faults.push(format!("{id}: {pattern} is never answered")),
            }
        }
        wrong.retain(|&mv| !fits(patterns, mv));
    }
    for mv in wrong {
        assert_eq!(sitting.clone().offer(mv), Response::Wrong(step.otherwise.clone()));
    }
    for mv in legal.into_iter().filter(|&mv| fits(&step.play, mv)) {
        let mut next = sitting.clone();
        match next.offer(mv) {
            Response::GoOn(_) => explore(&next, &steps[1..], faults),
            response => assert!(matches!(response, Response::Solved(_)) && steps.len() == 1),
        }
    }
}

#[test]
fn every_right_move_leads_on_and_every_wrong_one_has_its_answer() {
    let mut faults = Vec::new();
    for task in lessons() {
        let Solution::Lesson(script) = &task.solution else { panic!("{} is no lesson", task.id) };
        explore(&Sitting::of(task), &script.steps, &mut faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_lesson_that_asks_for_a_win_ends_in_one_and_refuses_none() {
    let asks = |task: &&Task| task.goal.contains("checkmate") || task.goal.starts_with("Win");
    for task in lessons().filter(asks) {
        let mut sitting = Sitting::of(task);
        sitting.solve();
        let (_, earlier) = sitting.played.split_last().unwrap();
        let last = earlier.iter().fold(task.start().1, |position, &mv| position.after(mv));
        for mv in last.moves() {
            let winner = judge(&last.after(mv), [].into_iter()).and_then(|outcome| outcome.winner);
            let is_right = matches!(task.respond(earlier, mv), Response::Solved(_));
            assert_eq!(is_right, winner == Some(last.turn()), "{}: {mv}", task.id);
        }
    }
}

#[test]
fn every_option_has_a_lesson() {
    for course in courses() {
        for (i, option) in course.game.options.iter().enumerate() {
            let is_taught = course.tasks.iter().any(|task| task.start().0.chosen()[i] != 0);
            assert!(is_taught, "{}: {}", course.game.id, option.key);
        }
    }
}

#[test]
fn a_course_is_short() {
    for course in courses() {
        assert!((8..=16).contains(&course.tasks.len()), "{}", course.game.id);
    }
}
