//! The desktop's clipboard.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::app::platform::clipboard::{Clipboard, Pasted};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, serve.run_if(on_message::<Clipboard>));
}

fn serve(
    mut commands: Commands,
    mut requests: MessageReader<Clipboard>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in requests.read() {
        match request {
            Clipboard::Copy(text) => clipboard.set_text(text),
            Clipboard::Paste => commands.trigger(Pasted(clipboard.get_text().unwrap_or_default())),
        }
    }
}
