//! Fingers on the board and on the panel.

use bevy::input::touch::TouchPhase::*;

use super::*;

fn on_a_phone(spec: &str, position: Option<&str>, (width, height): (f32, f32)) -> Harness {
    let mut app = at(spec, position);
    app.use_touchscreen();
    app.resize(width, height);
    app.settle();
    app
}

fn upright(spec: &str, position: Option<&str>) -> Harness {
    on_a_phone(spec, position, (390.0, 844.0))
}

fn tap_at(app: &mut Harness, at: Vec2) {
    app.touch(7, Started, at);
    app.touch(7, Ended, at);
    app.settle();
}

fn tap_on(app: &mut Harness, square: &str) {
    let at = app.sight(square);
    tap_at(app, at);
}

#[test]
fn taps_and_drags_make_moves_and_a_tap_presses_a_button() {
    let mut app = upright("trojan", None);
    tap_on(&mut app, "e2");
    tap_on(&mut app, "e4");
    let (from, to) = (app.sight("d7"), app.middle_of("d5"));
    for (phase, at) in [(Started, from), (Moved, from.midpoint(to)), (Moved, to), (Ended, to)] {
        app.touch(1, phase, at);
        app.catch_up();
    }
    app.settle();
    assert_eq!(app.moves_made(), ["e2e4", "d7d5"]);
    let menu = app.controls().into_iter().find(|control| control.label == "Menu").unwrap();
    tap_at(&mut app, menu.rect.center());
    assert_eq!(app.screen(), "Pause");
}

#[test]
fn a_second_finger_breaks_a_drag_off_and_the_two_steer() {
    let mut app = upright("chess", None);
    let (from, to) = (app.sight("e2"), app.middle_of("e4"));
    let width = |app: &mut Harness| app.middle_of("d4").distance(app.middle_of("e4"));
    let (before, beside) = (width(&mut app), to + Vec2::X * 60.0);
    let wider = beside + Vec2::X * 30.0;
    for (id, phase, at) in [
        (1, Started, from),
        (1, Moved, to),
        (2, Started, beside),
        (2, Moved, wider),
        (1, Ended, to),
        (2, Ended, wider),
    ] {
        app.touch(id, phase, at);
        app.catch_up();
    }
    app.settle();
    assert_eq!((app.moves_made(), app.selected()), (vec![], None));
    assert!(width(&mut app) > 1.3 * before);
    assert!((app.middle_of("a4").y - app.middle_of("h4").y).abs() > 5.0, "it has not orbited");
}

#[test]
fn a_long_press_names_what_stands_there_and_selects_nothing() {
    let mut app = upright("trojanisch", Some(RICH[5].1));
    let at = app.sight("e2");
    app.touch(1, Started, at);
    app.catch_up();
    wait(&mut app, 1);
    app.touch(1, Ended, at);
    app.settle();
    assert_eq!(app.selected(), None);
    let text = app.text();
    assert!(["Pawn", "Bishop", "Rook"].iter().all(|name| text.contains(name)), "{text}");
}

#[test]
fn every_answer_to_a_question_takes_a_fingertip() {
    for size in [(390.0, 844.0), (844.0, 390.0)] {
        for (spec, position) in RICH {
            let mut app = on_a_phone(spec, Some(position), size);
            let squares: std::collections::BTreeSet<String> = app
                .moves()
                .iter()
                .filter_map(|id| id.get(..2))
                .filter(|it| it.ends_with(char::is_numeric))
                .map(String::from)
                .collect();
            for square in squares {
                tap_on(&mut app, &square);
                for answer in app.answers() {
                    assert!(
                        answer.size().min_element() >= 43.99,
                        "{spec} {square} {size:?}: {answer:?}"
                    );
                }
                app.lose_focus();
                app.settle();
            }
        }
    }
}

#[test]
fn the_board_fills_the_short_side_of_a_phone() {
    for game in GAMES {
        let mut app = upright(game, None);
        let (left, right) =
            (app.project(Vec3::new(-4.0, 0.0, 4.0)), app.project(Vec3::new(4.0, 0.0, 4.0)));
        assert!(left.x >= 0.0 && right.x - left.x >= 0.92 * 390.0, "{game}: {left} {right}");
        let mut app = on_a_phone(game, None, (844.0, 390.0));
        let (top, bottom) =
            (app.project(Vec3::new(0.0, 1.4, -3.5)), app.project(Vec3::new(0.0, 0.0, 4.3)));
        assert!(bottom.y - top.y >= 0.9 * 390.0, "{game}: {top} {bottom}");
    }
}
