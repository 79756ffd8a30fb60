//! The mouse, as the board and the camera need it.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use leafwing_input_manager::prelude::*;

use super::device::KeyboardAndMouse;
use super::{Device, LastDevice};
use crate::app::state::Action;

/// A right click that moves further than this, in pixels, orbits instead.
const CLICK: f32 = 6.0;

#[derive(Resource, Default)]
pub struct Mouse {
    pub position: Option<Vec2>,
    pub over_panel: bool,
    pub pressed: bool,
    pub released: bool,
    pub right_clicked: bool,
    /// How far it moved in this frame with the right button held.
    pub right_drag: Vec2,
    /// In notches.
    pub wheel: f32,
    /// How far it has moved since the right button went down over the board.
    right_travel: Option<f32>,
}

pub(super) fn is_over_panel(context: &egui::Context, at: Vec2) -> bool {
    let layer = context.layer_id_at(egui::pos2(at.x, at.y) / context.zoom_factor());
    layer.is_some_and(|layer| layer.order != egui::Order::Background)
}

pub(super) fn read(
    mut mouse: ResMut<Mouse>,
    mut last: ResMut<LastDevice>,
    state: Single<&ActionState<Action>, With<KeyboardAndMouse>>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    mut context: Single<&mut EguiContext>,
    scroll: Res<AccumulatedMouseScroll>,
) {
    let location =
        pointers.iter().find(|(id, _)| id.is_mouse()).and_then(|(_, pointer)| pointer.location());
    let position = location.map(|location| location.position);
    let moved = position.zip(mouse.position).map_or(Vec2::ZERO, |(now, before)| now - before);

    mouse.position = position;
    mouse.over_panel = position.is_some_and(|at| is_over_panel(context.get_mut(), at));
    mouse.pressed = state.just_pressed(&Action::Point);
    mouse.released = state.just_released(&Action::Point);
    let notch = if scroll.unit == MouseScrollUnit::Line { 1.0 } else { 50.0 };
    mouse.wheel = if mouse.over_panel { 0.0 } else { state.value(&Action::Wheel) / notch };

    mouse.right_travel = mouse.right_travel.map(|travel| travel + moved.length());
    mouse.right_drag =
        if mouse.right_travel.is_some_and(|travel| travel > CLICK) { moved } else { Vec2::ZERO };
    mouse.right_clicked = state.just_released(&Action::Look)
        && mouse.right_travel.take().is_some_and(|travel| travel <= CLICK);
    if state.just_pressed(&Action::Look) {
        mouse.right_travel = Some(0.0);
    }
    if mouse.pressed || moved.length() > 1.0 {
        last.0 = Device::Mouse;
    }
}
