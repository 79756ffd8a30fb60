//! Random input to every screen. `STACKMATE_SOAK` sets how many inputs, and `STACKMATE_SEED` which.
//! An input is one event: a move of the pointer, or a key or button that goes down or up.

use bevy::prelude::*;

use super::*;

const KEYS: [KeyCode; 16] = {
    use KeyCode::*;
    [
        Enter, Escape, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyM, KeyQ, KeyE, KeyI, KeyZ,
        KeyY, KeyF, KeyT, KeyR, KeyH,
    ]
};

/// Controls that would end the test, leave its folder or start another program.
const SPARED: [&str; 6] = ["Quit", "Up one folder", "GIF", "MP4", "Picture", "Paste"];

/// Sends one gesture, and gives its number of inputs.
fn random_gesture(app: &mut Harness, pads: [Entity; 2], rng: &mut fastrand::Rng) -> u32 {
    let controls = app.controls();
    let anywhere = Vec2::new(rng.f32(), rng.f32()) * app.stage_rect().max;
    let on_spared =
        controls.iter().any(|control| control.focused && SPARED.contains(&control.label.as_str()));
    let pad = pads[rng.usize(..2)];
    // Only a click is sure to take the focus away, as any key or button may have been rebound.
    match if on_spared { 0 } else { rng.u8(..20) } {
        0..=6 => {
            let fit = controls
                .iter()
                .filter(|control| control.whole && !SPARED.contains(&control.label.as_str()));
            let aim = rng.choice(fit.collect::<Vec<_>>()).filter(|_| on_spared || rng.u8(..7) < 3);
            app.click_at(aim.map_or(anywhere, |control| control.rect.center()));
            return 3;
        }
        7 => {
            app.point_at(anywhere);
            app.mouse(if rng.bool() { MouseButton::Left } else { MouseButton::Right }, rng.bool());
        }
        8..=11 => app.key(*rng.choice(&KEYS).unwrap()),
        12..=15 => app.tap(pad, rng.choice(GamepadButton::all()).unwrap()),
        16 if rng.u8(..20) == 0 => {
            app.disconnect(pad);
            app.connect("Pad", None, Some(pad));
        }
        16 => {
            let axis = rng.choice(GamepadAxis::all()).unwrap();
            app.tilt(pad, axis, 2.0 * rng.f32() - 1.0);
            app.tilt(pad, axis, 0.0);
        }
        // Random clicks seldom make a move, and games must go on too.
        _ => {
            rng.choice(app.moves()).into_iter().for_each(|id| app.make(&id));
            return 0;
        }
    }
    2
}

/// Whether the board shows a draft, which need not be a position.
fn is_editing(app: &Harness) -> bool {
    ["Editor", "Placing"].contains(&app.screen().as_str())
}

/// Gets back to the title with the mouse, which no rebinding can take away.
fn leave(app: &mut Harness) {
    for attempt in 0..60 {
        let ways_out = ["Main menu", "List", "Back", "Back to the game", "No", "Cancel", "Menu"];
        let controls = app.controls();
        match ways_out.iter().find_map(|label| {
            controls.iter().rfind(|control| control.label == *label && control.whole)
        }) {
            _ if app.screen() == "Title" => return,
            Some(control) => app.click_at(control.rect.center()),
            None if controls.is_empty() => app.click_at(Vec2::ONE),
            None => app.scroll_panel(if attempt / 5 % 2 == 0 { 90.0 } else { -90.0 }),
        }
        app.catch_up();
    }
    panic!("{} cannot be left: {:?}", app.screen(), labels(app));
}

#[test]
fn random_input_never_panics_or_traps_or_parts_the_tree_from_the_position() {
    let setting = |name, default| std::env::var(name).map_or(default, |n| n.parse().unwrap());
    let (inputs, seed) = (setting("STACKMATE_SOAK", 8_000), setting("STACKMATE_SEED", 8));
    let (mut app, mut rng) = (Harness::new(&folder()), fastrand::Rng::with_seed(seed.into()));
    let pads = [app.connect("Pad", None, None), app.connect("Pad", None, None)];
    let (mut screens, mut sent) = (std::collections::BTreeSet::new(), 0);
    while sent < inputs {
        let before = sent;
        for _ in 0..100 {
            let was_editing = is_editing(&app);
            sent += random_gesture(&mut app, pads, &mut rng);
            app.let_input_through();
            if was_editing && !is_editing(&app) {
                // The next screen takes the draft away when it is first drawn.
                app.catch_up();
            }
            screens.insert(app.screen());
            if !app.is_animating() && !is_editing(&app) {
                app.assert_tree_is_position();
            }
        }
        app.mouse(MouseButton::Left, false);
        app.mouse(MouseButton::Right, false);
        app.catch_up();
        leave(&mut app);
        if sent / 50_000 > before / 50_000 || sent >= inputs && inputs < 50_000 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let memory = status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default();
            println!("{sent} inputs, {} screens, {:?}, {memory}", screens.len(), app.census());
            assert!(screens.len() >= 12, "{screens:?}");
            screens.clear();
        }
    }
}
