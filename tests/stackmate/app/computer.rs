//! The engine in the game.

use bevy::prelude::*;

use super::*;

/// A game of chess in which the computer, at this level, has these sides.
fn against(level: usize, sides: &[&str]) -> Harness {
    let mut app = still(&folder());
    click(&mut app, "New game");
    click(&mut app, "Chess");
    sides.iter().for_each(|_| click(&mut app, "Who plays"));
    step_to_level(&mut app, level);
    let start = app.controls().into_iter().find(|control| control.label == "Start").unwrap();
    app.click_at(start.rect.center());
    app.catch_up();
    app
}

#[test]
fn the_computer_answers_and_undo_returns_to_the_persons_turn() {
    let mut app = against(1, &["Black"]);
    let start = app.position();
    make_all(&mut app, "e4");
    assert!(app.position().contains(" w ") && app.position().ends_with(" 2"), "{}", app.position());
    key(&mut app, KeyCode::KeyZ);
    assert_eq!(app.position(), start);
}

#[test]
fn an_answer_for_an_old_position_is_dropped() {
    let mut app = against(10, &["Black"]);
    let start = app.position();
    app.make("e4");
    app.frame();
    assert!(app.moves().is_empty());
    key(&mut app, KeyCode::KeyZ);
    assert_eq!(app.position(), start);
}

#[test]
fn the_computer_plays_both_sides_to_the_end() {
    let mut app = against(1, &["White", "Black"]);
    app.settle();
    assert!(app.result().is_some());
    app.assert_tree_is_position();
}

#[test]
fn the_computer_declines_an_early_draw() {
    let mut app = against(1, &["Black"]);
    for label in ["Menu", "Offer a draw"] {
        click(&mut app, label);
    }
    assert_eq!(
        (app.result(), app.notices()),
        (None, vec!["The computer would rather play on.".into()])
    );
}

#[test]
fn a_hint_is_shown_until_the_position_changes() {
    let mut app = at("chess", Some("k7/8/1K6/8/8/8/8/7R w"));
    click(&mut app, "Hint");
    assert_eq!(app.arrows(), ["h1h8"]);
    make_all(&mut app, "Rh2");
    assert!(app.arrows().is_empty());
}

#[test]
fn analysis_follows_a_replay_step_by_step() {
    let mut app = at("chess", Some("6k1/5ppp/8/8/8/8/8/R3K3 w"));
    let pad = app.connect("Pad", None, None);
    make_all(&mut app, "Ra8");
    choose(&mut app, pad, &["Watch", "More", "Analysis", "Back", "To the start"]);
    assert_eq!((app.arrows().len(), app.arrows()[0].as_str()), (3, "a1a8"));
    // The best line starts at a square that the step empties.
    choose(&mut app, pad, &["Later"]);
    assert!(app.position().starts_with("R5k1") && app.arrows().is_empty());
}

#[test]
fn a_search_that_panics_is_reported_and_resuming_tries_again() {
    let mut app = against(1, &["Black"]);
    app.with_jobs_panicking(|app| make_all(app, "e4"));
    assert!(app.notices().iter().any(|it| it.contains("could not move")), "{:?}", app.notices());
    assert!(app.unsaved().is_some());
    click(&mut app, "Resume");
    assert!(app.position().contains(" w ") && app.unsaved().is_none());
}

#[test]
fn the_computer_takes_a_moment_over_its_move() {
    let mut app = against(1, &["Black"]);
    app.set_speed(100);
    make_all(&mut app, "e4");
    assert!(app.position().contains(" b "), "{}", app.position());
    wait(&mut app, 2);
    assert!(app.position().contains(" w "), "{}", app.position());
}

#[test]
fn the_computer_resigns_a_hopeless_game_only_if_that_is_wanted() {
    for (wanted, result) in [(false, None), (true, Some("1-0 resignation".to_owned()))] {
        let folder = folder();
        fs::create_dir(folder.join("config")).unwrap();
        let settings = format!("(version: 1, computer_resigns: {wanted})");
        fs::write(folder.join("config/settings.ron"), settings).unwrap();
        let mut app = still(&folder);
        app.play_computer("chess", "4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1");
        make_all(&mut app, "a3 h3 b3");
        assert_eq!(app.result(), result);
    }
}
