//! Wakes the sleeping app from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
        if let Some(proxy) = &self.0 {
            // This fails only once the app has closed.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

/// Ctrl+C closes the app as its window's button does, so that saves are finished. Bevy's own
/// handler would not wake it. A second Ctrl+C ends it at once.
pub(super) fn exit_on_interrupt(app: &mut App) {
    const INTERRUPTED: u8 = 130;
    let (waker, asked) =
        (app.world().resource::<Waker>().clone(), Arc::new(AtomicBool::new(false)));
    let seen = asked.clone();
    let handler = move || {
        if asked.swap(true, Ordering::SeqCst) {
            std::process::exit(INTERRUPTED.into());
        }
        waker.wake();
    };
    // Without a handler the program just ends.
    ctrlc::set_handler(handler).ok();
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        if seen.load(Ordering::SeqCst) {
            exit.write(AppExit::Success);
        }
    });
}
