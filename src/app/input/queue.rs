//! Lets input through one press at a time.
//!
//! Leafwing and picking look at the state of a device once a frame, so they miss a button that goes
//! down and up within one, and take every click of a frame to be where the pointer ended. Here the
//! events wait in a queue, and each frame gets only as many as it can tell apart.

use std::collections::{HashMap, VecDeque};

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::gamepad::{GamepadInput, RawGamepadEvent, gamepad_connection_system};
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::device::{LET_GO, PUSHED};
use super::touch;
use crate::app::platform::{FramePacing, MeasureTime};
use crate::app::state::{Binding, Keystroke};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_systems(
            First,
            (touch::translate, release_window_events)
                .chain()
                .after(MeasureTime)
                .after(bevy::ecs::message::MessageUpdateSystems)
                .before(PickingSystems::Input),
        )
        .add_systems(
            PreUpdate,
            release_pad_events.in_set(InputSystems).before(gamepad_connection_system),
        );
}

/// Input that has arrived and has not been let through yet.
#[derive(Resource, Default)]
pub struct InputQueue {
    window: VecDeque<WindowEvent>,
    pads: VecDeque<RawGamepadEvent>,
    /// The key or button that went down in this frame, for the screen that rebinds them.
    pub pressed: Option<Binding>,
}

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.window.is_empty() && self.pads.is_empty()
    }
}

/// Moves new messages to the queue, and puts back those that `take` picks for this frame.
fn exchange<T: Message + Clone>(
    messages: &mut Messages<T>,
    cursor: &mut MessageCursor<T>,
    queue: &mut VecDeque<T>,
    take: impl FnOnce(&VecDeque<T>) -> usize,
) -> Vec<T> {
    queue.extend(cursor.read(messages).cloned());
    messages.clear();
    let released: Vec<T> = queue.drain(..take(queue)).collect();
    messages.write_batch(released.iter().cloned());
    cursor.clear(messages);
    released
}

/// The events up to the first press or mouse release, and never two of one key.
fn window_share(queue: &VecDeque<WindowEvent>) -> usize {
    let mut released = Vec::new();
    for (i, event) in queue.iter().enumerate() {
        match event {
            WindowEvent::MouseButtonInput(_) => return i + 1,
            WindowEvent::KeyboardInput(key) if released.contains(&key.key_code) => return i,
            WindowEvent::KeyboardInput(key) if !key.state.is_pressed() => {
                released.push(key.key_code)
            }
            WindowEvent::KeyboardInput(key) if !key.repeat => return i + 1,
            _ => {}
        }
    }
    queue.len()
}

fn release_window_events(
    (mut input, mut pacing): (ResMut<InputQueue>, ResMut<FramePacing>),
    mut events: ResMut<Messages<WindowEvent>>,
    (mut keys, mut buttons): (ResMut<Messages<KeyboardInput>>, ResMut<Messages<MouseButtonInput>>),
    mut cursor: Local<MessageCursor<WindowEvent>>,
    mut focus_lost: ResMut<Messages<KeyboardFocusLost>>,
    (mut resting, mut down): (Local<bool>, Local<HashMap<KeyCode, KeyCode>>),
) {
    keys.clear();
    buttons.clear();
    input.pressed = None;
    // Panels find a click among the last frame's widgets, so after one they get a frame to lay out.
    let rest = std::mem::take(&mut *resting);
    for event in exchange(&mut events, &mut cursor, &mut input.window, |queue| {
        if rest { 0 } else { window_share(queue) }
    }) {
        pacing.stir();
        match event {
            WindowEvent::KeyboardInput(key) => {
                let stroke = Keystroke::of(key.key_code, &key.logical_key);
                if key.state.is_pressed() && !key.repeat {
                    input.pressed = Some(Binding::Key(stroke));
                    down.insert(key.key_code, stroke.code);
                    // A loss of focus from before this press would release it unseen.
                    focus_lost.clear();
                }
                // A key goes up as what it went down as, even if Shift has been let go meanwhile.
                let key_code = down.get(&key.key_code).copied().unwrap_or(stroke.code);
                keys.write(KeyboardInput { key_code, ..key });
            }
            WindowEvent::MouseButtonInput(button) => {
                *resting = !button.state.is_pressed();
                buttons.write(button);
            }
            _ => {}
        }
    }
    if *resting || !input.window.is_empty() {
        pacing.stay_awake();
    }
}

/// Which way each button and axis is pushed: -1, 0 or 1.
type Pushed = HashMap<(Entity, GamepadInput), i8>;

/// The events up to the first that pushes a button or stick, and never two changes of one.
fn pad_share(
    queue: &VecDeque<RawGamepadEvent>,
    pushed: &mut Pushed,
    pressed: &mut Option<Binding>,
) -> usize {
    let mut changed = Vec::new();
    for (i, event) in queue.iter().enumerate() {
        // Bevy takes a button to be down from 0.75, and up from 0.65.
        let (control, value, down, up) = match event {
            RawGamepadEvent::Button(e) => ((e.gamepad, e.button.into()), e.value, 0.75, 0.65),
            RawGamepadEvent::Axis(e) => ((e.gamepad, e.axis.into()), e.value, PUSHED, LET_GO),
            RawGamepadEvent::Connection(e) => {
                pushed.retain(|(pad, _), _| *pad != e.gamepad);
                return i + 1;
            }
        };
        let before = pushed.get(&control).copied().unwrap_or(0);
        let now = match value.abs() {
            size if size >= down => value.signum() as i8,
            size if size <= up => 0,
            _ => before,
        };
        if now != before {
            if changed.contains(&control) {
                return i;
            }
            changed.push(control);
            pushed.insert(control, now);
            if now != 0 {
                if let GamepadInput::Button(button) = control.1 {
                    *pressed = Some(Binding::Button(button));
                }
                return i + 1;
            }
        }
    }
    queue.len()
}

fn release_pad_events(
    (mut input, mut pacing): (ResMut<InputQueue>, ResMut<FramePacing>),
    mut events: ResMut<Messages<RawGamepadEvent>>,
    mut cursor: Local<MessageCursor<RawGamepadEvent>>,
    mut pushed: Local<Pushed>,
) {
    let InputQueue { pads, pressed, .. } = &mut *input;
    exchange(&mut events, &mut cursor, pads, |queue| pad_share(queue, &mut pushed, pressed));
    if !pads.is_empty() {
        pacing.stay_awake();
    }
}
