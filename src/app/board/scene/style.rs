//! The theme and the quality in force.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use wgpu_types::DeviceType;

use crate::app::platform::Touchscreen;
use crate::app::state::{Phase, Quality, Settings};
use crate::art::flat::Theme;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, choose)
        .add_systems(Update, choose.before(Phase::Actions).run_if(resource_changed::<Settings>));
}

/// It changes only when the theme or the quality does.
#[derive(Resource, Clone, Copy)]
pub struct Style {
    pub theme: &'static Theme,
    pub quality: Quality,
}

fn suited_to(adapter: Option<&RenderAdapterInfo>, is_handheld: bool) -> Quality {
    match adapter.map(|adapter| adapter.device_type) {
        // A phone has many pixels to fill, and a battery.
        Some(DeviceType::IntegratedGpu) if is_handheld => Quality::Medium,
        Some(DeviceType::DiscreteGpu | DeviceType::IntegratedGpu) => Quality::High,
        Some(DeviceType::VirtualGpu | DeviceType::Other) => Quality::Medium,
        Some(DeviceType::Cpu) | None => Quality::Low,
    }
}

fn choose(
    mut commands: Commands,
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
    (style, touchscreen): (Option<Res<Style>>, Res<Touchscreen>),
) {
    let quality = settings.quality.unwrap_or_else(|| suited_to(adapter.as_deref(), touchscreen.0));
    let theme = settings.theme();
    if style.is_none_or(|style| style.quality != quality || style.theme.id != theme.id) {
        commands.insert_resource(Style { theme, quality });
    }
}
