//! The one system that changes the game on the board.

mod applier;
mod mirror;

use std::time::Duration;

use bevy::prelude::*;

use super::event::Changed;
use super::{ActiveGame, Animating, GameCommand, GameEvent, Online, Seats};
use crate::app::platform::FramePacing;
use crate::app::state::Phase;
use applier::Applier;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveGame>()
        .init_resource::<Seats>()
        .init_resource::<Online>()
        .init_resource::<Animating>()
        .add_message::<GameCommand>()
        .add_message::<GameEvent>()
        .add_message::<Changed>()
        .add_systems(Startup, |game: Res<ActiveGame>, mut events: MessageWriter<GameEvent>| {
            events.write(GameEvent::LaidOut(game.layout().clone()));
        })
        .add_systems(Update, apply.in_set(Phase::Apply))
        .add_systems(PostUpdate, wake.after(bevy_egui::EguiPostUpdateSet::EndPass));
}

fn apply(mut commands: ResMut<Messages<GameCommand>>, mut applier: Applier) {
    applier.tick();
    for command in commands.drain() {
        applier.apply(command);
    }
    applier.follow_server();
}

/// Asks for a frame for commands that wait, and for each second of a running clock.
fn wake(
    commands: Res<Messages<GameCommand>>,
    game: Res<ActiveGame>,
    mut pacing: ResMut<FramePacing>,
) {
    if !commands.is_empty() {
        pacing.stay_awake();
    }
    // A mirror's clock stays at zero until the server rules.
    let left = game.live().and_then(|session| session.until_flag(pacing.now));
    if let Some(left) = left.filter(|left| !left.is_zero() || game.remote().is_none()) {
        pacing.wake_in(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(2));
    }
}
