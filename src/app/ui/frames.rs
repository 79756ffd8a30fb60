//! The frames that widgets stand in: the one panel, and cards that float over the board.

use bevy_egui::egui::{self, Align2, Id, Margin, Pos2, Rect, Stroke, Ui, vec2};

use super::{colour, palette};

/// The strip along the bottom that names the buttons.
pub const BAR: f32 = 32.0;
pub const NARROW: f32 = 300.0;
pub const WIDE: f32 = 440.0;

/// The part of the window that the panel leaves free.
pub fn free_rect(ctx: &egui::Context) -> Rect {
    ctx.data(|data| data.get_temp(Id::new("free"))).unwrap_or(ctx.content_rect())
}

/// The part of the window that the board is fitted to.
pub fn stage_rect(ctx: &egui::Context) -> Rect {
    let free = free_rect(ctx);
    let corner = (free.max - vec2(6.0, BAR)).max(free.min + vec2(8.0, 8.0));
    Rect::from_min_max(free.min + vec2(6.0, 6.0), corner)
}

/// Says whether the panel has to paint its own ground.
pub(super) fn paint_ground(ctx: &egui::Context, paints: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::new("ground"), paints));
}

/// The screen's panel: at the right of a wide window, and at the bottom of a tall one.
pub fn panel(ctx: &egui::Context, width: f32, contents: impl FnOnce(&mut Ui)) {
    let window = ctx.content_rect();
    let (free, rect) = if window.aspect_ratio() >= 1.0 {
        window.split_left_right_at_x(window.right() - width.min(window.width() / 2.0))
    } else {
        window.split_top_bottom_at_y(
            window.bottom() - window.height() * if width > NARROW { 0.55 } else { 0.45 },
        )
    };
    ctx.data_mut(|data| data.insert_temp(Id::new("free"), free));
    let colours = palette(ctx);
    egui::Area::new(Id::new("panel")).fixed_pos(rect.min).fade_in(false).constrain(false).show(
        ctx,
        |ui| {
            ui.set_clip_rect(rect);
            if ui.data(|data| data.get_temp(Id::new("ground"))) == Some(true) {
                ui.painter().rect_filled(rect, 0.0, colour(colours.background));
            }
            let edge =
                if window.aspect_ratio() >= 1.0 { rect.left_bottom() } else { rect.right_top() };
            ui.painter()
                .line_segment([rect.left_top(), edge], Stroke::new(3.0, colour(colours.line)));
            ui.advance_cursor_after_rect(rect);
            let inner = Rect::from_center_size(
                rect.center(),
                (rect.size() - vec2(28.0, 24.0)).max(vec2(60.0, 60.0)),
            );
            contents(&mut ui.new_child(egui::UiBuilder::new().max_rect(inner)));
        },
    );
}

/// A scrolling column, with room at its edges for the ring of focus.
pub fn scroll(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(salt).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            egui::Frame::NONE.inner_margin(Margin::same(4)).show(ui, contents);
        },
    );
}

/// A scrolling column that leaves so much room under it for what must stay in sight.
pub fn above_footer(ui: &mut Ui, footer: f32, contents: impl FnOnce(&mut Ui)) {
    let rect = super::widgets::line(ui, (ui.available_height() - footer).max(40.0));
    scroll(
        &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.expand2(vec2(4.0, 0.0)))),
        "above",
        contents,
    );
}

/// A panel with a heading over a scrolling column.
pub fn menu(ctx: &egui::Context, width: f32, heading: &str, contents: impl FnOnce(&mut Ui)) {
    panel(ctx, width, |ui| {
        super::widgets::heading(ui, heading);
        scroll(ui, heading, contents);
    });
}

/// A card whose `pivot` is at a point. Unless it is `solid`, the pointer passes through it.
pub fn card(
    ctx: &egui::Context,
    id: &str,
    at: Pos2,
    pivot: Align2,
    solid: bool,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let colours = palette(ctx);
    let frame = egui::Frame::NONE
        .fill(colour(colours.background))
        .stroke(Stroke::new(1.0, colour(colours.line)))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(10, 7));
    let order = if solid { egui::Order::Foreground } else { egui::Order::Tooltip };
    let area = egui::Area::new(Id::new(id)).order(order).interactable(solid).fade_in(false);
    area.fixed_pos(at)
        .pivot(pivot)
        .constrain_to(free_rect(ctx))
        .show(ctx, |ui| frame.show(ui, contents))
        .response
        .rect
}
