//! Writes PGN, and the tags that score sheets share with it.

use std::collections::HashSet;

use super::movetext::Movetext;
use crate::record::read::{TIME_FORFEIT, is_time_forfeit, names_the_start, stated_score};
use crate::record::verdict::reason_key;
use crate::record::{Format, Record, TimeControl, Verdict, is_unsafe};
use crate::rules::{AnyPosition, Color, Reason};

/// The most letters in a tag's value.
pub const MAX_VALUE: usize = 2000;

pub fn write(record: &Record) -> String {
    let mut text = String::new();
    for (name, value) in tags(record) {
        let value = one_line(&value, MAX_VALUE).replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }
    let mut moves = Movetext::new(record, Format::Pgn);
    moves.main_line();
    // Other programs take no other ending, so a forfeit or a split score is only in its tag.
    moves.word(record.result().map_or("*", |result| result.standard_score()));
    format!("{text}\n{}\n", moves.take())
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
    let other = |name: &str| {
        let tag = record.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
        tag.map_or("", |tag| &tag.1)
    };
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
        ("Result", score(record, other("Result"))),
        ("Variant", record.spec().to_string()),
    ];
    if let Some(start) = special_start(record) {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", start)]);
    }
    tags.extend(reason(record).map(|reason| ("Reason", reason)));
    tags.extend(termination(record, other("Termination")).map(|value| ("Termination", value)));
    tags.extend(seat_tags(record));
    let mut all: Vec<_> =
        tags.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
    for (name, value) in &record.tags {
        let name = name.replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "");
        let taken =
            names_the_start(&name) || tags.iter().any(|own| own.0.eq_ignore_ascii_case(&name));
        if !taken && name.starts_with(char::is_alphabetic) && !is_stale(record, &name, value) {
            all.push((one_line(&name, 255), value.clone()));
        }
    }
    all
}

/// Whether a tag of the record cannot be written, for its name or because another has its place.
pub fn loses_tags(record: &Record) -> bool {
    let folded = |(name, value): &(String, String)| (name.to_ascii_lowercase(), value.clone());
    let written: HashSet<_> = tags(record).iter().map(folded).collect();
    record.tags.iter().any(|tag| !written.contains(&folded(tag)))
}

/// The value of the `Result` tag. One that was `kept` as it was written stays while it is true.
fn score(record: &Record, kept: &str) -> String {
    let score = record.result().map(|result| result.score());
    let kept_score = stated_score(kept).and_then(|(verdict, _)| verdict).map(|it| it.score());
    let is_true = !kept.is_empty() && kept_score == score;
    if is_true { kept } else { score.unwrap_or("*") }.to_owned()
}

/// The `Termination` of a game that ended on time. Another program's own words for that stay.
fn termination(record: &Record, kept: &str) -> Option<String> {
    let says_less = ["", "normal", "unterminated"].iter().any(|it| it.eq_ignore_ascii_case(kept));
    let is_on_time = record.result()?.reason == Some(Reason::Time);
    is_on_time.then(|| if says_less { TIME_FORFEIT } else { kept }.to_owned())
}

/// Whether a tag would make a loss on time of a result that has since changed.
fn is_stale(record: &Record, name: &str, value: &str) -> bool {
    name.eq_ignore_ascii_case("Termination")
        && is_time_forfeit(value)
        && record.result().is_some_and(|result| result.reason != Some(Reason::Time))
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
