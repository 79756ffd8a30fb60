//! Writes PGN, and the tags that score sheets share with it.

use super::movetext::Movetext;
use crate::record::is_unsafe;
use crate::record::read::is_reserved;
use crate::record::verdict::reason_key;
use crate::record::{Format, Record, TimeControl, Verdict};
use crate::rules::{AnyPosition, Color};

pub fn write(record: &Record) -> String {
    let mut text = String::new();
    for (name, value) in tags(record) {
        let value = one_line(&value, 2000).replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }
    let mut moves = Movetext::new(record, Format::Pgn);
    moves.comment(Record::ROOT);
    moves.main_line();
    moves.word(record.score());
    format!("{text}\n{}\n", moves.finish())
}

/// A value that cannot leave its line, cut to so many letters.
pub fn one_line(value: &str, most: usize) -> String {
    value.chars().take(most).map(|letter| if is_unsafe(letter) { ' ' } else { letter }).collect()
}

/// The start position's text, unless it is the game's own.
pub fn special_start(record: &Record) -> Option<String> {
    let start = record.position(Record::ROOT).to_string();
    (start != AnyPosition::start(record.spec()).to_string()).then_some(start)
}

/// The result's reason, unless the final position shows it.
pub fn reason(record: &Record) -> Option<String> {
    let ruled = record.outcome_at(record.line_end(Record::ROOT)).map(Verdict::from);
    let result = record.result().filter(|&result| Some(result) != ruled)?;
    let points = if result.on_points { ", on points" } else { "" };
    Some(format!("{}{points}", reason_key(result.reason?)))
}

/// The seven tags that PGN requires, in its order, and then the others.
fn tags(record: &Record) -> Vec<(String, String)> {
    let other = |name: &str| record.tags.iter().find(|tag| tag.0 == name).map_or("", |tag| &tag.1);
    let or = |value: &str, unknown: &str| {
        if value.trim().is_empty() { unknown.to_owned() } else { value.to_owned() }
    };
    let mut tags = vec![
        ("Event", or(&record.title, "?")),
        ("Site", or(other("Site"), "?")),
        ("Date", or(&record.date, "????.??.??")),
        ("Round", or(other("Round"), "?")),
        ("White", or(&record.seats[Color::White].name, "?")),
        ("Black", or(&record.seats[Color::Black].name, "?")),
        ("Result", record.score().to_owned()),
        ("Variant", record.spec().to_string()),
    ];
    if let Some(start) = special_start(record) {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", start)]);
    }
    tags.extend(reason(record).map(|reason| ("Reason", reason)));
    tags.extend(seat_tags(record));
    let mut all: Vec<_> =
        tags.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
    for (name, value) in &record.tags {
        let name = name.replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "");
        let taken = is_reserved(&name) || tags.iter().any(|own| own.0.eq_ignore_ascii_case(&name));
        if !taken && name.starts_with(char::is_alphabetic) {
            all.push((one_line(&name, 255), value.clone()));
        }
    }
    all
}

fn seat_tags(record: &Record) -> Vec<(&'static str, String)> {
    let seconds = |control: TimeControl| {
        format!("{}+{}", control.base.as_secs_f64(), control.increment.as_secs_f64())
    };
    let [white, black] = record.seats.0.each_ref().map(|seat| seat.control.map(seconds));
    let level = |color| record.seats[color].player.level().map(|level| level.to_string());
    let mut tags = match white == black {
        true => vec![("TimeControl", white)],
        false => vec![("WhiteTimeControl", white), ("BlackTimeControl", black)],
    };
    tags.extend([("WhiteLevel", level(Color::White)), ("BlackLevel", level(Color::Black))]);
    tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
