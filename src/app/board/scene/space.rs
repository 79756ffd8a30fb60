//! Where things are. A square is one unit wide, the board's top is at height 0, and White sits at +Z.

use bevy::prelude::*;

use crate::art::flat::FRAME;
use crate::rules::describe::Place;
use crate::rules::{Color, Square};

/// From the centre of the board to the outside of its frame.
pub const EDGE: f32 = 4.0 + FRAME;
/// How far the board and the trays stand above the table.
pub const THICKNESS: f32 = 0.22;
/// Half of a tray's width and length.
pub const TRAY: Vec2 = Vec2::new(0.3, 2.5);
/// Nothing is dragged further from the centre than this.
pub const REACH: f32 = 6.0;

pub fn centre(place: Place) -> Vec3 {
    let beside =
        |color: Color, z: f32| Vec3::new(EDGE + 0.11 + TRAY.x, 0.0, z) * color.fold(1.0, -1.0);
    match place {
        Place::Square(square) => {
            Vec3::new(f32::from(square.file()) - 3.5, 0.0, 3.5 - f32::from(square.rank()))
        }
        Place::Tray(color) => beside(color, 0.0),
        Place::Reserve(color) => {
            (beside(color, TRAY.y + 0.6) + Vec3::X * color.fold(0.1, -0.1)).with_y(-THICKNESS)
        }
    }
}

pub fn square_at(point: Vec3) -> Option<Square> {
    let (file, rank) = (point.x + 4.0, 4.0 - point.z);
    ((0.0..8.0).contains(&file) && (0.0..8.0).contains(&rank))
        .then(|| Square::at(file as u8, rank as u8))
}
