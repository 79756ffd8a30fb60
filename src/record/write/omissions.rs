//! What a format cannot hold of a record.

use std::collections::BTreeSet;
use std::fmt;

use super::movetext::in_comment;
use super::{pgn, sheet};
use crate::record::{Format, Record, Seat, is_unsafe};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    MoveClocks,
    TimeControls,
    TimeLeft,
    Levels,
    Devices,
    Tags,
    LongValues,
    SpecialLetters,
    RefusedMoves,
}

/// What is left out of one game or of several. It prints as a list in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omissions(pub BTreeSet<Omission>);

impl Omissions {
    pub fn of(record: &Record, format: Format) -> Omissions {
        if format == Format::Ron {
            return Omissions::default();
        }
        let is_sheet = format == Format::Sheet;
        let seats = |has: fn(&Seat) -> bool| record.seats.0.iter().any(has);
        let nodes = || record.nodes().map(|id| record.node(id));
        let [white, black] = Color::ALL.map(|color| &record.seats[color].name);
        let mut values = vec![&record.title, &record.date, white, black];
        values.extend(record.tags.iter().filter(|_| !is_sheet).map(|(_, value)| value));
        let most = if is_sheet { sheet::MAX_VALUE } else { pgn::MAX_VALUE };
        let is_changed = |letter: char| !letter.is_whitespace() && in_comment(letter) != letter;
        let mut comments = nodes().flat_map(|node| node.comments());
        let has_special = values.iter().any(|value| value.contains(is_unsafe))
            || comments.any(|comment| comment.to_string().contains(is_changed));
        let loses_tags = if is_sheet { !record.tags.is_empty() } else { pgn::loses_tags(record) };
        let omissions = [
            (Omission::MoveClocks, is_sheet && nodes().any(|node| node.clock.is_some())),
            (Omission::TimeControls, is_sheet && seats(|seat| seat.control.is_some())),
            (Omission::TimeLeft, seats(|seat| seat.time_left.is_some())),
            (Omission::Levels, is_sheet && seats(|seat| seat.player.level().is_some())),
            (Omission::Devices, seats(|seat| seat.device.is_some())),
            (Omission::Tags, loses_tags),
            (Omission::LongValues, values.iter().any(|value| value.chars().nth(most).is_some())),
            (Omission::SpecialLetters, has_special),
            (Omission::RefusedMoves, !record.kept().is_empty()),
        ];
        Omissions(omissions.into_iter().filter_map(|(it, lost)| lost.then_some(it)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Omission {
    fn words(self) -> &'static str {
        match self {
            Omission::MoveClocks => "each move's clock",
            Omission::TimeControls => "time controls",
            Omission::TimeLeft => "the time left when the game was saved",
            Omission::Levels => "engine levels",
            Omission::Devices => "devices",
            Omission::Tags => "other tags",
            Omission::LongValues => "the ends of very long tags",
            Omission::SpecialLetters => "braces and control characters in text",
            Omission::RefusedMoves => "all but the ids of moves that the rules refuse",
        }
    }
}

impl fmt::Display for Omissions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|it| it.words()).collect::<Vec<_>>().join(", "))
    }
}
