//! Keys are known by what they type, so that a label names the key that works on any layout.
//!
//! A key that types one of the characters below takes the code that this character has on a US
//! keyboard. Any other key, such as `Ö` or all of a Cyrillic layout, keeps the code of its position.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{self, *};

#[rustfmt::skip]
const CHARACTERS: [(char, KeyCode); 48] = [
    ('A', KeyA), ('B', KeyB), ('C', KeyC), ('D', KeyD), ('E', KeyE), ('F', KeyF), ('G', KeyG),
    ('H', KeyH), ('I', KeyI), ('J', KeyJ), ('K', KeyK), ('L', KeyL), ('M', KeyM), ('N', KeyN),
    ('O', KeyO), ('P', KeyP), ('Q', KeyQ), ('R', KeyR), ('S', KeyS), ('T', KeyT), ('U', KeyU),
    ('V', KeyV), ('W', KeyW), ('X', KeyX), ('Y', KeyY), ('Z', KeyZ),
    ('0', Digit0), ('1', Digit1), ('2', Digit2), ('3', Digit3), ('4', Digit4),
    ('5', Digit5), ('6', Digit6), ('7', Digit7), ('8', Digit8), ('9', Digit9),
    ('+', Equal), ('=', Equal), ('-', Minus), ('/', Slash), (',', Comma), ('.', Period),
    (';', Semicolon), ('\'', Quote), ('`', Backquote), ('[', BracketLeft), (']', BracketRight),
    ('\\', Backslash),
];

/// The character that a code stands for.
pub(super) fn character(code: KeyCode) -> Option<char> {
    CHARACTERS.iter().find(|&&(_, key)| key == code).map(|&(character, _)| character)
}

/// A key as bindings know it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    pub code: KeyCode,
    /// What the key types, where its code does not say so.
    pub print: Option<char>,
}

impl Keystroke {
    pub fn of(position: KeyCode, logical: &Key) -> Keystroke {
        // The number pad's keys stay apart from their namesakes.
        let is_in_main_block = character(position).is_some() || position == IntlBackslash;
        let typed = match logical {
            Key::Character(text) if is_in_main_block => text.chars().next(),
            _ => None,
        };
        let known = CHARACTERS
            .iter()
            .find(|&&(known, _)| Some(known) == typed.map(|it| it.to_ascii_uppercase()));
        match known {
            Some(&(_, code)) => Keystroke { code, print: None },
            None => Keystroke { code: position, print: typed },
        }
    }
}
