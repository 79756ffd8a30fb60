//! The controls that every panel is made of.

use bevy_egui::egui::{
    self, Align2, Color32, Rect, RichText, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::focus::{self, ControlResponse};
use super::text::{BODY, SMALL, bold, plain, write};
use super::{colour, frames, icon, palette, system_text};
use crate::app::platform::AskText;
use crate::rules::Color;

pub const HEIGHT: f32 = 40.0;
/// The most letters that a box takes.
pub const LONGEST_TEXT: usize = 20_000;

pub type Emblem = (&'static str, Option<Color>);

/// How a control stands out. The focus is a ring round it, whichever of these it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Stress {
    Plain,
    /// It is the one that is chosen: outlined, with bright letters.
    Selected,
    /// It is what most people want: filled.
    Main,
}

impl From<bool> for Stress {
    fn from(is_selected: bool) -> Stress {
        if is_selected { Stress::Selected } else { Stress::Plain }
    }
}

/// A line of controls, with the gap under it.
pub fn row_height(ctx: &egui::Context) -> f32 {
    frames::touchable(ctx, HEIGHT) + 6.0
}

/// Room for a control, which on a touchscreen may be higher than was asked.
pub fn control_line(ui: &mut Ui, height: f32) -> Rect {
    line(ui, frames::touchable(ui.ctx(), height))
}

/// The same for controls side by side.
pub fn control_cells(ui: &mut Ui, count: usize, height: f32) -> Vec<Rect> {
    cells(ui, count, frames::touchable(ui.ctx(), height))
}

/// Room for one line.
pub fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// Paints the ground of a control, and gives the colour to write on it in.
pub fn ground(ui: &Ui, rect: Rect, stress: Stress) -> Color32 {
    let (colours, hovered) = (palette(ui.ctx()), ui.rect_contains_pointer(rect));
    let (fill, ink) = match stress {
        Stress::Main if hovered => (colours.accent.mix(colours.text, 0.3), colours.on_accent),
        Stress::Main => (colours.accent, colours.on_accent),
        Stress::Selected => (colours.hovered, colours.accent),
        Stress::Plain if hovered => (colours.hovered, colours.text),
        Stress::Plain => (colours.raised, colours.text),
    };
    let edge =
        if stress == Stress::Selected { Stroke::new(1.5, colour(ink)) } else { Stroke::NONE };
    ui.painter().rect(rect, 8.0, colour(fill), edge, StrokeKind::Inside);
    colour(ink)
}

pub fn button_at(ui: &Ui, rect: Rect, label: &str, stress: Stress) -> bool {
    let font = if stress == Stress::Main { bold(22.0) } else { plain(BODY) };
    write(ui, rect.shrink(3.0), Align2::CENTER_CENTER, label, font, ground(ui, rect, stress));
    focus::control(ui, rect, label, false).chosen
}

pub fn button(ui: &mut Ui, label: &str) -> bool {
    let rect = control_line(ui, HEIGHT);
    button_at(ui, rect, label, Stress::Plain)
}

/// The button that most people want.
pub fn main_button(ui: &mut Ui, label: &str) -> bool {
    let rect = control_line(ui, 46.0);
    button_at(ui, rect, label, Stress::Main)
}

/// A button that shows an icon, and its name while it is pointed at.
pub fn icon_at(ui: &Ui, rect: Rect, icon: &str, label: &str, name: &str) -> bool {
    write(ui, rect, Align2::CENTER_CENTER, icon, plain(24.0), ground(ui, rect, Stress::Plain));
    let chosen = focus::control(ui, rect, label, false).chosen;
    if focus::is_on_last(ui) {
        let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, ui.id()));
        let colours = palette(ui.ctx());
        let galley =
            painter.layout_no_wrap(name.to_owned(), plain(SMALL), colour(colours.background));
        let tip = Align2::CENTER_BOTTOM
            .anchor_size(rect.center_top() - vec2(0.0, 7.0), galley.size() + vec2(14.0, 4.0));
        let tip = tip.translate(vec2(
            (ui.max_rect().right() - tip.right()).min(0.0)
                + (ui.max_rect().left() - tip.left()).max(0.0),
            0.0,
        ));
        painter.rect_filled(tip, 6.0, colour(colours.text));
        painter.galley(tip.min + vec2(7.0, 2.0), galley, colour(colours.background));
    }
    chosen
}

/// A line divided into equal parts.
pub fn cells(ui: &mut Ui, count: usize, height: f32) -> Vec<Rect> {
    let (rect, gap) = (line(ui, height), ui.spacing().item_spacing.x);
    let step = (rect.width() + gap) / count as f32;
    (0..count)
        .map(|i| {
            Rect::from_min_size(rect.min + vec2(step * i as f32, 0.0), vec2(step - gap, height))
        })
        .collect()
}

/// Buttons side by side. Gives the value of the one that was chosen.
pub fn row<T: Copy>(ui: &mut Ui, buttons: &[(&str, T)]) -> Option<T> {
    stressed_row(ui, buttons, |_| Stress::Plain)
}

/// The same, each with the stress that its place in the row gives.
pub fn stressed_row<T: Copy>(
    ui: &mut Ui,
    buttons: &[(&str, T)],
    stress: impl Fn(usize) -> Stress,
) -> Option<T> {
    let mut chosen = None;
    for (i, (rect, &(label, value))) in
        control_cells(ui, buttons.len(), HEIGHT).into_iter().zip(buttons).enumerate()
    {
        if button_at(ui, rect, label, stress(i)) {
            chosen = Some(value);
        }
    }
    chosen
}

/// Two buttons side by side, of which one is on.
pub fn tabs(ui: &mut Ui, labels: [&str; 2], is_second: &mut bool) {
    let chosen = stressed_row(ui, &[(labels[0], false), (labels[1], true)], |i| {
        (i == usize::from(*is_second)).into()
    });
    *is_second = chosen.unwrap_or(*is_second);
}

/// Icons side by side, each with its name. Gives the value of the one that was chosen.
pub fn icon_row<T: Copy>(ui: &mut Ui, buttons: &[(&str, &str, T)]) -> Option<T> {
    let mut chosen = None;
    for (rect, &(icon, label, value)) in
        control_cells(ui, buttons.len(), HEIGHT).into_iter().zip(buttons)
    {
        if icon_at(ui, rect, icon, label, label) {
            chosen = Some(value);
        }
    }
    chosen
}

/// An entry of a list, with any emblems before it and an optional second line under it.
pub fn entry(
    ui: &mut Ui,
    label: &str,
    detail: &str,
    emblems: &[Emblem],
    selected: bool,
) -> ControlResponse {
    let rect = control_line(ui, if detail.is_empty() { HEIGHT } else { 58.0 });
    entry_face(ui, rect, label, detail, emblems, selected);
    focus::control(ui, rect, label, false)
}

pub fn entry_face(
    ui: &Ui,
    rect: Rect,
    label: &str,
    detail: &str,
    emblems: &[Emblem],
    selected: bool,
) {
    let ink = ground(ui, rect, selected.into());
    let mut text = rect.shrink2(vec2(10.0, 4.0));
    let size = (rect.height() - 8.0).clamp(8.0, 44.0);
    // Several overlap, within the room of two.
    let step = 0.7 * size / (emblems.len().max(2) - 1) as f32;
    for (i, &(shape, owner)) in emblems.iter().enumerate() {
        let middle = pos2(rect.left() + 4.0 + size / 2.0 + step * i as f32, rect.center().y);
        super::emblem(ui, Rect::from_center_size(middle, vec2(size, size)), shape, owner);
        text.min.x = middle.x + size / 2.0 + 4.0;
    }
    if detail.is_empty() {
        write(ui, text, Align2::LEFT_CENTER, label, plain(BODY), ink);
    } else {
        write(ui, text, Align2::LEFT_TOP, label, bold(BODY), ink);
        write(
            ui,
            text,
            Align2::LEFT_BOTTOM,
            detail,
            plain(SMALL),
            colour(palette(ui.ctx()).faint_text),
        );
    }
}

/// A line with its label at the left. Gives the line and the part that is left for its value.
fn labelled(ui: &mut Ui, label: &str) -> (Rect, Rect) {
    let rect = control_line(ui, HEIGHT);
    let (inner, ink) = (rect.shrink2(vec2(10.0, 0.0)), ground(ui, rect, Stress::Plain));
    let taken = write(
        ui,
        inner.with_max_x(inner.right() - 96.0),
        Align2::LEFT_CENTER,
        label,
        plain(SMALL),
        ink,
    );
    (rect, inner.with_min_x(inner.left() + (taken + 6.0).max(inner.width() * 0.25)))
}

/// A value that left and right go through. Gives the steps taken; confirm is a step to the right.
pub fn stepper(ui: &mut Ui, label: &str, value: &str) -> (i32, ControlResponse) {
    let (rect, field) = labelled(ui, label);
    let field = field.with_min_x(field.left().max(field.right() - 264.0));
    let colours = palette(ui.ctx());
    for (align, arrow) in
        [(Align2::LEFT_CENTER, icon::CARET_LEFT), (Align2::RIGHT_CENTER, icon::CARET_RIGHT)]
    {
        write(ui, field, align, arrow, plain(SMALL), colour(colours.faint_text));
    }
    write(
        ui,
        field.shrink2(vec2(17.0, 0.0)),
        Align2::CENTER_CENTER,
        value,
        plain(SMALL),
        colour(colours.accent),
    );
    let touch = focus::control(ui, rect, label, true);
    let on_left_arrow = touch.response.interact_pointer_pos().is_some_and(|at| {
        (field.left() - 14.0..field.left() + frames::touchable(ui.ctx(), 34.0)).contains(&at.x)
    });
    let steps = if touch.chosen { 1 - 2 * i32::from(on_left_arrow) } else { touch.nudge };
    (steps, touch)
}

/// `index` after so many steps round a list.
pub fn stepped(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count.max(1) as i32) as usize
}

/// One page of a list, under a stepper if there are more.
pub fn page<'a, T>(ui: &mut Ui, items: &'a [T], size: usize, page: &mut usize) -> &'a [T] {
    let pages = items.len().div_ceil(size).max(1);
    *page = (*page).min(pages - 1);
    if pages > 1 {
        let (steps, _) = stepper(ui, "Page", &format!("{} of {pages}", *page + 1));
        *page = stepped(*page, steps, pages);
    }
    items.chunks(size).nth(*page).unwrap_or_default()
}

/// Sets `value` to one of `choices`. True if it changed.
pub fn one_of<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    choices: &[T],
    name: impl Fn(&T) -> String,
) -> bool {
    let (steps, _) = stepper(ui, label, &name(value));
    let index = choices.iter().position(|choice| choice == value).unwrap_or(0);
    let next = choices.get(stepped(index, steps, choices.len())).filter(|_| steps != 0);
    next.map(|next| *value = next.clone()).is_some()
}

pub fn toggle(ui: &mut Ui, label: &str, value: &mut bool) -> bool {
    one_of(ui, label, value, &[false, true], |&on| if on { "On" } else { "Off" }.into())
}

/// A whole number within limits, in steps. True if it changed.
pub fn slider(
    ui: &mut Ui,
    label: &str,
    value: &mut u16,
    (least, most): (u16, u16),
    step: u16,
    text: &str,
) -> bool {
    let (rect, field) = labelled(ui, label);
    let colours = palette(ui.ctx());
    write(ui, field, Align2::RIGHT_CENTER, text, plain(SMALL), colour(colours.accent));
    let track = Rect::from_x_y_ranges(
        field.left() + 6.0..=field.right() - 78.0,
        rect.center().y - 2.0..=rect.center().y + 2.0,
    );
    let span = f32::from(most - least).max(1.0);
    let knob = track.lerp_inside(vec2(f32::from((*value).clamp(least, most) - least) / span, 0.5));
    ui.painter().rect_filled(track, 2.0, colour(colours.line));
    ui.painter().rect_filled(track.with_max_x(knob.x), 2.0, colour(colours.accent));
    ui.painter().circle_filled(knob, 8.0, colour(colours.accent));

    let touch = focus::control(ui, rect, label, true);
    let wanted = match touch
        .response
        .interact_pointer_pos()
        .filter(|at| at.x > field.left() - 12.0 || touch.response.dragged())
    {
        Some(at) => {
            i32::from(least)
                + ((at.x - track.left()) / track.width().max(1.0) * span / f32::from(step)).round()
                    as i32
                    * i32::from(step)
        }
        None => i32::from(*value) + touch.nudge * i32::from(step),
    };
    let wanted = wanted.clamp(least.into(), most.into()) as u16;
    std::mem::replace(value, wanted) != wanted
}

/// A box to type in, which nothing depends on a gamepad filling. Gives egui's response.
pub fn text_box(ui: &mut Ui, label: &str, text: &mut String, lines: usize) -> egui::Response {
    let rect = control_line(ui, 12.0 + 28.0 * lines as f32);
    let touch = focus::control(ui, rect, label, false);
    let edit =
        if lines == 1 { egui::TextEdit::singleline(text) } else { egui::TextEdit::multiline(text) };
    let edit = edit
        .id_salt(label)
        .hint_text(label)
        .char_limit(LONGEST_TEXT)
        .margin(vec2(8.0, ((rect.height() - 28.0 * lines as f32) / 2.0).floor()))
        .desired_width(f32::INFINITY)
        .desired_rows(lines);
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    let response = egui::ScrollArea::vertical()
        .id_salt(label)
        .min_scrolled_height(0.0)
        .show(&mut inside, |ui| ui.add(edit))
        .inner;
    if (touch.chosen || response.clicked()) && frames::is_touchscreen(ui.ctx()) {
        system_text::ask(ui.ctx(), AskText { label: label.to_owned(), text: text.clone(), lines });
    }
    if touch.chosen {
        response.request_focus();
    } else if !touch.focused && response.has_focus() {
        if response.clicked() || response.gained_focus() {
            focus::give(ui.ctx(), label)
        } else {
            response.surrender_focus()
        }
    }
    response
}

/// Whether Enter has just ended the typing in a box.
pub fn is_entered(ui: &Ui, text_box: &egui::Response) -> bool {
    text_box.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// Rows of letters, for a pad to spell with. Gives the one that was chosen.
pub fn letter_keys(ui: &mut Ui, rows: &[&str]) -> Option<char> {
    let mut chosen = None;
    for letters in rows {
        for (rect, letter) in
            control_cells(ui, letters.len(), HEIGHT).into_iter().zip(letters.chars())
        {
            if button_at(ui, rect, &letter.to_string(), Stress::Plain) {
                chosen = Some(letter);
            }
        }
    }
    chosen
}

/// A bar that is filled so far, from 0 to 1.
pub fn progress(ui: &mut Ui, share: f32) {
    let (rect, colours) = (line(ui, 12.0), palette(ui.ctx()));
    ui.painter().rect_filled(rect, 6.0, colour(colours.raised));
    ui.painter().rect_filled(
        rect.split_left_right_at_fraction(share).0,
        6.0,
        colour(colours.accent),
    );
}

/// A paragraph that can hold the focus, so that a gamepad scrolls through long text.
pub fn passage(ui: &mut Ui, text: RichText) {
    let label = text.text().to_owned();
    let rect = egui::Frame::NONE.inner_margin(4).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.add(egui::Label::new(text).wrap())
    });
    focus::control(ui, rect.response.rect, &label, false);
}
