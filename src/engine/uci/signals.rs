//! How the thread that reads commands steers a search on the other.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

pub struct Signals {
    pub is_infinite: bool,
    pub stop: AtomicBool,
    /// Set from `go ponder` until `ponderhit`.
    pub pondering: AtomicBool,
}

impl Signals {
    /// The signals of a search with these words after `go`.
    pub fn for_go<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Signals {
        let has = |flag| words.clone().any(|word| word == flag);
        Signals {
            is_infinite: has("infinite"),
            stop: false.into(),
            pondering: has("ponder").into(),
        }
    }

    /// Whether `bestmove` must wait for another command, even if the search is over.
    pub fn awaits_command(&self) -> bool {
        !self.stop.load(SeqCst) && (self.is_infinite || self.pondering.load(SeqCst))
    }
}
