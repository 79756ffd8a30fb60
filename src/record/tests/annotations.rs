//! Comments, glyphs and null moves stay where they were written.

use super::{clean, gist, movetext, refusal};
use crate::record::{Comment, Format, Omissions, Record, write};
use crate::rules::{GAMES, Move};

#[test]
fn notes_come_back_where_they_were_written_through_every_format() {
    for moves in [
        "1. e4 e5 2. Qh5 {Early.} ({Better is} 2. Nf3 {with an edge.}) 2... Nc6 *",
        "{Game} 1. {First} e4 1... {Second} $142 e5 $1 *",
        "1. e4 ($142 1. d4) {or} (1. c4) {are as good.} 1... e5 *",
        "1. e4 e5 ({Any reply.}) {But} ({not all}) (1... f5) ({Or this.}) *",
        "1. e4 {[%eval 0.2] [%clk 1:30] Text} 1... -- {threat} 2. d4 *",
        "1. e4 (1. d4 d5 {[%result 0-1,resignation]}) 1... e5 1-0",
        "1. e4 {Plans:\n\n1) castle\n2) push d4} *",
    ] {
        let record = clean("chess", moves);
        for format in Format::ALL {
            assert_eq!(movetext(&clean("chess", &write(&record, format))), moves);
        }
    }
}

#[test]
fn notes_in_other_forms_keep_their_place() {
    for (written, kept) in [
        ("1. e4 (=) e5 *", "1. e4 {(=)} 1... e5 *"),
        ("1. e4 (+-) e5 () *", "1. e4 $18 e5 *"),
        ("1. e4 (⌓1. d4) ⌓ e5 *", "1. e4 ($142 1. d4) 1... $142 e5 *"),
        ("1. e4 (1. {Or} d4 d5 1/2-1/2) *", "1. e4 ({Or} 1. d4 d5 {[%result 1/2-1/2]}) *"),
        ("1. e4 e5 2. {resigns} 0-1", "1. e4 e5 {resigns} 0-1"),
        ("({Before}) 1. e4 ({a} (1. d4) 1. c4) *", "{Before} 1. e4 (1. c4) ({a} 1. d4) *"),
        ("{File}\n[Event \"a\"] 1. e4 1-0\n{One}\n\n{Two}\n", "{File} 1. e4 {One Two} 1-0"),
        ("1. e4 Z0 2. d4 0000 *", "1. e4 -- 2. d4 -- *"),
    ] {
        assert_eq!(movetext(&clean("chess", written)), kept);
    }
}

#[test]
fn only_the_authors_line_breaks_are_kept() {
    let full = "word ".repeat(14);
    let record = clean("chess", &format!("1. e4 {{{full}\r\n  goes on.\r\nNew line.}} *"));
    let text = record.node(record.line_end(Record::ROOT)).comment.text();
    assert_eq!(text, format!("{full}goes on.\nNew line."));
}

#[test]
fn a_viewer_shows_all_that_is_said_and_no_command() {
    let moves =
        "1. e4 {[%eval 0.2] Fine.} ({Better is} 1. d4 {[%cal Gd4d5] they say.}) {Really?} *";
    let mut record = clean("chess", moves);
    let [main, side] = record.children(Record::ROOT)[..] else { panic!() };
    assert_eq!(record.commentary(main, 100), "Fine.\n\nReally?");
    assert_eq!(record.commentary(side, 100), "Better is 1. d4 they say.");
    record.node_mut(main).comment.set_text(&"long ".repeat(100_000));
    assert_eq!(record.commentary(main, 8), "long lo…");
    assert_eq!(record.commentary(Record::ROOT, 8), "");
}

#[test]
fn a_null_move_is_kept_in_every_game_and_the_engine_starts_after_it() {
    for game in GAMES {
        let mut record = clean(game.id, "1. -- -- 2. -- -- 3. -- *");
        let null = record.line_end(Record::ROOT);
        assert_eq!((record.mv(null), record.outcome_at(null)), (Some(Move::NULL), None));
        assert!(record.position(null).read("--").is_err(), "{}", game.id);
        let reply = record.position(null).moves()[0];
        let end = record.add(null, reply);
        let (start, moves) = record.legal_line_to(end);
        assert_eq!((start.to_string(), moves), (record.position(null).to_string(), vec![reply]));
        for format in Format::ALL {
            assert_eq!(gist(&clean("chess", &write(&record, format))), gist(&record));
        }
    }
    assert!(refusal("1. e4 f5 2. Qh5+ -- *").ends_with("a null move cannot answer a check"));
    assert!(refusal("1. f3 e5 2. g4 Qh4# 3. -- *").contains("the game is over"));
}

#[test]
fn a_format_names_what_it_leaves_out() {
    let told =
        |record: &Record| Format::ALL.map(|format| Omissions::of(record, format).to_string());
    let mut record = clean("chess", "[White \"Ann\"] 1. e4 {[%eval 1] a\nb} (1. d4 0-1) +:-");
    assert_eq!(told(&record), ["", "", ""]);
    record.node_mut(Record::ROOT).comment = Comment::from("{a}");
    record.seats.0[0].device = Some("pad 1".to_owned());
    let both = "devices, braces and control characters in text";
    assert_eq!(told(&record), ["", both, both]);
    let tags = "[ECO \"B00\"][TimeControl \"60\"][BlackLevel \"2\"]";
    let record = clean("chess", &format!("{tags} 1. e4 {{[%clk 0:01:00]}} *"));
    let sheet = "each move's clock, time controls, engine levels, other tags";
    assert_eq!(told(&record), ["", "", sheet]);
}
