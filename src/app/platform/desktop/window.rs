//! The desktop's window: its icon and title, full screen, and Ctrl+C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::app::platform::outside::{Attention, FullScreen};
use crate::app::platform::waker::Waker;
use crate::art::flat;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(exit_on_interrupt)
        .add_systems(Startup, set_icon)
        .add_systems(PostUpdate, set_title.run_if(resource_changed::<Attention>))
        .add_systems(PostUpdate, fill_the_screen.run_if(resource_changed::<FullScreen>));
}

fn set_icon(_: bevy::ecs::system::NonSendMarker) {
    let picture = flat::icon(64);
    let icon = winit::window::Icon::from_rgba(picture.rgba, picture.width, picture.height).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

fn set_title(attention: Res<Attention>, mut window: Single<&mut Window>) {
    window.title = Attention::title(attention.is_wanted).to_owned();
}

fn fill_the_screen(full_screen: Res<FullScreen>, mut window: Single<&mut Window>) {
    window.mode = match full_screen.0 {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}

/// Ctrl+C closes the app as its window's button does, so that saves are finished. Bevy's own
/// handler would not wake it. A second Ctrl+C ends it at once.
fn exit_on_interrupt(app: &mut App) {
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
