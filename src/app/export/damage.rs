//! Damage tracking: draws only the rectangle of a film's frame that differs from the last frame.
//!
//! A software renderer pays for every pixel, and in most frames one figure moves before a still camera.

use bevy::camera::Viewport;
use bevy::camera::primitives::Aabb;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::epaint::Primitive;
use bevy_egui::{EguiRenderOutput, egui};

use crate::app::board::scene::{SceneMaterial, Style};
use crate::art::flat::Picture;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Damage>()
        .init_resource::<LastFrame>()
        .add_plugins(ExtractResourcePlugin::<Damage>::default())
        .add_systems(Last, (forget::<Mesh>, forget::<Image>, find).chain());
    app.sub_app_mut(RenderApp).add_systems(Render, confine.in_set(RenderSystems::CreateViews));
}

/// The pixels that the frame has drawn, unless that is all of them.
#[derive(Resource, ExtractResource, Clone, Default)]
pub struct Damage(Option<URect>);

impl Damage {
    /// Brings the last frame up to date with what has been drawn.
    pub fn repair(&self, last: &mut Picture, drawn: Picture) {
        let Some(rect) = self.0 else { return *last = drawn };
        for y in rect.min.y..rect.max.y {
            let [from, to] = [rect.min.x, rect.max.x].map(|x| 4 * (y * drawn.width + x) as usize);
            last.rgba[from..to].copy_from_slice(&drawn.rgba[from..to]);
        }
    }
}

/// All that decides how an entity is drawn. Materials are swapped, and never altered.
#[derive(PartialEq)]
struct Instance {
    transform: GlobalTransform,
    mesh: AssetId<Mesh>,
    material: AssetId<SceneMaterial>,
    bounds: Option<Aabb>,
}

impl Instance {
    /// The part of the picture that it may cover, in normalised device coordinates.
    fn outline(&self, clip_from_world: Mat4) -> Rect {
        let Some(bounds) = self.bounds else { return Rect::new(-1.0, -1.0, 1.0, 1.0) };
        let corners = (0..8).map(|i: u8| BVec3::new(i & 1 > 0, i & 2 > 0, i & 4 > 0));
        corners.fold(Rect::EMPTY, |outline, is_high| {
            let corner = Vec3::select(is_high, bounds.max().into(), bounds.min().into());
            let world = self.transform.transform_point(corner);
            outline.union_point(clip_from_world.project_point3(world).xy())
        })
    }
}

#[derive(Resource, Default)]
pub struct LastFrame {
    clip_from_world: Mat4,
    captions: Vec<egui::Mesh>,
    instances: EntityHashMap<Instance>,
}

impl LastFrame {
    /// The outline of what this frame has and the other has not.
    fn apart_from(&self, other: &LastFrame) -> Rect {
        let own = self.instances.iter().filter(|&(id, it)| other.instances.get(id) != Some(it));
        own.fold(Rect::EMPTY, |all, (_, instance)| {
            all.union(instance.outline(self.clip_from_world))
        })
    }
}

/// A finer mesh or a new letter arrives under an id that is in use, so all is drawn again.
fn forget<A: Asset>(mut events: MessageReader<AssetEvent<A>>, mut last: ResMut<LastFrame>) {
    if events.read().any(|event| matches!(event, AssetEvent::Modified { .. })) {
        *last = default();
    }
}

fn find(
    camera: Single<(&Camera, &GlobalTransform, Option<&EguiRenderOutput>)>,
    meshes: Query<(
        Entity,
        (&GlobalTransform, &Mesh3d, &MeshMaterial3d<SceneMaterial>, Option<&Aabb>),
        &InheritedVisibility,
    )>,
    (mut damage, style): (ResMut<Damage>, Res<Style>),
    mut last: ResMut<LastFrame>,
) {
    let last = &mut *last;
    let (camera, eye, painted) = *camera;
    let Some(size) = camera.physical_target_size().filter(|_| camera.is_active) else { return };
    let jobs = painted.iter().flat_map(|painted| &painted.paint_jobs);
    let captions = jobs.filter_map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => Some(mesh.clone()),
        Primitive::Callback(_) => None,
    });
    let visible = meshes.iter().filter(|(_, _, visibility)| visibility.get());
    let instances = visible.map(|(entity, (&transform, mesh, material, bounds), _)| {
        let (mesh, material, bounds) = (mesh.id(), material.id(), bounds.copied());
        (entity, Instance { transform, mesh, material, bounds })
    });
    let now = LastFrame {
        clip_from_world: camera.clip_from_view() * eye.to_matrix().inverse(),
        captions: captions.collect(),
        instances: instances.collect(),
    };
    // Cast shadows and reflections reach beyond a figure's bounds.
    let is_local = !style.quality.casts_shadows()
        && now.clip_from_world == last.clip_from_world
        && now.captions == last.captions;
    damage.0 = is_local.then(|| in_pixels(now.apart_from(last).union(last.apart_from(&now)), size));
    *last = now;
}

/// Has a margin for smoothed edges, and at least one pixel.
fn in_pixels(outline: Rect, size: UVec2) -> URect {
    let pixel = |x: f32, y: f32| Vec2::new(1.0 + x, 1.0 - y) / 2.0 * size.as_vec2();
    let min = (pixel(outline.min.x, outline.max.y) - 1.0).as_uvec2().min(size - 1);
    let max = (pixel(outline.max.x, outline.min.y) + 2.0).as_uvec2().clamp(min + 1, size);
    URect { min, max }
}

/// Narrows the viewport and the projection alike, so that each pixel stays where it was.
fn confine(damage: Res<Damage>, mut views: Query<(&mut ExtractedCamera, &mut ExtractedView)>) {
    let Some(rect) = damage.0 else { return };
    for (mut camera, mut view) in &mut views {
        let (whole, part) = (view.viewport.zw().as_vec2(), rect.as_rect());
        let shift = (whole - 2.0 * part.center()) / part.size() * Vec2::new(1.0, -1.0);
        view.clip_from_view = Mat4::from_translation(shift.extend(0.0))
            * Mat4::from_scale((whole / part.size()).extend(1.0))
            * view.clip_from_view;
        camera.viewport =
            Some(Viewport { physical_position: rect.min, physical_size: rect.size(), ..default() });
    }
}
