//! Writes a GIF. Each frame holds only what has changed, in a palette of its own.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::sink::FrameSink;
use crate::art::flat::Picture;

/// In hundredths of a second.
const TICK: u16 = 7;
/// A channel that is within this of what is shown is left as it is.
const TOLERANCE: u8 = 3;

pub struct Gif<W: Write> {
    out: Option<W>,
    encoder: Option<Encoder<W>>,
    /// The colours that the pixels on show stand for.
    shown: Vec<u8>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W) -> Gif<W> {
        Gif { out: Some(out), encoder: None, shown: Vec::new() }
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder
            .map_or(Ok(()), |encoder| encoder.into_inner().map_err(io::Error::other)?.flush())
    }

    /// The rectangle round the changed pixels, with the others clear.
    fn difference(&mut self, picture: &Picture) -> Frame<'static> {
        let width = picture.width as usize;
        let is_first = self.shown.is_empty();
        self.shown.resize(picture.rgba.len(), 0);
        let mut changes = vec![0; picture.rgba.len()];
        let (mut low, mut high) = ((usize::MAX, usize::MAX), (0, 0));
        for (i, (new, old)) in picture.rgba.chunks(4).zip(self.shown.chunks_mut(4)).enumerate() {
            if is_first || (0..3).any(|channel| new[channel].abs_diff(old[channel]) > TOLERANCE) {
                old.copy_from_slice(new);
                changes[4 * i..][..4].copy_from_slice(&[new[0], new[1], new[2], 255]);
                (low, high) = (
                    (low.0.min(i % width), low.1.min(i / width)),
                    (high.0.max(i % width), high.1.max(i / width)),
                );
            }
        }
        let low = (low.0.min(high.0), low.1.min(high.1));
        let mut cropped: Vec<u8> = (low.1..=high.1)
            .flat_map(|y| &changes[4 * (y * width + low.0)..4 * (y * width + high.0 + 1)])
            .copied()
            .collect();
        let frame = Frame::from_rgba_speed(
            (high.0 - low.0 + 1) as u16,
            (high.1 - low.1 + 1) as u16,
            &mut cropped,
            if is_first { 1 } else { 3 },
        );
        Frame { left: low.0 as u16, top: low.1 as u16, dispose: DisposalMethod::Keep, ..frame }
    }
}

impl<W: Write> FrameSink for Gif<W> {
    fn tick(&self) -> Duration {
        Duration::from_millis(10 * u64::from(TICK))
    }

    fn add(&mut self, picture: &Picture, ticks: u32) -> io::Result<()> {
        if let Some(out) = self.out.take() {
            let mut encoder = Encoder::new(out, picture.width as u16, picture.height as u16, &[])
                .map_err(io::Error::other)?;
            encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
            self.encoder = Some(encoder);
        }
        let frame = Frame { delay: TICK * ticks as u16, ..self.difference(picture) };
        self.encoder
            .as_mut()
            .map_or(Ok(()), |encoder| encoder.write_frame(&frame).map_err(io::Error::other))
    }
}
