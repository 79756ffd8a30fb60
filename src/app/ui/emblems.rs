//! Figures' emblems and the board's marks, for panels.

use std::collections::HashMap;

use bevy_egui::egui::{self, Color32, Id, Rect, TextureHandle, pos2};

use super::palette::theme;
use crate::app::board::scene::{Decal, Mark, halved};
use crate::art::flat;
use crate::rules::Color;

type Drawn = HashMap<(&'static str, Option<Color>, u32), TextureHandle>;

pub(super) fn forget(ctx: &egui::Context) {
    ctx.data_mut(|data| data.remove::<Drawn>(Id::NULL));
}

/// Paints an emblem in a square. A dark one has a light outline, as panels are dark.
pub fn emblem(ui: &egui::Ui, rect: Rect, shape: &'static str, owner: Option<Color>) {
    let (ctx, theme) = (ui.ctx(), theme(ui.ctx()));
    let pixels = (rect.width() * ctx.pixels_per_point()).round().max(8.0) as u32;
    let key = (shape, owner, pixels);
    let known = ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Drawn>(Id::NULL).get(&key).map(TextureHandle::id)
    });
    let texture = known.or_else(|| {
        let (fill, line) = match owner {
            Some(Color::White) => (theme.white.base, theme.black.grain),
            Some(Color::Black) => (theme.black.grain, theme.panel.text),
            None => (theme.neutral.base, theme.black.grain),
        };
        let picture = flat::emblem(shape, pixels, fill, line)?;
        let image = egui::ColorImage::from_rgba_unmultiplied([pixels as usize; 2], &picture.rgba);
        let handle = ctx.load_texture(shape, image, egui::TextureOptions::LINEAR);
        let id = handle.id();
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Drawn>(Id::NULL).insert(key, handle));
        Some(id)
    });

    if let Some(texture) = texture {
        ui.painter().image(
            texture,
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}

/// Paints a mark as it lies on a dark square.
pub fn swatch(ui: &egui::Ui, rect: Rect, mark: Mark) {
    let (ctx, theme) = (ui.ctx(), theme(ui.ctx()));
    let id = Id::new((mark, &theme.id));
    let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let picture = halved(&Decal::Mark(mark).picture(theme));
        let image =
            egui::ColorImage::from_rgba_unmultiplied([picture.width as usize; 2], &picture.rgba);
        let texture = ctx.load_texture("mark", image, egui::TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    ui.painter().rect_filled(rect, 3.0, super::colour(theme.dark_square.base));
    ui.painter().image(
        texture.id(),
        rect,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}
