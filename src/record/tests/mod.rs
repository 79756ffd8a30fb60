//! Tests of reading and writing, and their helpers.

mod annotations;
mod fuzz;
mod limits;
mod results;
mod round_trip;
mod sheets;
mod stored;
mod unnamed;
mod untidy;

use super::read::games;
use super::text::decoder;
use super::{Format, Read, Record, Unnamed, write};

fn read_bytes(spec: &str, bytes: &[u8]) -> Vec<Read> {
    games(decoder(bytes).unwrap(), Unnamed::Given(spec.parse().unwrap())).collect()
}

#[track_caller]
fn only(spec: &str, text: &str) -> Read {
    let mut reads = read_bytes(spec, text.as_bytes());
    assert_eq!(reads.len(), 1, "{text}");
    reads.remove(0)
}

/// The one game of a text, which must give no warning.
#[track_caller]
fn clean(spec: &str, text: &str) -> Record {
    let Read { game, warnings, .. } = only(spec, text);
    assert!(warnings.is_empty(), "{text}: {warnings:?}");
    game.unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn refusal(text: &str) -> String {
    only("chess", text).game.expect_err("a refusal").to_string()
}

/// The main line's ids and the score.
fn gist(record: &Record) -> String {
    let ids = record.line(Record::ROOT).filter_map(|id| record.mv(id)).map(|mv| format!("{mv} "));
    ids.collect::<String>() + record.result().map_or("*", |result| result.score())
}

/// What follows the tags in a game's PGN.
fn movetext(record: &Record) -> String {
    write(record, Format::Pgn).split_once("\n\n").unwrap().1.trim_end().to_owned()
}

/// For each game of chess, its gist or its error.
fn gists(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let told = |read: Read| read.game.map_or_else(|error| error.to_string(), |game| gist(&game));
    read_bytes("chess", bytes.as_ref()).into_iter().map(told).collect()
}
