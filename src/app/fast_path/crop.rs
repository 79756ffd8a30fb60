//! On Low, keeps the scene out of the part of the window that the panel covers.
//!
//! A software renderer pays for every pixel, so the scene is not drawn there and the panel has no
//! ground of its own: what shows is the colour that the window is cleared to. The camera keeps the
//! whole window as its viewport, as egui and picking need, and the shader makes up the difference.

use bevy::camera::MainPassResolutionOverride;
use bevy::prelude::*;
use bevy::render::sync_world::RenderEntity;
use bevy::render::{Extract, RenderApp};

use crate::app::board::scene::{Style, linear};
use crate::app::state::Quality;
use crate::app::ui::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, clear_to_the_panel.run_if(resource_changed::<Style>));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, crop);
    }
}

fn clear_to_the_panel(
    style: Res<Style>,
    mut clear: ResMut<ClearColor>,
    mut viewport: ResMut<Viewport>,
) {
    viewport.is_cropped = style.quality == Quality::Low;
    clear.0 = linear(style.theme.panel.background).into();
}

fn crop(
    mut commands: Commands,
    viewport: Extract<Res<Viewport>>,
    cameras: Extract<Query<(RenderEntity, &Camera)>>,
) {
    for (entity, camera) in &cameras {
        if let Some(size) = camera.physical_target_size() {
            let drawn = if viewport.is_cropped { viewport.uncovered } else { Vec2::ONE };
            let size = (size.as_vec2() * drawn).round().as_uvec2().min(size).max(UVec2::ONE);
            commands.entity(entity).insert(MainPassResolutionOverride(size));
        }
    }
}
