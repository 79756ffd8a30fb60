//! What passes between the app and whatever holds it. A platform ignores what it has no use for.

use bevy::prelude::*;

use super::source::Source;
use crate::art::sound::Cue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FullScreen>()
        .init_resource::<Touchscreen>()
        .init_resource::<Page>()
        .init_resource::<Attention>()
        .init_resource::<Announcement>()
        .init_resource::<Bookmark>()
        .add_message::<PlayCue>();
}

/// A browser also changes this, when the player leaves by Escape.
#[derive(Resource, Default, PartialEq)]
pub struct FullScreen(pub bool);

/// Whether controls have to suit a finger.
#[derive(Resource, Default, PartialEq)]
pub struct Touchscreen(pub bool);

/// The page that the app runs in.
#[derive(Resource, Default)]
pub struct Page {
    /// Its folder, with no query or fragment.
    pub address: Option<String>,
    /// Whether its host is a game server.
    pub is_online: bool,
}

/// How the app calls a player who may be looking elsewhere. In a hidden tab no frame runs, so
/// there the sockets do that by themselves.
#[derive(Resource, Default, PartialEq)]
pub struct Attention {
    /// It is the player's turn in an online game.
    pub is_wanted: bool,
    pub gain: f32,
}

impl Attention {
    pub const CUE: Cue = Cue::Enter;

    pub(super) fn title(is_wanted: bool) -> &'static str {
        if is_wanted { "Your turn · Stackmate" } else { "Stackmate" }
    }
}

/// The game on the board, for a screen reader.
#[derive(Resource, Default, PartialEq)]
pub struct Announcement {
    pub words: String,
    pub position: String,
}

/// The game that a reload of the page goes back to, by [`Reopen`]: its file, or its invitation.
#[derive(Resource, Default, PartialEq)]
pub struct Bookmark(pub Option<String>);

#[derive(Event)]
pub struct Reopen(pub String);

#[derive(Message)]
pub struct PlayCue {
    pub cue: Cue,
    /// Of the amplitude, from 0 to 1.
    pub gain: f32,
}

/// Asks for the system's picker. A file that is picked is [`Received`].
#[derive(Event)]
pub struct PickFile;

/// A file has been picked, dropped or pasted.
#[derive(Event)]
pub struct Received(pub Result<Source, String>);

/// Another tab has changed a document in storage.
#[derive(Event)]
pub struct StoredElsewhere;

/// Asks for text in the system's own box, which brings up a phone's keyboard.
#[derive(Event, Clone)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub struct AskText {
    pub label: String,
    pub text: String,
    pub lines: usize,
}

#[derive(Event)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub enum TextEntered {
    /// The answer to [`AskText`], unless it was cancelled.
    Answer(Option<String>),
    /// By the system's own keys, which a browser does not leave to the app.
    Pasted(String),
}

/// Takes a description of each frame, in JSON. It exists only if a test in a browser asks for it,
/// as such a test cannot see into the canvas.
#[derive(Resource)]
pub struct Probe(pub fn(&str));
