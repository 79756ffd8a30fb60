//! What is to be exported.

use std::ops::RangeInclusive;

use crate::record::Record;

/// The longest side of a picture. Every adapter can draw this.
pub const LONGEST_SIDE: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Png,
    Gif,
    #[cfg(not(target_arch = "wasm32"))]
    Mp4,
}

impl Medium {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_path(path: &std::path::Path) -> Option<Medium> {
        let kinds = [("png", Medium::Png), ("gif", Medium::Gif), ("mp4", Medium::Mp4)];
        let extension = path.extension()?;
        kinds
            .into_iter()
            .find(|(name, _)| extension.eq_ignore_ascii_case(name))
            .map(|(_, medium)| medium)
    }

    pub fn default_size(self) -> (u32, u32) {
        if self == Medium::Gif { (640, 420) } else { (1280, 720) }
    }
}

pub struct ExportRequest {
    pub record: Record,
    /// Plies of the main line. A picture shows the last.
    pub plies: RangeInclusive<usize>,
    pub size: (u32, u32),
    pub from_above: bool,
    pub flipped: bool,
    /// A film of the board alone: no cards, captions or camera moves.
    pub is_bare: bool,
}

impl ExportRequest {
    /// How much of a film is done after so many of its plies.
    pub fn percent(&self, plies: usize) -> usize {
        100 * plies / (self.plies.end() - self.plies.start() + 1)
    }
}
