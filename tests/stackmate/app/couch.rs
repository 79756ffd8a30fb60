//! Two players with seats and clocks.

use std::path::Path;

use GamepadButton::*;
use bevy::prelude::*;

use super::*;

/// A game of chess at one minute each. The first pad has White.
fn two_pads(folder: &Path) -> (Harness, Entity, Entity) {
    two_pads_after(folder, &["Chess"])
}

/// The same, after these choices on the screen for a new game.
fn two_pads_after(folder: &Path, choices: &[&str]) -> (Harness, Entity, Entity) {
    let mut app = still(folder);
    let (white, black) = (app.connect("First", None, None), app.connect("Second", None, None));
    choose(&mut app, white, &[&["New game"], choices, &["Clock", "Start"]].concat());
    assert_eq!(app.screen(), "Join");
    tap(&mut app, black, DPadRight);
    tap(&mut app, white, DPadLeft);
    tap(&mut app, white, South);
    assert_eq!(app.screen(), "Board");
    (app, white, black)
}

#[test]
fn only_the_side_to_move_can_move_and_either_can_pause() {
    let (mut app, white, black) = two_pads(&folder());
    tap(&mut app, black, South);
    app.click("e2");
    assert_eq!(app.selected(), None);
    tap(&mut app, black, East);
    make_by_pad(&mut app, white, "e2e4");
    tap(&mut app, white, South);
    assert_eq!(app.selected(), None);
    tap(&mut app, white, Start);
    assert_eq!(app.screen(), "Pause");
    tap(&mut app, black, Start);
    make_by_pad(&mut app, black, "e7e5");
}

#[test]
fn a_takeback_or_a_draw_needs_consent_and_a_rematch_swaps_colours() {
    let (mut app, white, black) = two_pads(&folder());
    let start = app.position();
    make_by_pad(&mut app, white, "e2e4");
    for button in [West, South] {
        tap(&mut app, white, button);
    }
    assert_ne!(app.position(), start);
    tap(&mut app, black, South);
    assert_eq!(app.position(), start);

    tap(&mut app, white, Start);
    choose(&mut app, white, &["Offer a draw", "Yes"]);
    assert_eq!(app.result(), None);
    choose(&mut app, black, &["No"]);
    tap(&mut app, black, Start);
    choose(&mut app, black, &["Resign", "Yes", "Rematch"]);
    assert_eq!(app.score(), Some([0, 2]));
    make_by_pad(&mut app, black, "d2d4");
}

#[test]
fn a_pad_that_drops_out_pauses_the_clocks_and_gets_its_seat_back() {
    let (mut app, white, black) = two_pads(&folder());
    make_by_pad(&mut app, white, "e2e4");
    wait(&mut app, 10);
    app.disconnect(black);
    wait(&mut app, 600);
    assert_eq!(app.screen(), "Pause");
    assert!(!labels(&mut app).contains(&"Resume".into()));
    let returned = app.connect("Second", None, None);
    choose(&mut app, returned, &["Resume"]);
    assert_clocks(&app, [60.0, 50.0]);
    make_by_pad(&mut app, returned, "e7e5");
}

#[test]
fn a_pad_plays_against_the_mouse() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["New game", "Take sides"]);
    tap(&mut app, pad, DPadRight);
    click(&mut app, "White");
    click(&mut app, "Start");
    app.make_by_mouse("e2e4", stackmate::harness::Gesture::Drag);
    app.click("e7");
    assert_eq!(app.selected(), None);
    make_by_pad(&mut app, pad, "e7e5");
}

#[test]
fn clocks_keep_real_time_and_a_flag_loses() {
    let (mut app, ..) = two_pads(&folder());
    make_all(&mut app, "Nf3");
    wait(&mut app, 45);
    assert_clocks(&app, [60.0, 15.0]);
    wait(&mut app, 16);
    assert_eq!(app.result().as_deref(), Some("1-0 time"));
}

#[test]
fn a_move_that_is_made_while_figures_move_costs_its_time() {
    let mut app = still(&folder());
    app.play_timed("chess", None, Some("1+0"));
    app.set_speed(25);
    app.make("Nf3");
    app.frame();
    app.frame_after(Duration::from_secs(5));
    assert!(app.is_animating());
    app.make("Nf6");
    app.frame();
    assert_clocks(&app, [60.0, 55.0]);
}

#[test]
fn nobody_thinks_for_free_in_a_pause_or_the_rules_or_by_undoing() {
    let mut app = still(&folder());
    app.play_timed("chess", None, Some("1+0"));
    make_all(&mut app, "e4");
    click(&mut app, "Menu");
    wait(&mut app, 100);
    assert_eq!((app.figures_in_sight(), app.marked("LastMove").len()), (0, 0));
    click(&mut app, "Rules");
    assert_eq!(app.figures_in_sight(), 32);
    wait(&mut app, 10);
    for label in ["Back", "Undo", "Redo"] {
        click(&mut app, label);
    }
    assert!(
        app.position().contains("4P3") && (47.0..50.0).contains(&app.clocks().unwrap()[1]),
        "{:?}",
        app.clocks()
    );
}

#[test]
fn a_pause_without_clocks_leaves_the_pieces_in_sight() {
    let mut app = at("chess", None);
    click(&mut app, "Menu");
    assert_eq!(app.figures_in_sight(), 32);
}

#[test]
fn unequal_times_with_increment() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["New game"]);
    for label in ["Clock", "Black's time"] {
        reach(&mut app, pad, label);
        tap(&mut app, pad, DPadLeft);
    }
    choose(&mut app, pad, &["Start"]);
    make_all(&mut app, "e4 e5");
    assert_clocks(&app, [605.0, 425.0]);
}

#[test]
fn continue_restores_seats_and_clocks_paused() {
    let folder = folder();
    let (mut app, white, _) = two_pads(&folder);
    make_by_pad(&mut app, white, "e2e4");
    wait(&mut app, 20);
    tap(&mut app, white, Start);
    let position = app.position();
    drop(app);

    let mut app = still(&folder);
    let (black, white) = (app.connect("Second", None, None), app.connect("First", None, None));
    choose(&mut app, white, &["Continue"]);
    wait(&mut app, 100);
    assert_eq!((app.screen(), app.position()), ("Pause".into(), position));
    assert_clocks(&app, [60.0, 40.0]);
    choose(&mut app, white, &["Resume"]);
    tap(&mut app, white, South);
    assert_eq!(app.selected(), None);
    make_by_pad(&mut app, black, "e7e5");
}

#[test]
fn horsemans_rush_is_played_to_its_end_on_two_pads_with_clocks() {
    let choices = ["Horseman's Chess", "Options", "Set-up", "Set-up"];
    let (mut app, white, black) = two_pads_after(&folder(), &choices);
    assert!(app.spec().contains("rush"), "{}", app.spec());
    play_to_the_end(&mut app, 2, |app, id| {
        make_by_pad(app, if app.position().contains(" w ") { white } else { black }, id);
    });
    assert!(app.clocks().unwrap().iter().all(|&left| left < 60.0));
}
