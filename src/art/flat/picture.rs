//! Colours and pictures.

use serde::Deserialize;

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// The colour `share` of the way to `other`. A share outside 0 to 1 carries on past either end.
    #[inline]
    pub fn mix(self, other: Rgb, share: f32) -> Rgb {
        let mix = |a: u8, b: u8| (a as f32 + (b as f32 - a as f32) * share + 0.5) as u8;
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    /// Darker by `share`, or lighter if that is negative.
    #[inline]
    pub fn shade(self, share: f32) -> Rgb {
        self.mix(Rgb(0, 0, 0), share)
    }

    #[inline]
    pub(super) fn with_alpha(self, alpha: u8) -> [u8; 4] {
        [self.0, self.1, self.2, alpha]
    }
}

/// An image in sRGB with straight alpha, top row first.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// A square picture, from the colour of each column and row.
    pub(super) fn square(size: u32, mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Picture {
        let mut texels = Vec::with_capacity(size as usize * size as usize);
        for y in 0..size {
            for x in 0..size {
                texels.push(texel(x, y));
            }
        }
        Picture { width: size, height: size, rgba: texels.into_flattened() }
    }

    /// Moves one texel's colour `cover` of the way to `paint`.
    pub(super) fn tint(&mut self, x: u32, y: u32, paint: Rgb, cover: f32) {
        let at = self.offset(x, y);
        let [r, g, b, alpha] = self.texel(x, y);
        let tinted = Rgb(r, g, b).mix(paint, cover).with_alpha(alpha);
        self.rgba[at..at + 4].copy_from_slice(&tinted);
    }

    pub(super) fn texel(&self, x: u32, y: u32) -> [u8; 4] {
        let at = self.offset(x, y);
        std::array::from_fn(|channel| self.rgba[at + channel])
    }

    fn offset(&self, x: u32, y: u32) -> usize {
        (y as usize * self.width as usize + x as usize) * 4
    }
}
