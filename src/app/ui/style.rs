//! The theme of panels, and their scale.

use bevy::prelude::*;
use bevy_egui::egui::{self, CornerRadius, FontId, Stroke, TextStyle, vec2};

use super::{Gui, colour};
use crate::app::board::scene::Style;
use crate::app::platform::FramePacing;
use crate::app::state::Settings;
use crate::art::flat::Panel;

pub(super) fn apply(
    mut gui: Gui,
    style: Res<Style>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut pacing: ResMut<FramePacing>,
) {
    let ctx = gui.ctx();
    // Panels are laid out for 1280 by 720, lying or standing, and grow with the window.
    let size = window.size();
    let zoom = (size.min_element() / 720.0).min(size.max_element() / 1280.0).max(0.5)
        * f32::from(settings.size)
        / 100.0;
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
        (TextStyle::Small, 15.0),
        (TextStyle::Body, 18.0),
        (TextStyle::Button, 19.0),
        (TextStyle::Heading, 28.0),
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
        widget.corner_radius = CornerRadius::same(5);
    }
}
