//! What Bevy needs to be told on a desktop.

use std::io;
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;

pub fn adapt_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        // It shows each frame a frame late, which in a sleeping app is never.
        .disable::<PipelinedRenderingPlugin>()
        // It cannot wake a sleeping app, so `window` has its own.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Lets the adapter, and Bevy's tasks, get on with what they have been given.
pub async fn await_adapter(device: &RenderDevice) -> io::Result<()> {
    device.poll(PollType::wait_indefinitely()).map_err(io::Error::other)?;
    bevy::tasks::tick_global_task_pools_on_main_thread();
    std::thread::sleep(Duration::from_millis(1));
    Ok(())
}
