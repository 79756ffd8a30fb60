//! Keys and pad buttons on the board.

use bevy::prelude::*;

use super::MoveInput;
use super::premove::waiting_side;
use crate::app::board::CameraRig;
use crate::app::game::{ActiveGame, Seats};
use crate::app::input::{Device, Press};
use crate::app::state::{Action, Mode, Navigation};

pub(super) fn act(
    mut press: ResMut<Press>,
    mut input: ResMut<MoveInput>,
    mut navigation: ResMut<Navigation>,
    (game, seats, rig): (Res<ActiveGame>, Res<Seats>, Res<CameraRig>),
) {
    let Some((action, device)) = press.0 else { return };
    let input = &mut *input;
    let is_busy = input.chooser.selected().is_some() || input.inspection.is_some();
    if !(game.has_cursor(&navigation) || navigation.at_board() && is_busy) {
        return;
    }
    if let Some(side) = waiting_side(device, &game, &seats) {
        let (cursor, premove) = (&mut input.cursors[side], &mut input.premove);
        match (action, action.direction(), cursor.place.square()) {
            (_, Some(step), _) => {
                cursor.step(step, rig.quarter());
                premove.by = Some((side, device));
            }
            (Action::Confirm, _, Some(square)) => premove.touch(square, (side, device), &game),
            (Action::Back, ..) if premove.squares().next().is_some() => *premove = default(),
            (Action::Back, ..) if device == Device::Keyboard => navigation.toggle_menu(game.mode()),
            (Action::Back, ..) => {}
            _ => return,
        }
        press.0 = None;
        return;
    }
    let on_move = seats.may_move(device, &game);
    match action {
        Action::Back if input.is_dragging() || input.inspection.is_some() => input.cancel(),
        Action::Back if !is_busy && game.mode() != Mode::Play => return,
        Action::Back if !is_busy || !on_move => {
            if device == Device::Keyboard {
                navigation.toggle_menu(game.mode());
            }
        }
        Action::Inspect if on_move => input.inspect(
            input.hovered.filter(|_| device == Device::Keyboard).unwrap_or(input.cursor().place),
            &game,
        ),
        Action::Confirm
        | Action::Back
        | Action::Next
        | Action::Previous
        | Action::Up
        | Action::Down
        | Action::Left
        | Action::Right => match action.direction() {
            _ if !on_move || input.is_dragging() => {}
            Some(step) if input.side != input.turn => {
                input.cursors[input.side].step(step, rig.quarter())
            }
            _ => input.steer((action, device), rig.quarter(), &game),
        },
        _ => return,
    }
    press.0 = None;
}
