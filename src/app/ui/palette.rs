//! The theme's colours, for egui.

use bevy_egui::egui::{self, Color32};

use crate::art::flat::{Panel, Rgb, Theme, themes};

pub fn colour(Rgb(r, g, b): Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub(super) fn theme(ctx: &egui::Context) -> &'static Theme {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(&themes()[0])
}

/// The colours of panels.
pub fn palette(ctx: &egui::Context) -> &'static Panel {
    &theme(ctx).panel
}
