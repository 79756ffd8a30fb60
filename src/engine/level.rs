//! The levels: how far each looks, what it overlooks and how roughly it judges.

use super::{Limits, Task};
use crate::level::Level;
use crate::rules::base::zobrist::mix;
use crate::rules::{Color, Move, MoveList};

/// For each whole level: its nodes, the plies in which it misses nothing, its `miss_percent` beyond
/// those, and its `noise`. From 2 such plies on, no piece is left to be simply taken.
const LEVEL_SETTINGS: [(u32, usize, u8, u16); 10] = [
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
/// No level has this many plies in which it misses nothing, and then misses moves.
const PLIES: usize = 6;

/// How a level is weakened: by moves that it misses, and by noise at the root. The default is none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Handicap {
    seed: u64,
    /// For each ply, the chance in hundredths of missing an ordinary move. The last holds from there on.
    miss_percent: [u8; PLIES],
    /// The most, in centipawns, by which a move is liked better than it deserves.
    noise: i32,
    opening_noise: i32,
}

impl Handicap {
    /// Whether no move is ever missed.
    #[inline]
    pub(super) fn sees_all(&self) -> bool {
        self.miss_percent[PLIES - 1] == 0
    }

    /// Takes the moves that go unseen out of a list, unless that would leave none.
    #[inline]
    pub(super) fn drop_missed(&self, moves: &mut MoveList, mover: Color, ply: i32, last: Move) {
        let sees = |mv: Move| !self.misses(mv, mover, ply, last);
        if !self.sees_all() && moves.iter().any(|&mv| sees(mv)) {
            moves.retain(|mv| sees(*mv));
        }
    }

    /// Whether a move `ply` plies ahead goes unseen. As with people, long moves, backward moves and
    /// distant plies are missed more, a capture of what has just moved less, and a move that is
    /// missed in one line is missed in the others.
    #[inline]
    pub(super) fn misses(&self, mv: Move, mover: Color, ply: i32, last: Move) -> bool {
        let percent = self.miss_percent[(ply as usize).min(PLIES - 1)];
        if percent == 0 {
            return false;
        }
        let files = mv.to().file().abs_diff(mv.from().file());
        let ranks = (mv.to().rank() as i8 - mv.from().rank() as i8) * mover.forward();
        let length = u64::from(files.max(ranks.unsigned_abs()));
        let eighths = 4 + length + if ranks < 0 { 3 } else { 0 } + ply.min(6) as u64;
        let chance = u64::from(percent) * eighths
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
    /// How a level searches. Between two whole levels, the nodes grow by an even factor with each
    /// tenth, and the handicap shrinks by an even amount.
    pub fn at_level(level: Level, seed: u64) -> Self {
        let (whole, tenths) = level.split();
        let settings = [whole, (whole + 1).min(10)].map(|n| LEVEL_SETTINGS[usize::from(n) - 1]);
        let share = f64::from(tenths) / 10.0;
        let blend = |[low, high]: [f64; 2]| low + share * (high - low);
        let nodes = blend(settings.map(|(nodes, ..)| f64::from(nodes).ln())).exp().round() as u64;
        let noise = blend(settings.map(|(.., noise)| noise.into())).round() as i32;
        let miss_percent = std::array::from_fn(|ply| {
            let chances =
                settings.map(|(_, safe, percent, _)| if ply < safe { 0 } else { percent });
            blend(chances.map(f64::from)).round() as u8
        });
        let handicap = Handicap { seed, miss_percent, noise, opening_noise: OPENING_NOISE };
        Task { handicap, stops_early: true, ..Task::new(Limits::nodes(nodes)) }
    }
}

#[test]
fn whole_levels_keep_their_settings_and_tenths_lie_between() {
    let settings = |tenths| {
        let Task { limits, handicap, .. } = Task::at_level(Level::from_tenths(tenths), 0);
        (limits.nodes, handicap.miss_percent, handicap.noise)
    };
    assert_eq!(settings(10), (30, [65; 6], 320));
    assert_eq!(settings(20), (100, [0, 22, 22, 22, 22, 22], 150));
    assert_eq!(settings(25), (187, [0, 11, 26, 26, 26, 26], 118));
    assert_eq!(settings(60), (9_000, [0, 0, 0, 0, 0, 10], 10));
    assert_eq!(settings(100), (1_500_000, [0; 6], 0));
    assert!((10..=100).map(|tenths| settings(tenths).0).is_sorted_by(|a, b| a < b));
}
