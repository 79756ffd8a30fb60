//! Which control a gamepad or the arrow keys are on.
//!
//! Controls sign in as they are drawn, and so form rows. Up and down go from row to row, left and
//! right along one, and both wrap. Each screen remembers its own focus.

use std::collections::HashMap;

use bevy_egui::egui::{self, Id, Rect, Response, Sense, Stroke, StrokeKind};

use super::{colour, palette};
use crate::app::state::Action;

#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub rect: Rect,
    /// The part of `rect` that is not scrolled out of sight.
    pub seen: Rect,
    /// It takes left and right for itself.
    #[cfg_attr(not(feature = "harness"), expect(dead_code))]
    pub adjusts: bool,
}

#[derive(Clone, Default)]
struct Focus {
    scope: Option<u64>,
    /// The label and the number of each screen's control in focus. The number serves when the
    /// label changes or goes.
    held: HashMap<u64, (String, usize)>,
    /// The label of a control that takes the focus as soon as it is drawn.
    wanted: Option<String>,
    controls: Vec<Control>,
    press: Option<Action>,
    visible: bool,
    /// The focus has moved since the last frame, so its control is scrolled to.
    moved: bool,
    /// The screen has come to the top in this frame.
    is_back: bool,
}

fn with<T>(ctx: &egui::Context, act: impl FnOnce(&mut Focus) -> T) -> T {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// What happened to a control in this frame.
pub struct ControlResponse {
    pub response: Response,
    pub focused: bool,
    /// Clicked, or confirmed while in focus.
    pub chosen: bool,
    /// Right less left, if it adjusts.
    pub nudge: i32,
}

impl Focus {
    fn hold(&mut self, index: usize) {
        if let Some((scope, control)) = self.scope.zip(self.controls.get(index)) {
            self.held.insert(scope, (control.label.clone(), index));
        }
    }

    fn held(&self) -> Option<&(String, usize)> {
        self.held.get(&self.scope?)
    }

    /// The control in focus among those of this frame.
    fn index(&self) -> Option<usize> {
        let last = self.controls.len().checked_sub(1)?;
        let Some((label, index)) = self.held() else { return Some(0) };
        let namesakes = (0..=last).filter(|&i| self.controls[i].label == *label);
        // What has gone while the player was away is no guide to what they want now.
        let stand_in = if self.is_back { 0 } else { last.min(*index) };
        Some(namesakes.min_by_key(|i| i.abs_diff(*index)).unwrap_or(stand_in))
    }

    fn neighbour(&self, from: usize, (right, up): (i8, i8)) -> usize {
        let indices: Vec<usize> = (0..self.controls.len()).collect();
        let centre = |i: usize| self.controls[i].rect.center();
        let rows: Vec<&[usize]> = indices
            .chunk_by(|&a, &b| {
                (centre(a).y - centre(b).y).abs() < 1.0
                    && self.controls[a].rect.right() <= self.controls[b].rect.left()
            })
            .collect();
        let row = rows.iter().position(|row| row.contains(&from)).unwrap_or(0);
        let round =
            |at: usize, by: i8, count: usize| (at + count).wrapping_add_signed(by.into()) % count;
        if up == 0 {
            return rows[row][round(from - rows[row][0], right, rows[row].len())];
        }
        let offset = |i: &&usize| (centre(**i).x - centre(from).x).abs() as i32;
        rows[round(row, -up, rows.len())].iter().min_by_key(offset).copied().unwrap_or(from)
    }
}

pub(super) fn begin(ctx: &egui::Context, scope: u64, press: Option<Action>, visible: bool) {
    with(ctx, |focus| {
        focus.is_back = focus.scope.replace(scope) != Some(scope);
        if focus.is_back {
            (focus.moved, focus.wanted) = (true, None);
        }
        focus.controls.clear();
        (focus.press, focus.visible) = (press, visible);
    });
}

/// Forgets the focus of the screens that have been closed.
pub(super) fn keep_only(ctx: &egui::Context, is_open: impl Fn(u64) -> bool) {
    with(ctx, |focus| focus.held.retain(|&scope, _| is_open(scope)));
}

/// Moves the focus by this frame's press. True if it is somewhere else than it was drawn.
pub(super) fn end(ctx: &egui::Context) -> bool {
    with(ctx, |focus| {
        let Some(from) = focus.index() else { return false };
        let drawn = focus.held().cloned();
        let step = focus.press.take().and_then(Action::direction);
        focus.hold(step.map_or(from, |step| focus.neighbour(from, step)));
        focus.moved = focus.held() != drawn.as_ref();
        focus.moved
    })
}

/// Gives a control the focus, if this screen has none yet.
pub fn prefer(ctx: &egui::Context, label: &str, index: usize) {
    with(ctx, |focus| {
        focus
            .scope
            .map(|scope| focus.held.entry(scope).or_insert_with(|| (label.to_owned(), index)).1)
    });
}

/// Moves the focus to the control with this label, once it is drawn.
pub fn give(ctx: &egui::Context, label: &str) {
    with(ctx, |focus| focus.wanted = Some(label.to_owned()));
    ctx.request_repaint();
}

/// Takes this frame's left or right press, or its confirm, for a screen with its own use for it.
pub fn take_press(ctx: &egui::Context, wanted: impl Fn(Action) -> bool) -> Option<Action> {
    with(ctx, |focus| focus.press.take_if(|action| wanted(*action)))
}

/// Whether this frame has a press that no control has taken yet.
pub fn has_press(ctx: &egui::Context) -> bool {
    with(ctx, |focus| focus.press.is_some())
}

/// Whether the focus is on the control with this label.
pub fn is_held(ctx: &egui::Context, label: &str) -> bool {
    with(ctx, |focus| focus.held().is_some_and(|(held, _)| held == label))
}

/// Whether the control that was drawn last has the focus or, with a mouse in use, the pointer.
pub fn is_on_last(ui: &egui::Ui) -> bool {
    let last = with(ui.ctx(), |focus| {
        let (index, control) = focus.controls.iter().enumerate().next_back()?;
        Some((control.rect, focus.visible, focus.held() == Some(&(control.label.clone(), index))))
    });
    last.is_some_and(
        |(rect, visible, focused)| if visible { focused } else { ui.rect_contains_pointer(rect) },
    )
}

/// The controls of the last frame, and which of them has the focus.
pub fn controls(ctx: &egui::Context) -> (Vec<Control>, Option<usize>) {
    with(ctx, |focus| (focus.controls.clone(), focus.index()))
}

/// Makes a rectangle a control.
pub fn control(ui: &egui::Ui, rect: Rect, label: &str, adjusts: bool) -> ControlResponse {
    let seen = rect.intersect(ui.clip_rect());
    let (scope, index) = with(ui.ctx(), |focus| (focus.scope, focus.controls.len()));
    // A finger that is drawn over a control scrolls the panel, so it sets a slider by tapping.
    let sense = if adjusts && !super::frames::is_touchscreen(ui.ctx()) {
        Sense::CLICK | Sense::DRAG
    } else {
        Sense::CLICK
    };
    let response = ui.interact(rect, Id::new((scope, index)), sense);
    let clicked = response.clicked_by(egui::PointerButton::Primary);
    let (focused, press, shown, moved) = with(ui.ctx(), |focus| {
        focus.controls.push(Control { label: label.to_owned(), rect, seen, adjusts });
        if focus.wanted.take_if(|wanted| wanted == label).is_some()
            || clicked
            || focus.held().is_none()
        {
            focus.hold(index);
        }
        let focused = focus.held().is_some_and(|(held, at)| *at == index && held == label);
        let is_ours = |action: &mut Action| {
            *action == Action::Confirm || adjusts && matches!(action, Action::Left | Action::Right)
        };
        (
            focused,
            focus.press.take_if(|action| focused && is_ours(action)),
            focus.visible,
            focus.moved,
        )
    });
    if focused && shown {
        let ring = Stroke::new(3.0, colour(palette(ui.ctx()).text));
        ui.painter().rect_stroke(rect.expand(1.5), 9.0, ring, StrokeKind::Outside);
        if moved {
            ui.scroll_to_rect(rect.expand2(egui::vec2(0.0, 44.0)), None);
        }
    }
    if clicked || press.is_some() {
        ui.ctx().request_repaint();
    }
    let nudge = press.and_then(Action::direction).map_or(0, |(right, _)| right.into());
    ControlResponse { response, focused, chosen: clicked || press == Some(Action::Confirm), nudge }
}
