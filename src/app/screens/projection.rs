//! Finds points of the scene on the panels' canvas.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use crate::app::board::scene::space;
use crate::rules::describe::Place;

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

    /// What a place and a figure of this height on it cover.
    pub fn cover(&self, ctx: &egui::Context, place: Place, height: f32) -> egui::Rect {
        let corners = [
            (-0.4, 0.0, -0.4),
            (0.4, 0.0, -0.4),
            (-0.4, 0.0, 0.4),
            (0.4, 0.0, 0.4),
            (0.0, height, 0.0),
        ];
        let points: Vec<Pos2> = corners
            .into_iter()
            .filter_map(|corner| self.project(ctx, space::centre(place) + Vec3::from(corner)))
            .collect();
        egui::Rect::from_points(&points)
    }
}
