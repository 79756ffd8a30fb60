//! The two sides.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Color {
    #[default]
    White,
    Black,
}

impl Color {
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// `white` for White and `black` for Black.
    #[inline]
    pub fn fold<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    /// The side that a letter of position text belongs to: upper case is White's.
    pub fn of_letter(letter: char) -> Color {
        if letter.is_ascii_lowercase() { Color::Black } else { Color::White }
    }

    /// `letter` in this side's case.
    pub fn letter(self, letter: char) -> char {
        self.fold(letter.to_ascii_uppercase(), letter.to_ascii_lowercase())
    }

    /// The step in ranks that takes this side forward.
    #[inline]
    pub fn forward(self) -> i8 {
        self.fold(1, -1)
    }

    /// The board's index of this side's `nth` rank, where `nth` runs from 1 to 8.
    #[inline]
    pub fn rank(self, nth: u8) -> u8 {
        self.fold(nth - 1, 8 - nth)
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.fold(Color::Black, Color::White)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.fold("White", "Black"))
    }
}

/// One value for each side, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>(pub [T; 2]);

impl<T> ByColor<T> {
    pub fn from_fn(make: impl FnMut(Color) -> T) -> ByColor<T> {
        ByColor(Color::ALL.map(make))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
