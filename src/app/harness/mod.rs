//! The whole app with no window and no graphics adapter, for tests. Input goes in as the events
//! that a window and a gamepad would send, and what comes out is what a player could see.

mod devices;
mod driver;
mod inspect;
mod measure;
mod moves;

pub use driver::{Harness, game_name};
pub use inspect::{Control, Seen};
pub use measure::measure_window;
pub use moves::Gesture;
