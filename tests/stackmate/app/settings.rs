use std::fs;
use std::time::Duration;

use GamepadButton::*;
use bevy::prelude::*;

use super::*;

fn write_settings(folder: &std::path::Path, bytes: &[u8]) {
    fs::create_dir_all(folder.join("config")).unwrap();
    fs::write(folder.join("config/settings.ron"), bytes).unwrap();
}

#[test]
fn settings_are_kept() {
    let folder = folder();
    let mut app = still(&folder);
    for label in ["Settings", "Theme", "Turn to the mover"] {
        click(&mut app, label);
    }
    assert!(
        fs::read_to_string(folder.join("config/settings.ron")).unwrap().contains("high-contrast")
    );
    let mut app = Harness::new(&folder);
    app.play("chess", None);
    make_all(&mut app, "e4");
    assert!(app.is_flipped());
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let (folder, sample) = (folder(), include_str!("../../formats/settings-1.ron"));
    write_settings(&folder, sample.as_bytes());
    let mut app = Harness::new(&folder);
    assert!(app.notices().is_empty());
    click(&mut app, "Settings");
    app.scroll_panel(-90.0);
    app.settle();
    for label in ["Rumble", "Rumble"] {
        click(&mut app, label);
    }
    let saved = fs::read_to_string(folder.join("config/settings.ron")).unwrap();
    assert_eq!(sample.lines().find(|line| !saved.contains(line)), None);
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    let folder = folder();
    write_settings(&folder, b"(speed: \xff");
    let app = Harness::new(&folder);
    assert!(app.notices()[0].contains("settings.damaged-1.ron"), "{:?}", app.notices());
    assert_eq!(fs::read(folder.join("config/settings.damaged-1.ron")).unwrap(), b"(speed: \xff");
}

#[test]
fn a_file_that_leaves_no_way_to_confirm_is_put_right() {
    let folder = folder();
    write_settings(&folder, "\u{feff}(size: 9000, bindings: (keys: {Undo: Enter}))".as_bytes());
    let mut app = Harness::new(&folder);
    key(&mut app, KeyCode::Enter);
    assert_eq!(app.screen(), "NewGame");
}

#[test]
fn rebinding_shows_conflicts_keeps_the_essentials_and_can_be_reset() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["Settings", "Keys and buttons", "Redo"]);
    tap(&mut app, pad, South);
    assert!(app.notices()[0].contains("Confirm, which cannot do without"), "{:?}", app.notices());

    choose(&mut app, pad, &["Confirm"]);
    tap(&mut app, pad, East);
    assert!(app.notices()[1].contains("B was in use for Back"), "{:?}", app.notices());
    assert_eq!(
        (app.screen(), app.prompts()),
        ("Controls".into(), vec!["B Choose".into(), "A Back".into()])
    );

    tap(&mut app, pad, East);
    app.frame_after(Duration::from_secs(6));
    app.settle();
    reach(&mut app, pad, "Reset all");
    tap(&mut app, pad, East);
    assert_eq!(app.prompts(), ["A Choose", "B Back"]);
}

#[test]
fn the_key_that_the_bar_names_is_the_one_that_works_on_any_layout() {
    // Where the keys are that undo, and what they type: US, German, French and Russian.
    for (position, text) in
        [(KeyCode::KeyZ, "z"), (KeyCode::KeyY, "z"), (KeyCode::KeyW, "Z"), (KeyCode::KeyZ, "я")]
    {
        let mut app = at("chess", None);
        let start = app.position();
        make_all(&mut app, "e4");
        app.key_typing(position, text);
        app.settle();
        assert!(app.position() == start && app.prompts().contains(&"Z Undo".into()), "{text}");
    }
}

#[test]
fn a_rebound_key_is_named_by_what_it_types() {
    let folder = folder();
    let mut app = still(&folder);
    for label in ["Settings", "Keys and buttons", "Undo"] {
        click(&mut app, label);
    }
    app.key_typing(KeyCode::Semicolon, "ö");
    app.settle();
    let mut app = still(&folder);
    app.play("chess", None);
    make_all(&mut app, "e4");
    app.key_typing(KeyCode::Semicolon, "ö");
    app.settle();
    assert!(app.position().contains(" w ") && app.prompts().contains(&"Ö Undo".into()));
}

#[test]
fn the_keys_in_the_sample_of_format_1_work() {
    let folder = folder();
    write_settings(&folder, include_bytes!("../../formats/settings-1.ron"));
    let mut app = still(&folder);
    app.play("chess", None);
    make_all(&mut app, "e4");
    key(&mut app, KeyCode::Backspace);
    app.key_typing(KeyCode::KeyP, "p");
    app.settle();
    assert!(app.position().contains(" w ") && app.screen() == "Pause");
}
