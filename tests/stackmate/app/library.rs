//! Saving, the library and the viewer.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;

use super::*;

const ANNOTATED: &str = "[White \"Light\"]\n[Black \"Dark\"]\n\n1. e4 {The centre.} e5 (1... c5 2. Nf3) 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n";

#[test]
fn a_game_that_is_cut_off_is_continued() {
    let folder = folder();
    let mut app = still(&folder);
    assert!(!labels(&mut app).contains(&"Continue".into()));
    app.play("trojan,start=random", None);
    make_all(&mut app, "e4 e5");
    let (spec, position) = (app.spec(), app.position());
    drop(app);
    let mut app = still(&folder);
    click(&mut app, "Continue");
    assert_eq!((app.spec(), app.position()), (spec, position));
    make_all(&mut app, "a3");
    assert_eq!(saved(&folder).len(), 1);
}

#[test]
fn a_deleted_game_comes_back_by_undo_and_a_damaged_one_is_named() {
    let folder = folder();
    let mut app = still(&folder);
    app.play("troll", None);
    make_all(&mut app, "e4");
    fs::write(folder.join("data/games/torn.ron"), "(version: 1, ").unwrap();
    let name = stackmate::harness::game_name("troll");
    let name = &format!("More: {name}");
    for label in ["Menu", "Main menu", "Library", name, "Delete"] {
        click(&mut app, label);
    }
    assert_eq!(saved(&folder), ["(version: 1, "]);
    assert!(labels(&mut app).contains(&"Cannot be read".into()));
    for label in ["Undo delete", name, "Continue playing"] {
        click(&mut app, label);
    }
    assert!(app.position().contains("4P3") && saved(&folder).len() == 2);
}

#[test]
fn the_viewer_plays_pauses_steps_scrubs_and_follows_variations() {
    let mut app = watching(&folder(), ANNOTATED);
    click(&mut app, "Play");
    app.frame_after(Duration::from_secs(9));
    app.settle();
    click(&mut app, "Pause");
    app.frame_after(Duration::from_secs(9));
    assert!(
        app.position().starts_with("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w"),
        "{}",
        app.position()
    );
    click(&mut app, "Variation");
    key(&mut app, KeyCode::KeyE);
    assert!(app.position().starts_with("rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2"), "{}", app.position());
    click(&mut app, "To the start");
    let timeline = app.controls().into_iter().find(|control| control.label == "Move").unwrap().rect;
    app.click_at(Vec2::new(timeline.max.x - 5.0, timeline.center().y));
    app.settle();
    assert_eq!(app.result().as_deref(), Some("1-0 checkmate"));
    key(&mut app, KeyCode::KeyQ);
    assert_eq!(app.result(), None);
    app.assert_tree_is_position();
}

#[test]
fn variations_are_added_promoted_and_deleted_and_notes_are_edited() {
    let folder = folder();
    let mut app = watching(&folder, ANNOTATED);
    app.make_by_mouse("d2d4", stackmate::harness::Gesture::Clicks);
    for label in ["More", "Names and comments", "Mark the move", "Comment"] {
        click(&mut app, label);
    }
    app.type_text("Solid");
    app.settle();
    for label in ["Back", "Make this the main line", "Save as", "Save in this folder"] {
        click(&mut app, label);
    }
    let written = || {
        let mut files: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("chess"));
        fs::read_to_string(&files[0])
            .unwrap()
            .replace('\n', " ")
            .replace("{ ", "{")
            .replace(" }", "}")
    };
    assert!(written().contains("1. d4 $1 {Solid} (1. e4"), "{}", written());
    for label in ["Back", "Variation", "More", "Delete this variation"] {
        click(&mut app, label);
    }
    assert!(saved(&folder)[0].contains("d2d4") && !saved(&folder)[0].contains("e2e4"));
    assert_eq!(fs::read_to_string(folder.join("dropped.pgn")).unwrap(), ANNOTATED);
}

#[test]
fn play_from_here_branches_off() {
    let mut app = watching(&folder(), ANNOTATED);
    for label in ["Later", "More", "Play from here"] {
        click(&mut app, label);
    }
    make_all(&mut app, "d5");
    assert!(app.screen() == "Board" && app.position().contains("3p4/4P3"));
}

#[test]
fn a_score_sheet_is_opened_from_the_browser_as_the_game_that_it_fits() {
    let folder = folder();
    fs::write(folder.join("sheet.txt"), "1. Dd1 - Be2   Be7 - e5\n").unwrap();
    let mut app = still(&folder);
    for label in ["Library", "Open a file", "sheet.txt"] {
        click(&mut app, label);
    }
    assert_eq!((app.screen(), app.spec()), ("Viewer".into(), "trojanisch".into()));
}

#[test]
fn a_file_of_10000_games_is_read_while_frames_go_on_and_can_be_searched() {
    let folder = folder();
    let game = |n: u32| format!("[White \"Player {n}\"]\n[Black \"Other\"]\n\n1. e4 e5 *\n\n");
    fs::write(folder.join("many.pgn"), (1..=10_000).map(game).collect::<String>()).unwrap();
    let mut app = still(&folder);
    app.with_jobs_held(|app| {
        app.drop_file(&folder.join("many.pgn"));
        app.catch_up();
        assert!(app.screen() == "Library" && app.text().contains("Reading…"), "{}", app.text());
    });
    app.settle();
    click(&mut app, "Search titles, players and dates");
    app.type_text("9999");
    app.settle();
    let found = labels(&mut app).pop().unwrap();
    assert!(found.contains("Player 9999"), "{found}");
    click(&mut app, found.trim_start_matches("More: "));
    assert_eq!(app.screen(), "Viewer");
}

#[cfg(target_os = "linux")]
#[test]
fn a_home_whose_path_is_not_utf8_keeps_games_and_opens_files() {
    use std::os::unix::ffi::OsStrExt;
    let home = folder().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    let file = home.join(std::ffi::OsStr::from_bytes(b"\xff.pgn"));
    std::fs::create_dir(&home).unwrap();
    std::fs::write(&file, "[Event \"?\"]\n\n1. d4 d5 *").unwrap();
    let mut app = still(&home);
    app.play("chess", None);
    make_all(&mut app, "e4");
    let position = app.position();

    let mut app = still(&home);
    click(&mut app, "Continue");
    assert_eq!((app.position(), app.notices()), (position, vec![]));
    app.drop_file(&file);
    app.settle();
    assert_eq!((app.screen(), app.notices()), ("Viewer".into(), vec![]));
}

#[test]
fn the_mouse_gets_back_to_the_viewer_from_a_variation() {
    let mut app = at("chess", None);
    make_all(&mut app, "f3 e5 g4 Qh4");
    for label in ["Watch", "More", "Add a variation"] {
        click(&mut app, label);
    }
    assert_eq!(app.screen(), "Board");
    click(&mut app, "Back");
    assert_eq!(app.screen(), "Viewer");
}

#[test]
fn a_pgn_with_tags_is_chess_whatever_is_on_the_board() {
    let mut app = at("trojan", None);
    *app.clipboard() = "[Event \"Club\"]\n\n1. e4 e5 *".into();
    for label in ["Menu", "New game", "Back", "Library", "Paste"] {
        click(&mut app, label);
    }
    assert_eq!(
        (app.screen(), app.spec(), app.notices()),
        ("Viewer".into(), "chess".into(), vec![])
    );
}

#[test]
fn a_guessed_game_is_named_and_can_be_changed() {
    let mut app = watching(&folder(), "1. e4 e5 2. Nf3");
    assert!(
        app.spec() == "chess" && app.notices()[0].contains("is read as Chess"),
        "{:?}",
        app.notices()
    );
    for label in ["Back", "Read as", stackmate::harness::game_name("troll")] {
        click(&mut app, label);
    }
    assert_eq!(app.spec(), "troll");
}

#[test]
fn the_viewer_shows_null_moves_forfeits_and_words_but_no_commands() {
    let pgn = "[Result \"+:-\"]\n\n1. e4 {Best. [%eval 0.3] [%cal Gf1c4]} -- 2. d4 +:-";
    let mut app = watching(&folder(), pgn);
    click(&mut app, "Later");
    assert!(app.text().contains("Best.") && !app.text().contains("[%"), "{}", app.text());
    for label in ["Later", "Later"] {
        click(&mut app, label);
        app.assert_tree_is_position();
    }
    assert!(app.position().contains("3PP3") && app.text().contains("forfeit"), "{}", app.text());
    click(&mut app, "Back");
    assert!(app.text().contains("+:-"), "{}", app.text());
}

#[test]
fn a_huge_comment_or_title_is_cut_short_on_the_screen_and_kept_whole() {
    let (folder, words) = (folder(), "word ".repeat(200_000));
    let mut app =
        watching(&folder, &format!("[Event \"{}\"]\n\n1. e4 {{{words}end}} *", &words[..1_600]));
    for label in ["Later", "More", "Names and comments", "Mark the move", "Back", "Back"] {
        assert!(app.text().len() < 10_000);
        click(&mut app, label);
    }
    assert!(saved(&folder)[0].contains(&format!("{words}end")));
    click(&mut app, "Back");
    let entry = labels(&mut app).pop().unwrap();
    click(&mut app, &entry);
    assert!(app.controls().iter().all(|control| control.whole));
}

#[test]
fn the_library_keeps_examples_apart_and_shows_the_game_that_is_pointed_at() {
    let mut app = at("troll", None);
    let pad = app.connect("Pad", None, None);
    make_all(&mut app, "e4");
    let position = app.position();
    for label in ["Menu", "Main menu", "Library"] {
        click(&mut app, label);
    }
    let entries = |app: &mut Harness| -> Vec<String> {
        labels(app).iter().filter_map(|it| Some(it.strip_prefix("More: ")?.to_owned())).collect()
    };
    assert_eq!((entries(&mut app).len(), app.position()), (1, position));
    choose(&mut app, pad, &["Examples"]);
    let (examples, mut shown) = (entries(&mut app), std::collections::BTreeSet::new());
    for example in &examples {
        reach(&mut app, pad, example);
        app.settle();
        shown.insert(app.spec());
    }
    assert_eq!((examples.len(), shown.len()), (11, 7));
    tap(&mut app, pad, GamepadButton::South);
    assert_eq!(app.screen(), "Viewer");
}
