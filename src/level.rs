//! The number of a level of the computer, which records, links and the engine share.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// From 1 to 10, in tenths. As text and in files it is a plain number: `3`, or `3.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const LOWEST: Level = Level(10);
    pub const HIGHEST: Level = Level(100);

    /// The nearest level to a whole number.
    pub const fn whole(number: u8) -> Level {
        Level::from_tenths(number.saturating_mul(10))
    }

    /// The nearest level to so many tenths.
    pub const fn from_tenths(tenths: u8) -> Level {
        match tenths {
            ..10 => Level::LOWEST,
            101.. => Level::HIGHEST,
            _ => Level(tenths),
        }
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The whole level at or below it, and the tenths beyond that.
    pub fn split(self) -> (u8, u8) {
        (self.0 / 10, self.0 % 10)
    }

    fn from_number(number: f64) -> Result<Level, String> {
        let level = Level::from_tenths((10.0 * number).round() as u8);
        if f64::from(level.0) / 10.0 == number {
            Ok(level)
        } else {
            Err(format!("level {number} is not from 1 to 10 with at most one decimal"))
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 10.0).fmt(f)
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        Level::from_number(text.parse().map_err(|_| format!("{text:?} is not a level"))?)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.split() {
            (whole, 0) => serializer.serialize_u8(whole),
            _ => serializer.serialize_f64(f64::from(self.0) / 10.0),
        }
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        Level::from_number(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[test]
fn every_level_is_read_back_and_no_other_number_is_one() {
    for level in (10..=100).map(Level::from_tenths) {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(ron::to_string(&level), Ok(level.to_string()));
        assert_eq!(ron::from_str(&level.to_string()), Ok(level));
    }
    assert_eq!(["3", "3.0", "03"].map(|text| text.parse().ok()), [Some(Level::whole(3)); 3]);
    for text in ["0", "0.9", "10.1", "3.25", "-3", "266", "NaN", "inf", "", "three"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}
