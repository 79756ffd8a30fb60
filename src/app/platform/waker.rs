//! Wakes the sleeping app from a job, a timer or the page.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    app.insert_resource(Waker(proxy.map(|proxy| (**proxy).clone())));
}

/// Whoever calls this queues their news first, so that the frame that it causes finds them.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        let Some(proxy) = self.0.clone() else { return };
        // This fails only once the app has closed.
        let send = move || _ = proxy.send_event(WinitUserEvent::WakeUp);
        // In a browser, an event that is sent during a frame causes no next one, so it waits for the
        // frame's end.
        #[cfg(target_arch = "wasm32")]
        wasm_bindgen_futures::spawn_local(async move { send() });
        #[cfg(not(target_arch = "wasm32"))]
        send();
    }
}
