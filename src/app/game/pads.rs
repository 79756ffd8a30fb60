//! Follows the pads that hold seats as they drop out and come back.

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::prelude::*;

use super::{ActiveGame, GameCommand, Holder, Seats, Sender};
use crate::app::input::{Device, LastDevice, Press};
use crate::app::state::{Navigation, Notices, Phase, Screen};
use crate::session::Command;

pub(super) fn plugin(app: &mut App) {
    let follow = (pause_for_lost_pad, fill_empty_seat).chain();
    app.add_systems(Update, follow.after(Phase::Actions).before(Phase::MoveInput));
}

fn pause_for_lost_pad(
    mut connections: MessageReader<GamepadConnectionEvent>,
    (mut seats, mut navigation, mut notices): (ResMut<Seats>, ResMut<Navigation>, ResMut<Notices>),
    (mut last, game): (ResMut<LastDevice>, Res<ActiveGame>),
) {
    for event in
        connections.read().filter(|event| event.connection == GamepadConnection::Disconnected)
    {
        let device = Device::Pad(event.gamepad);
        let side = seats.side_of(device);
        if let Some(Holder::Pad { entity, .. }) =
            side.and_then(|color| seats.holders[color].as_mut())
        {
            *entity = None;
        }
        if (side.is_some() || last.0 == device) && game.is_live() && game.remote().is_none() {
            notices.warn("A gamepad has dropped out, so the game is paused.");
            if !navigation.has(Screen::Pause) {
                navigation.push(Screen::Pause);
            }
        }
        if last.0 == device {
            last.0 = Device::Mouse;
        }
    }
}

/// A seat goes back to a free pad of the same name, or to any free pad that is pressed.
fn fill_empty_seat(
    (mut seats, mut press, game): (ResMut<Seats>, ResMut<Press>, Res<ActiveGame>),
    pads: Query<(Entity, &Name), With<Gamepad>>,
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(color) = seats.missing() else { return };
    let is_free = |pad: Entity| seats.side_of(Device::Pad(pad)).is_none();
    let wanted = seats.holders[color].as_ref().map(Holder::name);
    let namesake = pads
        .iter()
        .filter(|&(pad, name)| is_free(pad) && Some(name.as_str()) == wanted)
        .map(|(pad, _)| pad)
        .min_by_key(|pad| pad.index_u32());
    let mut pressed = || {
        press
            .0
            .take_if(|&mut (_, device)| matches!(device, Device::Pad(pad) if is_free(pad)))
            .map(|(_, device)| device)
    };
    if let Some(device) = namesake.map(Device::Pad).or_else(|| game.is_live().then(&mut pressed)?) {
        let holder = Holder::of(device, &pads);
        if game.is_live() {
            commands.write(GameCommand::Session(
                Sender::Side(color),
                Command::Sit(Some(holder.name().to_owned())),
            ));
        }
        seats.holders[color] = Some(holder);
    }
}
