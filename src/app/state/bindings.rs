//! Which key and which button each action has.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Keystroke};

/// With either of these, C copies and V pastes.
pub const MODIFIERS: [ModifierKey; 2] = [ModifierKey::Control, ModifierKey::Super];

/// Sticks rest somewhere within this.
const DRIFT: f32 = 0.3;

const DEFAULTS: [(Action, KeyCode, Option<GamepadButton>); 19] = [
    (Action::Confirm, KeyCode::Enter, Some(GamepadButton::South)),
    (Action::Back, KeyCode::Escape, Some(GamepadButton::East)),
    (Action::Menu, KeyCode::KeyM, Some(GamepadButton::Start)),
    (Action::Up, KeyCode::ArrowUp, Some(GamepadButton::DPadUp)),
    (Action::Down, KeyCode::ArrowDown, Some(GamepadButton::DPadDown)),
    (Action::Left, KeyCode::ArrowLeft, Some(GamepadButton::DPadLeft)),
    (Action::Right, KeyCode::ArrowRight, Some(GamepadButton::DPadRight)),
    (Action::Previous, KeyCode::KeyQ, Some(GamepadButton::LeftTrigger)),
    (Action::Next, KeyCode::KeyE, Some(GamepadButton::RightTrigger)),
    (Action::Inspect, KeyCode::KeyI, Some(GamepadButton::North)),
    (Action::Undo, KeyCode::KeyZ, Some(GamepadButton::West)),
    (Action::Redo, KeyCode::KeyY, None),
    (Action::Hint, KeyCode::KeyH, None),
    (Action::Rules, KeyCode::KeyR, Some(GamepadButton::Select)),
    (Action::Flip, KeyCode::KeyF, Some(GamepadButton::LeftThumb)),
    (Action::TopView, KeyCode::KeyT, Some(GamepadButton::RightThumb)),
    (Action::ZoomIn, KeyCode::Equal, Some(GamepadButton::RightTrigger2)),
    (Action::ZoomOut, KeyCode::Minus, Some(GamepadButton::LeftTrigger2)),
    (Action::TypeMove, KeyCode::Slash, None),
];

const ORBIT_KEYS: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Key(Keystroke),
    Button(GamepadButton),
}

/// No two actions share a key or a button, and the essential ones always have both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<Action, KeyCode>,
    buttons: BTreeMap<Action, GamepadButton>,
    /// What the bound keys type, where their codes do not say so.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    prints: BTreeMap<KeyCode, char>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings {
            keys: DEFAULTS.iter().map(|&(action, key, _)| (action, key)).collect(),
            buttons: DEFAULTS
                .iter()
                .filter_map(|&(action, _, button)| Some((action, button?)))
                .collect(),
            prints: BTreeMap::new(),
        }
    }
}

/// Gives `action` an input. An action that had it gets this one's old input in exchange.
fn swap_in<T: Copy + PartialEq>(
    map: &mut BTreeMap<Action, T>,
    action: Action,
    input: T,
) -> Result<Option<Action>, Action> {
    let rival = map
        .iter()
        .find(|&(&other, &bound)| other != action && bound == input)
        .map(|(&other, _)| other);
    match (rival, map.get(&action).copied()) {
        (Some(rival), None) if rival.is_essential() => return Err(rival),
        (Some(rival), None) => drop(map.remove(&rival)),
        (Some(rival), Some(old)) => drop(map.insert(rival, old)),
        (None, _) => {}
    }
    map.insert(action, input);
    Ok(rival)
}

fn is_sound<T: PartialEq>(map: &BTreeMap<Action, T>) -> bool {
    let is_shared = |input: &T| map.values().filter(|&other| other == input).count() > 1;
    Bindings::actions().all(|action| map.contains_key(&action) || !action.is_essential())
        && map.iter().all(|(action, input)| {
            Bindings::actions().any(|known| known == *action) && !is_shared(input)
        })
}

impl Bindings {
    /// The actions that can be rebound.
    pub fn actions() -> impl Iterator<Item = Action> {
        DEFAULTS.iter().map(|&(action, ..)| action)
    }

    pub fn key(&self, action: Action) -> Option<Keystroke> {
        let code = *self.keys.get(&action)?;
        Some(Keystroke { code, print: self.prints.get(&code).copied() })
    }

    pub fn button(&self, action: Action) -> Option<GamepadButton> {
        self.buttons.get(&action).copied()
    }

    /// Gives the action whose binding changed to make room, or as an error the essential action
    /// that would have been left with none.
    pub fn bind(&mut self, action: Action, binding: Binding) -> Result<Option<Action>, Action> {
        match binding {
            Binding::Key(Keystroke { code, print }) => {
                let rival = swap_in(&mut self.keys, action, code)?;
                self.prints
                    .retain(|&key, _| key != code && self.keys.values().any(|&bound| bound == key));
                self.prints.extend(print.map(|print| (code, print)));
                Ok(rival)
            }
            Binding::Button(button) => swap_in(&mut self.buttons, action, button),
        }
    }

    /// Puts right a file that was edited by hand.
    pub fn repair(&mut self) {
        if !is_sound(&self.keys) {
            (self.keys, self.prints) = (Bindings::default().keys, BTreeMap::new());
        }
        if !is_sound(&self.buttons) {
            self.buttons = Bindings::default().buttons;
        }
    }

    pub fn keyboard_map(&self) -> InputMap<Action> {
        let mut map = InputMap::new(self.keys.iter().map(|(&action, &key)| (action, key)))
            .with(Action::Point, MouseButton::Left)
            .with(Action::Look, MouseButton::Right)
            .with_axis(Action::Wheel, MouseScrollAxis::Y);
        for modifier in MODIFIERS {
            map.insert(Action::Copy, modifier.with(KeyCode::KeyC));
            map.insert(Action::Paste, modifier.with(KeyCode::KeyV));
        }
        if !self.keys.values().any(|key| ORBIT_KEYS.contains(key)) {
            map.insert_dual_axis(Action::Orbit, VirtualDPad::wasd());
        }
        map
    }

    pub fn pad_map(&self, pad: Entity) -> InputMap<Action> {
        InputMap::new(self.buttons.iter().map(|(&action, &button)| (action, button)))
            .with_dual_axis(Action::Stick, GamepadStick::LEFT)
            .with_dual_axis(Action::Orbit, GamepadStick::RIGHT.with_circle_deadzone(DRIFT))
            .with_gamepad(pad)
    }
}
