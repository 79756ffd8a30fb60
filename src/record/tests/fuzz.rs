//! Seeded mutation fuzzing. `STACKMATE_FUZZ=100` runs a hundred times as many rounds.

use std::panic::catch_unwind;

use fastrand::Rng;

use super::round_trip::random_record;
use super::stored::{VERSION_1, VERSION_2};
use super::{gist, only, read_bytes};
use crate::record::store::Summary;
use crate::record::{Format, write};
use crate::rules::tests::{every_spec, random_game};
use crate::rules::{AnyPosition, GAMES, Spec};

const SNIPPETS: &str = "( ) { } [ ] \" \\ ; % $ $9 * - -- x : :1 , ,n @ = =Q / . ... 0 1. 1-0 ½ … é ♘ \
    \n \r \u{feff} 4294967295 99999999999999999999 (P6) (X3) (KH) (QP) (k3) K k P p [%clk O-O Z0 0-0 +:- -/+ (=) ⌓ Кр S \
    [Event\t\" Position: Variant: // /*";

fn rounds(usual: u64) -> u64 {
    usual * std::env::var("STACKMATE_FUZZ").map_or(1, |times| times.parse().unwrap())
}

fn mutated(text: &str, rng: &mut Rng) -> Vec<u8> {
    let snippets: Vec<&str> = SNIPPETS.split(' ').collect();
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.u8(1..4) {
        let span = |rng: &mut Rng, most: usize| {
            let start = rng.usize(..=bytes.len());
            start..bytes.len().min(start + rng.usize(..most))
        };
        let new = match rng.u8(..5) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => bytes[span(rng, 20)].to_vec(),
            3 => bytes[span(rng, 3)].to_vec(),
            _ => snippets[rng.usize(..snippets.len())].into(),
        };
        let most = if rng.u8(..8) == 0 { 40 } else { 2 };
        let old = span(rng, most);
        bytes.splice(old, new);
    }
    bytes
}

/// Whatever is accepted can be written in every format, and reads back as the same game.
fn check_file(bytes: &[u8]) {
    for record in read_bytes("chess", bytes).into_iter().filter_map(|read| read.game.ok()) {
        assert_eq!(&Summary::of(&record).game, record.spec());
        for format in Format::ALL {
            let text = write(&record, format);
            let again = only("chess", &text).game.unwrap_or_else(|error| panic!("{text}{error}"));
            // A sheet has no sign for an open game, so a mate on it is a result.
            let (before, after) = (gist(&record), gist(&again));
            assert!(after.starts_with(before.trim_end_matches('*')), "{text}");
        }
    }
}

#[test]
fn no_damaged_file_upsets_the_readers() {
    let records = (0..21).zip(GAMES.iter().cycle());
    let records = records.map(|(seed, game)| random_record(&Spec::of(game), seed, 10));
    let mut texts: Vec<String> =
        records.flat_map(|it| Format::ALL.map(|f| write(&it, f))).collect();
    texts.extend([VERSION_1, VERSION_2].map(str::to_owned));
    for seed in 0..rounds(4000) {
        let mut rng = Rng::with_seed(seed);
        let bytes = mutated(&texts[rng.usize(..texts.len())], &mut rng);
        let survived = catch_unwind(|| check_file(&bytes)).is_ok();
        assert!(survived, "seed {seed}: {:?}", String::from_utf8_lossy(&bytes));
    }
}

/// An accepted position prints as itself, and so does the position after each of its moves.
fn check_position(spec: &Spec, text: &str) {
    let Ok(position) = AnyPosition::new(spec, Some(text)) else { return };
    let afters = position.moves().into_iter().map(|mv| position.after(mv));
    for position in afters.chain([position.clone()]) {
        let text = position.to_string();
        let again = AnyPosition::new(spec, Some(&text)).unwrap_or_else(|it| panic!("{text}: {it}"));
        assert_eq!((again.to_string(), again.key()), (text, position.key()));
    }
}

#[test]
fn no_damaged_position_upsets_the_rules() {
    let mut texts = Vec::new();
    for (seed, spec) in
        (0..).zip(every_spec().into_iter().chain(GAMES.iter().map(|it| Spec::of(it))))
    {
        let positions = random_game(&spec, seed, 150).into_iter().step_by(7);
        texts.extend(positions.map(|(position, _)| (spec.clone(), position.to_string())));
    }
    for seed in 0..rounds(10_000) {
        let mut rng = Rng::with_seed(seed);
        let game = GAMES[rng.usize(..GAMES.len())].id;
        let own: Vec<_> = texts.iter().filter(|(spec, _)| spec.game().id == game).collect();
        let (spec, text) = own[rng.usize(..own.len())];
        let text = String::from_utf8_lossy(&mutated(text, &mut rng)).into_owned();
        assert!(catch_unwind(|| check_position(spec, &text)).is_ok(), "{spec} {text:?}");
    }
}
