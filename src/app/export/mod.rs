//! Renders a record to a picture or a film, with no display.

mod damage;
#[cfg(not(target_arch = "wasm32"))]
mod file;
mod gif;
mod offscreen;
mod render;
mod request;
mod sink;
#[cfg(not(target_arch = "wasm32"))]
mod video;

#[cfg(target_arch = "wasm32")]
pub use render::{draw_gif, draw_png};
pub use request::{ExportRequest, Medium};
#[cfg(not(target_arch = "wasm32"))]
pub use {file::export, request::LONGEST_SIDE};
