//! Where each figure rests, relative to its parent, and how it looks there.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::app::board::scene::space::{TRAY, centre};
use crate::art::solid::{self, Seat};
use crate::rules::describe::{Figure, Layout, Place, Spot};
use crate::rules::{Color, Square};

/// The height of the drum's mesh.
pub const DRUM: f32 = 0.22;
/// More figures than this on a square are counted too.
pub const READABLE: usize = 4;
/// A selected stack opens into columns of this many.
const COLUMN: usize = 5;
/// The scale of an open stack.
const OPEN: f32 = 0.66;

/// The figure that a player has selected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub spot: Spot,
    /// No other figure of its place is still in question.
    pub narrowed: bool,
    pub dragged_to: Option<Vec3>,
    /// Where the move so far takes it.
    pub ghost: Option<Square>,
}

/// A covered piece, closed down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drum {
    pub height: f32,
    /// Where on the rim its emblem is, as an angle from the front.
    pub emblem_at: f32,
    pub emblem_size: f32,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Look {
    pub figure: Figure,
    pub drum: Option<Drum>,
    /// About the vertical.
    pub turn: f32,
    pub carries: bool,
    /// A tall figure that is drawn small in its mount, and so shows its emblem too.
    pub dwarfed: bool,
    /// The number of figures on the square, where this one shows it.
    pub count: Option<u8>,
    /// It wears no badges: in a tray, and in a crowd too dense to read until it is opened.
    pub bare: bool,
    pub ghost: bool,
}

impl Look {
    pub fn shape(&self) -> &'static str {
        if self.drum.is_some() { "drum" } else { self.figure.shape }
    }

    pub fn height(&self) -> f32 {
        self.drum.map_or_else(
            || solid::shape(self.figure.shape).map_or(1.0, |shape| shape.height),
            |drum| drum.height,
        )
    }
}

pub struct Rest {
    pub transform: Transform,
    pub look: Look,
}

fn seat(figure: &Figure) -> Option<&'static Seat> {
    solid::shape(figure.shape)?.seat.as_ref()
}

fn turn(figure: &Figure) -> f32 {
    let own = solid::shape(figure.shape).map_or(0.0, |shape| shape.turn);
    figure.owner.map_or(FRAC_PI_2, |color| own + color.fold(0.0, PI))
}

/// The place of one of `count` piles in a tray. The oldest is nearest to the captor.
fn in_tray(color: Color, pile: usize, count: usize) -> Transform {
    let columns = (2..).find(|columns| columns * columns * 4 >= count).unwrap_or(2);
    let (age, width) = (count - 1 - pile, 2.0 * TRAY.x / columns as f32);
    let x = ((age % columns) as f32 + 0.5) * width - TRAY.x;
    let z = TRAY.y - ((age / columns) as f32 + 0.5) * TRAY.y / (2 * columns) as f32;
    Transform::from_translation(Vec3::new(x * 0.92, 0.0, z * 0.97) * color.fold(1.0, -1.0))
        .with_scale(Vec3::splat(width * 1.15))
}

/// The place of one of `count` piles in a crowd, as seen from the camera. An open crowd spreads,
/// above its neighbours if it has to.
fn in_crowd(pile: usize, count: usize, open: bool) -> Transform {
    let (spot, scale) = match count {
        1 => return Transform::IDENTITY,
        2 => ([Vec2::new(-0.25, 0.07), Vec2::new(0.25, -0.07)][pile], 0.74),
        3 => ([Vec2::new(0.0, 0.27), Vec2::new(-0.27, -0.17), Vec2::new(0.27, -0.17)][pile], 0.66),
        4 => ([(-0.13, 0.29), (0.32, 0.2), (-0.32, -0.2), (0.13, -0.29)][pile].into(), 0.6),
        _ => {
            let columns = (count as f32).sqrt().ceil() as usize;
            let rows = count.div_ceil(columns);
            let cell =
                Vec2::new((pile % columns) as f32 + 0.5, (rows - 1 - pile / columns) as f32 + 0.5);
            ((cell / Vec2::new(columns as f32, rows as f32) - 0.5) * 0.96, 1.35 / columns as f32)
        }
    };
    let (spot, lift, scale) = match open {
        false => (spot, 0.0, scale),
        true if count <= READABLE => (spot * 1.35, 0.12, scale * 1.1),
        true => (spot * Vec2::new(0.95, 1.5) / scale, 1.5, 0.72),
    };
    Transform::from_xyz(spot.x, lift, spot.y).with_scale(Vec3::splat(scale))
}

/// How the covered piece at `height` of a stack of `size` looks.
fn drum(height: usize, size: usize, open: bool) -> Drum {
    let step = if open { 0.3 } else { (1.2 / (size - 1) as f32).min(0.3) };
    Drum {
        height: step,
        // Emblems go to the left and right in turn, so that each can be twice as high as its drum.
        emblem_at: if open || size == 2 { 0.0 } else { [-0.5, 0.5][height % 2] },
        emblem_size: if open { 0.52 } else { (step * 1.5).clamp(0.17, 0.4) },
    }
}

/// From a piece of an open stack to the one above it: up its column, or on to the next.
fn fanned(height: usize) -> Vec3 {
    let step = 0.82;
    if height.is_multiple_of(COLUMN) {
        Vec3::new(1.0 / OPEN, -step * (COLUMN - 1) as f32, 0.0)
    } else {
        Vec3::Y * step
    }
}

/// `facing` turns White's seat to the camera's, to the nearest quarter.
pub fn arrange(layout: &Layout<Figure>, held: Option<&Held>, facing: Quat) -> Layout<Rest> {
    layout.map(|spot: Spot, figure| {
        let piles = layout.piles(spot.place);
        let pile = &piles[spot.pile];
        let held =
            held.filter(|held| held.spot.place == spot.place && held.spot.pile < piles.len());
        // A large crowd hides the board while it is open, so it closes once one of it is chosen.
        let is_settled = |held: &Held| {
            let rivals =
                piles.iter().filter(|other| other[0].owner == piles[held.spot.pile][0].owner);
            held.narrowed && piles.len() > READABLE && rivals.count() > 1
        };
        let open = held.is_some_and(|held| held.dragged_to.is_none() && !is_settled(held));
        let below = spot.height.checked_sub(1).map(|height| &pile[height]);

        let mut transform = match (below, spot.place) {
            (None, Place::Tray(color)) => in_tray(color, spot.pile, piles.len()),
            (None, _) => {
                let mut transform = in_crowd(spot.pile, piles.len(), open);
                // An open stack is slim and stands between the files, to leave the squares behind it in sight.
                if open && pile.len() > 1 && seat(figure).is_none() {
                    let (more_columns, place) =
                        (((pile.len() - 1) / COLUMN) as f32, facing.inverse() * centre(spot.place));
                    let aside = if place.x > 0.0 { -0.5 - more_columns } else { 0.5 };
                    transform = Transform::from_xyz(aside, more_columns.min(1.0) * 0.9, 0.3)
                        .with_scale(Vec3::splat(OPEN));
                }
                transform.with_translation(facing * transform.translation)
            }
            (Some(below), _) => match seat(below) {
                Some(seat) => {
                    Transform::from_translation(Quat::from_rotation_y(turn(below)) * seat.at)
                        .with_scale(Vec3::splat(seat.scale))
                }
                None if open => Transform::from_translation(facing * fanned(spot.height)),
                None => {
                    Transform::from_xyz(0.0, drum(spot.height - 1, pile.len(), false).height, 0.0)
                }
            },
        };
        if let Some(held) = held.filter(|held| held.spot == spot) {
            let shares_place = piles.len() > 1 || spot.height > 0;
            transform.translation.y += if held.narrowed && shares_place { 0.4 } else { 0.1 };
        }

        let carries = spot.height + 1 < pile.len();
        let figures: usize = piles.iter().map(Vec::len).sum();
        let captured = matches!(spot.place, Place::Tray(_));
        let counts = figures > READABLE && !captured && !carries && spot.pile + 1 == piles.len();
        let look = Look {
            figure: figure.clone(),
            drum: (carries && seat(figure).is_none()).then(|| drum(spot.height, pile.len(), open)),
            turn: turn(figure),
            carries,
            dwarfed: !captured
                && below.and_then(seat).is_some_and(|seat| seat.scale < 0.7)
                && solid::shape(figure.shape).is_some_and(|shape| shape.height > 1.0),
            count: counts.then_some(figures as u8),
            bare: captured || piles.len() > READABLE && !open,
            ghost: false,
        };
        Rest { transform, look }
    })
}
