//! Which device plays which side.

use bevy::prelude::*;

use super::ActiveGame;
use crate::app::input::Device;
use crate::app::state::Mode;
use crate::record::{Player, Record, label};
use crate::rules::{ByColor, Color};

/// How the keyboard and mouse are named in a record. Any other name is a pad's.
const KEYBOARD_AND_MOUSE: &str = "mouse and keyboard";

#[derive(Clone, Debug, PartialEq)]
pub enum Holder {
    KeyboardAndMouse,
    /// The entity is missing while the pad is.
    Pad {
        entity: Option<Entity>,
        name: String,
    },
}

impl Holder {
    pub fn of(device: Device, names: &Query<(Entity, &Name), With<Gamepad>>) -> Holder {
        match device {
            Device::Mouse | Device::Keyboard => Holder::KeyboardAndMouse,
            Device::Pad(pad) => {
                let name = names.get(pad).map_or("Gamepad", |(_, name)| name.as_str());
                Holder::Pad { entity: Some(pad), name: name.to_owned() }
            }
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Holder::KeyboardAndMouse => KEYBOARD_AND_MOUSE,
            Holder::Pad { name, .. } => name,
        }
    }

    pub fn pad(&self) -> Option<Entity> {
        if let Holder::Pad { entity, .. } = *self { entity } else { None }
    }

    fn is(&self, device: Device) -> bool {
        match device {
            Device::Mouse | Device::Keyboard => *self == Holder::KeyboardAndMouse,
            Device::Pad(pad) => self.pad() == Some(pad),
        }
    }
}

#[derive(Resource, Clone, Default)]
pub struct Seats {
    /// A side with no holder is played by any device.
    pub holders: ByColor<Option<Holder>>,
}

impl Seats {
    /// The seats of a stored game. Its pads take their places as they are found.
    pub fn of(record: &Record) -> Seats {
        let holder = |name: &String| {
            if name == KEYBOARD_AND_MOUSE {
                Holder::KeyboardAndMouse
            } else {
                Holder::Pad { entity: None, name: name.clone() }
            }
        };
        Seats { holders: ByColor::from_fn(|color| record.seats[color].device.as_ref().map(holder)) }
    }

    pub fn write_to(&self, record: &mut Record) {
        for color in Color::ALL {
            record.seats[color].device =
                self.holders[color].as_ref().map(|holder| holder.name().to_owned());
        }
    }

    /// The side that is this device's alone.
    pub fn side_of(&self, device: Device) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.holders[color].as_ref().is_some_and(|holder| holder.is(device)))
    }

    pub fn may_play(&self, device: Device, color: Color) -> bool {
        self.holders[color].is_none() || self.side_of(device) == Some(color)
    }

    pub fn may_move(&self, device: Device, game: &ActiveGame) -> bool {
        game.mode() != Mode::Play || self.may_play(device, game.turn())
    }

    /// A side whose pad is not there.
    pub fn missing(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| matches!(self.holders[color], Some(Holder::Pad { entity: None, .. })))
    }
}

/// What a side is called on the screen.
pub fn player_name(record: &Record, color: Color) -> String {
    let seat = &record.seats[color];
    match seat.player {
        _ if !seat.name.is_empty() => label(&seat.name, 40),
        Player::Human => color.to_string(),
        Player::Level(level) => format!("Level {level}"),
    }
}
