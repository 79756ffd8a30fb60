//! What tags and headings say about a game.

use super::words::stated_score;
use super::{MAX_TAGS, ReadError};
use crate::record::stored::begin;
use crate::record::verdict::reason_of;
use crate::record::{Player, Record, TimeControl, Verdict, label};
use crate::rules::base::Epd;
use crate::rules::{Color, GAMES, Reason, Spec};

/// Whether a tag of this name would change the game or the position that a record starts from.
pub fn names_the_start(name: &str) -> bool {
    ["Variant", "SetUp", "FEN"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The value of PGN's `Termination` tag for a loss on time.
pub const TIME_FORFEIT: &str = "time forfeit";

pub fn is_time_forfeit(value: &str) -> bool {
    value.trim().eq_ignore_ascii_case(TIME_FORFEIT)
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

    pub fn names_its_game(&self) -> bool {
        self.get("Variant").is_some() || self.titles.iter().any(|it| it.parse::<Spec>().is_ok())
    }

    /// The result in the tags, if there is one; the inner `None` is `*`.
    pub fn stated(&self) -> Option<Option<Verdict>> {
        stated_score(self.value("Result")).map(|(verdict, _)| verdict)
    }

    /// The last tag of this name that says something.
    fn get(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(name) && !is_blank(&tag.value))
    }

    fn value(&self, name: &str) -> &str {
        self.get(name).map_or("", |tag| tag.value.trim())
    }

    /// A record with the game's spec and start. `given` is the spec for a game that names none.
    pub fn begin(&self, given: &Spec) -> Result<Record, ReadError> {
        let mut spec = given.clone();
        for title in &self.titles {
            spec = titled(title, &spec).unwrap_or(spec);
        }
        if let Some(tag) = self.get("Variant") {
            spec = variant(&tag.value).map_err(|error| ReadError::new(tag.line, error))?;
        }
        let start = self.get("FEN");
        let line = start.or(self.tags.first()).map_or(1, |tag| tag.line);
        begin(spec, start.map(|tag| tag.value.trim())).map_err(|cause| ReadError::new(line, cause))
    }

    /// Fills in the rest, once the moves are played. `closing` is the result after the moves.
    pub fn finish(
        mut self,
        record: &mut Record,
        closing: Option<Option<Verdict>>,
        warnings: &mut Vec<String>,
    ) {
        if let Some(result) = self.take_result(record, closing, warnings) {
            record.set_result(record.line_end(Record::ROOT), Some(result));
        }
        self.add_operations(record);
        let text = |value: &str| Some(value.to_owned());
        let mut titles = self.titles.iter().filter(|title| titled(title, record.spec()).is_none());
        let title = titles.next().filter(|_| !self.has("Event")).cloned();
        record.title = self.take("Event", text).or(title).unwrap_or_default();
        record.date = self.take("Date", text).unwrap_or_default();
        let control = |value: &str| TimeControl::parse(value, 1.0).ok();
        let shared = self.take("TimeControl", control);
        for color in Color::ALL {
            let (seat, side) = (&mut record.seats[color], color.fold("White", "Black"));
            seat.name = self.take(side, text).unwrap_or_default();
            let level = |value: &str| value.parse().ok().map(Player::Level);
            seat.player = self.take(&format!("{side}Level"), level).unwrap_or_default();
            seat.control = self.take(&format!("{side}TimeControl"), control).or(shared);
        }
        self.tags.retain(|tag| !names_the_start(&tag.name) && !is_blank(&tag.value));
        record.tags = self.tags.into_iter().map(|tag| (tag.name, tag.value)).collect();
    }

    /// Takes out a tag if `read` is sure of its value. Otherwise it is kept as it is written.
    fn take<T>(&mut self, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let taken = read(self.get(name)?.value.trim())?;
        self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
        Some(taken)
    }

    /// An EPD line's id is its title, what it says in words is a comment, and the rest are tags.
    fn add_operations(&mut self, record: &mut Record) {
        let Some(line) = self.get("FEN").map(|tag| tag.value.clone()) else { return };
        let extra = record.position(Record::ROOT).setup().extra.len();
        let comment = &mut record.node_mut(Record::ROOT).comment;
        for (opcode, operands) in Epd::split(&line, extra).operations() {
            match opcode.as_bytes() {
                b"hmvc" | b"fmvn" => {}
                b"id" if !self.has("Event") => self.add("Event", operands.to_owned(), 0),
                b"bm" => comment.append(format!("Best: {operands}.").into()),
                b"am" => comment.append(format!("Avoid: {operands}.").into()),
                [b'c', b'0'..=b'9'] => comment.append(operands.into()),
                _ if self.len() < MAX_TAGS => self.add(opcode, operands.to_owned(), 0),
                _ => {}
            }
        }
    }

    fn take_result(
        &mut self,
        record: &Record,
        closing: Option<Option<Verdict>>,
        warnings: &mut Vec<String>,
    ) -> Option<Verdict> {
        let tagged = self.stated();
        if let (None, Some(tag)) = (tagged, self.get("Result")) {
            let (line, value) = (tag.line, label(&tag.value, 40));
            warnings.push(format!("line {line}: the result {value:?} is kept only as a tag"));
        }
        self.take("Result", |value| stated_score(value).filter(|&(_, is_all)| is_all));
        let end = record.line_end(Record::ROOT);
        let ruled = record.outcome_at(end).map(Verdict::from);
        let is_final = ruled.is_some() && record.position(end).moves().is_empty();
        if tagged.is_none() && closing.is_none() {
            return ruled.filter(|_| is_final);
        }
        let mut stated = tagged.flatten().or(closing.flatten())?;
        let (score, standard) = (stated.score(), stated.standard_score());
        match closing.flatten() {
            Some(other) if other.standard_score() != standard => warnings
                .push(format!("the result is {score} by its tag, but {other} after the moves")),
            // A forfeit says more than the plain win that it agrees with.
            Some(other) if stated.is_standard() => stated = other,
            _ => {}
        }
        if let Some(ruled) = ruled.filter(|ruled| is_final && ruled.score() != standard) {
            warnings.push(format!("the result is given as {score}, but the rules say {ruled}"));
        }
        if let Some((reason, on_points)) = self.take("Reason", reason) {
            (stated.reason, stated.on_points) = (Some(reason), on_points);
        }
        if is_time_forfeit(self.value("Termination")) {
            stated.reason.get_or_insert(Reason::Time);
        }
        if stated.reason == Some(Reason::Time) {
            // The writer gives this one back.
            self.take("Termination", |value| (value == TIME_FORFEIT).then_some(()));
        }
        ruled.filter(|it| stated.reason.is_none() && it.score() == stated.score()).or(Some(stated))
    }
}

/// The reason in a `Reason` tag, and whether points decided.
fn reason(value: &str) -> Option<(Reason, bool)> {
    let key = value.strip_suffix(", on points");
    Some((reason_of(key.unwrap_or(value))?, key.is_some()))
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
