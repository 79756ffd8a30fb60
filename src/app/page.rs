//! The entry points of a browser: the game in a page, and an export in a worker.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use wasm_bindgen::prelude::*;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};

use super::export::{ExportRequest, Medium, draw_gif, draw_png};
use super::platform::{ExportOrder, Storage};
use super::{plugins, window};
use crate::record::{self, Record};

/// Starts the game on the page's canvas.
#[wasm_bindgen]
pub fn start() {
    let window = Window {
        canvas: Some("#board".into()),
        // The style sheet sizes the canvas, and `web/page.js` says which keys stay the browser's.
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..window::settings()
    };
    let window = WindowPlugin { primary_window: Some(window), ..default() };
    App::new()
        .add_plugins(plugins::bevy_plugins().set(window))
        .insert_resource(Storage::of_user())
        .add_plugins(window::plugin)
        .run();
}

/// Carries out an [`ExportOrder`] in JSON on an `OffscreenCanvas`, and gives the file.
#[wasm_bindgen]
pub async fn render(
    order: String,
    canvas: JsValue,
    progress: js_sys::Function,
) -> Result<Vec<u8>, JsError> {
    let order: ExportOrder = serde_json::from_str(&order)?;
    let record = record::read_stored(order.record.as_bytes())?;
    let medium = if order.extension == "gif" { Medium::Gif } else { Medium::Png };
    let request = ExportRequest {
        plies: 0..=record.line(Record::ROOT).count() - 1,
        record,
        size: medium.default_size(),
        from_above: order.from_above,
        flipped: order.flipped,
        is_bare: false,
    };
    let render_creation = renderer_for(canvas).await?;
    let renderer =
        RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() };
    let (bevy, mut file) = (plugins::bevy_plugins().set(renderer), Vec::new());
    let mut report = |done: usize| {
        progress.call1(&JsValue::NULL, &request.percent(done).into()).ok();
        Ok(())
    };
    match medium {
        Medium::Gif => draw_gif(&request, bevy, &mut file, &mut report).await?,
        _ => draw_png(&request, bevy, &mut file).await?,
    }
    Ok(file)
}

#[derive(Debug)]
struct Browser;

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

/// WebGL gives an adapter only for a canvas, and Bevy looks for one only in a window.
async fn renderer_for(canvas: JsValue) -> Result<RenderCreation, JsError> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(Browser)));
    let surface =
        instance.create_surface(wgpu::SurfaceTarget::OffscreenCanvas(canvas.unchecked_into()))?;
    let wishes = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..default() };
    let adapter = instance.request_adapter(&wishes).await?;
    let (required_features, required_limits) = (adapter.features(), adapter.limits());
    let wishes = wgpu::DeviceDescriptor { required_features, required_limits, ..default() };
    let (device, queue) = adapter.request_device(&wishes).await?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
