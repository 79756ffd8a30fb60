//! Ends a game of self-play once the searches' scores have made its result plain.

use super::Score;
use crate::rules::{AnyPosition, Color};

/// A decisive lead must last for this many plies on end.
const DECISIVE_PLIES: u32 = 6;
/// From move 40, a game is drawn once neither has led by this much for this many plies.
const LEVEL: (i32, u32) = (25, 14);

pub struct Referee {
    decisive: i32,
    leader: Option<Color>,
    leading_plies: u32,
    level_plies: u32,
}

impl Referee {
    /// A referee who gives a game to the side that leads by `decisive` centipawns.
    pub fn new(decisive: i32) -> Referee {
        Referee { decisive, leader: None, leading_plies: 0, level_plies: 0 }
    }

    /// Notes the score that a search gave to a position.
    pub fn hear(&mut self, position: &AnyPosition, score: Score) {
        let is_level = matches!(score, Score::Centipawns(lead) if lead.abs() < LEVEL.0);
        let is_late = position.state().number >= 40;
        self.level_plies = if is_level && is_late { self.level_plies + 1 } else { 0 };
        let ahead = match score {
            Score::Centipawns(lead) if lead.abs() < self.decisive => None,
            _ => Some(if score.share() > 0.5 { position.turn() } else { !position.turn() }),
        };
        let has_lasted = ahead.is_some() && ahead == self.leader;
        self.leading_plies = if has_lasted { self.leading_plies + 1 } else { 0 };
        self.leader = ahead;
    }

    /// The winner or none, if the game can end here.
    pub fn verdict(&self) -> Option<Option<Color>> {
        let is_plain = self.leading_plies >= DECISIVE_PLIES || self.level_plies >= LEVEL.1;
        is_plain.then_some(self.leader)
    }
}
