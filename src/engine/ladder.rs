//! The levels that the menus offer, and the rating of every level.

use crate::level::Level;

/// Each step in tenths, with its rating. `scripts/measure-engine ladder` measured them up to level 7,
/// and the rest go on at the same rate.
#[rustfmt::skip]
const LADDER: &[(u8, i32)] = &[
    (10, 100), (11, 160), (12, 235), (13, 285), (14, 445),
    (15, 550), (16, 650), (17, 700), (18, 840), (19, 905),
    (20, 960), (22, 1_020), (24, 1_110), (26, 1_190), (28, 1_285),
    (30, 1_430), (34, 1_550), (37, 1_645), (40, 1_780), (43, 1_880), (47, 2_000),
    (50, 2_135), (53, 2_210), (57, 2_315), (60, 2_415), (63, 2_540), (67, 2_700),
    (70, 2_780), (73, 2_890), (77, 3_000), (80, 3_110), (83, 3_220), (87, 3_330),
    (90, 3_440), (93, 3_550), (97, 3_660), (100, 3_770),
];

/// From the weakest. Each scores about two games in three against the one before.
pub fn steps() -> impl Iterator<Item = Level> {
    LADDER.iter().map(|&(tenths, _)| Level::from_tenths(tenths))
}

/// On the Elo scale. A level between two steps has a rating between theirs.
pub fn rating(level: Level) -> i32 {
    let above = LADDER.partition_point(|&(tenths, _)| tenths < level.tenths()).max(1);
    let ((from, low), (to, high)) = (LADDER[above - 1], LADDER[above]);
    low + (high - low) * i32::from(level.tenths() - from) / i32::from(to - from)
}

/// The step that is the most even match for a player of this rating.
pub fn even_match(player: i32) -> Level {
    steps().min_by_key(|&step| rating(step).abs_diff(player)).unwrap_or(Level::LOWEST)
}

/// The step to play after scoring so many half points against `played`. It leads toward `even`, by
/// at most a whole level, but always the way that the result points.
pub fn next_step(played: Level, even: Level, half_points: u32) -> Level {
    let within_reach = steps().filter(|&step| {
        let gap = i32::from(step.tenths()) - i32::from(played.tenths());
        gap.abs() <= 10 && gap.signum() == half_points as i32 - 1
    });
    within_reach.min_by_key(|step| step.tenths().abs_diff(even.tenths())).unwrap_or(played)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_whole_level_is_a_step_and_each_step_is_its_own_even_match() {
        assert!((1..=10).all(|number| steps().any(|step| step == Level::whole(number))));
        assert!(steps().all(|step| even_match(rating(step)) == step));
        assert!((10..=100).map(Level::from_tenths).map(rating).is_sorted_by(|a, b| a < b));
        assert_eq!([i32::MIN, i32::MAX].map(even_match), [Level::LOWEST, Level::HIGHEST]);
    }

    #[test]
    fn the_next_step_follows_the_result_before_the_rating() {
        let [two, three, four] = [2, 3, 4].map(Level::whole);
        assert_eq!(next_step(three, Level::HIGHEST, 2), four);
        assert_eq!(next_step(three, Level::LOWEST, 0), two);
        assert_eq!(next_step(three, Level::LOWEST, 1), three);
        assert_eq!(Some(next_step(three, two, 2)), steps().find(|&step| step > three));
        assert_eq!(next_step(Level::LOWEST, four, 0), Level::LOWEST);
    }
}
