//! The levels that the menus offer, and the rating of every level.

use crate::level::Level;

/// Each step in tenths, with its rating. `scripts/measure-engine ladder` measures them.
const LADDER: &[(u8, i32)] = &[
    (10, 100),
    (11, 205),
    (12, 310),
    (13, 390),
    (14, 465),
    (15, 545),
    (16, 625),
    (18, 735),
    (19, 815),
    (20, 895),
    (25, 990),
    (30, 1_120),
    (33, 1_200),
    (37, 1_320),
    (40, 1_440),
    (43, 1_560),
    (47, 1_680),
    (50, 1_800),
    (53, 1_920),
    (57, 2_040),
    (60, 2_160),
    (63, 2_280),
    (67, 2_400),
    (70, 2_520),
    (73, 2_640),
    (77, 2_760),
    (80, 2_880),
    (83, 3_000),
    (87, 3_120),
    (90, 3_240),
    (93, 3_360),
    (97, 3_480),
    (100, 3_600),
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
