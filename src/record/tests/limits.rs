//! The limits of one game, and streaming.

use std::io::{self, Read};

use super::{clean, gists};
use crate::record::read::{MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, games};
use crate::record::text::decoder;
use crate::record::{Format, Record, write};
use crate::rules::Spec;

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn nested(depth: usize) -> String {
    format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth))
}

#[test]
fn a_game_at_the_limits_is_read_and_written() {
    let long = clean("chess", &SHUFFLE.repeat(MAX_MOVES / 4));
    assert_eq!(
        clean("chess", &write(&long, Format::Ron)).line(Record::ROOT).count(),
        MAX_MOVES + 1
    );
    assert_eq!(clean("chess", &nested(MAX_NESTING)).children(Record::ROOT).len(), MAX_NESTING + 1);
}

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    let tags: String = (0..=MAX_TAGS).map(|i| format!("[Tag{i} \"x\"]\n")).collect();
    for (game, limit) in [
        (SHUFFLE.repeat(MAX_MOVES / 4 + 1), "100000 moves"),
        (nested(100_000), "nest over the limit of 1000"),
        (tags + "*", "1000 tags"),
        (format!("1. e4 {{{}}} *", "a".repeat(MAX_BYTES)), "16 MiB"),
    ] {
        let read = gists(game + "\n[Event \"next\"] 1. d4 *");
        assert!(read.len() == 2 && read[0].contains(limit) && read[1] == "d2d4 *", "{read:?}");
    }
}

#[test]
fn a_stored_game_past_a_limit_is_refused_and_the_next_is_read() {
    for (fields, limit) in [
        (format!("moves: [{}]", "(id:\"\"),".repeat(MAX_MOVES + 1)), "100000 moves"),
        (format!("comment: \"{}\"", "a".repeat(MAX_BYTES)), "16 MiB"),
    ] {
        let start = "(version: 2, spec: \"chess\"";
        let read = gists(format!("{start}, {fields}) {start})"));
        assert!(read.len() == 2 && read[0].contains(limit) && read[1] == "*", "{read:?}");
    }
}

#[test]
fn deep_brackets_in_ron_are_refused() {
    let read = gists(format!("(version: 1, x: {})", "[".repeat(100_000)));
    assert!(read.len() == 1 && read[0].contains("damaged"), "{read:?}");
}

/// The same text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(place, byte)| *place = byte).count())
    }
}

#[test]
fn games_come_out_of_a_file_that_never_ends() {
    for game in ["[Event \"x\"] 1. e4 * ", "1. e4 e5\r"] {
        let reads =
            games(decoder(Endless(game.bytes().cycle())).unwrap(), (&Spec::default()).into());
        assert_eq!(reads.take(5000).filter(|read| read.game.is_ok()).count(), 5000);
    }
}
