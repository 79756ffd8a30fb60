//! The devices, each with a leafwing input map of its own.

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

use crate::app::state::{Action, MODIFIERS, Settings};

/// A stick counts as pushed beyond the first, and as let go within the second. Drift is far less.
pub(super) const PUSHED: f32 = 0.6;
pub(super) const LET_GO: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .insert_resource(LastDevice(Device::Mouse))
        .init_resource::<Typing>()
        .add_systems(
            PreUpdate,
            (bind, weigh_chords)
                .after(bevy::input::InputSystems)
                .before(InputManagerSystem::Update),
        );
    app.world_mut().spawn(KeyboardAndMouse);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Keyboard,
    Pad(Entity),
}

#[derive(Resource)]
pub struct LastDevice(pub Device);

/// While a text box has the keyboard, its keys are not actions.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

#[derive(Component)]
pub(super) struct KeyboardAndMouse;

/// Gives every device its own input map, so that each pad is told apart.
fn bind(
    mut commands: Commands,
    settings: Res<Settings>,
    devices: Query<
        (Entity, Has<KeyboardAndMouse>, Has<InputMap<Action>>),
        Or<(With<KeyboardAndMouse>, With<Gamepad>)>,
    >,
    gone: Query<Entity, (With<InputMap<Action>>, Without<KeyboardAndMouse>, Without<Gamepad>)>,
) {
    let bindings = &settings.bindings;
    for (entity, is_keyboard, has_map) in &devices {
        if settings.is_changed() || !has_map {
            let map = if is_keyboard { bindings.keyboard_map() } else { bindings.pad_map(entity) };
            commands.entity(entity).insert(map);
        }
    }
    for entity in &gone {
        commands.entity(entity).remove::<(InputMap<Action>, ActionState<Action>)>();
    }
}

/// Leafwing looks for clashes among all bindings in every frame, and only a chord can make one.
fn weigh_chords(keys: Res<ButtonInput<KeyCode>>, mut strategy: ResMut<ClashStrategy>) {
    let is_chord = keys.any_pressed(MODIFIERS.iter().flat_map(ModifierKey::keycodes));
    *strategy = if is_chord { ClashStrategy::PrioritizeLongest } else { ClashStrategy::PressAll };
}
