//! What the board shows behind the menus, and how the camera frames it.

use bevy::prelude::*;

use super::game_setup::GameSetup;
use crate::app::board::{CameraRig, Shot};
use crate::app::game::GameCommand;
use crate::app::state::{Navigation, Phase, Screen};
use crate::rules::{AnyPosition, Spec};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Navigation>.or_else(resource_changed::<GameSetup>);
    app.add_systems(Update, show.in_set(Phase::Decide).run_if(is_stale))
        .add_systems(Update, frame.in_set(Phase::React).run_if(resource_changed::<Navigation>));
}

/// This also clears a game away once its screens are closed.
fn show(
    navigation: Res<Navigation>,
    setup: Res<GameSetup>,
    mut commands: MessageWriter<GameCommand>,
) {
    if navigation.has_game() {
        return;
    }
    let (spec, text) = match navigation.has(Screen::NewGame) {
        true => (setup.spec().clone(), Some(setup.spec().game().showcase)),
        false => (Spec::default(), None),
    };
    // The pieces on show may not go with every option.
    let position =
        AnyPosition::new(&spec, text).or_else(|_| AnyPosition::new(&Spec::of(spec.game()), text));
    commands.write_batch(position.map(|position| GameCommand::Show(spec, position)));
}

fn frame(navigation: Res<Navigation>, mut rig: ResMut<CameraRig>) {
    rig.shot = match () {
        () if navigation.has_game() => Shot::Seat,
        () if navigation.has(Screen::NewGame) => Shot::Showcase,
        () => Shot::Title,
    };
}
