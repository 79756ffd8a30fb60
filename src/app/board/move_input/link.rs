//! Ties the selection to the game and to the figures.

use bevy::prelude::*;

use super::MoveInput;
use super::chooser::Chooser;
use crate::app::board::figures::{Animator, Held};
use crate::app::game::{ActiveGame, GameCommand, GameEvent, Opened, Sender};
use crate::app::input::{Device, LastDevice};
use crate::app::platform::FramePacing;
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
pub(super) fn start_afresh(
    mut input: ResMut<MoveInput>,
    game: Res<ActiveGame>,
    mut retreats: MessageReader<GameEvent>,
    mut pacing: ResMut<FramePacing>,
) {
    let input = &mut *input;
    input.cancel();
    input.turn = game.position().turn();
    let is_waiting = !game.is_human(input.turn) && game.is_human(!input.turn);
    input.side = if is_waiting { !input.turn } else { input.turn };
    input.chooser = Chooser::new(game.position(), &game.allowed());
    // A choice that has to be made opens by itself.
    if let [spot] = input.chooser.movable()[..]
        && game.position().is_choosing()
        && game.mode() == Mode::Play
        && game.offer().is_none()
    {
        input.chooser.select(spot.place);
    }
    if !game.is_live()
        || game.is_hidden()
        || retreats.read().any(|it| matches!(it, GameEvent::Retreated(_)))
    {
        input.premove = default();
    }
    if input.premove.by.is_some_and(|(side, _)| side == input.turn) {
        input.chosen = std::mem::take(&mut input.premove).play(&mut input.chooser);
        pacing.stay_awake();
    }
    input.cursors[input.turn].settle(&input.chooser);
}

pub(super) fn reset_cursors(_: On<Opened>, mut input: ResMut<MoveInput>) {
    *input = MoveInput { hovered: input.hovered, ..default() };
}

pub(super) fn hold_figures(
    input: Res<MoveInput>,
    mut animator: ResMut<Animator>,
    (device, game): (Res<LastDevice>, Res<ActiveGame>),
) {
    let narrowed = input.chooser.parts().len() == 1 || input.chooser.given() > 1;
    animator.held = input.lifted.or(input.part()).map(|spot| Held {
        spot,
        narrowed,
        dragged_to: input.dragged_to.filter(|_| device.0 == Device::Mouse),
    });
    animator.ghosts = input.ghosts(&game, device.0);
}
