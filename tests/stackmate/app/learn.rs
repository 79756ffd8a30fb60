//! Lessons, puzzles, refusals, the rules at hand and the editor.

use GamepadButton::*;
use bevy::prelude::*;
use stackmate::harness::{Gesture, game_name};

use super::*;

fn is_solved(app: &mut Harness) -> bool {
    labels(app).contains(&"Next".into())
}

#[test]
fn every_task_is_solved_by_pad_and_a_wrong_move_does_not_pass() {
    let folder = folder();
    let mut app = still(&folder);
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["Learn"]);
    let mut tasks = 0;
    for spec in GAMES {
        choose(&mut app, pad, &[game_name(spec), "Begin"]);
        while app.screen() == "Board" {
            let (start, wrong) = (app.position(), app.wrong_move().unwrap());
            make_all(&mut app, &wrong);
            assert!(!is_solved(&mut app) && app.position() == start, "{wrong} in {start}");
            while let Some(id) = app.solution() {
                app.pad_routes()[&id].iter().for_each(|&button| app.tap(pad, button));
                app.settle();
                app.assert_tree_is_position();
            }
            assert!(is_solved(&mut app), "{start}");
            tap(&mut app, pad, South);
            tasks += 1;
        }
        tap(&mut app, pad, East);
    }
    let progress = std::fs::read_to_string(folder.join("config/progress.ron")).unwrap();
    assert!(
        tasks > 40 && progress.lines().filter(|line| line.trim().starts_with('"')).count() == tasks,
        "{tasks}"
    );
    assert!(!folder.join("data").exists());
}

#[test]
fn a_puzzle_gives_its_hint_and_then_shows_the_move_which_earns_no_tick() {
    let mut app = still(&folder());
    for label in ["Learn", "Puzzles", game_name("horseman"), "Begin", "Hint", "Show it"] {
        click(&mut app, label);
    }
    assert_eq!(app.arrows(), [app.solution().unwrap()]);
    while let Some(id) = app.solution() {
        app.make_by_mouse(&id, Gesture::Clicks);
        app.settle();
    }
    let shown = app.position();
    assert!(is_solved(&mut app));
    click(&mut app, "Next");
    assert_ne!(app.position(), shown);
    click(&mut app, "List");
    assert_eq!(labels(&mut app)[0], "Begin");
}

#[test]
fn the_puzzle_of_the_day_is_one_press_away() {
    let mut app = still(&folder());
    for label in ["Learn", "Puzzles", "Puzzle of the day"] {
        click(&mut app, label);
    }
    assert!(app.screen() == "Board" && app.solution().is_some());
}

#[test]
fn back_goes_to_the_lesson_before_and_leaving_the_first_does_not_end_on_quit() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["Take a lesson"]);
    let first = app.position();
    for label in ["Skip", "Back"] {
        click(&mut app, label);
    }
    assert_eq!(app.position(), first);
    (0..3).for_each(|_| tap(&mut app, pad, East));
    assert_eq!((app.screen(), focused(&mut app)), ("Title".into(), "New game".into()));
}

#[test]
fn a_drag_in_the_editor_moves_a_piece_and_the_counters_are_folded_away() {
    let mut app = still(&folder());
    for label in ["New game", "Chess", "Position"] {
        click(&mut app, label);
    }
    assert!(!labels(&mut app).contains(&"Move number".into()));
    let (from, to) = (app.sight("g1"), app.middle_of("f4"));
    app.point_at(from);
    app.mouse(MouseButton::Left, true);
    app.catch_up();
    app.point_at(to);
    app.catch_up();
    app.mouse(MouseButton::Left, false);
    app.settle();
    click(&mut app, "Play");
    assert!(app.position().contains("/5N2/8/PPPPPPPP/RNBQKB1R "), "{}", app.position());
}

#[test]
fn the_first_start_offers_a_lesson_or_a_gentle_game_once() {
    let folder = folder();
    let mut app = still(&folder);
    click(&mut app, "Play a gentle game");
    make_all(&mut app, "e4");
    assert!(app.position().contains(" w "));
    assert!(!labels(&mut still(&folder)).contains(&"Take a lesson".into()));
}

#[test]
fn a_refused_move_says_why_and_shows_it() {
    let mut app = at("trojan", Some("3rk3/8/8/8/3(KH)4/8/8/8 w"));
    app.click("d4");
    app.click("f5");
    assert!(app.refusal().unwrap().contains("in check may not leap"), "{:?}", app.refusal());
    assert!(app.marked("Obstacle").contains(&"d8".into()));

    app.play("not-for-king-2", Some("k7/8/8/8/8/8/4(K2)3/K7 w"));
    app.click("e2");
    assert!(app.refusal().unwrap().contains("2 more turns"), "{:?}", app.refusal());
}

#[test]
fn one_button_opens_the_rules_at_the_selected_piece_and_threats_can_be_marked() {
    let mut app = at("chess", Some("k7/8/8/8/8/3p4/4P3/K7 w"));
    let pad = app.connect("Pad", None, None);
    for button in [South, Select] {
        tap(&mut app, pad, button);
    }
    assert!(labels(&mut app).contains(&"Figure".into()));
    choose(&mut app, pad, &["Threats and previews"]);
    tap(&mut app, pad, Select);
    assert_eq!(
        (app.screen(), app.marked("Attacked")),
        ("Board".into(), vec!["d3".into(), "e2".into()])
    );
}

#[test]
fn a_position_is_set_up_by_mouse_and_pad_and_played_once_it_is_possible() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    for label in ["New game", game_name("horseman"), "Position", "Clear", "White King"] {
        click(&mut app, label);
    }
    app.click("a1");
    assert!(!labels(&mut app).contains(&"Play".into()));
    choose(&mut app, pad, &["Go to the board"]);
    for button in [DPadDown, North, South, East] {
        tap(&mut app, pad, button);
    }
    choose(&mut app, pad, &["Play"]);
    assert_eq!(
        (app.spec(), app.position()),
        ("horseman".into(), "k7/8/8/8/8/8/8/K7 w - - 0 1".into())
    );
}
