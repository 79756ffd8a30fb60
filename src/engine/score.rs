//! Scores: as the search counts them, and as people read them.

/// The search's value of a game that is won now. Each ply to the win takes one off.
pub(super) const MATE: i32 = 30_000;
/// Values from here up are forced wins.
pub(super) const MATE_BOUND: i32 = MATE - 1_000;
/// The value of a win on points by repetition or the clock. It depends on the way to a position,
/// which the table does not know, so it is not announced as forced.
pub(super) const POINTS_WIN: i32 = 5_000;
/// The lead, in centipawns, at which the odds of winning are e to 1.
const SIGMOID_SCALE: f32 = 250.0;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Score {
    Centipawns(i32),
    /// A forced win in this many of the winner's turns.
    WinIn(u32),
    /// A forced loss after this many of the winner's turns.
    LossIn(u32),
}

impl Score {
    pub(super) fn from_value(value: i32) -> Score {
        let turns = (MATE - value.abs()).unsigned_abs().div_ceil(2);
        match value {
            MATE_BOUND.. => Score::WinIn(turns),
            _ if value <= -MATE_BOUND => Score::LossIn(turns),
            _ => Score::Centipawns(value),
        }
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn share(self) -> f32 {
        match self {
            Score::Centipawns(lead) => 1.0 / (1.0 + (-lead as f32 / SIGMOID_SCALE).exp()),
            Score::WinIn(_) => 1.0,
            Score::LossIn(_) => 0.0,
        }
    }
}
