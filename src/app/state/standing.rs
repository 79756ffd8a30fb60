//! A player's results and rating in one game.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::ladder;
use crate::level::Level;

/// The rating is Glicko-2, with each game as a period of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    rating: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for Standing {
    /// Everyone is new to a variant, so ratings start low.
    fn default() -> Standing {
        Standing { wins: 0, draws: 0, losses: 0, rating: 800.0, deviation: 350.0, volatility: 0.06 }
    }
}

impl Standing {
    /// That of a level of the computer, which never changes.
    pub fn of_level(level: Level) -> Standing {
        Standing { rating: ladder::rating(level).into(), deviation: 80.0, ..Standing::default() }
    }

    pub fn rating(&self) -> i32 {
        self.rating.round() as i32
    }

    pub fn games(&self) -> u64 {
        [self.wins, self.draws, self.losses].into_iter().map(u64::from).sum()
    }

    /// Counts a game in which the player scored so many half points.
    pub fn count(&mut self, half_points: u32) {
        let tally = match half_points {
            0 => &mut self.losses,
            1 => &mut self.draws,
            _ => &mut self.wins,
        };
        *tally = tally.saturating_add(1);
    }

    pub fn rate(&mut self, opponent: Standing, half_points: u32) {
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][half_points.min(2) as usize];
        let (new, _) = glicko2(&self.glicko(), &opponent.glicko(), &outcome, &Glicko2Config::new());
        (self.rating, self.deviation, self.volatility) =
            (new.rating, new.deviation, new.volatility);
    }

    /// Within the range in which the method converges, whatever a file says.
    fn glicko(&self) -> Glicko2Rating {
        let within = |value: f64, least: f64, most: f64| {
            if value >= least { value.min(most) } else { least }
        };
        Glicko2Rating {
            rating: within(self.rating, 0.0, 4_000.0),
            deviation: within(self.deviation, 30.0, 350.0),
            volatility: within(self.volatility, 0.01, 0.5),
        }
    }

    /// The level that is the most even match.
    pub fn even_level(&self) -> Level {
        ladder::even_match(self.rating())
    }
}

#[test]
fn a_win_between_newcomers_moves_each_by_the_published_amount() {
    // Two unrated players at 1500 end at 1662 and 1338 in every implementation of Glicko-2.
    let (mut winner, mut loser) = (Standing::default(), Standing::default());
    winner.rate(Standing::default(), 2);
    loser.rate(Standing::default(), 0);
    assert_eq!((winner.rating(), loser.rating()), (962, 638));
    assert!(winner.even_level() > loser.even_level());
}
