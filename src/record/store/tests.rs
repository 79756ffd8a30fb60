use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::*;
use crate::record::read_text;
use crate::rules::Spec;

/// A store in a folder of its own, which goes when the test ends.
struct Scratch(Store, tempfile::TempDir);

impl Scratch {
    fn new() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        Scratch(Store::new(Arc::new(Disk), folder.path().join("data")), folder)
    }

    /// Saves a game as if so many minutes ago.
    fn saved(&self, moves: &str, age: u64) -> PathBuf {
        let mut slot = self.0.new_slot();
        slot.save(&game(moves)).unwrap();
        let file = File::options().write(true).open(slot.path().unwrap()).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(60 * age)).unwrap();
        slot.path().unwrap().to_owned()
    }

    fn turns(&self, path: &Path) -> usize {
        Summary::of(&self.0.open(path).unwrap().0).turns
    }
}

fn game(moves: &str) -> Record {
    read_text(moves, &Spec::default()).remove(0).game.unwrap()
}

#[test]
fn a_slot_makes_one_file_when_it_is_first_saved() {
    let scratch = Scratch::new();
    let mut slot = scratch.0.new_slot();
    assert!(
        slot.path().is_none()
            && scratch.0.list().is_empty()
            && fs::read_dir(&scratch.1).unwrap().count() == 0
    );
    slot.save(&game("e4")).unwrap();
    slot.save(&game("e4 e5 Nf3 1-0")).unwrap();
    let [Entry { path, summary: Ok(summary) }] = &scratch.0.list()[..] else { panic!() };
    assert_eq!(Some(path.as_path()), slot.path());
    assert_eq!((&summary.players, summary.result.unwrap().score()), (&None, "1-0"));
    assert_eq!(summary.turns, 2);
}

#[test]
fn a_summary_is_short_and_has_the_score_as_it_was_written() {
    let long = "long ".repeat(320);
    let summary = Summary::of(&game(&format!("[Event \"{long}\"][Black \"{long}\"] 1. e4 0-1")));
    assert_eq!(summary.title, format!("{}…", &long[..79]));
    assert_eq!(summary.players, Some(format!("White – {}…", &long[..39])));
    assert_eq!(summary.result.unwrap().score(), "0-1");
}

#[test]
fn continue_passes_over_a_study() {
    let scratch = Scratch::new();
    let played = scratch.saved("e4", 1);
    let mut study = game("d4");
    study.is_study = true;
    scratch.0.new_slot().save(&study).unwrap();
    assert_eq!(scratch.0.latest_unfinished(), Some(played));
}

#[test]
fn two_copies_that_continue_one_game_keep_both() {
    let scratch = Scratch::new();
    let path = scratch.saved("e4", 0);
    let [mut one, mut other] = [(); 2].map(|()| scratch.0.open(&path).unwrap().1);
    std::thread::scope(|scope| {
        scope.spawn(|| one.save(&game("e4 e5 d4")).unwrap());
        scope.spawn(|| other.save(&game("e4 c5 d4 d5 c4")).unwrap());
    });
    assert_eq!([&one, &other].map(|slot| scratch.turns(slot.path().unwrap())), [2, 3]);
    assert_eq!(scratch.0.list().len(), 2);
}

#[test]
fn continue_offers_the_newest_open_game_and_bad_files_are_named_and_left() {
    let scratch = Scratch::new();
    let paths = [("e4", 1), ("d4", 2), ("c4 1-0", 3), ("f4", 4), ("g4", 5)];
    let paths = paths.map(|(moves, age)| scratch.saved(moves, age));
    let bad = [("(version: 1, spe", "damaged"), ("(version: 99)", "newer")];
    for (path, (text, _)) in paths.iter().zip(bad) {
        fs::write(path, text).unwrap();
    }
    assert_eq!(scratch.0.latest_unfinished().as_ref(), Some(&paths[3]));
    let list = scratch.0.list();
    assert!(list[2..].iter().map(|entry| &entry.path).eq(&paths[2..]));
    for (path, (text, word)) in paths.iter().zip(bad) {
        let entry = list.iter().find(|entry| entry.path == *path).unwrap();
        let message = entry.summary.as_ref().unwrap_err();
        assert!(message.contains(word) && message.contains(path.to_str().unwrap()), "{message}");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_game_too_large_to_open_again_does_not_replace_its_last_save() {
    let scratch = Scratch::new();
    let path = scratch.saved("e4", 0);
    let (mut record, mut slot) = scratch.0.open(&path).unwrap();
    record.title = "a".repeat(MAX_BYTES);
    assert!(slot.save(&record).unwrap_err().ends_with("it is over 16 MiB"));
    assert_eq!(scratch.turns(&path), 1);
}

#[test]
fn a_deletion_is_undone_without_overwriting() {
    let scratch = Scratch::new();
    let path = scratch.saved("e4 e5 d4", 0);
    let deleted = scratch.0.delete(&path).unwrap();
    assert!(scratch.0.list().is_empty());
    scratch.0.restore(deleted).unwrap();
    assert_eq!(scratch.turns(&path), 2);
    let deleted = scratch.0.delete(&path).unwrap();
    fs::rename(scratch.saved("d4", 0), &path).unwrap();
    scratch.0.restore(deleted).unwrap();
    assert_eq!((scratch.0.list().len(), scratch.turns(&path)), (2, 1));
    assert!(scratch.0.delete(&scratch.0.data.join("games.lock")).is_err());
}

#[test]
fn a_failed_save_gives_a_message_and_a_later_one_works() {
    let scratch = Scratch::new();
    fs::create_dir_all(&scratch.0.data).unwrap();
    fs::write(scratch.0.games(), "in the way").unwrap();
    let mut slot = scratch.0.new_slot();
    assert!(slot.save(&game("e4")).unwrap_err().starts_with("The game could not be saved in"));
    fs::remove_file(scratch.0.games()).unwrap();
    slot.save(&game("e4")).unwrap();
    assert_eq!(scratch.0.latest_unfinished().as_deref(), slot.path());
}
