//! Wakes the sleeping app from a job, a timer or the page.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::target;

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    app.insert_resource(Waker(proxy.map(|proxy| (**proxy).clone())));
}

/// Whoever calls this queues their news first, so that the frame that it causes finds them.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = self.0.clone() {
            // This fails only once the app has closed.
            target::tell_event_loop(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
        }
    }
}
