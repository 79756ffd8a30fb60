//! Moves as players read them: a short label for a list, and a sentence.
//!
//! Neither is read back. Files and the command line use the forms of `rules::notation`.

mod label;
mod sentence;

pub use label::{Letters, TurnLabel, turn_label};
pub use sentence::sentence;
