//! Draws a picture or the frames of a film, and writes the file.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::offscreen::OffscreenRenderer;
use super::sink::FrameSink;
use super::{ExportRequest, LONGEST_SIDE, Medium, gif, video};
use crate::app::board::scene::halved;
use crate::art::flat::Picture;
use crate::record::begin_replacing;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Writes the file whole, or leaves what was there.
pub fn export(request: &ExportRequest, medium: Medium, out: &Path) -> io::Result<()> {
    let mut file = begin_replacing(out)?;
    match medium {
        Medium::Png => write_png(&still(request)?, &mut file)?,
        Medium::Gif => {
            let mut sink = gif::Gif::new(io::BufWriter::new(&mut file));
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

fn still(request: &ExportRequest) -> io::Result<Picture> {
    // Drawn at twice the size where that is possible, for clean edges.
    let (width, height) = request.size;
    let doubled = 2 * width.max(height) <= LONGEST_SIDE;
    let size = if doubled { (2 * width, 2 * height) } else { request.size };
    let picture =
        OffscreenRenderer::new(request, size, *request.plies.end(), Duration::ZERO).frame()?;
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
    let tick = sink.tick();
    let ticks = |seconds: f32| (seconds / tick.as_secs_f32()).round() as u32;
    let mut renderer = OffscreenRenderer::new(request, request.size, *request.plies.start(), tick);
    let plies = request.plies.end() - request.plies.start();
    let style = ProgressStyle::with_template("{wide_bar} ply {pos} of {len}, {eta} left")
        .map_err(io::Error::other)?;
    let progress = ProgressBar::new(plies as u64).with_style(style);
    sink.add(&renderer.frame()?, ticks(1.0))?;
    for ply in 1..=plies {
        renderer.next_move();
        loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(io::Error::other("the export was interrupted"));
            }
            let frame = renderer.frame()?;
            if renderer.is_still() {
                sink.add(&frame, ticks(if ply == plies { 2.5 } else { 0.6 }))?;
                break;
            }
            sink.add(&frame, 1)?;
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}
