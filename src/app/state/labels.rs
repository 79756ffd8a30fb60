//! What is printed on keys and buttons.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::keys::character;
use super::{Binding, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brand {
    Xbox,
    PlayStation,
    Nintendo,
}

impl Brand {
    pub const ALL: [Brand; 3] = [Brand::Xbox, Brand::PlayStation, Brand::Nintendo];

    pub fn name(self) -> &'static str {
        ["Xbox", "PlayStation", "Nintendo"][self as usize]
    }

    /// Goes by the maker's USB id. Most other makers print the Xbox letters.
    pub fn of(pad: &Gamepad) -> Brand {
        match pad.vendor_id() {
            Some(0x054c) => Brand::PlayStation,
            Some(0x057e) => Brand::Nintendo,
            _ => Brand::Xbox,
        }
    }
}

impl Binding {
    pub fn label(self, brand: Brand) -> String {
        match self {
            Binding::Key(key) => key_label(key),
            Binding::Button(GamepadButton::DPadUp) => "D-pad Up".into(),
            Binding::Button(GamepadButton::DPadDown) => "D-pad Down".into(),
            Binding::Button(GamepadButton::DPadLeft) => "D-pad Left".into(),
            Binding::Button(GamepadButton::DPadRight) => "D-pad Right".into(),
            Binding::Button(button) => match printed(button) {
                Some(labels) => labels[brand as usize].to_owned(),
                None => format!("{button:?}"),
            },
        }
    }
}

fn key_label(Keystroke { code, print }: Keystroke) -> String {
    match (print.or(character(code)), code) {
        (Some('ß'), _) => "ß".into(),
        (Some(character), _) => character.to_uppercase().collect(),
        (None, KeyCode::Escape) => "Esc".into(),
        (None, KeyCode::ArrowUp) => "Up".into(),
        (None, KeyCode::ArrowDown) => "Down".into(),
        (None, KeyCode::ArrowLeft) => "Left".into(),
        (None, KeyCode::ArrowRight) => "Right".into(),
        (None, _) => format!("{code:?}"),
    }
}

/// In the order of [`Brand`].
fn printed(button: GamepadButton) -> Option<[&'static str; 3]> {
    Some(match button {
        GamepadButton::South => ["A", "Cross", "B"],
        GamepadButton::East => ["B", "Circle", "A"],
        GamepadButton::West => ["X", "Square", "Y"],
        GamepadButton::North => ["Y", "Triangle", "X"],
        GamepadButton::LeftTrigger => ["LB", "L1", "L"],
        GamepadButton::RightTrigger => ["RB", "R1", "R"],
        GamepadButton::LeftTrigger2 => ["LT", "L2", "ZL"],
        GamepadButton::RightTrigger2 => ["RT", "R2", "ZR"],
        GamepadButton::LeftThumb => ["LS", "L3", "L stick"],
        GamepadButton::RightThumb => ["RS", "R3", "R stick"],
        GamepadButton::Select => ["View", "Share", "-"],
        GamepadButton::Start => ["Menu", "Options", "+"],
        _ => return None,
    })
}
