//! Where the frames of a film go.

use std::io;
use std::time::Duration;

use crate::art::flat::Picture;

pub trait FrameSink {
    /// The time from one frame to the next.
    fn tick(&self) -> Duration;

    /// Adds a frame that lasts for so many ticks.
    fn add(&mut self, frame: &Picture, ticks: u32) -> io::Result<()>;
}
