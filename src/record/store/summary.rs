//! What a list of games shows of each.

use crate::record::{Player, Record, Seat, Verdict, label};
use crate::rules::{Color, Spec};

/// The most letters of a title, and of a name or a date, that a row of a list has room for.
const TITLE: usize = 80;
const NAME: usize = 40;

/// Each text is one short line, whatever the file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub title: String,
    pub game: Spec,
    /// `None` if both are people, and neither is named.
    pub players: Option<String>,
    pub date: String,
    pub result: Option<Verdict>,
    /// The main line's length as people count it: White's and Black's move make one turn.
    pub turns: usize,
    /// The text of the main line's last position.
    pub position: String,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let name = |color: Color| match &record.seats[color] {
            seat if !seat.name.is_empty() => label(&seat.name, NAME),
            seat => match seat.player {
                Player::Human => color.to_string(),
                Player::Level(level) => format!("Level {level}"),
            },
        };
        let is_known = |seat: &Seat| !seat.name.is_empty() || seat.player != Player::Human;
        let players = || format!("{} – {}", name(Color::White), name(Color::Black));
        let state = |id| *record.position(id).state();
        let (start, end) = (state(Record::ROOT), record.line_end(Record::ROOT));
        let last = record.parent(end).map(|before| state(before).number);
        Summary {
            title: label(&record.title, TITLE),
            game: record.spec().clone(),
            players: record.seats.0.iter().any(is_known).then(players),
            date: label(&record.date, NAME),
            result: record.result(),
            turns: last.map_or(0, |last| (last - start.number) as usize + 1),
            position: record.position(end).to_string(),
        }
    }
}
