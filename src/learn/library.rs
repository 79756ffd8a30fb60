//! The files that are compiled in: each game's lessons, puzzles and page of rules.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use super::Task;
use super::lesson::Lesson;
use super::puzzle::Puzzle;
use crate::rules::{GAMES, GameInfo};

/// A game's tasks, in the order in which to take them.
pub struct Course {
    pub game: &'static GameInfo,
    pub tasks: Vec<Task>,
}

/// Pairs each game's id with the text of its file in a folder.
macro_rules! files {
    ($folder:literal, $extension:literal; $($id:literal),*) => {
        &[$(($id, include_str!(concat!("../../", $folder, "/", $id, ".", $extension)))),*]
    };
    ($folder:literal, $extension:literal $(, $also:literal)?) => {
        files!($folder, $extension; $($also,)?
            "trojan", "not-for-king-1", "not-for-king-2", "trojanisch", "horseman", "troll")
    };
}

type Files = &'static [(&'static str, &'static str)];

const LESSONS: Files = files!("assets/lessons", "ron", "chess");
const PUZZLES: Files = files!("assets/puzzles", "ron");
const PAGES: Files = files!("docs/games", "md", "chess");

fn file(files: Files, game: &GameInfo) -> Option<&'static str> {
    files.iter().find(|(id, _)| *id == game.id).map(|&(_, text)| text)
}

/// The game's page of rules, in Markdown.
pub(super) fn page(game: &GameInfo) -> &'static str {
    file(PAGES, game).expect("every game has a page")
}

/// A course for each game that has a file.
fn load<T: DeserializeOwned>(files: Files, task: fn(T) -> Task) -> Vec<Course> {
    let course = |&game: &&'static GameInfo| {
        let entries: Vec<T> = ron::from_str(file(files, game)?)
            .unwrap_or_else(|error| panic!("the tasks of {}: {error}", game.id));
        Some(Course { game, tasks: entries.into_iter().map(task).collect() })
    };
    GAMES.iter().filter_map(course).collect()
}

/// The lessons of each game, in the order of menus.
pub fn courses() -> &'static [Course] {
    static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| load(LESSONS, Lesson::into_task));
    &COURSES
}

/// The puzzles of each variant, easiest first.
pub fn puzzles() -> &'static [Course] {
    static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| load(PUZZLES, Puzzle::into_task));
    &COURSES
}
