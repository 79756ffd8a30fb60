//! The theme of panels, and their scale.

use bevy::prelude::*;
use bevy_egui::egui::{self, CornerRadius, FontId, Stroke, TextStyle, vec2};

use super::{Gui, colour, text};
use crate::app::board::scene::Style;
use crate::app::platform::{FramePacing, Touchscreen};
use crate::app::state::Settings;
use crate::art::flat::Panel;

pub(super) fn apply(
    mut gui: Gui,
    style: Res<Style>,
    (settings, touchscreen): (Res<Settings>, Res<Touchscreen>),
    (window, camera): (Option<Single<&Window>>, Single<&Camera>),
    mut pacing: ResMut<FramePacing>,
) {
    let ctx = gui.ctx();
    // Each layout is made for one size, and grows with the picture. A film's type is larger.
    let size = window
        .as_ref()
        .map(|window| window.size())
        .or(camera.logical_target_size())
        .unwrap_or(Vec2::ONE);
    let (made_for, least) = match window {
        _ if size.x < size.y => (Vec2::new(480.0, 960.0), 0.3),
        Some(_) => (Vec2::new(1_100.0, 720.0), 0.5),
        None => (Vec2::new(860.0, 560.0), 0.1),
    };
    // On a phone the smallest type has 14 pixels, and what does not fit scrolls.
    let least = if touchscreen.0 { 0.78 } else { least };
    let zoom = (size / made_for).min_element().max(least) * f32::from(settings.size) / 100.0;
    if (ctx.zoom_factor() - zoom).abs() > 1e-3 {
        ctx.set_zoom_factor(zoom);
        pacing.stay_awake();
    }
    if style.is_changed() {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, style.theme));
        super::emblems::forget(&ctx);
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(|target| restyle(target, &style.theme.panel));
        pacing.stay_awake();
    }
}

fn restyle(style: &mut egui::Style, panel: &Panel) {
    let sizes = [
        (TextStyle::Small, text::SMALL),
        (TextStyle::Body, text::BODY),
        (TextStyle::Button, text::BODY),
    ];
    style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.scroll = egui::style::ScrollStyle {
        bar_width: 6.0,
        foreground_color: false,
        ..egui::style::ScrollStyle::solid()
    };
    style.interaction.selectable_labels = false;
    // Whatever moves by itself keeps the app from sleeping.
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();

    let visuals = &mut style.visuals;
    visuals.text_cursor.blink = false;
    visuals.override_text_color = Some(colour(panel.text));
    visuals.weak_text_color = Some(colour(panel.faint_text));
    visuals.extreme_bg_color = colour(panel.raised);
    visuals.selection.bg_fill = colour(panel.line);
    visuals.selection.stroke = Stroke::new(1.5, colour(panel.accent));
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        widget.bg_fill = colour(panel.line);
        widget.bg_stroke = Stroke::new(1.0, colour(panel.line));
        widget.corner_radius = CornerRadius::same(8);
    }
}
