//! Writes an export to a file, and shows how far it has got.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::audio::AudioPlugin;
use bevy::tasks::block_on;
use indicatif::{ProgressBar, ProgressStyle};

use super::render::{draw_film, draw_gif, draw_png};
use super::{ExportRequest, Medium, video};
use crate::app::{plugins, startup_failure};
use crate::record::begin_replacing;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Writes the file whole, or leaves what was there. With `prints_progress`, each step of a film is
/// printed in percent.
pub fn export(
    request: &ExportRequest,
    medium: Medium,
    out: &Path,
    prints_progress: bool,
) -> io::Result<()> {
    hush_wayland();
    let mut file = begin_replacing(out)?;
    let bevy = startup_failure::explained(plugins::bevy_plugins(), None).disable::<AudioPlugin>();
    let style = ProgressStyle::with_template("{wide_bar} ply {pos} of {len}, {eta} left")
        .map_err(io::Error::other)?;
    let bar =
        ProgressBar::new((request.plies.end() - request.plies.start()) as u64).with_style(style);
    let mut report = |done: usize| {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::Error::other("the export was interrupted"));
        }
        bar.set_position(done as u64);
        if prints_progress {
            // The film is still wanted if nobody reads this any more.
            writeln!(io::stdout(), "{}", request.percent(done)).ok();
        }
        Ok(())
    };
    match medium {
        Medium::Png => block_on(draw_png(request, bevy, &mut file))?,
        Medium::Gif => {
            block_on(draw_gif(request, bevy, io::BufWriter::new(&mut file), &mut report))?
        }
        Medium::Mp4 => {
            // Ctrl+C ends the film as an error does, so that the encoder's file is removed.
            ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).ok();
            let mut sink = video::Video::new()?;
            block_on(draw_film(request, bevy, &mut sink, &mut report))?;
            sink.finish(&mut file)?;
        }
    }
    bar.finish_and_clear();
    file.commit()
}

/// Graphics drivers look for a Wayland display, and with no runtime folder its library prints an
/// error. Given a full path, it fails to connect quietly.
fn hush_wayland() {
    if ["XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none()) {
        // SAFETY: the command has started no other thread yet.
        unsafe { std::env::set_var("WAYLAND_DISPLAY", "/dev/null") };
    }
}
