//! A game's history with its variations, and the files that hold it.
//!
//! Every format is read in two steps: into a draft, whose moves are still text, and from there
//! through the rules into a [`Record`].

mod backup;
mod commands;
mod comment;
mod commentary;
mod draft;
mod format;
mod glyphs;
mod label;
mod read;
mod samples;
mod seat;
mod start;
pub mod store;
mod stored;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod verdict;
mod wrap;
mod write;

pub use backup::Backup;
pub use commands::{Mark, MarkColor};
pub use comment::{Aside, Comment};
pub use format::Format;
pub use glyphs::glyph_sign;
pub use label::{excerpt, is_unsafe, label};
pub use read::{Guess, Read, Unnamed, read_bytes, read_file, read_stored, read_text};
pub use samples::samples;
pub use seat::{Player, Seat, TimeControl};
pub use start::NewGame;
pub use text::decode;
pub use tree::{NodeId, Record, days_since_epoch, today};
pub use verdict::Verdict;
pub use write::{Omissions, position_text, write, write_compact};
#[cfg(not(target_arch = "wasm32"))]
pub use write::{begin_replacing, probe_file, write_file, write_games};
