//! The frames that widgets stand in, and how they share the window with the board.

use bevy_egui::egui::{self, Color32, Id, Margin, Rect, Stroke, Ui, vec2};

use super::{colour, palette};

/// The strip along the bottom that names the buttons.
pub const BAR: f32 = 34.0;
/// In the pixels of a style sheet, whatever the panels' zoom.
const FINGERTIP: f32 = 44.0;
pub const NARROW: f32 = 316.0;
pub const WIDE: f32 = 480.0;

/// How the window is shared out in this frame.
#[derive(Clone, Copy)]
struct Layout {
    free: Rect,
    stage: Rect,
    /// No scene is drawn under the panel, so it needs no ground of its own.
    is_cropped: bool,
    /// The least height of a control: a fingertip on a touchscreen, and otherwise 0.
    fingertip: f32,
}

fn layout(ctx: &egui::Context) -> Layout {
    let window = ctx.content_rect();
    let whole = Layout { free: window, stage: window, is_cropped: false, fingertip: 0.0 };
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(whole)
}

fn set_layout(ctx: &egui::Context, layout: Layout) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, layout));
}

pub(super) fn begin(ctx: &egui::Context, is_cropped: bool, is_touchscreen: bool) {
    let free = ctx.content_rect();
    let fingertip = if is_touchscreen { (FINGERTIP / ctx.zoom_factor()).ceil() } else { 0.0 };
    set_layout(ctx, Layout { free, stage: free.shrink(8.0), is_cropped, fingertip });
}

pub fn is_touchscreen(ctx: &egui::Context) -> bool {
    layout(ctx).fingertip > 0.0
}

/// The length of a control's side, or a fingertip if that is more.
pub fn touchable(ctx: &egui::Context, length: f32) -> f32 {
    length.max(layout(ctx).fingertip)
}

/// The part of the window that the panel leaves free.
pub fn free_rect(ctx: &egui::Context) -> Rect {
    layout(ctx).free
}

/// The part of the window that the board is fitted to.
pub fn stage_rect(ctx: &egui::Context) -> Rect {
    let stage = layout(ctx).stage;
    Rect::from_min_size(stage.min, stage.size().max(vec2(8.0, 8.0)))
}

/// Keeps the board out of a strip at the top of the stage, and gives the strip.
pub fn take_top(ctx: &egui::Context, height: f32) -> Rect {
    let old = layout(ctx);
    let (strip, stage) = old.stage.split_top_bottom_at_y(old.stage.top() + height);
    set_layout(ctx, Layout { stage, ..old });
    strip
}

/// The same at the bottom.
pub fn take_bottom(ctx: &egui::Context, height: f32) -> Rect {
    let old = layout(ctx);
    let (stage, strip) = old.stage.split_top_bottom_at_y(old.stage.bottom() - height);
    set_layout(ctx, Layout { stage, ..old });
    strip
}

pub fn is_tall(ctx: &egui::Context) -> bool {
    ctx.content_rect().aspect_ratio() < 1.0
}

/// Whether the panel has little height: under the board, or on a phone that is held sideways.
pub fn is_short(ctx: &egui::Context) -> bool {
    is_tall(ctx) || is_touchscreen(ctx) && ctx.content_rect().height() < 640.0
}

/// Paints the ground of something that floats over the table.
pub fn card(ui: &Ui, rect: Rect, edge: Color32) {
    let ground = colour(palette(ui.ctx()).background);
    ui.painter().rect(rect, 14.0, ground, Stroke::new(1.5, edge), egui::StrokeKind::Inside);
}

/// Draws in a part of the window, which then takes the pointer from the board.
pub fn area(ctx: &egui::Context, id: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(Id::new(id)).fixed_pos(rect.min).fade_in(false).constrain(false);
    area.show(ctx, |ui| {
        ui.set_clip_rect(rect);
        ui.advance_cursor_after_rect(rect);
        contents(ui);
    });
}

/// A column in a rectangle.
pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(40.0, 10.0)));
    ui.new_child(egui::UiBuilder::new().max_rect(rect))
}

/// The screen's panel: at the right of a wide window, and at the bottom of a tall one.
pub fn panel(ctx: &egui::Context, width: f32, contents: impl FnOnce(&mut Ui)) {
    let (window, old @ Layout { is_cropped, fingertip, .. }) = (ctx.content_rect(), layout(ctx));
    let (free, rect) = match is_tall(ctx) {
        false => {
            // The longest row has six controls.
            let width = width.max(6.0 * (fingertip + 6.0) + 40.0).min(0.62 * window.width());
            window.split_left_right_at_x(window.right() - width)
        }
        true if is_touchscreen(ctx) && width > NARROW + 50.0 => {
            window.split_top_bottom_at_fraction(0.28)
        }
        true => window.split_top_bottom_at_fraction(if width > NARROW + 50.0 { 0.38 } else { 0.5 }),
    };
    let bar = if is_touchscreen(ctx) { 3.0 } else { BAR };
    let stage = Rect::from_min_max(free.min + vec2(3.0, 3.0), free.max - vec2(3.0, bar));
    set_layout(ctx, Layout { free, stage, ..old });
    area(ctx, "panel", rect, |ui| {
        let line = colour(palette(ctx).line);
        if is_cropped {
            let edge = if is_tall(ctx) { rect.right_top() } else { rect.left_bottom() };
            ui.painter().line_segment([rect.left_top(), edge], Stroke::new(2.0, line));
        } else {
            card(
                ui,
                Rect::from_min_max(rect.min + vec2(2.0, 5.0), rect.max - vec2(5.0, 5.0)),
                line,
            );
        }
        contents(&mut within(
            ui,
            Rect::from_min_max(rect.min + vec2(12.0, 14.0), rect.max - vec2(15.0, 15.0)),
        ));
    });
}

/// A card over the board, which makes room for it. It comes after the screen's panel.
pub fn banner(ctx: &egui::Context, height: f32, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    let strip = take_top(ctx, height + 12.0);
    let rect = Rect::from_center_size(
        strip.center(),
        vec2((strip.width() - 8.0).clamp(60.0, 680.0), height),
    );
    area(ctx, "banner", rect, |ui| {
        card(ui, rect, edge);
        contents(&mut within(ui, rect.shrink2(vec2(14.0, 10.0))));
    });
}

/// A scrolling column, with room at its edges for the ring of focus.
pub fn scroll(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(salt).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            egui::Frame::NONE.inner_margin(Margin::same(5)).show(ui, contents);
        },
    );
}

/// A scrolling column that leaves so much room under it for what must stay in sight.
pub fn above_footer(ui: &mut Ui, footer: f32, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.available_height() - footer).max(40.0);
    let rect = ui.allocate_space(vec2(ui.available_width(), height)).1;
    scroll(&mut within(ui, rect.expand2(vec2(5.0, 0.0))), "above", contents);
}

/// A panel with a heading over a scrolling column.
pub fn menu(ctx: &egui::Context, width: f32, heading: &str, contents: impl FnOnce(&mut Ui)) {
    panel(ctx, width, |ui| {
        super::text::heading(ui, heading);
        scroll(ui, heading, contents);
    });
}
