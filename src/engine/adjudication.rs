//! Adjudication: ends a game of self-play once the searches' scores have made its result plain.

use super::Score;
use crate::rules::{AnyPosition, Color};

/// A decisive lead must last for this many plies on end.
const RESIGN_PLIES: u32 = 6;
/// From move 40, a game is drawn once neither has led by this much for this many plies.
const DRAW_SCORE: i32 = 25;
const DRAW_PLIES: u32 = 14;

pub struct Adjudicator {
    resign_score: i32,
    leader: Option<Color>,
    leading_plies: u32,
    drawn_plies: u32,
}

impl Adjudicator {
    /// One that gives a game to the side that leads by `resign_score` centipawns.
    pub fn new(resign_score: i32) -> Adjudicator {
        Adjudicator { resign_score, leader: None, leading_plies: 0, drawn_plies: 0 }
    }

    /// Notes the score that a search gave to a position.
    pub fn observe(&mut self, position: &AnyPosition, score: Score) {
        let is_level = matches!(score, Score::Centipawns(lead) if lead.abs() < DRAW_SCORE);
        let is_late = position.state().number >= 40;
        self.drawn_plies = if is_level && is_late { self.drawn_plies + 1 } else { 0 };
        let ahead = match score {
            Score::Centipawns(lead) if lead.abs() < self.resign_score => None,
            _ => Some(if score.share() > 0.5 { position.turn() } else { !position.turn() }),
        };
        let has_lasted = ahead.is_some() && ahead == self.leader;
        self.leading_plies = if has_lasted { self.leading_plies + 1 } else { 0 };
        self.leader = ahead;
    }

    /// The winner or none, if the game can end here.
    pub fn verdict(&self) -> Option<Option<Color>> {
        let is_plain = self.leading_plies >= RESIGN_PLIES || self.drawn_plies >= DRAW_PLIES;
        is_plain.then_some(self.leader)
    }
}
