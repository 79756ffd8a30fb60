//! Actions become at most one press a frame, with repeats for a direction that is held.

use std::time::Duration;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::device::{KeyboardAndMouse, LET_GO, PUSHED};
use super::{Device, InputQueue, LastDevice, Typing};
use crate::app::platform::FramePacing;
use crate::app::state::Action;

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const REPEAT: Duration = Duration::from_millis(110);

/// The press of this frame. Whoever acts on it takes it.
#[derive(Resource, Default)]
pub struct Press(pub Option<(Action, Device)>);

impl Press {
    pub fn take(&mut self, action: Action) -> Option<Device> {
        self.0.take_if(|(pressed, _)| *pressed == action).map(|(_, device)| device)
    }
}

/// A device's repeating direction.
#[derive(Component, Default)]
pub(super) struct Repeater {
    stick: Option<Action>,
    repeating: Option<(Action, Duration)>,
}

pub(super) fn add_repeater(added: On<Add, InputMap<Action>>, mut commands: Commands) {
    commands.entity(added.entity).insert(Repeater::default());
}

impl Repeater {
    /// The direction that the stick is pushed in, which lasts until it is nearly let go.
    fn stick_direction(&self, stick: Vec2) -> Option<Action> {
        let along = |action: &Action| {
            action.direction().map_or(0.0, |(x, y)| stick.dot(Vec2::new(x.into(), y.into())))
        };
        let strongest = Action::DIRECTIONS.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
        self.stick
            .filter(|held| along(held) > LET_GO)
            .or(strongest.filter(|action| along(action) > PUSHED))
    }

    /// What the device pressed in this frame, or what it has held for long enough to repeat.
    fn press(&mut self, state: &ActionState<Action>, pacing: &mut FramePacing) -> Option<Action> {
        let stick = self.stick_direction(state.axis_pair(&Action::Stick));
        let pushed = stick.filter(|_| stick != self.stick);
        self.stick = stick;
        if let Some(action) =
            Action::PRESSES.into_iter().find(|action| state.just_pressed(action)).or(pushed)
        {
            self.repeating = action.repeats().then_some((action, FIRST_REPEAT));
            pacing.wake_in(FIRST_REPEAT);
            return Some(action);
        }
        self.repeating =
            self.repeating.filter(|(action, _)| state.pressed(action) || stick == Some(*action));
        let (action, wait) = self.repeating.as_mut()?;
        *wait = wait.saturating_sub(pacing.elapsed);
        let due = wait.is_zero();
        if due {
            *wait = REPEAT;
        }
        pacing.wake_in(*wait);
        due.then_some(*action)
    }
}

pub(super) fn read(
    mut repeaters: Query<(Entity, &mut Repeater, &ActionState<Action>, Has<KeyboardAndMouse>)>,
    (mut press, mut last, mut pacing): (ResMut<Press>, ResMut<LastDevice>, ResMut<FramePacing>),
    (typing, queue): (Res<Typing>, Res<InputQueue>),
    mut waiting: Local<std::collections::VecDeque<(Action, Device)>>,
) {
    for (entity, mut repeater, state, is_keyboard) in &mut repeaters {
        let before = repeater.repeating.map(|(action, _)| action);
        let Some(action) = repeater.press(state, &mut pacing) else { continue };
        // A key whose release is still in the queue only seems to be held.
        let is_false_repeat =
            before == Some(action) && !queue.is_empty() && !state.just_pressed(&action);
        if !(is_false_repeat || is_keyboard && typing.0) {
            waiting.push_back((
                action,
                if is_keyboard { Device::Keyboard } else { Device::Pad(entity) },
            ));
        }
    }
    press.0 = waiting.pop_front();
    if let Some((_, device)) = press.0 {
        last.0 = device;
        pacing.stay_awake();
    }
}
