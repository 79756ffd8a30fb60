//! What the player has set.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Bindings, Brand, Quality};

use crate::art::flat::{Theme, themes};
use crate::learn::phrase::Letters;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: String,
    /// `None` leaves the choice to the graphics adapter.
    pub quality: Option<Quality>,
    /// Speed of animation in percent; 0 turns it off.
    pub speed: u16,
    /// In percent.
    pub volume: u16,
    /// Size of panels in percent.
    pub size: u16,
    pub full_screen: bool,
    /// Whether the camera turns to the player on move.
    pub turn_camera: bool,
    /// Whether the camera moves in on the action in a replay.
    pub director: bool,
    /// Whether attacked pieces are marked, and what a move would do is shown before it is made.
    pub threats: bool,
    pub rumble: bool,
    /// Whether the computer resigns a hopeless game against a person.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub computer_resigns: bool,
    /// Whose letters stand for the pieces in lists of moves.
    pub letters: Letters,
    /// `None` goes by the pad's maker.
    pub pad_labels: Option<Brand>,
    pub bindings: Bindings,
    /// The address of the server for new online games; empty for the page's own, or none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Settings::VERSION,
            theme: themes()[0].id.clone(),
            quality: None,
            speed: 100,
            volume: 70,
            size: 100,
            full_screen: false,
            turn_camera: false,
            director: true,
            threats: false,
            rumble: true,
            computer_resigns: false,
            letters: Letters::English,
            pad_labels: None,
            bindings: Bindings::default(),
            server: String::new(),
        }
    }
}

impl Settings {
    pub const SPEEDS: (u16, u16) = (0, 300);
    pub const SIZES: (u16, u16) = (80, 130);

    /// Of the amplitude of sounds.
    pub fn gain(&self) -> f32 {
        (f32::from(self.volume) / 100.0).powi(2)
    }

    pub fn theme(&self) -> &'static Theme {
        themes().iter().find(|theme| theme.id == self.theme).unwrap_or(&themes()[0])
    }
}

impl Document for Settings {
    const NAME: &str = "settings.ron";
    const VERSION: u32 = 1;

    fn repaired(mut self) -> Settings {
        self.version = Settings::VERSION;
        self.speed = self.speed.min(Self::SPEEDS.1);
        self.volume = self.volume.min(100);
        self.size = self.size.clamp(Self::SIZES.0, Self::SIZES.1);
        self.bindings.repair();
        self
    }
}
