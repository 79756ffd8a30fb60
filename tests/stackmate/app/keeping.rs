//! No action but Delete loses a move or a result.

use std::fs;

use bevy::prelude::*;

use super::*;

#[test]
fn looking_back_leaves_a_finished_game_as_it_was_and_playing_on_makes_another() {
    let folder = folder();
    let mut app = still(&folder);
    app.play_timed("chess", None, Some("0.25+0"));
    make_all(&mut app, "f3 e5 g4 Qh4");
    let finished = saved(&folder);
    key(&mut app, KeyCode::KeyZ);
    wait(&mut app, 60);
    assert_eq!((app.result(), saved(&folder)), (None, finished.clone()));
    key(&mut app, KeyCode::KeyY);
    assert_eq!(app.result().as_deref(), Some("0-1 checkmate"));

    key(&mut app, KeyCode::KeyZ);
    make_all(&mut app, "d5");
    app.assert_tree_is_position();
    let files = saved(&folder);
    assert!(files.len() == 2 && files.contains(&finished[0]) && files.concat().contains("d7d5"));
}

#[test]
fn moves_that_were_undone_outlast_a_resignation() {
    let folder = folder();
    let mut app = still(&folder);
    app.play("chess", None);
    make_all(&mut app, "e4 e5 Nf3 Nc6");
    for label in ["Undo", "Undo", "Undo", "Menu", "Resign", "Yes"] {
        click(&mut app, label);
    }
    assert_eq!(app.result().as_deref(), Some("1-0 resignation"));
    assert!(saved(&folder)[0].contains("b8c6"));
    app.assert_tree_is_position();
}

#[test]
fn a_result_comes_back_with_its_line_and_moves_after_it_are_a_variation() {
    let folder = folder();
    let mut app = watching(&folder, "[Result \"1-0\"]\n\n1. e4 (1. d4) e5 1-0");
    for label in ["Later", "Variation", "More", "Make this the main line", "Back", "Variation"] {
        click(&mut app, label);
    }
    assert!(saved(&folder)[0].contains("1-0"));
    for label in ["More", "Make this the main line", "Back", "To the end"] {
        click(&mut app, label);
    }
    assert_eq!(app.result().as_deref(), Some("1-0"));
    make_all(&mut app, "Nf3");
    assert_eq!(app.result(), None);
    for label in ["To the start", "To the end"] {
        click(&mut app, label);
    }
    assert!(app.result().is_some() && saved(&folder)[0].contains("g1f3"));
}

#[test]
fn settings_and_progress_of_a_newer_version_are_left_untouched() {
    let folder = folder();
    fs::create_dir(folder.join("config")).unwrap();
    let files = [
        ("config/settings.ron", "(version: 2, turn_camera: true, haptics: Strong)"),
        ("config/progress.ron", "(version: 3, solved: {\"a\": 3})"),
    ];
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut app = still(&folder);
    assert_eq!(app.notices().iter().filter(|it| it.contains("from a newer Stackmate")).count(), 2);
    for label in ["Settings", "Theme"] {
        click(&mut app, label);
    }
    app.play("chess", None);
    make_all(&mut app, "e4");
    assert!(app.is_flipped());
    app.close();
    assert_eq!(fs::read_dir(folder.join("config")).unwrap().count(), 2);
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text);
    }
}

#[test]
fn the_running_clock_is_saved_however_the_game_is_left() {
    let ways: [fn(Harness); 2] = [Harness::close, |mut app| app.play("troll", None)];
    for leave in ways {
        let folder = folder();
        let mut app = still(&folder);
        app.play_timed("chess", None, Some("5+0"));
        make_all(&mut app, "e4");
        wait(&mut app, 22);
        leave(app);
        let mut app = still(&folder);
        click(&mut app, "Continue");
        assert_clocks(&app, [300.0, 278.0]);
    }
}

#[test]
fn a_game_shows_as_unsaved_until_it_is_saved_even_after_it_is_left() {
    let folder = folder();
    fs::write(folder.join("data"), "a file is in the way").unwrap();
    let mut app = still(&folder);
    app.play("chess", None);
    make_all(&mut app, "e4 e5 Nf3");
    wait(&mut app, 600);
    assert!(app.text().contains("Not saved.") && app.position().contains("5N2"), "{}", app.text());
    for label in ["Menu", "Main menu"] {
        click(&mut app, label);
    }
    assert!(app.unsaved().is_some());
    fs::remove_file(folder.join("data")).unwrap();
    wait(&mut app, 6);
    assert!(app.unsaved().is_none() && saved(&folder)[0].contains("g1f3"));
}

#[test]
fn frames_go_on_while_the_disk_is_slow_and_closing_waits_for_it() {
    let folder = folder();
    let mut app = still(&folder);
    app.play("chess", None);
    app.with_jobs_held(|app| {
        for mv in ["e4", "e5", "Nf3"] {
            app.make(mv);
            app.catch_up();
        }
        assert!(app.position().contains("5N2") && saved(&folder).is_empty());
    });
    drop(app);
    assert!(saved(&folder)[0].contains("g1f3"));
}

#[test]
fn continue_opens_the_game_that_was_played_and_not_one_that_was_annotated() {
    let folder = folder();
    let mut app = still(&folder);
    app.play("troll", None);
    make_all(&mut app, "e4");
    drop(app);
    let mut app = watching(&folder, "1. d4 d5 *");
    for label in ["More", "Names and comments", "Comment"] {
        click(&mut app, label);
    }
    app.type_text("Hm");
    app.settle();
    assert_eq!(saved(&folder).len(), 2);
    for label in ["Back", "Main menu", "Continue"] {
        click(&mut app, label);
    }
    assert_eq!(app.spec(), "troll");
}

#[test]
fn a_records_own_result_is_the_one_shown() {
    let pgn = include_str!("../../records/time-forfeit-on-repetition.pgn");
    let mut app = watching(&folder(), pgn);
    click(&mut app, "To the end");
    assert!(app.text().contains("wins") && !app.text().contains("repetition"), "{}", app.text());
}
