//! How a game starts.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Code, Refusal, Sides};
use crate::record::{Record, TimeControl, label};
use crate::rules::{AnyPosition, Color, Spec};

pub const LONGEST_NAME: usize = 32;

/// A name that is safe to show anywhere: one short line, with nothing that steers a terminal.
pub fn clean_name(name: &str) -> String {
    label(name.trim(), LONGEST_NAME)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub spec: String,
    pub position: String,
    pub date: String,
    /// A seat with no name is open.
    pub names: Sides<Option<String>>,
    pub controls: Sides<Option<Control>>,
    /// 1, and one more for each rematch.
    pub round: u32,
    /// Half points from the earlier rounds.
    pub score: Option<Sides<u32>>,
    /// The number that the round's events count on from.
    pub seq: u64,
}

impl Setup {
    /// The game before its first move.
    pub fn record(&self) -> Result<Record, Refusal> {
        let spec: Spec = self.spec.parse().map_err(bad_setup)?;
        if spec.is_left_to_chance() {
            return Err(bad_setup("an option is left to chance"));
        }
        let start = AnyPosition::new(&spec, Some(&self.position)).map_err(bad_setup)?;
        let mut record = Record::undated(spec, start);
        record.date = label(&self.date, "2024.03.31".len());
        for color in Color::ALL {
            let seat = &mut record.seats[color];
            seat.name = self.names.get(color).as_deref().map(clean_name).unwrap_or_default();
            seat.control = self.controls.get(color).map(TimeControl::try_from).transpose()?;
        }
        Ok(record)
    }
}

/// The refusal of a setup, for a cause that is given as a clause.
pub fn bad_setup(cause: impl ToString) -> Refusal {
    // The cause may quote the sender's text.
    Code::BadSetup
        .because(format!("That game cannot be set up: {}.", label(&cause.to_string(), 250)))
}

/// A clock's setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    pub base_ms: u64,
    pub increment_ms: u64,
}

impl From<TimeControl> for Control {
    fn from(control: TimeControl) -> Control {
        Control {
            base_ms: control.base.as_millis() as u64,
            increment_ms: control.increment.as_millis() as u64,
        }
    }
}

impl TryFrom<Control> for TimeControl {
    type Error = Refusal;

    fn try_from(control: Control) -> Result<TimeControl, Refusal> {
        let control = TimeControl {
            base: Duration::from_millis(control.base_ms),
            increment: Duration::from_millis(control.increment_ms),
        };
        // Through its text, so that exactly the clocks that a record can hold are taken.
        control.to_string().parse().map_err(bad_setup)
    }
}
