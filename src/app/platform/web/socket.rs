//! A [`Client`]'s transport in a browser. `web/sockets.js` calls it outside the frames, which a
//! hidden tab does not have.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use serde_json::json;
use wasm_bindgen::prelude::Closure;

use super::host;
use crate::app::platform::outside::Attention;
use crate::art::sound::{SAMPLE_RATE, samples};
use crate::client::Client;
use crate::protocol::{GameId, ServerUrl};

thread_local! {
    /// The games in which it is the player's turn.
    static ON_MOVE: RefCell<BTreeSet<GameId>> = const { RefCell::new(BTreeSet::new()) };
    static GAIN: Cell<f32> = const { Cell::new(0.0) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, |attention: Res<Attention>| GAIN.set(attention.gain));
}

/// Keeps a client connected, until it is dropped.
pub struct Socket(u32, GameId);

impl Socket {
    pub fn connect(
        server: &ServerUrl,
        client: Arc<Mutex<Client>>,
        now: impl Fn() -> Duration + 'static,
        wake: impl Fn() + 'static,
    ) -> io::Result<Socket> {
        let game = client.lock().unwrap_or_else(PoisonError::into_inner).game_id().clone();
        let drive = Closure::<dyn FnMut(String, String) -> String>::new(
            move |event: String, text: String| {
                let mut client = client.lock().unwrap_or_else(PoisonError::into_inner);
                match event.as_str() {
                    "open" => client.opened(now()),
                    "message" => client.received(&text, now()),
                    "close" => client.closed(&text),
                    _ => client.tick(now()),
                }
                note_turn(client.game_id(), client.is_my_turn());
                if client.has_updates() {
                    wake();
                }
                let retry = (event == "close").then(|| client.next_retry()).flatten();
                let (send, drop) = (client.take_outgoing(), client.wants_reconnect());
                json!({ "send": send, "drop": drop, "retry": retry.map(|it| it.as_millis()) })
                    .to_string()
            },
        );
        Ok(Socket(host::connect(&server.socket(), drive.into_js_value()), game))
    }

    /// Sends what the client has queued.
    pub fn flush(&self) {
        host::flush(self.0);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        host::disconnect(self.0);
        note_turn(&self.1, false);
    }
}

fn note_turn(game: &GameId, is_mine: bool) {
    ON_MOVE.with_borrow_mut(|games| {
        let is_news = if is_mine { games.insert(game.clone()) } else { games.remove(game) };
        if is_news {
            host::set_title(Attention::title(!games.is_empty()));
        }
        if is_news && is_mine && host::is_hidden() {
            host::play(&samples(Attention::CUE), SAMPLE_RATE, GAIN.get());
        }
    });
}
