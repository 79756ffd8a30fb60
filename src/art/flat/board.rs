//! The top of the board: veneer squares, an inlay line and a mitred frame; and its coordinates.

use super::drawing::Plate;
use super::wood::{Stain, VENEER, Veneer};
use super::{Picture, Rgb, Theme, Wood};

/// The width of the frame, in squares. The board's picture spans `8 + 2 * FRAME` squares.
pub const FRAME: f32 = 0.34;

const SPAN: f32 = 8.0 + 2.0 * FRAME;
/// Where the inlay starts and ends, in squares out from the playing area.
const INLAY: (f32, f32) = (0.018, 0.038);

/// How much of a sheet of veneer one square takes, across and along the grain.
const CUT: (f32, f32) = (0.17, 0.24);

/// The whole top of the board, seen from above with White at the bottom.
pub fn board(theme: &Theme, size: u32) -> Picture {
    let top = Top::new(theme, size);
    let at = |texel: u32| (texel as f32 + 0.5) * top.texel - FRAME;
    Picture::square(size, |x, y| top.colour(at(x), at(y)).with_alpha(255))
}

/// One piece of veneer, cut from its own place in the sheet.
struct Leaf {
    stain: Stain,
    across: f32,
    along: f32,
    /// How far the grain leans from the leaf's edge.
    lean: f32,
}

impl Leaf {
    fn cut(wood: Wood, rng: &mut fastrand::Rng) -> Leaf {
        let tone = (rng.f32() - 0.6) * 0.05;
        Leaf {
            stain: Stain::new(Wood { base: wood.base.shade(tone), grain: wood.grain.shade(tone) }),
            across: rng.f32(),
            along: rng.f32(),
            lean: (rng.f32() - 0.5) * 0.1,
        }
    }

    #[inline]
    fn colour(&self, veneer: &Veneer, across: f32, along: f32) -> Rgb {
        let across = self.across + (across + self.lean * along) * CUT.0;
        self.stain.colour(veneer.figure(across, self.along + along * CUT.1))
    }
}

/// The joinery. Distances are in squares from the outer corner of a8.
struct Top {
    veneer: &'static Veneer,
    /// From a8 to h1, rank by rank.
    squares: [Leaf; 64],
    /// Far, near, left and right.
    rails: [Leaf; 4],
    inlay: Rgb,
    /// The width of a texel.
    texel: f32,
}

impl Top {
    fn new(theme: &Theme, size: u32) -> Top {
        let mut rng = fastrand::Rng::with_seed(64);
        let woods = [theme.light_square, theme.dark_square];
        Top {
            veneer: &VENEER,
            squares: std::array::from_fn(|i| Leaf::cut(woods[(i / 8 + i) % 2], &mut rng)),
            rails: std::array::from_fn(|_| Leaf { lean: 0.0, ..Leaf::cut(theme.frame, &mut rng) }),
            inlay: theme.lettering,
            texel: SPAN / size as f32,
        }
    }

    #[inline]
    fn colour(&self, x: f32, y: f32) -> Rgb {
        if (0.0..8.0).contains(&x) && (0.0..8.0).contains(&y) {
            self.square(x, y)
        } else {
            self.frame(x, y)
        }
    }

    #[inline]
    fn square(&self, x: f32, y: f32) -> Rgb {
        let (file, row) = (x as i32, y as i32);
        let (x, y) = (x - file as f32, y - row as f32);
        let (across, along) = if (file + row) % 2 == 0 { (x, y) } else { (y, x) };
        let colour = self.squares[(row * 8 + file) as usize].colour(self.veneer, across, along);
        let joint = 0.5 - (x - 0.5).abs().max((y - 0.5).abs());
        if joint > self.texel + 0.004 {
            colour
        } else {
            colour.shade(0.3 * self.line(joint, 0.004))
        }
    }

    fn frame(&self, x: f32, y: f32) -> Rgb {
        let (out_x, out_y) = ((x - 4.0).abs() - 4.0, (y - 4.0).abs() - 4.0);
        let (rail, out, along) = if out_y > out_x {
            (usize::from(y > 4.0), out_y, x)
        } else {
            (2 + usize::from(x > 4.0), out_x, y)
        };
        let wood = self.rails[rail].colour(self.veneer, out * 1.5, along * 0.45);
        let mitre = self.line(out_x - out_y, 0.007);
        let binding = self.line(out - INLAY.1 / 2.0, INLAY.1 / 2.0 + 0.012);
        let inlay = self.line(out - INLAY.0.midpoint(INLAY.1), (INLAY.1 - INLAY.0) / 2.0);
        // The outer edge is rubbed paler, as on a board that has been handled.
        let worn = ((out - FRAME + 0.04) / 0.04).max(0.0);
        wood.shade(0.45 * mitre.max(binding) - 0.3 * worn).mix(self.inlay, 0.9 * inlay)
    }

    /// How much of a texel is covered by a line whose middle is `distance` away.
    #[inline]
    fn line(&self, distance: f32, half_width: f32) -> f32 {
        let (distance, reach) = (distance.abs(), self.texel / 2.0);
        let overlap = (distance + reach).min(half_width) - (distance - reach).max(-half_width);
        overlap.max(0.0) / self.texel
    }
}

/// The letters of the files and then the numbers of the ranks, in four rows of four.
pub fn coordinates(theme: &Theme) -> Picture {
    const CELL: u32 = 64;
    let ids = ('a'..='h').map(|file| format!("file-{file}")).chain(('1'..='8').map(String::from));
    let plates: Vec<Plate> = ids.map(|id| Plate::new(&id, CELL)).collect();
    Picture::square(4 * CELL, |x, y| {
        let plate = &plates[(y / CELL * 4 + x / CELL) as usize];
        theme.lettering.with_alpha(plate.cover(x % CELL, y % CELL).0)
    })
}
