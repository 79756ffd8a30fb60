//! What is written reads back the same.

use std::time::Duration;

use fastrand::Rng;

use super::{clean, gists, movetext};
use crate::level::Level;
use crate::record::{
    Aside, Comment, Format, Player, Record, Verdict, is_unsafe, position_text, write,
};
use crate::rules::tests::{every_spec, random_game};
use crate::rules::{AnyPosition, Color, GAMES, Move, Outcome, Reason, Spec};

/// A random game with variations and notes, from the start or from the middle.
pub fn random_record(spec: &Spec, seed: u64, plies: usize) -> Record {
    let mut rng = Rng::with_seed(seed);
    let middle = random_game(spec, seed, rng.usize(..2) * rng.usize(..80)).pop();
    let start = middle.map_or_else(|| AnyPosition::start(spec), |(position, _)| position);
    let mut record = Record::new(spec.clone(), start);
    let mut nodes = vec![Record::ROOT];
    for _ in 0..plies {
        let at = nodes[if rng.u8(..12) == 0 { rng.usize(..nodes.len()) } else { nodes.len() - 1 }];
        let position = record.position(at);
        let null = (rng.u8(..25) == 0 && position.allows_null_move()).then_some(Move::NULL);
        let Some(mv) = null.or(rng.choice(position.moves())) else { continue };
        let id = record.append(at, mv);
        nodes.push(id);
        if rng.u8(..20) == 0 {
            record.set_result(id, Some(random_result(&mut rng)));
        }
        let node = record.node_mut(id);
        for (comment, glyphs) in [
            (&mut node.comment, &mut node.glyphs),
            (&mut node.comment_before, &mut node.glyphs_before),
        ] {
            *comment = if rng.u8(..5) == 0 { random_comment(&mut rng) } else { Comment::default() };
            *glyphs = (0..rng.u8(..12).saturating_sub(9)).map(|_| rng.u8(1..20)).collect();
        }
        node.clock = rng.bool().then(|| Duration::from_millis(rng.u64(..9_000_000)));
    }
    record.node_mut(Record::ROOT).comment = random_comment(&mut rng);
    record.promote(nodes[nodes.len() - 1]);
    record.title = "The \"Old Mill\" cup \\".to_owned();
    record.seats[Color::Black].name = "Zoë [2]".to_owned();
    record.seats[Color::White].player = Player::Level(Level::from_tenths(35));
    record.seats[Color::White].control = "5+3".parse().ok();
    record.seats[Color::Black].control = ["5+3", "0.25+1.5"][rng.usize(..2)].parse().ok();
    record.tags = vec![("Site".into(), "Köln".into()), ("ECO".into(), "A00".into())];
    for &id in &nodes[1..] {
        // A plain comment that follows another one, or its move, is a part of that one.
        let mut may_be_plain = record.children(record.parent(id).unwrap())[0] != id;
        while rng.u8(..8) == 0 {
            let bracketed = !may_be_plain || rng.bool();
            record.node_mut(id).asides.push(Aside { comment: random_comment(&mut rng), bracketed });
            may_be_plain = bracketed;
        }
    }
    let end = record.line_end(Record::ROOT);
    let ruled = record.outcome_at(end).map(Verdict::from);
    record.set_result(end, ruled.or(rng.bool().then_some(random_result(&mut rng))));
    record
}

fn random_result(rng: &mut Rng) -> Verdict {
    match ["0-1", "+:-", "0-0", "1/2-0", "-/+"].get(rng.usize(..8)) {
        Some(score) => Verdict::of_score(score).unwrap(),
        None => {
            let reason = [Reason::Agreement, Reason::Time][rng.usize(..2)];
            Outcome { on_points: rng.bool(), ..Outcome::draw(reason) }.into()
        }
    }
}

/// Words of any length that look like PGN, in lines and paragraphs, with commands among them.
fn random_comment(rng: &mut Rng) -> Comment {
    const WORDS: &str =
        "Schön|(1.|e4?)|1-0|%a|;b|[Event \"c\"]|$1|*|White:|王|a|[%eval -0.2]|[%clk 1:30]";
    let words: Vec<&str> = WORDS.split('|').collect();
    let mut text = String::from(if rng.u8(..9) == 0 { "[%cal Ge2e4]" } else { "" });
    for _ in 0..rng.usize(1..40) {
        text += match rng.u8(..30) {
            0..3 => "\n",
            3 => "\n\n",
            _ => " ",
        };
        match rng.u8(..20) {
            0 => text.extend((0..rng.usize(60..170)).map(|_| ['%', 'é', 'x'][rng.usize(..3)])),
            _ => text += words[rng.usize(..words.len())],
        }
    }
    text.trim().into()
}

/// All that each node holds, but for the clocks.
fn tree(record: &Record) -> Vec<impl PartialEq + std::fmt::Debug> {
    let held = |id| {
        let node = record.node(id);
        let notes = (&node.comment_before, &node.glyphs_before, &node.comment, &node.glyphs);
        (record.mv(id), record.children(id).len(), record.result_at(id), notes, &node.asides)
    };
    record.nodes().map(held).collect()
}

#[test]
fn every_format_gives_back_the_same_annotated_tree_for_every_game_and_option() {
    let extra = GAMES.iter().flat_map(|game| vec![Spec::of(game); 12]);
    for (seed, spec) in (0..).zip(every_spec().into_iter().chain(extra)) {
        let record = random_record(&spec, seed, 120);
        for format in Format::ALL {
            let text = write(&record, format);
            let read = clean("chess", &text);
            for (after, before) in tree(&read).iter().zip(&tree(&record)) {
                assert_eq!(after, before, "{text}");
            }
            // A sheet has no clocks, levels or tags.
            let judge = if format == Format::Sheet { format } else { Format::Ron };
            assert_eq!(write(&read, judge), write(&record, judge), "{text}");
        }
        for line in movetext(&record).lines() {
            assert!(line.chars().count() <= 79 && !line.starts_with('['), "{line}");
        }
    }
}

#[test]
fn no_line_of_moves_is_too_long_for_its_glyphs_brackets_or_commands() {
    let nested = format!("1. e4 {}{}", "-- (-- -- (-- ".repeat(90), "))".repeat(90));
    let arrows = format!("1. e4 {{[%cal {}] [%x {}]}}", "Ga1a2,".repeat(50), "a b ".repeat(50));
    for moves in [nested, arrows, format!("1. e4 {}", "$14 ".repeat(50))] {
        let record = clean("chess", &moves);
        assert!(movetext(&record).lines().all(|line| line.len() <= 79), "{moves}");
        assert_eq!(tree(&clean("chess", &write(&record, Format::Pgn))), tree(&record));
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
    record.node_mut(Record::ROOT).comment = text.repeat(5).into();
    record.node_mut(end).comment = text.repeat(5).into();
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
