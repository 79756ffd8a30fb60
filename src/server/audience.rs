//! The connections to one game: its players' and its watchers'.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use crate::protocol::ServerMessage;
use crate::rules::{ByColor, Color};

/// What is to be sent on a connection. Dropping it closes the connection once all is sent.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MemberId(pub u64);

struct Member {
    id: MemberId,
    seat: Option<Color>,
    outbox: Outbox,
    round_trip: Duration,
}

pub struct Audience {
    members: Vec<Member>,
    /// Since when each side has had no connection.
    away_since: ByColor<Option<Duration>>,
}

impl Audience {
    pub fn new(now: Duration) -> Audience {
        Audience { members: Vec::new(), away_since: ByColor([Some(now); 2]) }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The connections to a seat, or with none the watchers.
    pub fn count(&self, seat: Option<Color>) -> usize {
        self.members.iter().filter(|member| member.seat == seat).count()
    }

    /// `None` for a stranger, and `Some(None)` for a watcher.
    pub fn seat(&self, id: MemberId) -> Option<Option<Color>> {
        self.members.iter().find(|member| member.id == id).map(|member| member.seat)
    }

    pub fn add(&mut self, id: MemberId, seat: Option<Color>, outbox: Outbox) {
        self.members.push(Member { id, seat, outbox, round_trip: Duration::ZERO });
    }

    pub fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
    }

    pub fn clear(&mut self) {
        self.members.clear();
    }

    pub fn swap_seats(&mut self) {
        for member in &mut self.members {
            member.seat = member.seat.map(|color| !color);
        }
        self.away_since.0.reverse();
    }

    pub fn set_round_trip(&mut self, id: MemberId, time: Duration) {
        if let Some(member) = self.members.iter_mut().find(|member| member.id == id) {
            member.round_trip = time;
        }
    }

    /// That of a side's slowest connection.
    pub fn round_trip(&self, color: Color) -> Duration {
        let own = self.members.iter().filter(|member| member.seat == Some(color));
        own.map(|member| member.round_trip).max().unwrap_or_default()
    }

    pub fn away_since(&self, color: Color) -> Option<Duration> {
        self.away_since[color]
    }

    /// Notes who has come and gone, and says whether a player has.
    pub fn take_attendance(&mut self, now: Duration) -> bool {
        let before = self.away_since;
        self.away_since = ByColor::from_fn(|color| {
            (self.count(Some(color)) == 0).then(|| before[color].unwrap_or(now))
        });
        self.away_since != before
    }

    /// A player is on the way in, and is not to be announced as away meanwhile.
    pub fn expect(&mut self, color: Color) {
        self.away_since[color] = None;
    }

    /// Absence counts from the start of a round at the earliest.
    pub fn restart_absences(&mut self, now: Duration) {
        self.away_since.0 = self.away_since.0.map(|since| since.and(Some(now)));
    }

    pub fn send(&mut self, id: MemberId, message: &ServerMessage) {
        self.send_where(|member| member.id == id, message);
    }

    pub fn send_to_seat(&mut self, seat: Option<Color>, message: &ServerMessage) {
        self.send_where(|member| member.seat == seat, message);
    }

    pub fn broadcast(&mut self, message: &ServerMessage) {
        self.send_where(|_| true, message);
    }

    /// Never waits. A reader whose outbox is full is dropped, and catches up when it reconnects.
    fn send_where(&mut self, is_meant: impl Fn(&Member) -> bool, message: &ServerMessage) {
        let text = Utf8Bytes::from(message.to_json());
        self.members.retain(|it| !is_meant(it) || it.outbox.try_send(text.clone()).is_ok());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_reader_is_dropped_and_holds_nobody_up() {
        let mut audience = Audience::new(Duration::ZERO);
        let ((slow, unread), (quick, mut read)) = (mpsc::channel(4), mpsc::channel(4));
        audience.add(MemberId(1), None, slow);
        audience.add(MemberId(2), Some(Color::White), quick);
        for seq in 0..100 {
            let message = ServerMessage::Legal { seq, moves: Vec::new() };
            audience.broadcast(&message);
            assert_eq!(read.try_recv().unwrap(), message.to_json());
        }
        assert_eq!((audience.count(None), unread.len(), unread.is_closed()), (0, 4, true));
    }
}
