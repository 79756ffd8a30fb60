//! Learning from a game, after it and during it.

use GamepadButton::*;
use bevy::prelude::*;

use super::*;

fn reviewed() -> Harness {
    let mut app = at("chess", None);
    make_all(&mut app, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7");
    click(&mut app, "Review");
    app
}

#[test]
fn a_review_gives_accuracies_says_what_went_wrong_and_plays_the_refutation() {
    let mut app = reviewed();
    let accuracy = |line: &str| line.strip_suffix("% accurate")?.parse::<u32>().ok();
    let accuracies: Vec<u32> = app.text().lines().filter_map(accuracy).collect();
    assert!(accuracies[0] > 80 && accuracies[1] < 75, "{accuracies:?}");
    click(&mut app, "3… Nf6??");
    assert!(
        app.text().contains("This lets White win at once: White's Queen takes"),
        "{}",
        app.text()
    );
    (0..4).for_each(|_| wait(&mut app, 1));
    assert!(app.position().starts_with("r1bqkb1r/pppp1Qpp"), "{}", app.position());
    click(&mut app, "Show the better move");
    assert!(
        app.position().contains("4p2Q/2B1P3")
            && app.arrows().len() == 1
            && app.arrows() != ["g8f6"]
    );
    app.assert_tree_is_position();
}

#[test]
fn finding_a_better_move_takes_any_good_one_and_no_bad_one() {
    let mut app = reviewed();
    click(&mut app, "3… Nf6??");
    for good in ["g7g6", "d8e7"] {
        click(&mut app, "Find a better move");
        let start = app.position();
        for bad in ["a7a6", "g8f6"] {
            make_all(&mut app, bad);
            wait(&mut app, 1);
            assert!(app.position() == start && !labels(&mut app).contains(&"Next".into()), "{bad}");
        }
        app.make_by_mouse(good, stackmate::harness::Gesture::Clicks);
        app.settle();
        click(&mut app, "Next");
    }
    click(&mut app, "Back");
    click(&mut app, "To the end");
    assert_eq!(app.result().as_deref(), Some("1-0 checkmate"));
}

#[test]
fn looking_back_undoes_nothing_and_the_clock_runs_on() {
    let folder = folder();
    let mut app = still(&folder);
    let pad = app.connect("Pad", None, None);
    app.play_timed("chess", None, Some("1+0"));
    make_all(&mut app, "e4 d5 exd5");
    let present = app.position();
    assert!(app.text().contains("+1"), "{}", app.text());
    tap(&mut app, pad, Start);
    choose(&mut app, pad, &["Look back"]);
    tap(&mut app, pad, DPadLeft);
    wait(&mut app, 10);
    assert!(app.position().starts_with("rnbqkbnr/pppppppp/8/8/4P3") && app.moves().is_empty());
    assert!(app.clocks().unwrap()[1] < 50.0 && !saved(&folder)[0].contains("ResumeAt"));
    tap(&mut app, pad, East);
    assert_eq!((app.screen(), app.position()), ("Board".into(), present));
    app.assert_tree_is_position();
}

#[test]
fn a_move_entered_ahead_is_played_if_it_has_become_legal() {
    for (reply, played) in [("d8d5", true), ("a7a6", false)] {
        let mut app = still(&folder());
        let pad = app.connect("Pad", None, None);
        choose(&mut app, pad, &["New game", "Chess", "Clock", "Take sides"]);
        tap(&mut app, pad, DPadRight);
        for label in ["White", "Start"] {
            click(&mut app, label);
        }
        make_all(&mut app, "e4 d5 Nc3 h6 exd5");
        app.click("c3");
        app.click("d5");
        assert_eq!(app.marked("Premove"), ["c3", "d5"]);
        make_all(&mut app, reply);
        assert_eq!(app.position().contains("/3N4/"), played, "{}", app.position());
        assert!(app.marked("Premove").is_empty() && app.selected().is_none());
    }
}
