//! Writes games in each of the formats.

#[cfg(not(target_arch = "wasm32"))]
mod file;
mod movetext;
mod omissions;
mod pgn;
mod sheet;
#[cfg(not(target_arch = "wasm32"))]
mod stream;

use ron::ser::PrettyConfig;

pub use omissions::Omissions;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    file::{begin_replacing, probe_file, write_file},
    stream::write_games,
};

use super::stored::{Game, RON};
use super::{Format, NodeId, Record};
use crate::rules::Spec;

pub fn write(record: &Record, format: Format) -> String {
    match format {
        Format::Ron => {
            let pretty = PrettyConfig::new().depth_limit(2).new_line("\n");
            let text = RON.to_string_pretty(&Game::of(record), pretty);
            text.expect("a stored game is only strings, numbers and lists") + "\n"
        }
        Format::Pgn => pgn::write(record),
        Format::Sheet => sheet::write(record),
    }
}

/// RON with no space to spare, for a link.
pub fn write_compact(record: &Record) -> String {
    RON.to_string(&Game::of(record)).expect("a stored game is only strings, numbers and lists")
}

/// A position as `read_text` reads it: plain FEN in chess, which other programs take, and
/// otherwise with its game's spec before it.
pub fn position_text(record: &Record, at: NodeId) -> String {
    let (spec, position) = (record.spec(), record.position(at));
    if *spec == Spec::default() { position.to_string() } else { format!("{spec} {position}") }
}
