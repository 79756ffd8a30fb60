//! Results as clubs and servers write them.

use super::{clean, gists, only};
use crate::record::store::Summary;
use crate::record::{Format, Record, write};
use crate::rules::{Outcome, Reason};

const CAN_CASTLE: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";

#[test]
fn forfeits_and_split_scores_are_kept_in_every_format() {
    let scores = "+:- -:+ -:- +/- -/+ -/- +- -+ -- +-- --+ 1F-0F 0-0 1/2-0 0-1/2 1-1 1-1/2 1/2-1";
    for score in scores.split(' ') {
        for (moves, plies) in [("", 0), (CAN_CASTLE, 6), ("1. e4", 1)] {
            for closing in ["*", score, &format!("{score} {{no show}}"), ""] {
                let game = format!("[Event \"a\"]\n[Result \"{score}\"]\n\n{moves} {closing}\n\n");
                assert_eq!(gists(game.repeat(2)).len(), 2, "{game}");
                let record = clean("chess", &game);
                for format in Format::ALL {
                    let again = clean("chess", &write(&record, format));
                    assert_eq!(Summary::of(&again).result.unwrap().score(), score, "{game}");
                    assert_eq!(again.line(Record::ROOT).count() - 1, plies, "{game}");
                }
            }
        }
    }
}

#[test]
fn a_closing_word_is_a_result_only_where_it_is_no_move_or_sign() {
    for (tag, ending, read) in [
        ("0-0", "4. 0-0 0-0 0-0", "e1g1 e8g8 0-0"),
        ("0-0", "4. 0-0", "e1g1 0-0"),
        ("0-0", "4. 0-0 0-0 *", "e1g1 e8g8 0-0"),
        ("?", "0-0", "f8c5 0-0"),
        ("?", "4. 0-0 0-0", "e1g1 e8g8 *"),
        ("1-0", "4. 0-0 0-0", "e1g1 e8g8 1-0"),
        ("0-0", "4. d3 0 - 0", "d2d3 0-0"),
        ("0-0", "* 0-0", "f8c5 0-0"),
        ("+:-", "+ : -", "f8c5 +:-"),
        ("?", "-/+", "f8c5 *"),
        ("?", "½–0", "f8c5 1/2-0"),
        ("?", "0:0", "f8c5 0-0"),
        ("1-0", "+:-", "f8c5 +:-"),
        ("+ : –", "1-0", "f8c5 +:-"),
    ] {
        let gists = gists(format!("[Result \"{tag}\"] {CAN_CASTLE} {ending}"));
        assert!(gists.len() == 1 && gists[0].ends_with(read), "{tag} {ending}: {gists:?}");
    }
    assert_eq!(gists("[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 0-0"), ["e1g1 *"]);
    let warnings = only("chess", &format!("[Result \"1-0\"] {CAN_CASTLE} 0-0")).warnings;
    assert_eq!(warnings, ["the result is 1-0 by its tag, but 0-0 after the moves"]);
}

#[test]
fn tags_whose_values_are_in_doubt_are_written_back() {
    for tag in ["Result \"adj.\"", "Result \"1-0 ff\"", "Reason \"rain\"", "WhiteLevel \"pro\""] {
        let record = only("chess", &format!("[{tag}] 1. e4")).game.unwrap();
        assert!(write(&clean("chess", &write(&record, Format::Ron)), Format::Pgn).contains(tag));
    }
    let warnings = only("chess", "[Result \"adj.\"] 1. e4").warnings;
    assert_eq!(warnings, ["line 1: the result \"adj.\" is kept only as a tag"]);
}

#[test]
fn a_loss_on_time_has_its_termination_and_no_other_result_has() {
    let text = include_str!("../../../tests/records/time-forfeit-on-repetition.pgn");
    let mut record = clean("chess", text);
    assert_eq!(record.result().unwrap().headline(), "White wins: time");
    assert!(write(&record, Format::Pgn).contains("[Termination \"Time forfeit\"]"));
    let (end, on_time) = (record.line_end(Record::ROOT), record.result());
    record.set_result(end, Some(Outcome::draw(Reason::Repetition).into()));
    assert!(!write(&record, Format::Pgn).contains("Termination"));
    record.tags.clear();
    record.set_result(end, on_time);
    assert!(write(&record, Format::Pgn).contains("[Termination \"time forfeit\"]"));
}
