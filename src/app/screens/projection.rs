//! Finds points of the scene on the panels' canvas.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

#[derive(SystemParam)]
pub struct ScreenProjection<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform)>,
}

impl ScreenProjection<'_, '_> {
    pub fn project(&self, ctx: &egui::Context, point: Vec3) -> Option<Pos2> {
        let (camera, &transform) = *self.camera;
        let at = camera.world_to_viewport(&transform.into(), point).ok()?;
        Some(egui::pos2(at.x, at.y) / ctx.zoom_factor())
    }
}
