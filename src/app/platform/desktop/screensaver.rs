//! Keeps the screen on while pads are in use, as a desktop does not count them as input.

use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

/// How long after the last use of a pad the screen is kept on.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30 * 60);

pub struct Inhibitor(SyncSender<()>);

impl Inhibitor {
    /// It has a thread of its own, as the desktop may be slow to answer.
    pub fn start() -> Inhibitor {
        let (sender, uses) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            while uses.recv().is_ok() {
                // A desktop that refuses may blank its screen.
                let _awake = keepawake::Builder::default()
                    .display(true)
                    .reason("A game is being played with a gamepad")
                    .app_name("Stackmate")
                    .app_reverse_domain("stackmate")
                    .create();
                while uses.recv_timeout(LONGEST_THOUGHT).is_ok() {}
            }
        });
        Inhibitor(sender)
    }

    pub fn note_use(&self) {
        // If this fails, a note is waiting already.
        self.0.try_send(()).ok();
    }
}
