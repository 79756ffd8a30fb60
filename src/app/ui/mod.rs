//! Panels, through egui: one theme, and one set of widgets that can hold a gamepad's focus.

mod emblems;
pub mod focus;
pub mod frames;
mod gui;
mod palette;
mod pass;
pub mod qr;
mod style;
mod system_text;
pub mod text;
pub mod widgets;

pub use egui_phosphor::fill as icon;
pub use emblems::{emblem, swatch};
pub use gui::Gui;
pub use palette::{colour, palette};
pub use pass::{Pass, Viewport, drawing_plugin, plugin};
