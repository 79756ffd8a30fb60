//! What is written reads back the same.

use std::time::Duration;

use fastrand::Rng;

use super::{clean, gists};
use crate::record::{Format, Player, Record, Verdict, is_unsafe, position_text, write};
use crate::rules::tests::{every_spec, random_game};
use crate::rules::{AnyPosition, Color, GAMES, Outcome, Reason, Spec};

/// A random game with variations and notes, from the start or from the middle.
pub fn random_record(spec: &Spec, seed: u64, plies: usize) -> Record {
    let mut rng = Rng::with_seed(seed);
    let middle = random_game(spec, seed, rng.usize(..2) * rng.usize(..80)).pop();
    let start = middle.map_or_else(|| AnyPosition::start(spec), |(position, _)| position);
    let mut record = Record::new(spec.clone(), start);
    let mut nodes = vec![Record::ROOT];
    for _ in 0..plies {
        let at = nodes[if rng.u8(..12) == 0 { rng.usize(..nodes.len()) } else { nodes.len() - 1 }];
        let Some(mv) = rng.choice(record.position(at).moves()) else { continue };
        let id = record.add(at, mv);
        nodes.push(id);
        let node = record.node_mut(id);
        let comments = ["Schön (1. e4?) 1-0", "%a ;b [Event \"c\"] $1 *", "White: 王"];
        node.comment = comments.get(rng.usize(..15)).copied().unwrap_or_default().to_owned();
        node.glyphs = (0..rng.u8(..9).saturating_sub(6)).map(|_| rng.u8(1..20)).collect();
        node.clock = rng.bool().then(|| Duration::from_millis(rng.u64(..9_000_000)));
    }
    record.promote(nodes[nodes.len() - 1]);
    record.title = "The \"Old Mill\" cup \\".to_owned();
    record.seats[Color::Black].name = "Zoë [2]".to_owned();
    record.seats[Color::White].player = Player::Level(3);
    record.seats[Color::White].control = "5+3".parse().ok();
    record.seats[Color::Black].control = ["5+3", "0.25+1.5"][rng.usize(..2)].parse().ok();
    record.tags = vec![("Site".into(), "Köln".into()), ("ECO".into(), "A00".into())];
    let stopped =
        Verdict::from(Outcome { on_points: rng.bool(), ..Outcome::draw(Reason::Agreement) });
    let ruled = record.outcome_at(record.line_end(Record::ROOT)).map(Verdict::from);
    record.set_result(record.line_end(Record::ROOT), ruled.or(rng.bool().then_some(stopped)));
    record
}

#[test]
fn every_format_gives_back_what_it_holds_for_every_game_and_option() {
    let extra = GAMES.iter().flat_map(|game| vec![Spec::of(game); 6]);
    for (seed, spec) in (0..).zip(every_spec().into_iter().chain(extra)) {
        let record = random_record(&spec, seed, 120);
        for format in Format::ALL {
            let text = write(&record, format);
            let read = clean("chess", &text);
            // A sheet has no clocks, levels or tags.
            let judge = if format == Format::Sheet { format } else { Format::Ron };
            assert_eq!(write(&read, judge), write(&record, judge), "{text}");
            assert!(
                read.path(read.line_end(Record::ROOT))
                    .iter()
                    .map(|&id| read.mv(id))
                    .eq(record.line(Record::ROOT).map(|id| record.mv(id)))
            );
        }
    }
}

#[test]
fn a_copied_position_is_pasted_with_or_without_its_spec() {
    for (seed, spec) in (0..).zip(every_spec()) {
        let record = random_record(&spec, seed, 30);
        let end = record.line_end(Record::ROOT);
        let copied = position_text(&record, end);
        let bare = record.position(end).to_string();
        for pasted in [clean("chess", &copied), clean(&spec.to_string(), &bare)] {
            assert_eq!(position_text(&pasted, Record::ROOT), copied);
        }
    }
}

#[test]
fn text_stays_text_in_every_format() {
    let text = "a} 2. d4 {\"]\n\n[Event \"x\"]\r1. d4 \x1b[2J\u{202e}\nVariant: troll\n% \\";
    let mut record = clean("chess", "1. e4 e5 *");
    let end = record.line_end(Record::ROOT);
    record.node_mut(Record::ROOT).comment = text.repeat(5);
    record.node_mut(end).comment = text.repeat(5);
    (record.title, record.date) = (text.to_owned(), text.repeat(1000));
    record.seats[Color::White].name = text.to_owned();
    let names = [text, "variant", "F E N", "Result", "", "1"];
    record.tags = names.map(|name| (name.to_owned(), text.to_owned())).into();
    for format in Format::ALL {
        let written = write(&record, format);
        assert_eq!(gists(&written), ["e2e4 e7e5 *"], "{written}");
        assert!(!written.replace('\n', "").contains(is_unsafe), "{written}");
    }
    assert_eq!(clean("chess", &write(&record, Format::Ron)).title, text);
}

#[test]
fn pgn_has_the_seven_tags_first_and_nests_its_variations() {
    let moves = "{Go} 1. e4 $1 {[%clk 1:00:02.5] Best} (1. d4 d5 (1... f5)) (1. c4) 1... e5 1-0";
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
                [White \"?\"]\n[Black \"?\"]\n[Result \"1-0\"]\n[Variant \"chess\"]";
    assert_eq!(write(&clean("chess", moves), Format::Pgn), format!("{tags}\n\n{moves}\n"));
}
