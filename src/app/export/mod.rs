//! Renders a record to a picture or a film, with no display.

mod damage;
mod gif;
mod offscreen;
mod render;
mod request;
mod sink;
mod video;

pub use render::export;
pub use request::{ExportRequest, LONGEST_SIDE, Medium};
