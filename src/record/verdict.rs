//! The result that a record states.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stored::StoredResult;
use crate::rules::{ByColor, Color, Outcome, Reason};

/// A result. Unlike an [`Outcome`] it may lack a reason, as most results in files do, and it may
/// be an arbiter's: a forfeit, or points that do not add up to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredResult", try_from = "StoredResult")]
pub struct Verdict {
    /// `None` for a draw, and for a score that is no win or draw.
    pub winner: Option<Color>,
    pub reason: Option<Reason>,
    pub on_points: bool,
    score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Score {
    /// A win or a draw.
    Standard,
    /// One side or both did not play. It keeps its spelling.
    Forfeit(&'static str),
    /// Each side's half points.
    Split(ByColor<u8>),
}

/// By White's half points, then Black's.
const SCORES: [[&str; 3]; 3] =
    [["0-0", "0-1/2", "0-1"], ["1/2-0", "1/2-1/2", "1/2-1"], ["1-0", "1-1/2", "1-1"]];

/// The ways in which pairing programs write a forfeit, with the side that wins by it.
pub(super) const FORFEITS: [(&str, Option<Color>); 15] = [
    ("+:-", Some(Color::White)),
    ("+/-", Some(Color::White)),
    ("+--", Some(Color::White)),
    ("+-", Some(Color::White)),
    ("1F-0F", Some(Color::White)),
    ("-:+", Some(Color::Black)),
    ("-/+", Some(Color::Black)),
    ("--+", Some(Color::Black)),
    ("-+", Some(Color::Black)),
    ("0F-1F", Some(Color::Black)),
    ("-:-", None),
    ("-/-", None),
    ("---", None),
    ("--", None),
    ("0F-0F", None),
];

impl Verdict {
    /// The result that gives each side so many half points, from 0 to 2.
    pub(super) fn of_half_points(white: u8, black: u8) -> Verdict {
        let (winner, score) = match (white, black) {
            (2, 0) => (Some(Color::White), Score::Standard),
            (0, 2) => (Some(Color::Black), Score::Standard),
            (1, 1) => (None, Score::Standard),
            _ => (None, Score::Split(ByColor([white, black]))),
        };
        Verdict { winner, reason: None, on_points: false, score }
    }

    /// The inverse of [`Verdict::score`].
    pub(super) fn of_score(text: &str) -> Option<Verdict> {
        if let Some(&(sign, winner)) = FORFEITS.iter().find(|(sign, _)| *sign == text) {
            let score = Score::Forfeit(sign);
            return Some(Verdict { winner, reason: None, on_points: false, score });
        }
        let place = SCORES.as_flattened().iter().position(|&score| score == text)? as u8;
        Some(Verdict::of_half_points(place / 3, place % 3))
    }

    /// The score as it is written: `1-0`, `0-1`, `1/2-1/2`, or one such as `+:-` or `1/2-0`.
    pub fn score(&self) -> &'static str {
        match self.score {
            Score::Standard => self.standard_score(),
            Score::Forfeit(sign) => sign,
            Score::Split(ByColor([white, black])) => SCORES[white as usize][black as usize],
        }
    }

    /// `1-0`, `0-1` or `1/2-1/2`, and `*` for a result that is no win or draw.
    pub fn standard_score(&self) -> &'static str {
        match self.winner {
            Some(winner) => winner.fold("1-0", "0-1"),
            None if self.is_standard() => "1/2-1/2",
            None => "*",
        }
    }

    /// Whether it is a plain win or draw.
    pub(super) fn is_standard(&self) -> bool {
        self.score == Score::Standard
    }

    /// What a side scores, in half points: 2, 1 or 0.
    pub fn half_points(&self, color: Color) -> u32 {
        match (self.score, self.winner) {
            (Score::Split(halves), _) => halves[color].into(),
            (Score::Standard, None) => 1,
            (_, winner) => 2 * u32::from(winner == Some(color)),
        }
    }

    /// The reason in words, if it is known.
    pub fn why(&self) -> Option<String> {
        let Verdict { winner, reason, on_points, .. } = *self;
        reason.map(|reason| Outcome { winner, reason, on_points }.why())
    }

    /// The whole result in a player's words, such as "White wins: checkmate".
    pub fn headline(&self) -> String {
        let points = |halves: u8| ["no point", "half a point", "a point"][halves as usize];
        let what = match (self.score, self.winner) {
            (Score::Standard, Some(winner)) => format!("{winner} wins"),
            (Score::Standard, None) => "Draw".to_owned(),
            (Score::Forfeit(_), Some(winner)) => format!("{winner} wins by forfeit"),
            (Score::Forfeit(_), None) => "Both sides lose by forfeit".to_owned(),
            (Score::Split(ByColor([0, 0])), _) => "Both sides lose".to_owned(),
            (Score::Split(ByColor([white, black])), _) => {
                format!("White gets {}, Black {}", points(white), points(black))
            }
        };
        match self.why() {
            Some(why) => format!("{what}: {why}"),
            None => what,
        }
    }
}

impl From<Outcome> for Verdict {
    fn from(Outcome { winner, reason, on_points }: Outcome) -> Verdict {
        Verdict { winner, reason: Some(reason), on_points, score: Score::Standard }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.score())?;
        self.why().map_or(Ok(()), |why| write!(f, " {why}"))
    }
}

macro_rules! reason_keys {
    ($($reason:ident: $key:literal,)*) => {
        /// A reason's name in files. Unlike its words for players, this never changes.
        pub(super) fn reason_key(reason: Reason) -> &'static str {
            match reason {
                $(Reason::$reason => $key,)*
            }
        }

        pub(super) fn reason_of(key: &str) -> Option<Reason> {
            match key {
                $($key => Some(Reason::$reason),)*
                _ => None,
            }
        }
    };
}

reason_keys! {
    Checkmate: "checkmate",
    Stalemate: "stalemate",
    NoPieces: "no-pieces",
    NoKings: "no-kings",
    KingRemoved: "king-removed",
    DeadPosition: "dead-position",
    Repetition: "repetition",
    FiftyMoves: "fifty-moves",
    Agreement: "agreement",
    Resignation: "resignation",
    Time: "time",
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_has_a_headline_and_keeps_its_score() {
        for (score, standard, headline) in [
            ("0-1", "0-1", "Black wins"),
            ("1/2-1/2", "1/2-1/2", "Draw"),
            ("+:-", "1-0", "White wins by forfeit"),
            ("-/+", "0-1", "Black wins by forfeit"),
            ("-:-", "*", "Both sides lose by forfeit"),
            ("0-0", "*", "Both sides lose"),
            ("1/2-0", "*", "White gets half a point, Black no point"),
        ] {
            let verdict = Verdict::of_score(score).unwrap();
            assert_eq!((verdict.score(), verdict.standard_score()), (score, standard));
            assert_eq!(verdict.headline(), headline);
        }
        let halves = |score| Color::ALL.map(|it| Verdict::of_score(score).unwrap().half_points(it));
        let scores = ["0-1", "1/2-1/2", "+:-", "-:-", "1/2-0"];
        assert_eq!(scores.map(halves), [[0, 2], [1, 1], [2, 0], [0, 0], [1, 0]]);
        let mate = Verdict::from(Outcome::win(Color::White, Reason::Checkmate));
        assert_eq!(mate.headline(), "White wins: checkmate");
    }
}
