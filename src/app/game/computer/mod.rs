//! The engine as opponent, adviser and reviewer. It thinks in jobs.

mod analysis;
mod opponent;
mod review;

use bevy::prelude::*;

pub use analysis::{Advise, Analysis};
pub use review::Review;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, analysis::plugin, review::plugin));
}
