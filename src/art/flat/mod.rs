//! Flat art: themes, emblems, decals, the window icon, and the wood of board, table and pieces.

mod board;
pub mod decal;
mod drawing;
mod emblem;
mod picture;
#[cfg(test)]
mod tests;
mod theme;
mod wood;

pub use board::{FRAME, board, coordinates};
#[cfg(test)]
pub use emblem::emblem_ids;
pub use emblem::{emblem, icon};
pub use picture::{Picture, Rgb};
#[allow(unused_imports, reason = "callers reach most of these through a theme's fields")]
pub use theme::{Marks, Panel, Theme, Wood, themes};
pub use wood::{grain, table};
