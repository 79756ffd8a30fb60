//! What the app asks of the page.

use std::collections::HashMap;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use super::host;
use crate::app::platform::clipboard::Clipboard;
use crate::app::platform::outside::{
    Announcement, AskText, Bookmark, FullScreen, PickFile, PlayCue, Probe,
};
use crate::art::sound::{Cue, SAMPLE_RATE, samples};

/// The first frame gives the camera its size, and the next two draw the scene and the letters.
const FIRST_WHOLE_FRAME: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    if host::is_probed() {
        app.insert_resource(Probe(host::probe));
    }
    let announce = |it: Res<Announcement>| host::announce(&it.words, &it.position);
    let bookmark = |it: Res<Bookmark>| host::bookmark(it.0.as_deref());
    let fill_screen = |it: Res<FullScreen>| host::fill_screen(it.0);
    let has_started = |frames: Res<FrameCount>| frames.0 == FIRST_WHOLE_FRAME;
    app.add_observer(|_: On<PickFile>| host::pick_file())
        .add_observer(|ask: On<AskText>| host::ask_text(&ask.label, &ask.text, ask.lines))
        .add_systems(
            Last,
            (
                use_clipboard,
                play,
                announce.run_if(resource_changed::<Announcement>),
                bookmark.run_if(resource_changed::<Bookmark>),
                fill_screen.run_if(resource_changed::<FullScreen>),
                host::started.run_if(has_started),
            ),
        );
}

fn use_clipboard(mut requests: MessageReader<Clipboard>) {
    for request in requests.read() {
        match request {
            Clipboard::Copy(text) => host::copy(text),
            Clipboard::Paste => host::paste(),
        }
    }
}

fn play(mut cues: MessageReader<PlayCue>, mut made: Local<HashMap<Cue, Vec<f32>>>) {
    for &PlayCue { cue, gain } in cues.read() {
        host::play(made.entry(cue).or_insert_with(|| samples(cue)), SAMPLE_RATE, gain);
    }
}
