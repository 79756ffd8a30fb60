//! The state of the link to the server: what is to be sent, when it is dead, and when to try again.

use std::time::Duration;

use crate::protocol::ClientMessage;

/// After this much silence, the server is asked whether it is there.
const PING_AFTER: Duration = Duration::from_secs(3);
const PING_TIMEOUT: Duration = Duration::from_secs(4);
/// Longer, as the answer holds the whole game.
const GREETING_TIMEOUT: Duration = Duration::from_secs(15);
const FIRST_RETRY: Duration = Duration::from_millis(250);
/// Less than the time for which a server holds its clocks after a restart.
const LONGEST_RETRY: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The first attempt is under way.
    Connecting,
    Online,
    /// The link is down, for the reason in this sentence, and is being made again.
    Reconnecting(String),
    /// Trying again would not help, for the reason in this sentence. The transport stops.
    Closed(String),
}

#[derive(Debug)]
pub(super) struct Connection {
    link: Link,
    is_open: bool,
    wants_reconnect: bool,
    outgoing: Vec<String>,
    last_heard: Duration,
    /// When an answer is overdue. Silence alone proves nothing: a hidden tab's ticks are rare.
    deadline: Option<Duration>,
    failures: u32,
    jitter: fastrand::Rng,
}

impl Connection {
    pub fn new(seed: u64) -> Connection {
        Connection {
            link: Link::Connecting,
            is_open: false,
            wants_reconnect: false,
            outgoing: Vec::new(),
            last_heard: Duration::ZERO,
            deadline: None,
            failures: 0,
            jitter: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn is_online(&self) -> bool {
        self.link == Link::Online
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.link, Link::Closed(_))
    }

    pub fn open(&mut self, greeting: &ClientMessage, now: Duration) {
        if self.is_online() {
            self.lose("The connection was lost.");
        }
        if !self.is_closed() {
            (self.is_open, self.wants_reconnect) = (true, false);
            self.deadline = Some(now + GREETING_TIMEOUT);
            self.outgoing = vec![greeting.to_json()];
        }
    }

    /// The greeting has been answered.
    pub fn establish(&mut self, now: Duration) {
        (self.link, self.failures) = (Link::Online, 0);
        self.hear(now);
    }

    pub fn hear(&mut self, now: Duration) {
        if self.is_online() {
            (self.last_heard, self.deadline) = (now, None);
        }
    }

    pub fn send(&mut self, message: &ClientMessage) {
        self.outgoing.push(message.to_json());
    }

    pub fn tick(&mut self, now: Duration) {
        match self.deadline {
            Some(deadline) if now >= deadline => self.restart("The server does not answer."),
            None if self.is_online() && now >= self.last_heard + PING_AFTER => {
                self.send(&ClientMessage::Ping);
                self.deadline = Some(now + PING_TIMEOUT);
            }
            _ => {}
        }
    }

    /// Asks the transport to drop the link and make it again.
    pub fn restart(&mut self, why: &str) {
        self.lose(why);
        self.wants_reconnect = true;
    }

    /// The transport has no link any more.
    pub fn closed(&mut self, why: &str) {
        // If we asked for this, our own reason is the better one.
        if !std::mem::take(&mut self.wants_reconnect) {
            self.lose(why);
        }
    }

    pub fn give_up(&mut self, why: &str) {
        self.restart(why);
        self.link = Link::Closed(why.to_owned());
    }

    fn lose(&mut self, why: &str) {
        if !self.is_closed() {
            self.link = Link::Reconnecting(why.to_owned());
        }
        (self.is_open, self.deadline) = (false, None);
        self.outgoing.clear();
    }

    pub fn wants_reconnect(&self) -> bool {
        self.wants_reconnect
    }

    pub fn take_outgoing(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outgoing)
    }

    /// Exponential back-off with jitter, so that a restarted server is not met by all at once.
    pub fn next_retry(&mut self) -> Option<Duration> {
        let longest = (FIRST_RETRY * (1 << self.failures.min(8))).min(LONGEST_RETRY);
        self.failures = self.failures.saturating_add(1);
        (!self.is_closed()).then(|| longest.mul_f64(0.5 + self.jitter.f64() / 2.0))
    }
}
