//! What holds for every screen.

use GamepadButton::*;
use bevy::prelude::*;

use super::*;

/// Visits every screen by pad, calling `check` on each, and leaves each by the back button.
fn tour(app: &mut Harness, pad: Entity, check: &mut dyn FnMut(&mut Harness)) {
    let mut visit = |app: &mut Harness, path: &[(&str, &str)]| {
        let mut way_back = Vec::new();
        for &(label, screen) in path {
            way_back.push((app.screen(), label));
            choose(app, pad, &[label]);
            assert!(app.screen().starts_with(screen), "{label} opens {}", app.screen());
            check(app);
        }
        for (screen, label) in way_back.into_iter().rev() {
            tap(app, pad, East);
            assert_eq!((app.screen(), focused(app)), (screen, label.to_owned()));
        }
    };
    visit(app, &[("New game", "NewGame"), ("Take sides", "Join")]);
    visit(app, &[("New game", "NewGame"), ("Position", "Editor")]);
    let course = stackmate::harness::game_name("trojan");
    visit(app, &[("Learn", "Learn"), (course, "Course"), ("Begin", "Board")]);
    visit(app, &[("Players", "Players"), ("Rename", "Name")]);
    visit(app, &[("Settings", "Settings"), ("Keys and buttons", "Controls")]);
    visit(app, &[("Settings", "Settings"), ("Backup", "Backup")]);
    visit(app, &[("Online", "Online"), ("Server", "Server")]);
    visit(app, &[("Library", "Library"), ("Open a file", "OpenFile")]);
    choose(app, pad, &["Library"]);
    let example = labels(app).pop().unwrap();
    visit(app, &[(&example, "Entry")]);
    choose(app, pad, &[&example, "Watch"]);
    visit(app, &[("More", "ViewerMenu"), ("Names and comments", "Notes")]);
    visit(app, &[("Review", "Review")]);
    visit(app, &[("Export", "Export")]);
    visit(app, &[("More", "ViewerMenu"), ("Rules", "Rules")]);
    choose(app, pad, &["More", "Play from here"]);
    tap(app, pad, Start);
    visit(app, &[("Save as", "SaveAs")]);
    visit(app, &[("Share", "Share")]);
    choose(app, pad, &["Resign"]);
    check(app);
    choose(app, pad, &["Yes"]);
    check(app);
    tap(app, pad, Start);
    check(app);
    choose(app, pad, &["Watch"]);
    check(app);
    tap(app, pad, North);
    check(app);
    tap(app, pad, East);
    check(app);
}

#[test]
fn every_control_is_reached_by_pad_and_scrolled_to_and_the_focus_comes_back() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    tour(&mut app, pad, &mut |app| {
        if app.prompts().contains(&"A Select".into()) || app.controls().is_empty() {
            return;
        }
        let first = focused(app);
        for label in labels(app).into_iter().chain([first]) {
            reach(app, pad, &label);
            let control = app.controls().into_iter().find(|control| control.focused).unwrap();
            assert!(control.whole, "{label} is out of sight on {}", app.screen());
        }
    });
}

#[test]
fn nothing_overlaps_or_is_cut_off_and_the_board_is_whole_at_any_size() {
    for (width, height) in
        [(1024.0, 600.0), (1280.0, 720.0), (1920.0, 1080.0), (3840.0, 2160.0), (700.0, 1200.0)]
    {
        let mut app = still(&folder());
        let pad = app.connect("Pad", None, None);
        app.resize(width, height);
        app.settle();
        tour(&mut app, pad, &mut |app| {
            let (controls, free) = (app.controls(), app.stage_rect());
            let place = format!("{} at {width}x{height}", app.screen());
            // A move list holds comments, and a folder's path and a game's title can be any length.
            let has_free_text =
                ["Viewer", "Library", "OpenFile", "SaveAs"].contains(&app.screen().as_str());
            app.cut_text();
            app.frame();
            assert_eq!(app.cut_text().filter(|_| !has_free_text), None, "{place}");
            assert!(
                width < height || app.smallest_type() >= 0.024 * height,
                "small type on {place}"
            );
            let scrolls = !["Board", "Viewer"].contains(&app.screen().as_str());
            for (i, control) in controls.iter().enumerate() {
                assert!(
                    control.rect.max.x <= width && (control.whole || scrolls),
                    "{} on {place}",
                    control.label
                );
                assert!(
                    control.rect.height() >= width.min(height) / 28.0,
                    "{} is small on {place}",
                    control.label
                );
                assert!(
                    controls[..i].iter().all(|other| !other.whole
                        || !control.whole
                        || other.rect.intersect(control.rect).is_empty()),
                    "{} on {place}",
                    control.label
                );
            }
            for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .into_iter()
                .filter(|_| !scrolls)
            {
                for point in [Vec3::new(4.34 * x, 0.0, 4.34 * z), Vec3::new(3.5 * x, 1.4, 3.5 * z)]
                {
                    assert!(free.contains(app.project(point)), "{point} on {place}");
                }
            }
        });
    }
}

#[test]
fn the_largest_panel_keeps_its_buttons_in_sight_in_every_game() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["Settings"]);
    reach(&mut app, pad, "Size of panels");
    tap(&mut app, pad, DPadLeft);
    (0..4).for_each(|_| tap(&mut app, pad, DPadRight));
    let mut hidden = Vec::new();
    for (width, height) in [(1280.0, 720.0), (700.0, 1200.0)] {
        app.resize(width, height);
        for (spec, position) in RICH {
            app.play(spec, Some(position));
            let ending = [&[][..], &["Resign", "Yes"], &["Watch"]];
            for (stage, path) in ending.into_iter().enumerate() {
                if stage == 1 {
                    tap(&mut app, pad, Start);
                }
                choose(&mut app, pad, path);
                let cut = app.controls().into_iter().filter(|control| !control.whole);
                hidden.extend(cut.map(|it| format!("{} in {spec}, {path:?}, {width}", it.label)));
            }
        }
    }
    assert!(hidden.is_empty(), "{hidden:#?}");
}

#[test]
fn a_tiny_or_minimised_window_does_no_harm() {
    let mut app = at("troll", None);
    for (width, height) in [(40.0, 30.0), (1.0, 1.0), (0.0, 0.0), (1280.0, 720.0)] {
        app.resize(width, height);
        app.click_at(Vec2::ONE);
        app.settle();
    }
    app.make_by_mouse("e2e4", stackmate::harness::Gesture::Clicks);
    app.assert_tree_is_position();
}

#[test]
fn a_change_of_scale_leaves_the_board_and_the_panel_under_the_pointer() {
    let mut app = at("chess", None);
    for (scale, id) in [(2.0, "e2e4"), (1.25, "e7e5"), (1.0, "g1f3")] {
        app.rescale(scale);
        app.settle();
        app.make_by_mouse(id, stackmate::harness::Gesture::Clicks);
        click(&mut app, "Menu");
        click(&mut app, "Resume");
    }
    assert!(app.position().starts_with("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/"));
}

#[test]
fn the_corner_figures_are_in_the_picture_in_a_window_of_any_shape() {
    let mut app = at("chess", Some("r3k2r/8/8/8/8/8/8/R3K2R w"));
    for (width, height) in [(700.0, 1200.0), (2400.0, 600.0), (900.0, 900.0)] {
        app.resize(width, height);
        app.settle();
        for (x, z, name) in [(-3.5, 3.5, "White Rook"), (3.5, -3.5, "Black Rook")] {
            // Picking finds only what is drawn, and behind a Rook's head is no other figure.
            let head = app.project(Vec3::new(x, 0.85, z));
            app.point_at(head);
            app.catch_up();
            assert_eq!(app.hovered(), [name], "{width}x{height}");
        }
    }
}

#[test]
fn on_a_phone_every_control_takes_a_fingertip_and_all_text_can_be_read() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let mut app = still(&folder());
        let pad = app.connect("Pad", None, None);
        app.use_touchscreen();
        app.resize(width, height);
        app.settle();
        let mut faults = std::collections::BTreeSet::new();
        tour(&mut app, pad, &mut |app| {
            let screen = app.screen();
            assert!(app.smallest_type() >= 14.0, "small type on {screen}");
            // The paragraphs of the rules take a pad's focus, and are nothing to press.
            for control in app
                .controls()
                .into_iter()
                .filter(|it| screen != "Rules" || it.adjusts || it.label == "Back")
            {
                let is_lost = !control.whole && ["Board", "Viewer"].contains(&screen.as_str());
                if control.rect.size().min_element() < 43.99
                    || control.rect.max.x > width
                    || is_lost
                {
                    faults.insert(format!("{} on {screen}: {:?}", control.label, control.rect));
                }
            }
        });
        assert!(faults.is_empty(), "at {width}x{height}: {faults:#?}");
    }
}
