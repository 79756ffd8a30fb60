//! Draws a picture or the frames of a film, and writes the file.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use super::offscreen::OffscreenRenderer;
use super::sink::FrameSink;
use super::{ExportRequest, LONGEST_SIDE, Medium, gif, video};
use crate::app::board::scene::halved;
use crate::art::flat::{Picture, themes};
use crate::record::begin_replacing;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Writes the file whole, or leaves what was there.
pub fn export(request: &ExportRequest, medium: Medium, out: &Path) -> io::Result<()> {
    hush_wayland();
    let mut file = begin_replacing(out)?;
    match medium {
        Medium::Png => write_png(&still(request)?, &mut file)?,
        Medium::Gif => {
            let mut sink = gif::Gif::new(io::BufWriter::new(&mut file), &themes()[0]);
            film(request, &mut sink)?;
            sink.finish()?;
        }
        Medium::Mp4 => {
            // Ctrl+C ends the film as an error does, so that the encoder's file is removed.
            ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).ok();
            let mut sink = video::Video::new()?;
            film(request, &mut sink)?;
            sink.finish(&mut file)?;
        }
    }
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

fn still(request: &ExportRequest) -> io::Result<Picture> {
    // Drawn at twice the size where that is possible, for clean edges.
    let (width, height) = request.size;
    let doubled = 2 * width.max(height) <= LONGEST_SIDE;
    let size = if doubled { (2 * width, 2 * height) } else { request.size };
    let picture = OffscreenRenderer::new(request, size, None).frame()?;
    Ok(if doubled { halved(&picture) } else { picture })
}

fn write_png(picture: &Picture, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> =
        picture.rgba.chunks(4).flat_map(|texel| [texel[0], texel[1], texel[2]]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}

fn film(request: &ExportRequest, sink: &mut dyn FrameSink) -> io::Result<()> {
    let mut renderer =
        OffscreenRenderer::new(request, request.size, Some((sink.tick(), sink.wants_cuts())));
    let (first, plies) = (*request.plies.start(), request.plies.end() - request.plies.start());
    let style = ProgressStyle::with_template("{wide_bar} ply {pos} of {len}, {eta} left")
        .map_err(io::Error::other)?;
    let progress = ProgressBar::new(plies as u64).with_style(style);
    while renderer.is_playing() {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::Error::other("the export was interrupted"));
        }
        let frame = renderer.frame()?;
        for cue in renderer.sounds() {
            sink.sound(cue);
        }
        let done = renderer.ply() - first;
        sink.add(&frame, renderer.wait_out())?;
        progress.set_position(done as u64);
        if request.prints_progress {
            // The film is still wanted if nobody reads this any more.
            writeln!(io::stdout(), "{}", 100 * done / (plies + 1)).ok();
        }
    }
    progress.finish_and_clear();
    Ok(())
}
