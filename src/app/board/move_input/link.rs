//! Ties the selection to the game and to the figures.

use bevy::prelude::*;

use super::MoveInput;
use super::chooser::Chooser;
use crate::app::board::figures::{Animator, Held};
use crate::app::game::{ActiveGame, GameCommand, Sender};
use crate::app::input::{Device, LastDevice};
use crate::app::state::Mode;
use crate::session::Command;

/// A move was tried that the rules do not allow.
#[derive(Message)]
pub struct MoveRefused;

pub(super) fn send(
    mut input: ResMut<MoveInput>,
    (mut commands, mut refusals): (MessageWriter<GameCommand>, MessageWriter<MoveRefused>),
) {
    if let Some((mv, device)) = input.chosen.take() {
        commands.write(GameCommand::Session(Sender::Device(device, input.turn), Command::Move(mv)));
    }
    refusals.write_batch(std::mem::take(&mut input.is_refused).then_some(MoveRefused));
}

/// Any change to the game drops what was half chosen.
pub(super) fn start_afresh(mut input: ResMut<MoveInput>, game: Res<ActiveGame>) {
    let input = &mut *input;
    input.cancel();
    input.turn = game.position().turn();
    input.chooser = Chooser::new(game.position(), &game.allowed());
    // A choice that has to be made opens by itself.
    if let [spot] = input.chooser.movable()[..]
        && game.position().is_choosing()
        && game.mode() == Mode::Play
        && game.offer().is_none()
    {
        input.chooser.select_part(spot);
        input.cursors[input.turn].settle(&input.chooser);
    }
}

pub(super) fn hold_figures(
    input: Res<MoveInput>,
    mut animator: ResMut<Animator>,
    device: Res<LastDevice>,
) {
    let narrowed = input.chooser.parts().len() == 1 || input.chooser.given() > 1;
    animator.held = input.part().map(|spot| Held {
        spot,
        narrowed,
        dragged_to: input.dragged_to.filter(|_| device.0 == Device::Mouse),
        ghost: input.chooser.destination(),
    });
}
