//! Who plays a side, and with how much time.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::level::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    /// The engine, at a level.
    Level(Level),
}

impl Player {
    pub fn level(self) -> Option<Level> {
        match self {
            Player::Human => None,
            Player::Level(level) => Some(level),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub player: Player,
    /// The app's name for the device that plays this side.
    pub device: Option<String>,
    pub control: Option<TimeControl>,
    /// What the clock showed when the game was last saved.
    pub time_left: Option<Duration>,
}

/// A clock's setting. As text it is minutes, then the seconds added for each move: `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

const DAY: f64 = 86_400.0;

/// A plain decimal number of `unit`s of seconds, to the nearest millisecond.
pub(super) fn duration(text: &str, unit: f64) -> Option<Duration> {
    let plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number: f64 = text.parse().ok().filter(|_| plain)?;
    Some(Duration::from_millis((number * unit * 1000.0).round() as u64))
}

impl TimeControl {
    /// Reads a control whose first number counts `unit`s of seconds.
    pub(super) fn parse(text: &str, unit: f64) -> Result<TimeControl, String> {
        let refuse = |cause: &str| format!("the clock cannot be {text:?}: {cause}");
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let parts = duration(base.trim(), unit).zip(duration(increment.trim(), 1.0));
        let (base, increment) = parts.ok_or_else(|| {
            refuse("give minutes, then the seconds added for each move, as in 5+3 or 0.5+0")
        })?;
        if base.is_zero() {
            return Err(refuse("it must start with some time"));
        }
        if base.max(increment).as_secs_f64() > DAY {
            return Err(refuse("neither part may be more than 24 hours"));
        }
        Ok(TimeControl { base, increment })
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<TimeControl, String> {
        TimeControl::parse(text, 60.0)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Five decimals of a minute are enough to give back the same millisecond.
        let minutes = (self.base.as_secs_f64() / 60.0 * 1e5).round() / 1e5;
        write!(f, "{minutes}+{}", self.increment.as_millis() as f64 / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_reads_back_as_it_prints() {
        let control: TimeControl = "0.5+2".parse().unwrap();
        assert_eq!((control.base.as_secs(), control.increment.as_secs()), (30, 2));
        assert_eq!(" 5 ".parse::<TimeControl>().unwrap().to_string(), "5+0");
        for millis in [1, 1_000, 20_000, 300_000, 86_400_000] {
            let time = Duration::from_millis(millis);
            let control = TimeControl { base: time, increment: time };
            assert_eq!(control.to_string().parse(), Ok(control));
        }
    }

    #[test]
    fn a_bad_time_control_says_why() {
        let refusal = |text: &str| text.parse::<TimeControl>().unwrap_err();
        for text in ["", "+", "5+", "-1+0", "5+3+1", "inf+0", "1e3+0", "NaN", "five"] {
            assert!(refusal(text).contains("as in 5+3"), "{text}");
        }
        assert!(refusal("0+3").contains("some time"));
        assert!(refusal("99999999999999999999999+0").contains("24 hours"));
    }
}
