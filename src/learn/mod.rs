//! What teaches the games: lessons, puzzles, cards, the rules as text, and the editor's model.

mod cards;
mod draft;
pub mod film;
mod lesson;
mod library;
mod mine;
mod overlay;
mod parade;
pub mod phrase;
mod puzzle;
pub mod puzzles;
mod rules_text;
mod solve;
mod task;
#[cfg(test)]
mod tests;
mod theme;

pub use cards::{Card, Reach, card_of, cards};
pub use draft::Draft;
pub use library::{Course, courses, puzzles};
pub use mine::Miner;
pub use overlay::{Fate, aftermath, attacked, heals_next};
pub use parade::{Parade, parade};
pub use rules_text::{Block, rules_text};
pub use task::{Response, Task};

use crate::rules::{AnyPosition, Spec};

/// The starting position, with a fixed pick for whatever the spec leaves to chance.
fn opening(spec: &Spec) -> AnyPosition {
    AnyPosition::start(&spec.clone().drawn(|_| 0))
}
