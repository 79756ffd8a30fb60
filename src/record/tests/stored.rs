//! Stackmate's own format.

use std::time::Duration;

use super::{clean, gist, gists, only, refusal};
use crate::level::Level;
use crate::record::{Format, Player, Record, write};
use crate::rules::{Color, Move};

pub const VERSION_1: &str = include_str!("../../../tests/formats/version-1.ron");
pub const VERSION_2: &str = include_str!("../../../tests/formats/version-2.ron");

#[test]
fn version_1_opens_whole() {
    let record = clean("horseman", VERSION_1);
    assert_eq!(gist(&record), "g8h8 a1a8 1-0");
    assert_eq!(record.seats[Color::Black].player, Player::Level(Level::whole(3)));
    assert_eq!(record.seats[Color::White].time_left, Some(Duration::from_millis(61_500)));
    assert_eq!(record.children(record.children(Record::ROOT)[1]).len(), 2);
    let written = write(&record, Format::Ron);
    assert!(written.lines().eq(VERSION_1.replace("version: 1", "version: 2").lines().skip(1)));
}

#[test]
fn version_2_is_read_and_written_as_it_stands() {
    let record = clean("horseman", VERSION_2);
    assert_eq!(gist(&record), "g8h8 a1a8 1-0");
    let side = record.line_end(record.children(Record::ROOT)[1]);
    assert_eq!(record.result_at(side).unwrap().headline(), "Draw: agreement");
    assert!(record.is_study && record.mv(side) == Some(Move::NULL));
    assert_eq!(record.commentary(record.children(Record::ROOT)[1], 99), "Better is 30... h6");
    let written = write(&record, Format::Ron);
    assert!(written.lines().eq(VERSION_2.lines().skip(1)), "{written}");
}

#[test]
fn the_commands_in_a_comment_of_version_1_are_kept_and_not_shown() {
    let record = clean("chess", &VERSION_1.replace("Black to", "[%csl Ga1] Black [%eval 9] to"));
    let comment = &record.node(Record::ROOT).comment;
    assert_eq!((comment.text(), comment.marks().len()), ("Black to play.", 1));
    assert!(write(&record, Format::Pgn).contains("{[%csl Ga1] [%eval 9] Black to play.}"));
}

#[test]
fn a_bad_game_in_a_list_hides_no_other_and_a_cut_list_gives_its_whole_games() {
    let game = |version| format!("(version: {version}, spec: r#\"chess\"# /* ) */),\n");
    let list = format!("#![enable(implicit_some)]\n[{}{}{}(vers", game(1), game(9), game(2));
    let [first, newer, third, cut] = &gists(list)[..] else { panic!() };
    assert_eq!([first, third], ["*", "*"]);
    assert!(newer.starts_with("line 3: it is from a newer"), "{newer}");
    assert!(cut.starts_with("line 5: the file is damaged"), "{cut}");
}

#[test]
fn only_the_version_and_the_spec_are_needed() {
    assert_eq!(gists("Game(version: 1, spec: \"chess\")"), ["*"]);
}

#[test]
fn a_damaged_or_newer_file_says_which() {
    for (from, to, error) in [
        ("version: 1,", "version: 3,", "line 2: it is from a newer Stackmate"),
        ("version: 1,", "board: Hex(3), version: 7,", "its format is version 7"),
        ("    moves: [", "    movs: [", "line 28: the file is damaged"),
        ("after: 1", "after: 3", "variation 2 leaves line 1 after 3 moves"),
        ("from: 1", "from: 2", "variation 2 leaves line 2"),
        ("level: 3", "level: 11", "level 11 is not from 1 to 10"),
        ("\"repetition\"", "\"rain\"", "unknown reason \"rain\""),
        ("\"1-0\"", "\"2-0\"", "the score \"2-0\""),
    ] {
        let message = refusal(&VERSION_1.replace(from, to));
        assert!(message.contains(error), "{message}");
    }
    let opening = VERSION_1.find("version: 1").unwrap() + "version:".len();
    for (cut, _) in VERSION_1.trim_end().char_indices().skip(opening) {
        assert!(refusal(&VERSION_1[..cut]).contains("damaged"), "{cut}");
    }
}

const REFUSED: &str = "(version: 1, spec: \"chess\", moves: [(id: \"e2e4\"),\n\
    (id: \"e7e4\", comment: \"kept\"), (id: \"g1f3\")], variations: [\n\
    (after: 0, moves: [(id: \"d2d4\")]), (after: 1, moves: [(id: \"c7c5\")]),\n\
    (after: 2, moves: [(id: \"b1c3\")])])";

#[test]
fn a_game_opens_up_to_a_refused_move_and_keeps_the_rest() {
    let read = only("chess", REFUSED);
    let record = read.game.unwrap();
    assert_eq!(gist(&record), "e2e4 *");
    assert_eq!(record.children(Record::ROOT).len(), 2);
    assert!(record.unread().unwrap().starts_with("line 2, move 1... e7e4: it is not legal"));
    assert_eq!(read.warnings, [record.unread().unwrap()]);
    let mended = |text: &str| write(&clean("chess", &text.replace("e7e4", "e7e5")), Format::Ron);
    assert_eq!(mended(&write(&record, Format::Ron)), mended(REFUSED));
    assert!(write(&record, Format::Pgn).contains("e4 {Moves that the rules refuse: e7e4 g1f3}"));
}

#[test]
fn playing_on_from_a_refused_move_keeps_it_as_a_variation() {
    let mut record = only("chess", REFUSED).game.unwrap();
    let end = record.line_end(Record::ROOT);
    record.add(end, record.position(end).read("d5").unwrap());
    let mended = clean("chess", &write(&record, Format::Ron).replace("e7e4", "e7e5"));
    let moves = "1. e4 (1. d4) 1... d5 (1... e5 {kept} 2. Nf3 (2. Nc3)) (1... c5) *\n";
    assert!(write(&mended, Format::Pgn).ends_with(moves), "{}", write(&mended, Format::Pgn));
}
