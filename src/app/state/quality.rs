//! The presets of picture quality.

use serde::{Deserialize, Serialize};

use crate::art::solid::Detail;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    /// Few triangles and painted shadows, for a software renderer.
    Low,
    /// Fine meshes and multisampling.
    Medium,
    /// Cast shadows too.
    High,
}

impl Quality {
    pub const ALL: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

    pub fn name(self) -> &'static str {
        match self {
            Quality::Low => "Low",
            Quality::Medium => "Medium",
            Quality::High => "High",
        }
    }

    pub fn detail(self) -> Detail {
        if self == Quality::Low { Detail::Low } else { Detail::High }
    }

    pub fn casts_shadows(self) -> bool {
        self == Quality::High
    }
}
