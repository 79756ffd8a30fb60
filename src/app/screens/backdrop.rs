//! What the board shows behind the menus, and how the camera frames it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::game_setup::GameSetup;
use crate::app::board::{CameraRig, Shot};
use crate::app::game::{Animating, GameCommand};
use crate::app::platform::FramePacing;
use crate::app::state::{Navigation, Phase, Screen, Settings};
use crate::learn::{Parade, parade};
use crate::rules::describe::Beat;
use crate::rules::{AnyPosition, Spec};

const BETWEEN_ACTS: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .init_resource::<Preview>()
        .add_systems(Update, (choose.in_set(Phase::Decide), perform.in_set(Phase::Scene)))
        .add_systems(Update, frame.in_set(Phase::React).run_if(resource_changed::<Navigation>));
}

/// The game of the library that is pointed at, and the text of its last position.
#[derive(Resource, Default, PartialEq)]
pub struct Preview(pub Option<(Spec, String)>);

#[derive(Default, PartialEq)]
enum Scene {
    #[default]
    Game,
    Parade,
    Position(Spec, Option<String>),
}

#[derive(Resource, Default)]
struct Backdrop {
    scene: Scene,
    /// What is left of the parade. After that the title rests.
    acts: VecDeque<Vec<Beat>>,
    due: Option<Duration>,
}

/// This also clears a game away once its screens are closed.
fn choose(
    mut backdrop: ResMut<Backdrop>,
    (navigation, setup, preview): (Res<Navigation>, Res<GameSetup>, Res<Preview>),
    mut commands: MessageWriter<GameCommand>,
) {
    let scene = match &preview.0 {
        _ if navigation.has_game() => Scene::Game,
        _ if navigation.has(Screen::NewGame) => {
            Scene::Position(setup.spec().clone(), Some(setup.spec().game().showcase.to_owned()))
        }
        _ if !navigation.has(Screen::Library) => Scene::Parade,
        Some((spec, position)) => Scene::Position(spec.clone(), Some(position.clone())),
        None => Scene::Position(Spec::default(), None),
    };
    if scene == backdrop.scene {
        return;
    }
    *backdrop = Backdrop { scene, ..default() };
    let show = |spec: &Spec, text: Option<&str>| {
        // The pieces on show may not go with every option.
        let position = AnyPosition::new(spec, text)
            .or_else(|_| AnyPosition::new(&Spec::of(spec.game()), text));
        GameCommand::Show(
            spec.clone(),
            position.unwrap_or_else(|_| AnyPosition::start(&Spec::of(spec.game()))),
        )
    };
    match &backdrop.scene {
        Scene::Game => {}
        Scene::Position(spec, text) => drop(commands.write(show(spec, text.as_deref()))),
        Scene::Parade => {
            let Parade { layout, acts } = parade();
            commands.write_batch([show(&Spec::default(), None), GameCommand::LayOut(layout)]);
            backdrop.acts = acts.into();
        }
    }
}

fn perform(
    (mut backdrop, mut pacing): (ResMut<Backdrop>, ResMut<FramePacing>),
    (navigation, animating, settings): (Res<Navigation>, Res<Animating>, Res<Settings>),
    mut commands: MessageWriter<GameCommand>,
) {
    if backdrop.acts.is_empty()
        || animating.0
        || settings.speed == 0
        || navigation.top() != Screen::Title
    {
        return;
    }
    let wait = backdrop.due.get_or_insert(pacing.now + BETWEEN_ACTS).saturating_sub(pacing.now);
    if wait.is_zero() {
        backdrop.due = None;
        commands.write_batch(backdrop.acts.pop_front().map(GameCommand::Perform));
    } else {
        pacing.wake_in(wait);
    }
}

fn frame(navigation: Res<Navigation>, mut rig: ResMut<CameraRig>) {
    rig.shot = match () {
        () if navigation.has_game() || navigation.has(Screen::Library) => Shot::Seat,
        () if navigation.has(Screen::NewGame) => Shot::Showcase,
        () => Shot::Title,
    };
}
