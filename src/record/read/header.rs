//! What tags and headings say about a game.

use super::ReadError;
use super::words::score;
use crate::record::stored::begin;
use crate::record::verdict::reason_of;
use crate::record::{Player, Record, TimeControl, Verdict};
use crate::rules::{Color, GAMES, Reason, Spec};

/// The tags that a record has fields for.
const RESERVED: [&str; 11] = [
    "Event",
    "Date",
    "White",
    "Black",
    "Result",
    "Reason",
    "Variant",
    "SetUp",
    "FEN",
    "WhiteLevel",
    "BlackLevel",
];

/// Whether a tag of this name would be read as one of a record's own fields.
pub fn is_reserved(name: &str) -> bool {
    RESERVED.iter().any(|known| known.eq_ignore_ascii_case(name))
}

struct Tag {
    name: String,
    value: String,
    line: usize,
}

#[derive(Default)]
pub struct Header {
    tags: Vec<Tag>,
    /// The last lines of prose before the game.
    titles: Vec<String>,
}

impl Header {
    pub fn add(&mut self, name: &str, value: String, line: usize) {
        self.tags.push(Tag { name: name.to_owned(), value, line });
    }

    pub fn add_title(&mut self, title: String) {
        if self.titles.len() == 8 {
            self.titles.remove(0);
        }
        self.titles.push(title);
    }

    pub fn len(&self) -> usize {
        self.tags.len()
    }

    pub fn has(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub fn names_a_game(&self) -> bool {
        self.has("Variant") || self.has("FEN")
    }

    /// The last tag of this name that says something.
    fn get(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(name) && !is_blank(&tag.value))
    }

    fn value(&self, name: &str) -> &str {
        self.get(name).map_or("", |tag| tag.value.trim())
    }

    /// A record with the game's spec and start. `given` is the spec for a game that names none.
    pub fn begin(&mut self, given: &Spec) -> Result<Record, ReadError> {
        let mut spec = given.clone();
        self.titles.retain(|title| titled(title, &spec).map(|named| spec = named).is_none());
        if let Some(tag) = self.get("Variant") {
            spec = variant(&tag.value).map_err(|error| ReadError::new(tag.line, error))?;
        }
        let start = self.get("FEN");
        let line = start.or(self.tags.first()).map_or(1, |tag| tag.line);
        begin(spec, start.map(|tag| tag.value.trim())).map_err(|cause| ReadError::new(line, cause))
    }

    /// Fills in the rest, once the moves are played. `score` is the one after the moves.
    pub fn finish(
        mut self,
        record: &mut Record,
        score: Option<Option<Verdict>>,
        warnings: &mut Vec<String>,
    ) {
        record.set_result(record.line_end(Record::ROOT), self.verdict(record, score, warnings));
        let title = self.titles.first().filter(|_| !self.has("Event"));
        record.title = title.map_or(self.value("Event"), String::as_str).to_owned();
        record.date = self.value("Date").to_owned();
        let shared = self.take_control("TimeControl");
        for color in Color::ALL {
            let seat = &mut record.seats[color];
            seat.name = self.value(color.fold("White", "Black")).to_owned();
            let level = self.value(color.fold("WhiteLevel", "BlackLevel")).parse().ok();
            seat.player = level.and_then(Player::at_level).unwrap_or_default();
            let own = self.take_control(color.fold("WhiteTimeControl", "BlackTimeControl"));
            seat.control = own.or(shared);
        }
        let others =
            self.tags.into_iter().filter(|it| !is_reserved(&it.name) && !is_blank(&it.value));
        record.tags = others.map(|tag| (tag.name, tag.value)).collect();
    }

    /// Takes out a tag that gives a time control in seconds. Other kinds stay as they are.
    fn take_control(&mut self, name: &str) -> Option<TimeControl> {
        let control = TimeControl::parse(self.get(name)?.value.as_str(), 1.0).ok()?;
        self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
        Some(control)
    }

    fn verdict(
        &self,
        record: &Record,
        closing: Option<Option<Verdict>>,
        warnings: &mut Vec<String>,
    ) -> Option<Verdict> {
        let tagged = score(self.value("Result")).map(|(verdict, _)| verdict);
        let end = record.line_end(Record::ROOT);
        let ruled = record.outcome_at(end).map(Verdict::from);
        let is_final = ruled.is_some() && record.position(end).moves().is_empty();
        if tagged.is_none() && closing.is_none() {
            return ruled.filter(|_| is_final);
        }
        let mut stated = tagged.flatten().or(closing.flatten())?;
        let score = stated.score();
        if let Some(other) = closing.flatten().filter(|other| other.winner != stated.winner) {
            warnings.push(format!("the result is {score} by its tag, but {other} after the moves"));
        }
        if let Some(ruled) = ruled.filter(|ruled| is_final && ruled.winner != stated.winner) {
            warnings.push(format!("the result is given as {score}, but the rules say {ruled}"));
        }
        let reason = self.value("Reason");
        let key = reason.strip_suffix(", on points");
        let forfeit = self.value("Termination").eq_ignore_ascii_case("time forfeit");
        stated.reason = reason_of(key.unwrap_or(reason)).or(forfeit.then_some(Reason::Time));
        stated.on_points = key.is_some();
        ruled.filter(|it| stated.reason.is_none() && it.winner == stated.winner).or(Some(stated))
    }
}

/// Whether a value only says that it is not known.
fn is_blank(value: &str) -> bool {
    matches!(value.trim(), "" | "?" | "????.??.??")
}

/// Reads a spec, a game's name, or another program's name for chess.
fn variant(text: &str) -> Result<Spec, crate::rules::SpecError> {
    let text = text.trim();
    let named = |name: &str| name.eq_ignore_ascii_case(text);
    if ["standard", "normal", "orthodox", "from position"].into_iter().any(named) {
        return Ok(Spec::default());
    }
    match GAMES.iter().find(|game| named(game.name) || named(game.id)) {
        Some(game) => Ok(Spec::of(game)),
        None => text.parse(),
    }
}

/// The spec that a line above a score sheet gives: a spec, or one of the game's set-ups by name.
fn titled(line: &str, given: &Spec) -> Option<Spec> {
    if let Ok(spec) = line.parse::<Spec>() {
        let says_more = line.contains(',') || spec.game().id != given.game().id;
        return Some(if says_more { spec } else { given.clone() });
    }
    let option = given.game().options.iter().position(|option| option.key == "setup")?;
    let name = line.rsplit([':', '=']).next()?.to_lowercase();
    let words: Vec<&str> =
        name.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let choices = given.game().options[option].choices();
    let mut spec = given.clone();
    spec.choose(option, choices.iter().position(|choice| choice.value == words.join("-"))?);
    Some(spec)
}
