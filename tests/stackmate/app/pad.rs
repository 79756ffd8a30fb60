use std::time::Duration;

use GamepadButton::*;
use bevy::prelude::*;

use super::*;

fn with_pad(spec: &str) -> (Harness, Entity) {
    let mut app = at(spec, None);
    let pad = app.connect("Pad", None, None);
    (app, pad)
}

#[test]
fn from_the_title_through_a_whole_game_of_each_variant_its_replay_and_back() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    for spec in GAMES {
        choose(&mut app, pad, &["New game", stackmate::harness::game_name(spec), "Start"]);
        let start = app.position();
        assert_eq!(app.spec(), spec);
        play_to_the_end(&mut app, 2, |app, id| make_by_pad(app, pad, id));
        let end = app.position();
        choose(&mut app, pad, &["Watch"]);
        assert_eq!((app.screen(), app.position()), ("Viewer".into(), start));
        choose(&mut app, pad, &["To the end"]);
        assert_eq!(app.position(), end);
        tap(&mut app, pad, East);
        assert_eq!(app.screen(), "Title");
    }
}

#[test]
fn every_move_of_rich_positions_can_be_made() {
    let (mut app, pad) = with_pad("chess");
    for (spec, position) in RICH {
        app.play(spec, Some(position));
        for id in app.moves() {
            app.play(spec, Some(position));
            make_by_pad(&mut app, pad, &id);
        }
    }
}

/// Run with `--nocapture` for the figures.
#[test]
fn the_median_move_takes_at_most_6_presses_and_none_more_than_20() {
    let (mut app, pad) = with_pad("chess");
    let mut rng = fastrand::Rng::with_seed(4);
    for spec in GAMES {
        let (mut played, mut longest) = (Vec::new(), 0);
        while played.len() < 160 {
            if played.len() % 80 == 0 || app.result().is_some() {
                app.play(spec, None);
            }
            let (routes, moves) = (app.pad_routes(), app.moves());
            assert_eq!(routes.len(), moves.len());
            longest = routes.values().map(Vec::len).fold(longest, usize::max);
            let route = &routes[&rng.choice(moves).unwrap()];
            route.iter().for_each(|&button| app.tap(pad, button));
            app.catch_up();
            played.push(route.len());
        }
        played.sort_unstable();
        let median = played[played.len() / 2];
        println!("{spec}: median {median}, longest {longest}");
        assert!(median <= 6 && longest <= 20, "{spec}: median {median}, longest {longest}");
    }
}

#[test]
fn the_cursor_goes_by_the_camera_and_repeats_while_held() {
    let (mut app, pad) = with_pad("chess");
    tap(&mut app, pad, DPadUp);
    assert_eq!(app.cursor(), "e3");
    tap(&mut app, pad, LeftThumb);
    tap(&mut app, pad, DPadRight);
    assert_eq!(app.cursor(), "d3");
    app.tilt(pad, GamepadAxis::LeftStickY, -0.9);
    app.catch_up();
    assert_eq!(app.cursor(), "d4");
    app.frame_after(Duration::from_millis(400));
    app.frame_after(Duration::from_millis(120));
    app.tilt(pad, GamepadAxis::LeftStickY, 0.0);
    app.settle();
    app.frame_after(Duration::from_secs(1));
    assert_eq!(app.cursor(), "d6");
}

#[test]
fn the_keyboard_does_the_same() {
    let mut app = at("chess", None);
    for code in [
        KeyCode::ArrowLeft,
        KeyCode::Enter,
        KeyCode::Escape,
        KeyCode::Enter,
        KeyCode::ArrowUp,
        KeyCode::ArrowUp,
        KeyCode::Enter,
    ] {
        app.key(code);
    }
    app.settle();
    assert!(app.position().starts_with("rnbqkbnr/pppppppp/8/8/3P4"), "{}", app.position());
    assert!(app.prompts().contains(&"Enter Select".into()));
}

#[test]
fn up_and_down_choose_how_much_of_a_stack() {
    let (mut app, pad) = with_pad("chess");
    app.play("trojanisch", Some("k7/8/8/8/8/8/4(PBR)3/K7 w"));
    for button in [South, South, DPadDown, South, DPadUp, South] {
        tap(&mut app, pad, button);
    }
    assert_eq!(app.position(), "k7/8/8/8/8/4(PB)3/4R3/K7 b - - 0 1");
}

#[test]
fn drift_does_nothing_and_the_right_stick_and_triggers_move_the_camera() {
    let (mut app, pad) = with_pad("chess");
    let (cursor, corner) = (app.cursor(), app.middle_of("a1"));
    for axis in [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY, GamepadAxis::RightStickX] {
        app.tilt(pad, axis, 0.18);
    }
    app.settle();
    assert_eq!((app.cursor(), app.middle_of("a1")), (cursor, corner));
    assert!(app.is_asleep());

    app.pad_button(pad, RightTrigger2, 1.0);
    app.catch_up();
    tap(&mut app, pad, RightTrigger2);
    let zoomed = app.middle_of("a1");
    app.tilt(pad, GamepadAxis::RightStickX, 1.0);
    app.catch_up();
    assert!(zoomed.x < corner.x - 5.0 && app.middle_of("a1").distance(zoomed) > 5.0);
}

#[test]
fn one_button_inspects_an_enemy_piece() {
    let (mut app, pad) = with_pad("chess");
    for button in [DPadDown, DPadDown, DPadDown, North] {
        tap(&mut app, pad, button);
    }
    assert_eq!(app.marked("Foreign"), ["e5", "e6"]);
}

#[test]
fn the_bar_names_the_buttons_of_the_device_last_used() {
    let mut app = at("chess", None);
    for (vendor, prompt) in [(0x045e, "A Select"), (0x054c, "Cross Select"), (0x057e, "B Select")] {
        let pad = app.connect("Pad", Some(vendor), None);
        tap(&mut app, pad, DPadUp);
        assert_eq!(app.prompts()[0], prompt);
    }
    app.click("a4");
    assert_eq!(app.prompts()[0], "Right drag Orbit");
}

#[test]
fn a_capture_rumbles_unless_that_is_turned_off() {
    let (mut app, pad) = with_pad("chess");
    let rumbles = |app: &mut Harness, mv| {
        app.make(mv);
        (0..6).map(|_| (app.frame(), app.rumbles()).1).sum::<usize>()
    };
    assert_eq!(["e4", "d5", "exd5"].map(|mv| rumbles(&mut app, mv)), [0, 0, 1]);
    tap(&mut app, pad, Start);
    choose(&mut app, pad, &["Settings", "Rumble", "Back", "Resume"]);
    assert_eq!(rumbles(&mut app, "Qxd5"), 0);
}

#[test]
fn the_cursor_stays_where_it_is_pushed_and_starts_each_game_on_the_movers_side() {
    let (mut app, pad) = with_pad("chess");
    for (push, from, to) in [(DPadUp, "e2", "e3"), (DPadDown, "e7", "e6")] {
        tap(&mut app, pad, South);
        assert_eq!(app.cursor(), from);
        for button in [push, DPadLeft, South, DPadRight] {
            tap(&mut app, pad, button);
        }
        assert_eq!((app.cursor(), app.selected()), (to.into(), Some(from.into())));
        tap(&mut app, pad, South);
    }
    app.play("chess", Some("4k3/4p3/8/8/8/8/8/4K3 b"));
    assert_eq!(app.cursor(), "e7");
}

#[test]
fn the_last_set_up_takes_three_presses_and_any_timed_game_for_two_at_most_ten() {
    let folder = folder();
    let mut app = still(&folder);
    let pad = app.connect("Pad", None, None);
    // The game and the clock that are furthest from the first choices.
    let presses = [
        South,
        RightTrigger,
        RightTrigger,
        RightTrigger,
        DPadUp,
        DPadRight,
        DPadRight,
        DPadRight,
        Start,
    ];
    presses.into_iter().for_each(|button| tap(&mut app, pad, button));
    assert_eq!((app.spec(), app.clocks()), ("trojanisch".into(), Some([300.0; 2])));
    make_all(&mut app, "e2e4");
    drop(app);
    let mut app = still(&folder);
    let pad = app.connect("Pad", None, None);
    [DPadDown, South, South].into_iter().for_each(|button| tap(&mut app, pad, button));
    assert_eq!((app.spec(), app.clocks()), ("trojanisch".into(), Some([300.0; 2])));
    assert!(app.position().contains(" w "));
}
