//! The time that games are played in.
//!
//! It passes only while the server is up and can write to its disk, and it is stored with every
//! write. So an outage is charged to nobody, and a game needs no attention until somebody looks.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::quota::lock;

pub struct Uptime(Mutex<Stopwatch>);

struct Stopwatch {
    before: Duration,
    /// It may be yet to come.
    since: Option<Instant>,
}

impl Stopwatch {
    fn read(&self) -> Duration {
        self.before + self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Uptime {
    /// Goes on from a stored time, after a delay.
    pub fn resume(before: Duration, delay: Duration) -> Uptime {
        Uptime(Mutex::new(Stopwatch { before, since: Some(Instant::now() + delay) }))
    }

    /// In whole milliseconds, as it is stored.
    pub fn now(&self) -> Duration {
        Duration::from_millis(lock(&self.0).read().as_millis() as u64)
    }

    pub fn is_running(&self) -> bool {
        lock(&self.0).since.is_some_and(|since| since <= Instant::now())
    }

    pub fn stop(&self) {
        let mut watch = lock(&self.0);
        *watch = Stopwatch { before: watch.read(), since: None };
    }

    pub fn start(&self) {
        lock(&self.0).since.get_or_insert_with(Instant::now);
    }
}
