//! Wakes the app at a time.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::waker::Waker;

/// A thread that wakes the app after the wait that it was last sent.
#[derive(Resource)]
pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn start(waker: Waker) -> Alarm {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match receiver.recv_timeout(wait) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        Duration::MAX
                    }
                };
            }
        });
        Alarm(sender)
    }

    pub fn set(&self, wait: Option<Duration>) {
        self.0.send(wait.unwrap_or(Duration::MAX)).ok();
    }
}
