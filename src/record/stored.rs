//! Stackmate's own format, as serde sees it. `docs/records.md` describes it.
//!
//! Unknown fields are refused, as writing the game back would lose them. So a new field needs a
//! default and a new [`VERSION`].

use std::sync::LazyLock;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::draft::{Line, Ply, lines_of, millis, time};
use super::verdict::{reason_key, reason_of};
use super::{Comment, Player, Record, Seat, TimeControl, Verdict};
use crate::level::Level;
use crate::rules::{AnyPosition, ByColor, Color, Spec};

pub const VERSION: u32 = 2;

pub static RON: LazyLock<ron::Options> =
    LazyLock::new(|| ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME));

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub version: u32,
    spec: String,
    #[serde(default)]
    start: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    date: String,
    #[serde(default, skip_serializing_if = "is_default")]
    white: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    black: Side,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub study: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Verdict>,
    /// The result of a game that ended before its first move, if moves were added later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result_at_start: Option<Verdict>,
    #[serde(default, skip_serializing_if = "Comment::is_empty")]
    comment: Comment,
    #[serde(default)]
    moves: Vec<Ply>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Line>,
}

/// The one field that every version has.
#[derive(Deserialize)]
#[serde(rename = "Game")]
pub struct AnyVersion {
    pub version: u32,
}

/// The moves of a game as they stand in its text.
#[derive(Deserialize)]
#[serde(rename = "Game")]
pub struct Outline<'a> {
    #[serde(default, borrow)]
    moves: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    variations: Vec<Outline<'a>>,
}

impl<'a> Outline<'a> {
    pub fn moves(self) -> Vec<&'a RawValue> {
        let variations = self.variations.into_iter().flat_map(|line| line.moves);
        self.moves.into_iter().chain(variations).collect()
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Side {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    control: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left_ms: Option<u32>,
}

/// A [`Verdict`] as it is stored.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredResult {
    score: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    on_points: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Game {
    pub fn of(record: &Record) -> Game {
        let mut variations = lines_of(record);
        let mut moves = variations.remove(0).moves;
        let played = record.line(Record::ROOT).count() - 1;
        // The main line's result stands with the players, where a reader looks for it.
        if let Some(last) = moves[..played].last_mut() {
            last.result = None;
        }
        Game {
            version: VERSION,
            spec: record.spec().to_string(),
            start: Some(record.position(Record::ROOT).to_string()),
            title: record.title.clone(),
            date: record.date.clone(),
            white: Side::of(&record.seats[Color::White]),
            black: Side::of(&record.seats[Color::Black]),
            tags: record.tags.clone(),
            study: record.is_study,
            result: record.result(),
            result_at_start: record.result_at(Record::ROOT).filter(|_| played > 0),
            comment: record.node(Record::ROOT).comment.clone(),
            moves,
            variations,
        }
    }

    /// A record with everything but the moves and their result, and the moves.
    pub fn into_parts(self) -> Result<(Record, Vec<Line>), String> {
        let spec = self.spec.parse::<Spec>().map_err(|error| error.to_string())?;
        let mut record = begin(spec, self.start.as_deref())?;
        (record.title, record.date, record.tags) = (self.title, self.date, self.tags);
        record.is_study = self.study;
        record.seats = ByColor([self.white.seat()?, self.black.seat()?]);
        record.set_result(Record::ROOT, self.result_at_start);
        record.node_mut(Record::ROOT).comment = self.comment;
        let mut lines = self.variations;
        lines.insert(0, Line { from: 0, after: 0, moves: self.moves });
        Ok((record, lines))
    }
}

/// A record of a game from a file. If its spec leaves something to chance, `start` must settle it.
pub fn begin(mut spec: Spec, start: Option<&str>) -> Result<Record, String> {
    if spec.is_left_to_chance() {
        let start = start.ok_or_else(|| {
            format!("{spec} is left to chance; name what was drawn, or give the start position")
        })?;
        let draw = |nth: usize| spec.clone().drawn(|count| nth % count);
        let fits = |spec: &Spec| AnyPosition::start(spec).to_string() == start;
        spec = (0..64).map(draw).find(fits).unwrap_or_else(|| draw(0));
    }
    let start = AnyPosition::new(&spec, start)
        .map_err(|error| format!("bad start position for {spec}: {error}"))?;
    Ok(Record::undated(spec, start))
}

impl Side {
    fn of(seat: &Seat) -> Side {
        Side {
            name: seat.name.clone(),
            level: seat.player.level(),
            device: seat.device.clone(),
            control: seat.control.map(|control| control.to_string()),
            time_left_ms: seat.time_left.map(millis),
        }
    }

    fn seat(self) -> Result<Seat, String> {
        Ok(Seat {
            name: self.name,
            player: self.level.map_or(Player::Human, Player::Level),
            device: self.device,
            control: self.control.map(|text| text.parse::<TimeControl>()).transpose()?,
            time_left: self.time_left_ms.map(time),
        })
    }
}

impl From<Verdict> for StoredResult {
    fn from(verdict: Verdict) -> StoredResult {
        let reason = verdict.reason.map(|reason| reason_key(reason).to_owned());
        StoredResult { score: verdict.score().to_owned(), reason, on_points: verdict.on_points }
    }
}

impl TryFrom<StoredResult> for Verdict {
    type Error = String;

    fn try_from(StoredResult { score, reason, on_points }: StoredResult) -> Result<Self, String> {
        let mut verdict = Verdict::of_score(&score)
            .ok_or_else(|| format!("the score {score:?} is not one such as 1-0 or 1/2-1/2"))?;
        let known = |key: String| reason_of(&key).ok_or(format!("unknown reason {key:?}"));
        (verdict.reason, verdict.on_points) = (reason.map(known).transpose()?, on_points);
        Ok(verdict)
    }
}
