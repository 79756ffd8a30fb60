//! Colours, as messages spell them.

use serde::{Deserialize, Serialize};

use crate::rules::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        color.fold(Side::White, Side::Black)
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides<T> {
    pub white: T,
    pub black: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut make: impl FnMut(Color) -> T) -> Sides<T> {
        Sides { white: make(Color::White), black: make(Color::Black) }
    }

    pub fn get(&self, color: Color) -> &T {
        color.fold(&self.white, &self.black)
    }
}

impl<T> From<Sides<T>> for ByColor<T> {
    fn from(sides: Sides<T>) -> ByColor<T> {
        ByColor([sides.white, sides.black])
    }
}
