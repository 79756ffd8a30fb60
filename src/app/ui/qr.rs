//! A link as a QR code, for a phone's camera.

use bevy_egui::egui::{
    self, Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2,
};
use qrcodegen::{QrCode, QrCodeEcc};

use super::widgets;

/// The light border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;
/// A longer text makes a code that is too fine to read off a screen.
const LONGEST: usize = 700;

/// Draws nothing for a text that is too long.
pub fn code(ui: &mut Ui, text: &str, side: f32) {
    let Some(texture) = texture(ui.ctx(), text) else { return };
    // Each module gets a whole number of pixels.
    let modules = texture.size()[0] as f32 / ui.pixels_per_point();
    let side = (side.min(ui.available_width()) / modules).floor().max(1.0) * modules;
    let rect = Rect::from_center_size(widgets::line(ui, side).center(), vec2(side, side));
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), rect, whole, Color32::WHITE);
}

/// Only the last one is kept.
fn texture(ctx: &egui::Context, text: &str) -> Option<TextureHandle> {
    let id = egui::Id::new("qr code");
    let last = ctx.data(|data| data.get_temp::<(String, TextureHandle)>(id));
    if let Some((_, texture)) = last.filter(|(known, _)| known == text) {
        return Some(texture);
    }
    let code =
        QrCode::encode_text(Some(text).filter(|it| it.len() <= LONGEST)?, QrCodeEcc::Low).ok()?;
    let range = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let places = range.clone().flat_map(|y| range.clone().map(move |x| (x, y)));
    let greys: Vec<u8> = places.map(|(x, y)| if code.get_module(x, y) { 0 } else { 255 }).collect();
    let image = ColorImage::from_gray([range.len(); 2], &greys);
    let texture = ctx.load_texture("qr code", image, TextureOptions::NEAREST);
    ctx.data_mut(|data| data.insert_temp(id, (text.to_owned(), texture.clone())));
    Some(texture)
}
