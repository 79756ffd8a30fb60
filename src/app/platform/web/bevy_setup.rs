//! What Bevy needs to be told in a browser.

use std::io;

use bevy::app::PluginGroupBuilder;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;

use super::tasks::nap;

/// Bevy leaves out by itself what needs threads or a terminal.
pub fn adapt_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

/// Lets the adapter, and Bevy's tasks, get on with what they have been given. WebGL reports
/// nothing until the event loop has turned.
pub async fn await_adapter(device: &RenderDevice) -> io::Result<()> {
    nap().await;
    device.poll(PollType::Poll).map(drop).map_err(io::Error::other)
}
