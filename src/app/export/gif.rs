//! Writes a GIF. Each frame holds only what has changed, in one palette for the whole film.

use std::io::{self, Write};
use std::time::Duration;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::sink::FrameSink;
use crate::art::flat::{Picture, Rgb, Theme};

/// In hundredths of a second.
const TICK: u16 = 7;
/// A channel that is within this of what is shown is left as it is.
const TOLERANCE: u8 = 4;
/// A pixel takes its neighbour's colour if that is this near, as runs compress well.
const RUN_TOLERANCE: u8 = 6;
const CLEAR: u8 = 255;

/// The colours of the first frame, and shades of those that the theme may bring later.
struct Palette {
    quantizer: NeuQuant,
    colours: Vec<u8>,
    /// The nearest entry to each colour of six bits a channel, once it has been looked up.
    nearest: Vec<u8>,
}

impl Palette {
    fn new(first: &Picture, theme: &Theme) -> Palette {
        let (marks, panel) = (theme.marks, theme.panel);
        let inks = [
            marks.last_move,
            marks.danger,
            panel.text,
            panel.accent,
            panel.alarm,
            theme.gilt,
            theme.white.base,
            theme.black.base,
            theme.neutral.base,
            theme.felt,
            Rgb(40, 170, 70),
            Rgb(220, 45, 45),
            Rgb(245, 200, 30),
            Rgb(50, 120, 240),
        ];
        let grounds = [theme.light_square.base, theme.dark_square.base, panel.background];
        let step = (first.rgba.len() / 4 / 40_000).max(1);
        let mut samples: Vec<u8> = first.rgba.chunks(4).step_by(step).flatten().copied().collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..30_000 {
            let (ink, ground) = (inks[rng.usize(..inks.len())], grounds[rng.usize(..3)]);
            let Rgb(r, g, b) = ink.mix(ground, rng.f32().powi(2));
            samples.extend([r, g, b, 255]);
        }
        let quantizer = NeuQuant::new(1, CLEAR.into(), &samples);
        Palette { colours: quantizer.color_map_rgb(), quantizer, nearest: vec![CLEAR; 1 << 18] }
    }

    fn index_of(&mut self, pixel: &[u8]) -> u8 {
        let key = pixel[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        if self.nearest[key] == CLEAR {
            self.nearest[key] = self.quantizer.index_of(&[pixel[0], pixel[1], pixel[2], 255]) as u8;
        }
        self.nearest[key]
    }
}

fn is_near(a: &[u8], b: &[u8], tolerance: u8) -> bool {
    (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= tolerance)
}

pub struct Gif<W: Write> {
    out: Option<W>,
    theme: &'static Theme,
    encoder: Option<(Encoder<W>, Palette)>,
    /// The colours that the pixels on show stand for.
    shown: Vec<u8>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, theme: &'static Theme) -> Gif<W> {
        Gif { out: Some(out), theme, encoder: None, shown: Vec::new() }
    }

    pub fn finish(self) -> io::Result<()> {
        let Some((encoder, _)) = self.encoder else { return Ok(()) };
        encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

/// The rectangle round the pixels that differ from `shown`, with the others clear.
fn difference(picture: &Picture, shown: &mut Vec<u8>, palette: &mut Palette) -> Frame<'static> {
    let (width, is_first) = (picture.width as usize, shown.is_empty());
    shown.resize(picture.rgba.len(), 0);
    let (mut indices, mut last) = (vec![CLEAR; picture.rgba.len() / 4], 0);
    let (mut low, mut high) = ((usize::MAX, usize::MAX), (0, 0));
    for (i, (new, old)) in picture.rgba.chunks(4).zip(shown.chunks_mut(4)).enumerate() {
        if is_first || !is_near(new, old, TOLERANCE) {
            old.copy_from_slice(new);
            if !is_near(new, &palette.colours[3 * usize::from(last)..], RUN_TOLERANCE) {
                last = palette.index_of(new);
            }
            indices[i] = last;
            low = (low.0.min(i % width), low.1.min(i / width));
            high = (high.0.max(i % width), high.1.max(i / width));
        }
    }
    let low = (low.0.min(high.0), low.1.min(high.1));
    let rows = (low.1..=high.1).flat_map(|y| &indices[y * width + low.0..=y * width + high.0]);
    Frame {
        left: low.0 as u16,
        top: low.1 as u16,
        width: (high.0 - low.0 + 1) as u16,
        height: (high.1 - low.1 + 1) as u16,
        buffer: rows.copied().collect(),
        transparent: Some(CLEAR),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

impl<W: Write> FrameSink for Gif<W> {
    fn tick(&self) -> Duration {
        Duration::from_millis(10 * u64::from(TICK))
    }

    fn wants_cuts(&self) -> bool {
        true
    }

    fn add(&mut self, picture: &Picture, ticks: u32) -> io::Result<()> {
        if let Some(out) = self.out.take() {
            let palette = Palette::new(picture, self.theme);
            let mut encoder =
                Encoder::new(out, picture.width as u16, picture.height as u16, &palette.colours)
                    .map_err(io::Error::other)?;
            encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
            self.encoder = Some((encoder, palette));
        }
        let Some((encoder, palette)) = &mut self.encoder else { return Ok(()) };
        let frame = difference(picture, &mut self.shown, palette);
        encoder
            .write_frame(&Frame { delay: TICK * ticks as u16, ..frame })
            .map_err(io::Error::other)
    }
}
