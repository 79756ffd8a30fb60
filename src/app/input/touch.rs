//! Fingers. On a panel they are egui's. On the board one is a mouse, and two steer the camera.

use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::picking::input::PointerInputSettings;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiContext;

use super::mouse::is_over_panel;
use super::{Device, LastDevice};
use crate::app::platform::FramePacing;

/// A finger that stays within this many pixels taps, or presses long.
const SLOP: f32 = 10.0;
const LONG_PRESS: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() })
        .init_resource::<Gestures>();
}

/// What fingers have done on the board in this frame, beyond what a mouse can.
#[derive(Resource, Default)]
pub struct Gestures {
    pub long_pressed: bool,
    /// A drag has been broken off, and must not end in a move.
    pub cancelled: bool,
    /// How far the middle of two fingers has moved, in pixels.
    pub pan: Vec2,
    /// The logarithm of how much they have spread.
    pub pinch: f32,
    /// The fingers on the board, and where each is.
    fingers: Vec<(u64, Vec2)>,
    state: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// One finger is down. It is not yet known what for, so the button is not.
    Undecided {
        from: Vec2,
        since: Duration,
    },
    Dragging,
    /// Nothing more is a mouse's until all fingers are up.
    #[default]
    Spent,
}

/// What the mouse is made to do.
enum Imitation {
    Point(Vec2),
    Button(ButtonState),
}

impl Gestures {
    fn follow(&mut self, touch: &TouchInput, now: Duration) -> Vec<Imitation> {
        use {ButtonState::*, Imitation::*};
        let (at, before, state) = (touch.position, self.pair(), self.state);
        let known = self.fingers.iter().position(|&(id, _)| id == touch.id);
        match (touch.phase, known) {
            (TouchPhase::Started | TouchPhase::Moved, Some(i)) => self.fingers[i].1 = at,
            (_, Some(i)) => drop(self.fingers.remove(i)),
            (_, None) => self.fingers.push((touch.id, at)),
        }
        if let Some((before, after)) =
            before.zip(self.pair()).filter(|_| touch.phase == TouchPhase::Moved)
        {
            self.pan += after.0 - before.0;
            self.pinch += (after.1 / before.1).ln();
        }
        let imitations;
        (self.state, imitations) = match (touch.phase, state) {
            (TouchPhase::Started, _) if self.fingers.len() == 1 => {
                (Gesture::Undecided { from: at, since: now }, vec![Point(at)])
            }
            (TouchPhase::Moved, Gesture::Undecided { from, .. }) if from.distance(at) > SLOP => {
                (Gesture::Dragging, vec![Button(Pressed), Point(at)])
            }
            (TouchPhase::Moved, Gesture::Dragging) => (state, vec![Point(at)]),
            (TouchPhase::Moved, _) => (state, vec![]),
            (TouchPhase::Ended, Gesture::Undecided { .. }) => {
                (Gesture::Spent, vec![Button(Pressed), Button(Released)])
            }
            (phase, Gesture::Dragging) => {
                self.cancelled |= phase != TouchPhase::Ended;
                (Gesture::Spent, vec![Button(Released)])
            }
            _ => (Gesture::Spent, vec![]),
        };
        imitations
    }

    /// The middle of two fingers, and how far apart they are.
    fn pair(&self) -> Option<(Vec2, f32)> {
        let &[(_, a), (_, b)] = &self.fingers[..] else { return None };
        Some((a.midpoint(b), a.distance(b).max(1.0)))
    }
}

pub(super) fn translate(
    (mut touches, mut cursor): (ResMut<Messages<TouchInput>>, Local<MessageCursor<TouchInput>>),
    (mut gestures, mut last): (ResMut<Gestures>, ResMut<LastDevice>),
    mut events: MessageWriter<WindowEvent>,
    mut context: Single<&mut EguiContext>,
    mut pacing: ResMut<FramePacing>,
) {
    *gestures = Gestures {
        fingers: std::mem::take(&mut gestures.fingers),
        state: gestures.state,
        ..default()
    };
    let mut on_panels = Vec::new();
    for &touch in cursor.read(&touches) {
        last.0 = Device::Mouse;
        pacing.stir();
        let is_ours = match touch.phase {
            TouchPhase::Started => !is_over_panel(context.get_mut(), touch.position),
            _ => gestures.fingers.iter().any(|&(id, _)| id == touch.id),
        };
        if !is_ours {
            on_panels.push(touch);
            continue;
        }
        let window = touch.window;
        events.write_batch(gestures.follow(&touch, pacing.now).into_iter().map(|it| match it {
            Imitation::Point(position) => CursorMoved { window, position, delta: None }.into(),
            Imitation::Button(state) => {
                MouseButtonInput { button: MouseButton::Left, state, window }.into()
            }
        }));
    }
    touches.clear();
    touches.write_batch(on_panels);
    cursor.clear(&touches);
    if let Gesture::Undecided { since, .. } = gestures.state {
        match (since + LONG_PRESS).checked_sub(pacing.now) {
            Some(wait) => pacing.wake_in(wait),
            None => (gestures.long_pressed, gestures.state) = (true, Gesture::Spent),
        }
    }
}
