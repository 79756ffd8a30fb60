//! The ten levels: how far each looks, what it overlooks and how roughly it judges.

use std::ops::RangeInclusive;

use super::{Limits, Task};
use crate::rules::base::zobrist::mix;
use crate::rules::{Color, Move, MoveList};

pub const LEVELS: RangeInclusive<u8> = 1..=10;

/// For each level: its nodes, then its `safe_plies`, `miss_percent` and `noise`.
const LEVEL_SETTINGS: [(u64, i32, u64, i32); 10] = [
    (30, 0, 65, 320),
    (100, 1, 22, 150),
    (350, 2, 30, 85),
    (1_000, 2, 10, 45),
    (3_000, 4, 15, 24),
    (9_000, 5, 10, 10),
    (27_000, 0, 0, 0),
    (100_000, 0, 0, 0),
    (400_000, 0, 0, 0),
    (1_500_000, 0, 0, 0),
];

/// Up to this move number even the best levels have some noise, so that openings vary.
const OPENING_MOVES: u32 = 5;
const OPENING_NOISE: i32 = 24;

/// How a level is weakened: by moves that it misses, and by noise at the root. The default is none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Handicap {
    seed: u64,
    /// The plies in which nothing is missed. From 2 on, no piece is left to be simply taken.
    safe_plies: i32,
    /// The chance, in hundredths, of missing an ordinary move beyond those.
    miss_percent: u64,
    /// The most, in centipawns, by which a move is liked better than it deserves.
    noise: i32,
    opening_noise: i32,
}

impl Handicap {
    /// Whether no move is ever missed.
    #[inline]
    pub(super) fn sees_all(&self) -> bool {
        self.miss_percent == 0
    }

    /// Takes the moves that go unseen out of a list, unless that would leave none.
    #[inline]
    pub(super) fn drop_missed(&self, moves: &mut MoveList, mover: Color, ply: i32, last: Move) {
        let sees = |mv: Move| !self.misses(mv, mover, ply, last);
        if self.miss_percent > 0 && moves.iter().any(|&mv| sees(mv)) {
            moves.retain(|mv| sees(*mv));
        }
    }

    /// Whether a move `ply` plies ahead goes unseen. As with people, long moves, backward moves and
    /// distant plies are missed more, a capture of what has just moved less, and a move that is
    /// missed in one line is missed in the others.
    #[inline]
    pub(super) fn misses(&self, mv: Move, mover: Color, ply: i32, last: Move) -> bool {
        if self.miss_percent == 0 || ply < self.safe_plies {
            return false;
        }
        let files = mv.to().file().abs_diff(mv.from().file());
        let ranks = (mv.to().rank() as i8 - mv.from().rank() as i8) * mover.forward();
        let length = u64::from(files.max(ranks.unsigned_abs()));
        let eighths = 4 + length + if ranks < 0 { 3 } else { 0 } + ply.min(6) as u64;
        let chance = self.miss_percent * eighths
            / if last != Move::PASS && mv.to() == last.to() { 2 } else { 1 };
        mix(self.seed ^ u64::from(mv.digest())) % 800 < chance
    }

    /// What is added to the value of a first move, at this move number.
    pub(super) fn root_noise(&self, mv: Move, number: u32) -> i32 {
        let opening = if number <= OPENING_MOVES { self.opening_noise } else { 0 };
        let most = self.noise.max(opening) as u64;
        (mix(!self.seed ^ u64::from(mv.digest())) % (most + 1)) as i32
    }

    /// The same handicap with other luck for each `key`, so that one seed can serve a whole game.
    pub(super) fn reseeded(self, key: u64) -> Handicap {
        Handicap { seed: mix(self.seed) ^ key, ..self }
    }
}

impl Task<'_> {
    /// How a level searches. A number outside [`LEVELS`] means the nearest level.
    pub fn at_level(level: u8, seed: u64) -> Self {
        let index = usize::from(level.clamp(*LEVELS.start(), *LEVELS.end()) - 1);
        let (nodes, safe_plies, miss_percent, noise) = LEVEL_SETTINGS[index];
        let handicap =
            Handicap { seed, safe_plies, miss_percent, noise, opening_noise: OPENING_NOISE };
        Task { handicap, stops_early: true, ..Task::new(Limits::nodes(nodes)) }
    }
}
