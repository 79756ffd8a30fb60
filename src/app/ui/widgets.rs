//! The controls that every panel is made of.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, RichText, Sense, Ui, pos2, vec2};

use super::focus::{self, ControlResponse};
use super::{colour, palette};
use crate::rules::Color;

pub const HEIGHT: f32 = 36.0;
/// The most letters that a box takes.
pub const LONGEST_TEXT: usize = 20_000;
const SMALLEST_TYPE: f32 = 13.0;
/// Where egui's data holds the last text that did not fit.
pub const CUT_SHORT: &str = "cut short";

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add(
        egui::Label::new(RichText::new(text).heading().color(colour(palette(ui.ctx()).accent)))
            .wrap(),
    );
}

/// One line that names what is on the board.
pub fn title(ui: &mut Ui, text: &str) {
    let text = RichText::new(text).size(22.0).color(colour(palette(ui.ctx()).accent));
    ui.add(egui::Label::new(text).truncate());
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.add(
        egui::Label::new(
            RichText::new(text).size(16.0).color(colour(palette(ui.ctx()).faint_text)),
        )
        .wrap(),
    );
}

pub fn warning(ui: &mut Ui, text: &str) {
    ui.add(
        egui::Label::new(RichText::new(text).size(16.0).color(colour(palette(ui.ctx()).warning)))
            .wrap(),
    );
}

/// Room for one line of controls.
pub fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// Writes one line in a rectangle: in smaller type if it does not fit, and failing that cut short.
/// Gives the width that it took.
pub fn write(ui: &Ui, rect: Rect, align: Align2, text: &str, size: f32, ink: Color32) -> f32 {
    let lay_out = |size: f32| {
        let font = FontId::proportional(size);
        let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width().max(1.0));
        ui.painter().layout_job(job)
    };
    let smaller = [size - 2.0, size - 4.0].into_iter().filter(|&size| size >= SMALLEST_TYPE);
    let galley = smaller
        .fold(lay_out(size), |galley, size| if galley.elided { lay_out(size) } else { galley });
    if galley.elided {
        ui.data_mut(|data| data.insert_temp(egui::Id::new(CUT_SHORT), text.to_owned()));
    }
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, ink);
    placed.width()
}

/// Paints the ground of a control, and gives the colour to write on it in.
pub fn ground(ui: &Ui, rect: Rect, strong: bool) -> Color32 {
    let (colours, hovered) = (palette(ui.ctx()), ui.rect_contains_pointer(rect));
    let fill = match (strong, hovered) {
        (true, true) => colour(colours.accent).lerp_to_gamma(Color32::WHITE, 0.2),
        (true, false) => colour(colours.accent),
        (false, true) => colour(colours.hovered),
        (false, false) => colour(colours.raised),
    };
    ui.painter().rect_filled(rect, 5.0, fill);
    colour(if strong { colours.on_accent } else { colours.text })
}

fn button_at(ui: &Ui, rect: Rect, label: &str, strong: bool, size: f32) -> bool {
    write(ui, rect.shrink(3.0), Align2::CENTER_CENTER, label, size, ground(ui, rect, strong));
    focus::control(ui, rect, label, false).chosen
}

pub fn button(ui: &mut Ui, label: &str) -> bool {
    let rect = line(ui, HEIGHT);
    button_at(ui, rect, label, false, 19.0)
}

/// The button that most people want.
pub fn main_button(ui: &mut Ui, label: &str) -> bool {
    let rect = line(ui, HEIGHT + 6.0);
    button_at(ui, rect, label, true, 21.0)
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
    let mut chosen = None;
    for (rect, &(label, value)) in cells(ui, buttons.len(), HEIGHT).into_iter().zip(buttons) {
        if button_at(ui, rect, label, false, 17.0) {
            chosen = Some(value);
        }
    }
    chosen
}

/// An entry of a list, with an optional emblem before it and a second line under it.
pub fn entry(
    ui: &mut Ui,
    label: &str,
    detail: &str,
    emblem: Option<(&'static str, Option<Color>)>,
    selected: bool,
) -> ControlResponse {
    let rect = line(ui, if detail.is_empty() { HEIGHT } else { 52.0 });
    entry_face(ui, rect, label, detail, emblem, selected);
    focus::control(ui, rect, label, false)
}

pub fn entry_face(
    ui: &Ui,
    rect: Rect,
    label: &str,
    detail: &str,
    emblem: Option<(&'static str, Option<Color>)>,
    selected: bool,
) {
    let ink = ground(ui, rect, selected);
    let mut text = rect.shrink2(vec2(10.0, 4.0));
    if let Some((shape, owner)) = emblem {
        super::emblem(
            ui,
            Rect::from_center_size(pos2(rect.left() + 20.0, rect.center().y), vec2(28.0, 28.0)),
            shape,
            owner,
        );
        text.min.x += 30.0;
    }
    write(
        ui,
        text,
        if detail.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP },
        label,
        18.0,
        ink,
    );
    write(
        ui,
        text,
        Align2::LEFT_BOTTOM,
        detail,
        15.0,
        if selected { ink } else { colour(palette(ui.ctx()).faint_text) },
    );
}

/// A line with its label at the left. Gives the line and the part that is left for its value.
fn labelled(ui: &mut Ui, label: &str) -> (Rect, Rect) {
    let rect = line(ui, HEIGHT);
    let inner = rect.shrink2(vec2(10.0, 0.0));
    let taken = write(
        ui,
        inner.with_max_x(inner.center().x + 20.0),
        Align2::LEFT_CENTER,
        label,
        17.0,
        ground(ui, rect, false),
    );
    (rect, inner.with_min_x(inner.left() + (taken + 10.0).max(inner.width() * 0.34)))
}

/// A value that left and right go through. Gives the steps taken; confirm is a step to the right.
pub fn stepper(ui: &mut Ui, label: &str, value: &str) -> (i32, ControlResponse) {
    let (rect, field) = labelled(ui, label);
    let accent = colour(palette(ui.ctx()).accent);
    write(ui, field, Align2::LEFT_CENTER, "⏴", 18.0, accent);
    write(ui, field, Align2::RIGHT_CENTER, "⏵", 18.0, accent);
    write(ui, field.shrink2(vec2(18.0, 0.0)), Align2::CENTER_CENTER, value, 17.0, accent);
    let touch = focus::control(ui, rect, label, true);
    let on_left_arrow = touch
        .response
        .interact_pointer_pos()
        .is_some_and(|at| (field.left() - 14.0..field.left() + 34.0).contains(&at.x));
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
    write(ui, field, Align2::RIGHT_CENTER, text, 16.0, colour(colours.accent));
    let track = Rect::from_x_y_ranges(
        field.left() + 6.0..=field.right() - 62.0,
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
    let rect = line(ui, 12.0 + 22.0 * lines as f32);
    let touch = focus::control(ui, rect, label, false);
    let edit =
        if lines == 1 { egui::TextEdit::singleline(text) } else { egui::TextEdit::multiline(text) };
    let edit = edit
        .id_salt(label)
        .hint_text(label)
        .char_limit(LONGEST_TEXT)
        .margin(vec2(8.0, 6.0))
        .desired_width(f32::INFINITY)
        .desired_rows(lines);
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    let response = egui::ScrollArea::vertical()
        .id_salt(label)
        .min_scrolled_height(0.0)
        .show(&mut inside, |ui| ui.add(edit))
        .inner;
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

/// A paragraph that can hold the focus, so that a gamepad scrolls through long text.
pub fn passage(ui: &mut Ui, text: RichText) {
    let label = text.text().to_owned();
    let rect = egui::Frame::NONE.inner_margin(4).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.add(egui::Label::new(text).wrap())
    });
    focus::control(ui, rect.response.rect, &label, false);
}
