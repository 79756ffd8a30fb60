//! Replays as films, and drawing on them.

use GamepadButton::*;
use bevy::prelude::*;

use super::*;

fn rolling(folder: &Path, text: &str) -> Harness {
    let mut app = still(folder);
    fs::write(folder.join("film.pgn"), text).unwrap();
    app.drop_file(&folder.join("film.pgn"));
    app.settle();
    app
}

/// Lets a film run to its end. Gives its seconds, and each thing that was shown.
fn run_out(app: &mut Harness) -> (f32, Vec<(String, String)>) {
    let (mut seconds, mut shown) = (0.0, Vec::new());
    while !labels(app).contains(&"Play".into()) {
        shown.push((app.position(), app.text()));
        app.frame_after(Duration::from_millis(100));
        seconds += 0.1;
    }
    shown.dedup();
    (seconds, shown)
}

#[test]
fn a_film_has_a_title_every_word_of_a_comment_and_an_ending_and_no_panel() {
    let comment: Vec<String> = (0..120).map(|n| format!("word{n}.")).collect();
    let tags = "[Event \"Club night\"]\n[White \"Light\"]\n[Black \"Dark\"]\n\n";
    let mut app =
        rolling(&folder(), &format!("{tags}1. f3 {{{}}} e5 2. g4 Qh4# 0-1", comment.join(" ")));
    assert!(app.controls().is_empty() && app.text().contains("Club night"), "{}", app.text());
    let (seconds, shown) = run_out(&mut app);
    let said: String = shown.into_iter().map(|(_, text)| text).collect();
    for words in comment.iter().map(String::as_str).chain(["Light", "2… Qh4#", "Dark wins"]) {
        assert!(said.contains(words), "{words}");
    }
    assert!(seconds > 50.0, "{seconds}");
}

#[test]
fn left_and_right_step_and_the_panel_comes_and_goes() {
    let mut app = rolling(&folder(), "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 *");
    let pad = app.connect("Pad", None, None);
    for button in [DPadRight, DPadRight, DPadRight, DPadLeft] {
        tap(&mut app, pad, button);
    }
    assert!(app.position().contains("4p3/4P3/8/") && !app.controls().is_empty());
    tap(&mut app, pad, South);
    assert!(app.controls().is_empty());
    tap(&mut app, pad, DPadUp);
    assert!(!app.controls().is_empty());
    wait(&mut app, 4);
    assert!(app.controls().is_empty());
    tap(&mut app, pad, West);
    assert_eq!((app.screen(), focused(&mut app)), ("Export".into(), "GIF".into()));
}

#[test]
fn the_camera_holds_for_a_quiet_move_and_goes_close_for_a_detachment_with_all_of_it_in_view() {
    let mut app = rolling(&folder(), "[Variant \"trojan\"]\n\n1. a3 a6 2. g1f3@f4 h6 *");
    let mut sizes = Vec::new();
    for _ in 0..3 {
        wait(&mut app, 5);
        sizes.push(app.middle_of("f3").distance(app.middle_of("g3")));
    }
    assert!(sizes[0] == sizes[1] && sizes[2] > 1.3 * sizes[1], "{sizes:?}");
    for square in ["g1", "f3", "f4"] {
        assert!(Rect::new(0.0, 0.0, 1280.0, 600.0).contains(app.middle_of(square)), "{square}");
    }
}

#[test]
fn highlights_skip_to_the_end_in_about_half_a_minute() {
    let mut app = watching(&folder(), include_str!("../../../assets/games/trojanisch.pgn"));
    click(&mut app, "To the end");
    let end = app.position();
    click(&mut app, "Highlights");
    app.set_speed(100);
    let (seconds, _) = run_out(&mut app);
    assert!((10.0..45.0).contains(&seconds) && app.position() == end, "{seconds}");
}

#[test]
fn arrows_and_circles_are_drawn_by_mouse_and_pad_and_stored() {
    let folder = folder();
    let mut app = watching(&folder, "[Event \"?\"]\n\n1. e4 *");
    for label in ["More", "Draw arrows and circles"] {
        click(&mut app, label);
    }
    for (square, is_down) in [("a4", true), ("c5", false)] {
        let pixel = app.middle_of(square);
        app.point_at(pixel);
        app.catch_up();
        app.mouse(MouseButton::Left, is_down);
        app.settle();
    }
    let pad = app.connect("Pad", None, None);
    for button in [RightTrigger, DPadRight, South, South] {
        tap(&mut app, pad, button);
    }
    assert!(saved(&folder)[0].contains("[%cal Ga4c5] [%csl Rd5]"), "{}", saved(&folder)[0]);
    tap(&mut app, pad, West);
    assert!(!saved(&folder)[0].contains("[%"));
}
