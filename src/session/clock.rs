//! A chess clock. Time that has been used is never given back.

use std::time::Duration;

use crate::record::{NodeId, Record};
use crate::rules::{ByColor, Color};

/// Below this, a player is warned.
pub const LOW_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Debug)]
pub struct Clock {
    /// As of when the clock was last started. A side with none has all the time that it likes.
    left: ByColor<Option<Duration>>,
    increments: ByColor<Duration>,
    /// Turns that were taken back with their increment kept. So many turns earn none.
    prepaid: ByColor<u32>,
    /// Whose time is running, and since when.
    running: Option<(Color, Duration)>,
    warned: ByColor<bool>,
}

/// What a side's clock showed after its last move on the way to a node.
pub fn recorded_time(record: &Record, node: NodeId, color: Color) -> Option<Duration> {
    let moved_by = |id| record.parent(id).is_some_and(|from| record.position(from).turn() == color);
    std::iter::successors(Some(node), |&id| record.parent(id))
        .filter(|&id| moved_by(id))
        .find_map(|id| record.node(id).clock)
}

impl Clock {
    /// The clock of a game that goes on from `head`, at a standstill.
    pub fn of(record: &Record, head: NodeId) -> Clock {
        let seats = &record.seats;
        let left = ByColor::from_fn(|color| {
            let base = seats[color].control.map(|control| control.base);
            seats[color].time_left.or_else(|| recorded_time(record, head, color)).or(base)
        });
        let increments = ByColor::from_fn(|color| {
            seats[color].control.map_or(Duration::ZERO, |control| control.increment)
        });
        let (prepaid, warned) = Default::default();
        Clock { left, increments, prepaid, running: None, warned }
    }

    pub fn is_set(&self) -> bool {
        self.left.0.iter().any(Option::is_some)
    }

    pub fn left(&self, color: Color, now: Duration) -> Option<Duration> {
        let used = match self.running {
            Some((side, since)) if side == color => now.saturating_sub(since),
            _ => Duration::ZERO,
        };
        Some(self.left[color]?.saturating_sub(used))
    }

    pub fn increment(&self, color: Color) -> Duration {
        self.increments[color]
    }

    /// The side whose time is running, and what it has left.
    pub fn running(&self, now: Duration) -> Option<(Color, Duration)> {
        let (color, _) = self.running?;
        Some((color, self.left(color, now)?))
    }

    /// Stops the clock, and sets what it shows.
    pub fn set(&mut self, left: ByColor<Option<Duration>>) {
        (self.left, self.running) = (left, None);
    }

    /// Charges the time used so far, and runs this side's clock or neither.
    pub fn switch(&mut self, to: Option<Color>, now: Duration) {
        self.left = ByColor::from_fn(|color| self.left(color, now));
        self.running = to.map(|color| (color, now));
    }

    /// Stops the clock after a turn, and gives the mover's time with its increment.
    pub fn end_turn(&mut self, mover: Color, now: Duration) -> Option<Duration> {
        self.switch(None, now);
        let left = self.left[mover].as_mut()?;
        match self.prepaid[mover].checked_sub(1) {
            Some(rest) => self.prepaid[mover] = rest,
            None => *left = left.saturating_add(self.increments[mover]),
        }
        self.warned[mover] &= *left < LOW_TIME;
        Some(*left)
    }

    pub fn take_back_turn(&mut self, mover: Color) {
        self.prepaid[mover] += 1;
    }

    /// The side whose time has run low since this was last asked.
    pub fn take_warning(&mut self, now: Duration) -> Option<Color> {
        let (color, _) = self.running(now).filter(|&(_, left)| left < LOW_TIME)?;
        (!std::mem::replace(&mut self.warned[color], true)).then_some(color)
    }
}
