//! The clipboard, as messages: in a browser its text comes some time after it is asked for.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

#[derive(Message)]
pub enum Clipboard {
    Copy(String),
    /// Answered by [`Pasted`].
    Paste,
}

/// The clipboard's text, which is empty if it has none.
#[derive(Event)]
pub struct Pasted(pub String);

pub(super) fn system_plugin(app: &mut App) {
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
