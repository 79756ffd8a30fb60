//! Sets egui up, and opens and closes its pass in each frame.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet,
    EguiPreUpdateSet, EguiPrimaryContextPass, EguiRenderOutput, PrimaryEguiContext, egui,
};

use super::{Gui, focus, frames, style, system_text};
use crate::app::board::CameraRig;
use crate::app::game::ActiveGame;
use crate::app::input::{Device, LastDevice, Press, Typing};
use crate::app::platform::{FramePacing, Touchscreen};
use crate::app::state::{Action, Navigation, Screen};

/// How the window is shared between the scene and the panel.
#[derive(Resource)]
pub struct Viewport {
    /// How much of its width and height the panel leaves, from the top left.
    pub uncovered: Vec2,
    /// Nothing is drawn under the panel, and the window is cleared to the panel's colour.
    pub is_cropped: bool,
}

/// The parts of egui's pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Begin,
    /// The panel of the screen on top.
    Screen,
    /// What floats over the board.
    Overlay,
    End,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((drawing_plugin, system_text::plugin)).add_systems(
        EguiPrimaryContextPass,
        (begin.in_set(Pass::Begin), (system_text::pass_on_question, end).in_set(Pass::End)),
    );
}

/// Drawing with no input, which is all that an export needs.
pub fn drawing_plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .insert_resource(Viewport { uncovered: Vec2::ONE, is_cropped: false })
        .configure_sets(
            EguiPrimaryContextPass,
            (Pass::Begin, Pass::Screen, Pass::Overlay, Pass::End).chain(),
        )
        .add_systems(PreStartup, attach)
        .add_systems(
            PostUpdate,
            wait_for_textures
                .after(EguiPostUpdateSet::ProcessOutput)
                .before(EguiPostUpdateSet::PostProcessOutput),
        )
        .add_systems(
            PreUpdate,
            let_egui_sleep
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            EguiPrimaryContextPass,
            ((style::apply, clear_the_stage).in_set(Pass::Begin), fit_the_board.in_set(Pass::End)),
        );
}

fn attach(mut commands: Commands, camera: Single<Entity, With<Camera>>) {
    let mut context = EguiContext::default();
    context.get_mut().set_fonts(super::text::fonts());
    context.get_mut().options_mut(|options| {
        // A second pass would act on each press twice, and a slow frame must not undo a click.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.input_options.max_click_duration = f64::INFINITY;
        options.zoom_with_keyboard = false;
    });
    let settings = EguiContextSettings { capture_pointer_input: false, ..default() };
    commands.entity(*camera).insert((context, PrimaryEguiContext, settings));
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event with a repaint.
fn let_egui_sleep(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *known, now) != now,
        _ => true,
    });
}

/// A new letter or emblem reaches the adapter a frame after it is first drawn.
fn wait_for_textures(output: Single<&EguiRenderOutput>, mut pacing: ResMut<FramePacing>) {
    if !output.textures_delta.is_empty() {
        pacing.stay_awake();
    }
}

fn begin(
    mut gui: Gui,
    mut press: ResMut<Press>,
    navigation: Res<Navigation>,
    device: Res<LastDevice>,
    game: Res<ActiveGame>,
) {
    let board_has_focus = game.has_cursor(&navigation)
        || matches!(navigation.top(), Screen::Placing | Screen::Drawing);
    let is_ours = |&mut (action, _): &mut (Action, Device)| {
        action == Action::Confirm || action.direction().is_some()
    };
    let action = press.0.take_if(is_ours).map(|(action, _)| action);
    focus::keep_only(&gui.ctx(), |scope| navigation.has_scope(scope));
    focus::begin(
        &gui.ctx(),
        navigation.scope(),
        action,
        device.0 != Device::Mouse && !board_has_focus,
    );
}

fn end(
    mut gui: Gui,
    (mut press, mut typing): (ResMut<Press>, ResMut<Typing>),
    (mut navigation, mut pacing): (ResMut<Navigation>, ResMut<FramePacing>),
    mut shown: Local<Option<u64>>,
) {
    let ctx = gui.ctx();
    if press.take(Action::Back).is_some() {
        navigation.back();
    }
    typing.0 = ctx.text_edit_focused();
    if focus::end(&ctx) | (shown.replace(navigation.scope()) != Some(navigation.scope())) {
        pacing.stay_awake();
    }
}

fn clear_the_stage(mut gui: Gui, viewport: Res<Viewport>, touchscreen: Res<Touchscreen>) {
    frames::begin(&gui.ctx(), viewport.is_cropped, touchscreen.0);
}

fn fit_the_board(
    mut gui: Gui,
    (mut viewport, mut rig): (ResMut<Viewport>, ResMut<CameraRig>),
    mut pacing: ResMut<FramePacing>,
) {
    let ctx = gui.ctx();
    let window = ctx.content_rect().size().max(egui::Vec2::splat(1.0));
    let share = |point: egui::Pos2| Vec2::new(point.x / window.x, point.y / window.y);
    let stage = frames::stage_rect(&ctx);
    let free = Some(Rect::from_corners(share(stage.min), share(stage.max)));
    viewport.uncovered = share(frames::free_rect(&ctx).max);
    if std::mem::replace(&mut rig.free, free) != free {
        pacing.stay_awake();
    }
}
