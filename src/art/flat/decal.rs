//! The small flat pictures of the scene: medallions, numbers, wounds, marks and shadows.

use tiny_skia::{ColorU8, LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::drawing::Plate;
use super::{Picture, Rgb, Theme, emblem};

/// The side of every decal, in texels.
const SIZE: u32 = 128;
const MIDDLE: f32 = SIZE as f32 / 2.0;
const INK: Rgb = Rgb(24, 18, 15);
const PAPER: Rgb = Rgb(250, 240, 218);
const WOUND: Rgb = Rgb(150, 16, 20);
const SHADE: Rgb = Rgb(14, 7, 3);

/// Whose colours a medallion wears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Livery {
    White,
    Black,
    Neutral,
}

/// A figure's emblem on a disc of its owner's colour.
pub fn medallion(emblem: &str, livery: Livery, theme: &Theme) -> Picture {
    let (ground, ink, ring) = match livery {
        Livery::White => (PAPER, INK, INK),
        Livery::Black => (INK, PAPER, theme.gilt),
        Livery::Neutral => (theme.neutral.grain, PAPER, theme.gilt),
    };
    let mut canvas = Canvas::new();
    canvas.disc(ground, ring);
    canvas.stamp(emblem, 104, 0, ink, ground);
    canvas.finish()
}

/// How many figures stand on a square.
pub fn count(count: u8, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new();
    canvas.disc(theme.gilt, INK);
    let digits = count.to_string();
    for (i, digit) in (0..).zip(digits.chars()) {
        let right = 46 * i - 23 * (digits.len() as i32 - 1);
        canvas.stamp(&digit.to_string(), 84, right, INK, theme.gilt);
    }
    canvas.finish()
}

/// Turns to wait, beside an hourglass.
pub fn wait(turns: u8, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new();
    canvas.pill(MIDDLE, MIDDLE, 18.0, 45.0, theme.gilt);
    canvas.pill(MIDDLE, MIDDLE, 18.0, 41.0, INK);
    canvas.stamp("hourglass", 56, -24, theme.gilt, INK);
    canvas.stamp(&turns.to_string(), 76, 21, PAPER, INK);
    canvas.finish()
}

/// A wounded figure's level now, and after a stroke the level that it heals to.
pub fn wound(now: u8, full: u8, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new();
    canvas.pill(MIDDLE, MIDDLE, 20.0, 44.0, PAPER);
    canvas.pill(MIDDLE, MIDDLE, 20.0, 40.0, WOUND);
    canvas.stamp(&now.to_string(), 78, -24, PAPER, WOUND);
    canvas.stamp("stroke", 56, 8, theme.gilt, WOUND);
    canvas.stamp(&full.to_string(), 54, 33, theme.gilt, WOUND);
    canvas.finish()
}

/// A figure's emblem as a flat board has it: White's white and Black's black, each outlined.
pub fn symbol(id: &str, livery: Livery, theme: &Theme) -> Picture {
    let (fill, line) = match livery {
        Livery::White => (Rgb(255, 253, 246), INK),
        Livery::Black => (INK, Rgb(214, 200, 176)),
        Livery::Neutral => (theme.neutral.base, INK),
    };
    emblem(id, 2 * SIZE, fill, line).unwrap_or_else(|| Canvas::new().finish())
}

/// An emblem as it is let into a figure of this wood, in the wood of the other side.
pub fn inlay(id: &str, livery: Livery, theme: &Theme) -> Picture {
    let (wood, inlay) = match livery {
        Livery::White => (theme.white.base, INK),
        Livery::Black | Livery::Neutral => (theme.black.grain, PAPER),
    };
    emblem(id, SIZE, inlay, wood).unwrap_or_else(|| Canvas::new().finish())
}

/// The sign over a King who could be overlooked.
pub fn crown(livery: Livery, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new();
    let (ground, ink) = if livery == Livery::White { (PAPER, INK) } else { (INK, PAPER) };
    canvas.pill(MIDDLE, MIDDLE, 0.0, 63.0, theme.gilt);
    canvas.pill(MIDDLE, MIDDLE, 0.0, 50.0, ground);
    canvas.stamp("king", 92, 0, ink, ground);
    canvas.finish()
}

/// A mark for a square: its shape in bright inlay, with a dark seam round it and a glow beyond.
pub fn mark(id: &str, colour: Rgb) -> Picture {
    let plate = Plate::new(id, SIZE);
    let cover = |x: u32, y: u32| f32::from(plate.cover(x, y).1) / 255.0;
    let solid: Vec<f32> =
        (0..SIZE * SIZE).map(|i| (5.0 * cover(i % SIZE, i / SIZE) - 4.0).max(0.0)).collect();
    let (seam, glow) = (blurred(&solid, 2), blurred(&blurred(&solid, 5), 4));
    Picture::square(SIZE, |x, y| {
        let i = (y * SIZE + x) as usize;
        let (own, seam) = (cover(x, y), (2.2 * seam[i]).min(0.85) * (1.0 - solid[i]));
        let alpha = 1.0 - (1.0 - own) * (1.0 - seam) * (1.0 - 0.8 * glow[i]);
        colour.shade(0.72 * seam).with_alpha((255.0 * alpha).round() as u8)
    })
}

/// The mean of each texel's neighbours within a square.
fn blurred(texels: &[f32], reach: usize) -> Vec<f32> {
    let size = SIZE as usize;
    // Blurs the rows and turns them into columns, so twice over blurs both.
    let pass = |texels: &[f32]| -> Vec<f32> {
        let mean = |i: usize| {
            let (row, x) = (&texels[i % size * size..][..size], i / size);
            let near = &row[x.saturating_sub(reach)..size.min(x + reach + 1)];
            near.iter().sum::<f32>() / (2 * reach + 1) as f32
        };
        (0..size * size).map(mean).collect()
    };
    pass(&pass(texels))
}

/// The soft shadow under a figure.
pub fn shadow() -> Picture {
    emblem("shadow", SIZE, SHADE, SHADE).expect("the shadow is among the built-in emblems")
}

struct Canvas(Pixmap);

impl Canvas {
    fn new() -> Canvas {
        Canvas(Pixmap::new(SIZE, SIZE).expect("the size is not zero"))
    }

    /// Fills what is within `radius` of the level line that runs `half` to each side of a point.
    fn pill(&mut self, x: f32, y: f32, half: f32, radius: f32, Rgb(r, g, b): Rgb) {
        let mut line = PathBuilder::new();
        line.move_to(x - half, y);
        line.line_to(x + half, y);
        let line = line.finish().expect("the line has two finite points");
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, 255);
        let pen = Stroke { width: 2.0 * radius, line_cap: LineCap::Round, ..Stroke::default() };
        self.0.stroke_path(&line, &paint, &pen, Transform::identity(), None);
    }

    fn disc(&mut self, ground: Rgb, ring: Rgb) {
        self.pill(MIDDLE, MIDDLE, 0.0, 62.0, ring);
        self.pill(MIDDLE, MIDDLE, 0.0, 56.0, ground);
    }

    /// Draws an emblem with its centre this far to the right of the picture's.
    fn stamp(&mut self, id: &str, size: u32, right: i32, fill: Rgb, line: Rgb) {
        let Some(picture) = emblem(id, size, fill, line) else { return };
        let mut stamp = Pixmap::new(size, size).expect("the size is not zero");
        for (texel, &[r, g, b, a]) in stamp.pixels_mut().iter_mut().zip(picture.rgba.as_chunks().0)
        {
            *texel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let (margin, paint) = ((SIZE - size) as i32 / 2, PixmapPaint::default());
        self.0.draw_pixmap(
            margin + right,
            margin,
            stamp.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }

    /// Transparent texels take the colour of ink, so that filtering leaves no halo.
    fn finish(self) -> Picture {
        Picture::square(SIZE, |x, y| match self.0.pixel(x, y).map(|texel| texel.demultiply()) {
            Some(it) if it.alpha() > 0 => [it.red(), it.green(), it.blue(), it.alpha()],
            _ => INK.with_alpha(0),
        })
    }
}
