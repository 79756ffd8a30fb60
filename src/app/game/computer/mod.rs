//! The engine as opponent, adviser and reviewer. It thinks in jobs.

mod analysis;
mod coach;
mod opponent;
mod pace;
mod review;

use bevy::prelude::*;

pub use analysis::{Advise, Analysis};
pub use coach::{Coach, GoOver};
pub use review::{Mistake, Review, balance};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, analysis::plugin, review::plugin, coach::plugin));
}
