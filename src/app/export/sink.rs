//! Where the frames of a film go.

use std::io;
use std::time::Duration;

use crate::art::flat::Picture;
use crate::art::sound::Cue;

pub trait FrameSink {
    /// The time from one frame to the next.
    fn tick(&self) -> Duration;

    /// Whether a camera that glides would make the file far larger.
    fn wants_cuts(&self) -> bool;

    /// Adds a sound that starts with the next frame.
    fn sound(&mut self, _cue: Cue) {}

    /// Adds a frame that lasts for so many ticks.
    fn add(&mut self, frame: &Picture, ticks: u32) -> io::Result<()>;
}
