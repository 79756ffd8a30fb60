//! Opens the game's window.

use super::Failure;
pub use crate::app::Launch;

pub fn open(launch: Launch) -> Result<(), Failure> {
    if crate::app::open_window(launch) { Ok(()) } else { Err(Failure::input("the window failed")) }
}
