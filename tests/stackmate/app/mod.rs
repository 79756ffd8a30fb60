//! Plays the app: without a window by injected events, and once in a real one.

mod clipboard;
mod computer;
mod couch;
mod export;
mod film;
mod keeping;
mod learn;
mod library;
mod look;
mod motion;
mod mouse;
mod online;
mod pad;
mod players;
mod review;
mod screens;
mod settings;
mod sharing;
mod soak;
mod sound;
mod touch;
mod window;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use stackmate::harness::Harness;

const GAMES: [&str; 7] =
    ["chess", "trojan", "not-for-king-1", "not-for-king-2", "trojanisch", "horseman", "troll"];

/// Positions that between them have every kind of pick.
const RICH: [(&str, &str); 9] = [
    ("chess", "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1"),
    ("trojan,queen=archbishop,absolute-knight", "1k6/8/3N4/6H1/8/2HP4/8/Q1N1K3 w - - 0 1"),
    ("trojan,extra-horse", "7k/8/8/8/8/8/8/K7 w - - 0 1 Hh"),
    ("not-for-king-1", "7w/1P6/8/8/8/8/P7/(MR)W6 w - - 0 1 - 0:0"),
    ("not-for-king-2", "3k4/P7/8/8/8/8/8/R2KK2R w ADEH - 0 9"),
    ("trojanisch", "(NPR)5k1/8/8/8/3pN3/8/4(PBR)3/4K2R w K - 0 1"),
    ("horseman", "1k6/8/8/8/8/2J5/2(PC)4P/4(KC)2(RJ) w K - 0 1"),
    ("troll", "4k3/P7/8/8/4(c6c)3/3(NF4p)4/8/4K2R w K - 0 1 -"),
    ("troll", "(x4)3k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1 -"),
];

/// A process that ends with the test.
struct Running(std::process::Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An empty folder of the running test's own.
fn folder() -> PathBuf {
    let name = std::thread::current().name().unwrap().replace("::", "-");
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The app at its title, with animation off.
fn still(folder: &std::path::Path) -> Harness {
    let mut app = Harness::new(folder);
    app.set_speed(0);
    app.settle();
    app
}

fn at(spec: &str, position: Option<&str>) -> Harness {
    let mut app = still(&folder());
    app.play(spec, position);
    app
}

fn make_all(app: &mut Harness, moves: &str) {
    for mv in moves.split(' ') {
        app.make(mv);
        app.settle();
    }
}

fn saved(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder.join("data/games"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|end| end == "ron"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Drops a file on the window, and pauses the replay that opens.
fn watching(folder: &Path, text: &str) -> Harness {
    let mut app = still(folder);
    fs::write(folder.join("dropped.pgn"), text).unwrap();
    app.drop_file(&folder.join("dropped.pgn"));
    app.settle();
    click(&mut app, "To the start");
    app
}

fn wait(app: &mut Harness, seconds: u64) {
    app.frame_after(Duration::from_secs(seconds));
    app.settle();
}

#[track_caller]
fn assert_clocks(app: &Harness, wanted: [f32; 2]) {
    let clocks = app.clocks().unwrap();
    assert!(
        clocks.iter().zip(wanted).all(|(left, wanted)| (left - wanted).abs() < 1.5),
        "{clocks:?}"
    );
}

fn labels(app: &mut Harness) -> Vec<String> {
    app.controls().into_iter().map(|control| control.label).collect()
}

fn focused(app: &mut Harness) -> String {
    app.controls().into_iter().find(|control| control.focused).unwrap().label
}

/// Clicks the control with this label.
#[track_caller]
fn click(app: &mut Harness, label: &str) {
    // A film has no panel until the pointer moves.
    for pixel in [Vec2::ZERO, Vec2::splat(99.0)] {
        if app.controls().is_empty() {
            app.point_at(pixel);
            app.catch_up();
        }
    }
    let control = app.controls().into_iter().find(|control| control.label == label);
    let control = control.unwrap_or_else(|| panic!("no {label} among {:?}", labels(app)));
    assert!(control.whole, "{label} is out of sight");
    app.click_at(control.rect.center());
    app.settle();
}

fn key(app: &mut Harness, key: KeyCode) {
    app.key(key);
    app.settle();
}

/// The level that the new game's screen shows, and its rating.
fn level_shown(app: &mut Harness) -> (f32, i32) {
    let text = app.text();
    let parts = text.lines().map(|line| line.split(" · ").collect::<Vec<_>>());
    parts
        .filter(|parts| parts.len() == 3)
        .find_map(|parts| Some((parts[0].parse().ok()?, parts[2].parse().ok()?)))
        .unwrap_or_else(|| panic!("no level in {text}"))
}

fn step_to_level(app: &mut Harness, level: usize) {
    while level_shown(app).0 < level as f32 {
        click(app, "Level");
    }
}

fn tap(app: &mut Harness, pad: Entity, button: GamepadButton) {
    app.tap(pad, button);
    app.settle();
}

/// Moves the focus to a control with the d-pad alone.
#[track_caller]
fn reach(app: &mut Harness, pad: Entity, label: &str) {
    if app.controls().is_empty() {
        app.tap(pad, GamepadButton::DPadUp);
        app.catch_up();
    }
    for _ in 0..200 {
        let controls = app.controls();
        let here = controls.iter().find(|control| control.focused).unwrap();
        let there = controls.iter().find(|control| control.label == label);
        let there =
            there.unwrap_or_else(|| panic!("no {label} on {}: {:?}", app.screen(), labels(app)));
        if here.label == label {
            return;
        }
        let in_row = (here.rect.center().y - there.rect.center().y).abs() < 2.0;
        app.tap(pad, if in_row { GamepadButton::DPadRight } else { GamepadButton::DPadDown });
        app.catch_up();
    }
    panic!("{label} cannot be reached on {}", app.screen());
}

/// Reaches each control in turn with the pad, and confirms it.
#[track_caller]
fn choose(app: &mut Harness, pad: Entity, path: &[&str]) {
    for label in path {
        reach(app, pad, label);
        tap(app, pad, GamepadButton::South);
    }
}

/// Makes a move by its shortest route on the pad, with all the presses arriving at once.
#[track_caller]
fn make_by_pad(app: &mut Harness, pad: Entity, id: &str) {
    let wanted = app.position_after(id);
    for &button in &app.pad_routes()[id] {
        app.tap(pad, button);
    }
    app.settle();
    assert_eq!(app.position(), wanted, "{id}");
}

/// Plays by `make` to the end of the game: at random, but taking any move that ends it or, later
/// on, any that takes something.
fn play_to_the_end(app: &mut Harness, seed: u64, mut make: impl FnMut(&mut Harness, &str)) {
    let mut rng = fastrand::Rng::with_seed(seed);
    while app.result().is_none() {
        let mut moves = app.moves();
        rng.shuffle(&mut moves);
        let id = moves.iter().max_by_key(|id| app.urgency(id)).unwrap();
        let wanted = app.position_after(id);
        make(app, id);
        app.settle();
        assert_eq!(app.position(), wanted, "{id}");
        app.assert_tree_is_position();
    }
}
