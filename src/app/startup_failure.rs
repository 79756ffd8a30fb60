//! Bevy reports a missing display or adapter only by panicking. A panic while the plugin that
//! needs one is built becomes advice.

use std::sync::Mutex;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::WinitPlugin;

const NO_DISPLAY: &str = "there is no display to open a window on. Run Stackmate from a desktop, where DISPLAY or \
    WAYLAND_DISPLAY is set and the libraries that the README lists are installed. `show` and `export` need no display";
const NO_ADAPTER: &str = "there is no usable graphics adapter. Install your card's Vulkan driver, or Mesa's, which \
    includes a software renderer: mesa-vulkan-drivers with apt or dnf, vulkan-swrast with pacman";

static ADVICE: Mutex<Option<&str>> = Mutex::new(None);

/// Sets the advice for the plugins that are built next. The number only tells the types apart.
struct Advise<const N: u8>(Option<&'static str>);

impl<const N: u8> Plugin for Advise<N> {
    fn build(&self, _: &mut App) {
        if let Ok(mut advice) = ADVICE.lock() {
            *advice = self.0;
        }
    }
}

/// `after_a_crash` is said after any other panic of this thread.
pub(super) fn explained(
    plugins: PluginGroupBuilder,
    after_a_crash: Option<String>,
) -> PluginGroupBuilder {
    let (report, main_thread) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        if let Some(advice) = ADVICE.lock().ok().and_then(|advice| *advice) {
            eprintln!("error: {advice}");
            std::process::exit(1);
        }
        report(panic);
        if let Some(words) =
            after_a_crash.as_ref().filter(|_| std::thread::current().id() == main_thread)
        {
            eprintln!("{words}");
        }
    }));
    plugins
        .add_before::<WinitPlugin>(Advise::<0>(Some(NO_DISPLAY)))
        .add_before::<RenderPlugin>(Advise::<1>(Some(NO_ADAPTER)))
        .add_after::<RenderPlugin>(Advise::<2>(None))
}
