//! Draws a frame that has no multisampling straight into the window.
//!
//! Bevy draws into a texture and copies all of that to the window, which takes a software renderer
//! a tenth of its frame. Here only the panels go to the texture, when they change, and only their
//! parts are copied.

use bevy::camera::{
    CameraOutputMode, MainPassResolutionOverride, NormalizedRenderTarget, Viewport,
};
use bevy::core_pipeline::blit::{BlitPipeline, BlitPipelineKey};
use bevy::core_pipeline::core_3d::{AlphaMask3d, Opaque3d, Transparent3d};
use bevy::core_pipeline::upscaling::upscaling;
use bevy::core_pipeline::{Core3d, Core3dSystems};
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    BlendState, CachedRenderPipelineId, PipelineCache, RenderPassDescriptor,
    SpecializedRenderPipelines, StoreOp, TextureFormat, TextureViewId,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{
    ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget, prepare_view_targets,
};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::render::EguiCameraView;

use super::cover::Covered;

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let is_direct = |direct: Res<Direct>| direct.0.is_some();
    render_app
        .init_resource::<Direct>()
        .add_systems(
            Render,
            (
                aim_at_window
                    .after(RenderSystems::ExtractCommands)
                    .before(RenderSystems::PrepareAssets),
                leave_texture_to_panels
                    .in_set(RenderSystems::PrepareViews)
                    .before(prepare_view_targets)
                    .run_if(is_direct),
                skip_whole_copy.in_set(RenderSystems::Prepare).run_if(is_direct),
                reuse_panels.in_set(RenderSystems::Prepare),
            ),
        )
        .configure_sets(Core3d, Core3dSystems::MainPass.run_if(not(is_direct)))
        .add_systems(Core3d, draw.after(upscaling).run_if(is_direct));
}

/// In a frame that is drawn so: the format of Bevy's texture, and the pipeline that copies from it.
#[derive(Resource, Default)]
struct Direct(Option<(TextureFormat, CachedRenderPipelineId)>);

/// Gives the view the window's format for as long as it takes to choose the meshes' pipelines.
fn aim_at_window(
    mut direct: ResMut<Direct>,
    mut views: Query<(&mut ExtractedView, &ExtractedCamera, &Msaa)>,
    windows: Res<ExtractedWindows>,
    (mut pipelines, cache, blit): (
        ResMut<SpecializedRenderPipelines<BlitPipeline>>,
        Res<PipelineCache>,
        Res<BlitPipeline>,
    ),
) {
    direct.0 = None;
    if let Ok((mut view, camera, Msaa::Off)) = views.single_mut()
        && let Some(NormalizedRenderTarget::Window(window)) = &camera.target
        && let Some(window) = windows.get(&window.entity())
        && let Some(target_format) = window.swap_chain_texture_view_format
    {
        let blend_state = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let key = BlitPipelineKey { target_format, blend_state, samples: 1, source_space: None };
        let own_format = std::mem::replace(&mut view.target_format, target_format);
        direct.0 = Some((own_format, pipelines.specialize(&cache, &blit, key)));
    }
}

fn leave_texture_to_panels(
    direct: Res<Direct>,
    view: Single<(&mut ExtractedView, &mut ExtractedCamera)>,
) {
    let (mut view, mut camera) = view.into_inner();
    view.target_format = direct.0.map_or(view.target_format, |(own_format, _)| own_format);
    camera.clear_color = ClearColorConfig::Custom(Color::NONE);
}

fn skip_whole_copy(mut camera: Single<&mut ExtractedCamera>) {
    camera.output_mode = CameraOutputMode::Skip;
}

/// Skips egui's pass if the texture still holds what it would draw.
fn reuse_panels(
    mut commands: Commands,
    (direct, covered): (Res<Direct>, Res<Covered>),
    views: Query<(Entity, &ViewTarget)>,
    mut holder: Local<Option<TextureViewId>>,
) {
    let view = views.single().ok().filter(|_| direct.0.is_some());
    let before = std::mem::replace(&mut *holder, view.map(|(_, to)| to.main_texture_view().id()));
    if let Some((entity, _)) = view.filter(|_| covered.is_still && before == *holder) {
        commands.entity(entity).remove::<EguiCameraView>();
    }
}

fn draw(
    world: &World,
    view: ViewQuery<(
        &ExtractedCamera,
        &ExtractedView,
        &ViewTarget,
        &ViewDepthTexture,
        Option<&MainPassResolutionOverride>,
    )>,
    (solid, masked, blended): (
        Res<ViewBinnedRenderPhases<Opaque3d>>,
        Res<ViewBinnedRenderPhases<AlphaMask3d>>,
        Res<ViewSortedRenderPhases<Transparent3d>>,
    ),
    (direct, covered, clear): (Res<Direct>, Res<Covered>, Res<ClearColor>),
    (cache, blit): (Res<PipelineCache>, Res<BlitPipeline>),
    mut context: RenderContext,
) {
    let (entity, (camera, view, target, depth, crop)) = (view.entity(), view.into_inner());
    let window = || [target.out_texture_color_attachment(Some(clear.0.into()))];
    let Some(size) = camera.physical_target_size.filter(|_| target.out_texture().is_some()) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &window(),
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    if let Some(viewport) = Viewport::from_viewport_and_override(camera.viewport.as_ref(), crop) {
        pass.set_camera_viewport(&viewport);
    }
    let key = &view.retained_view_entity;
    let drawn = [
        solid.get(key).map(|phase| phase.render(&mut pass, world, entity)),
        masked.get(key).map(|phase| phase.render(&mut pass, world, entity)),
        blended.get(key).map(|phase| phase.render(&mut pass, world, entity)),
    ];
    for error in drawn.into_iter().flatten().filter_map(Result::err) {
        error!("the scene was not drawn: {error:?}");
    }
    drop(pass);

    let Some(copy) = direct.0.and_then(|(_, copy)| cache.get_render_pipeline(copy)) else { return };
    let panels =
        blit.create_bind_group(context.render_device(), target.main_texture_view(), &cache);
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &window(),
        ..default()
    });
    pass.set_render_pipeline(copy);
    pass.set_bind_group(0, &panels, &[]);
    let parts =
        covered.parts.iter().map(|part| part.intersect(URect::from_corners(UVec2::ZERO, size)));
    for part in parts.filter(|part| !part.is_empty()) {
        pass.set_scissor_rect(part.min.x, part.min.y, part.width(), part.height());
        pass.draw(0..3, 0..1);
    }
}
