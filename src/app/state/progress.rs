//! Which lessons and puzzles the player has solved.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// The offer to a newcomer has been seen.
    pub welcomed: bool,
    /// The ids of tasks.
    pub solved: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { version: Progress::VERSION, welcomed: false, solved: BTreeSet::new() }
    }
}

impl Document for Progress {
    const NAME: &str = "progress.ron";
    const VERSION: u32 = 1;

    fn merged(mut self, stored: Progress) -> Progress {
        self.solved.extend(stored.solved);
        Progress { version: Progress::VERSION, ..self }
    }
}
