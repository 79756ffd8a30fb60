//! What the page tells the app.

use std::sync::mpsc;

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::Closure;

use super::host;
use crate::app::platform::clipboard::Pasted;
use crate::app::platform::outside::{
    FullScreen, Page, Received, Reopen, StoredElsewhere, TextEntered, Touchscreen,
};
use crate::app::platform::source::Source;
use crate::app::platform::waker::Waker;

/// `News` in `web/news.js`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum News {
    /// The page's own address, or the clipboard's text.
    Opened(String),
    Pasted(String),
    Answer(Option<String>),
    /// Its name. The bytes come beside it.
    File(String),
    Unreadable(String),
    Reopen(String),
    /// The host is a game server.
    Online(()),
    Stored(()),
    FullScreen(bool),
}

pub(super) fn plugin(app: &mut App) {
    let ((sender, receiver), waker) = (mpsc::channel(), app.world().resource::<Waker>().clone());
    let hear = Closure::new(move |news: String, bytes: Option<Vec<u8>>| {
        let news: News = serde_json::from_str(&news).expect("the page and the app are one version");
        sender.send((news, bytes.unwrap_or_default())).ok();
        waker.wake();
    });
    host::listen(&hear);
    hear.forget();
    let receiver = std::sync::Mutex::new(receiver);
    let take_all = move |world: &mut World| {
        for (news, bytes) in receiver.lock().iter().flat_map(|receiver| receiver.try_iter()) {
            take(world, news, bytes);
        }
    };
    app.insert_resource(Page { address: Some(host::address()), is_online: false })
        .insert_resource(Touchscreen(host::is_touchscreen()))
        .add_systems(PreUpdate, take_all);
}

fn take(world: &mut World, news: News, bytes: Vec<u8>) {
    match news {
        News::Opened(text) => world.trigger(Pasted(text)),
        News::Pasted(text) => world.trigger(TextEntered::Pasted(text)),
        News::Answer(text) => world.trigger(TextEntered::Answer(text)),
        News::File(name) => world.trigger(Received(Ok(Source::Upload(name, bytes.into())))),
        News::Unreadable(cause) => world.trigger(Received(Err(cause))),
        News::Reopen(path) => world.trigger(Reopen(path)),
        News::Online(()) => world.resource_mut::<Page>().is_online = true,
        News::Stored(()) => world.trigger(StoredElsewhere),
        News::FullScreen(is_on) => world.resource_mut::<FullScreen>().0 = is_on,
    }
}
