//! The typeface, its sizes, and text that is not a control.

use bevy_egui::egui::{self, Align2, Color32, FontData, FontFamily, FontId, Rect, RichText, Ui};

use super::{colour, palette};

/// The smallest type. Panels are laid out for a height of 720, of which this is 2.5%.
pub const SMALL: f32 = 18.0;
pub const BODY: f32 = 20.0;
/// Where egui's data holds the last text that did not fit.
pub const CUT_SHORT: &str = "cut short";
const BOLD: &str = "bold";

/// Noto Sans has Latin, Greek and Cyrillic. Icons and egui's own fonts fill in for the rest.
pub(super) fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let icons = egui_phosphor::Variant::Fill.font_bytes();
    for (name, bytes) in
        [("regular", notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF), ("icons", icons)]
    {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
    }
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (family, name) in
        [(FontFamily::Proportional, "regular"), (FontFamily::Name(BOLD.into()), BOLD)]
    {
        let first = [name, "icons"].map(str::to_owned);
        fonts.families.insert(family, [&first[..], &fallbacks].concat());
    }
    fonts
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Wrapped text.
pub fn paragraph(ui: &mut Ui, text: &str, font: FontId, ink: Color32) {
    ui.add(egui::Label::new(RichText::new(text).font(font).color(ink)).wrap());
}

pub fn heading(ui: &mut Ui, text: &str) {
    paragraph(ui, text, bold(30.0), colour(palette(ui.ctx()).text));
}

/// One line that names what is on the board.
pub fn title(ui: &mut Ui, text: &str) {
    let text = RichText::new(text).font(bold(22.0)).color(colour(palette(ui.ctx()).accent));
    ui.add(egui::Label::new(text).truncate());
}

pub fn note(ui: &mut Ui, text: &str) {
    paragraph(ui, text, plain(SMALL), colour(palette(ui.ctx()).faint_text));
}

pub fn warning(ui: &mut Ui, text: &str) {
    paragraph(ui, text, plain(SMALL), colour(palette(ui.ctx()).warning));
}

/// Writes one line in a rectangle: in smaller type if it does not fit, and failing that cut short.
/// Gives the width that it took.
pub fn write(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, ink: Color32) -> f32 {
    let lay_out = |size: f32| {
        let font = FontId { size, ..font.clone() };
        let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width().max(1.0));
        ui.painter().layout_job(job)
    };
    let smaller = [0.85, 0.7].map(|share| (share * font.size).round().max(SMALL));
    let galley = smaller.into_iter().fold(lay_out(font.size), |galley, size| {
        if galley.elided { lay_out(size) } else { galley }
    });
    if galley.elided {
        ui.data_mut(|data| data.insert_temp(egui::Id::new(CUT_SHORT), text.to_owned()));
    }
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, ink);
    placed.width()
}
