//! The choices for a new game, which are kept for the next time.

use serde::{Deserialize, Serialize};

use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opponents {
    TwoPeople,
    PersonAndComputer,
    TwoComputers,
    /// A friend who is invited by a link. The next start does not presume a server.
    #[serde(rename = "TwoPeople", skip_deserializing)]
    DistantFriend,
}

/// Which colour the first player has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FirstColour {
    White,
    Black,
    Random,
}

/// Times are minutes, and then the seconds added for each move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clocks {
    None,
    Preset(u16, u16),
    Custom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// A game spec.
    pub game: String,
    pub opponents: Opponents,
    pub colour: FirstColour,
    /// The place among the players of the second person. The first is the current player.
    pub second: usize,
    /// The computer's level, and that of a second computer, which has Black.
    pub levels: (Level, Level),
    /// Whether a person's rating chooses the level instead.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub matches_me: bool,
    pub clocks: Clocks,
    /// White's time and Black's.
    pub custom: [(u16, u16); 2],
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            game: crate::rules::GAMES[1].id.to_owned(),
            opponents: Opponents::TwoPeople,
            colour: FirstColour::White,
            second: 1,
            levels: (Level::LOWEST, Level::LOWEST),
            matches_me: false,
            clocks: Clocks::None,
            custom: [(10, 5); 2],
        }
    }
}
