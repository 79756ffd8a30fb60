//! Draws a picture, or the frames of a film.

use std::io::{self, Write};

use bevy::app::PluginGroupBuilder;

use super::gif::Gif;
use super::offscreen::OffscreenRenderer;
use super::request::{ExportRequest, LONGEST_SIDE};
use super::sink::FrameSink;
use crate::app::board::scene::halved;
use crate::art::flat::{Picture, themes};

/// Is told after each frame how many plies are done. An error ends the film.
type Report<'a> = &'a mut dyn FnMut(usize) -> io::Result<()>;

pub async fn draw_png(
    request: &ExportRequest,
    bevy: PluginGroupBuilder,
    out: impl Write,
) -> io::Result<()> {
    // Drawn at twice the size where that is possible, for clean edges.
    let (width, height) = request.size;
    let doubled = 2 * width.max(height) <= LONGEST_SIDE;
    let size = if doubled { (2 * width, 2 * height) } else { request.size };
    let picture = OffscreenRenderer::new(request, bevy, size, None).await?.frame().await?;
    write_png(&if doubled { halved(&picture) } else { picture }, out)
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

pub async fn draw_gif(
    request: &ExportRequest,
    bevy: PluginGroupBuilder,
    out: impl Write,
    report: Report<'_>,
) -> io::Result<()> {
    let mut sink = Gif::new(out, &themes()[0]);
    draw_film(request, bevy, &mut sink, report).await?;
    sink.finish()
}

pub async fn draw_film(
    request: &ExportRequest,
    bevy: PluginGroupBuilder,
    sink: &mut dyn FrameSink,
    report: Report<'_>,
) -> io::Result<()> {
    let film = Some((sink.tick(), sink.wants_cuts()));
    let mut renderer = OffscreenRenderer::new(request, bevy, request.size, film).await?;
    while renderer.is_playing() {
        let frame = renderer.frame().await?;
        for cue in renderer.sounds() {
            sink.sound(cue);
        }
        let done = renderer.ply() - request.plies.start();
        sink.add(&frame, renderer.wait_out())?;
        report(done)?;
    }
    Ok(())
}
