mod clocks;
mod consent;
mod keeping;
mod online;

use std::time::Duration;

use super::*;
use crate::record::{Record, read_text};
use crate::rules::Color::{Black, White};
use crate::rules::{AnyPosition, Color, Spec};

fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn record(spec: &str, position: Option<&str>, clock: Option<&str>) -> Record {
    let spec: Spec = spec.parse().unwrap();
    let mut record = Record::undated(spec.clone(), AnyPosition::new(&spec, position).unwrap());
    for seat in &mut record.seats.0 {
        seat.control = clock.map(|clock| clock.parse().unwrap());
    }
    record
}

fn chess(clock: Option<&str>) -> Session {
    Session::new(record("chess", None, clock), secs(0))
}

fn imported(pgn: &str) -> Record {
    read_text(pgn, &Spec::default()).into_iter().next().unwrap().game.unwrap()
}

/// Makes moves, all at one moment.
fn play(session: &mut Session, moves: &str, now: u64) {
    for text in moves.split(' ') {
        let (turn, mv) = (session.position().turn(), session.position().read(text).unwrap());
        session.apply(turn, Command::Move(mv), secs(now)).unwrap();
    }
}

fn undo(session: &mut Session, now: u64) {
    session.apply(session.position().turn(), Command::Offer(Request::Takeback), secs(now)).unwrap();
}

fn result(session: &Session) -> Option<String> {
    session.result().map(|result| result.to_string())
}

fn plies(session: &Session) -> usize {
    session.record().path(session.head()).len() - 1
}

fn times(session: &Session, now: u64) -> [u64; 2] {
    Color::ALL.map(|color| session.time_left(color, secs(now)).unwrap().as_secs())
}
