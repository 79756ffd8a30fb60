//! Files as people really save them.

use super::{clean, gist, gists, only, refusal};
use crate::record::Record;
use crate::rules::{Color, Reason};

const GAME: &str = "[Event \"Köln ♞\"]\n[Result \"1-0\"]\n\n1. e4 e5\n2. Nf3 {schön} Nc6 1-0\n";
const GIST: &str = "e2e4 e7e5 g1f3 b8c6 1-0";

#[test]
fn every_encoding_and_line_end_gives_the_same_games() {
    // Enough games for letters and line ends to fall across the reader's chunks.
    for (end, copies) in [("\n", 2), ("\r", 2), ("\r\n", 3000)] {
        let text = GAME.replace('\n', end).repeat(copies) + "1. e5";
        let marked = format!("\u{feff}{text}");
        let wide =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 5] = [
            text.clone().into(),
            marked.clone().into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            text.replace('♞', "N").chars().map(|letter| letter as u8).collect(),
        ];
        for file in files {
            let mut reads = super::read_bytes("chess", &file);
            let error = reads.pop().unwrap().game.unwrap_err().to_string();
            assert!(error.starts_with(&format!("line {},", 5 * copies + 1)), "{error}");
            assert_eq!(reads.len(), copies);
            for game in reads.into_iter().map(|read| read.game.unwrap()) {
                assert!(gist(&game) == GIST && ["Köln ♞", "Köln N"].contains(&&*game.title));
            }
        }
    }
}

#[test]
fn the_code_pages_of_windows_are_read() {
    let padding = "1. e4 *\n".repeat(20_000);
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1252, "½-½"),
        (encoding_rs::WINDOWS_1252, "Müller, Jürgen"),
        (encoding_rs::WINDOWS_1252, "Peña, José"),
        (encoding_rs::WINDOWS_1252, "Sørensen – “Åse”"),
        (encoding_rs::WINDOWS_1250, "Dvořák, Jiří"),
        (encoding_rs::WINDOWS_1251, "Иванова, Анна"),
    ] {
        for before in ["", &padding] {
            let text = format!("{before}[White \"{name}\"]\n1. e4 *");
            let read = super::read_bytes("chess", &encoding.encode(&text).0).pop().unwrap();
            assert_eq!(read.game.unwrap().seats[Color::White].name, name);
        }
    }
    let mixed = [b"\xef\xbb\xbf1. e4\n".as_slice(), b"{sch\xf6n}"].concat();
    let warning = "line 2 has bytes that are no letters in the file's encoding";
    assert_eq!(super::read_bytes("chess", &mixed)[0].warnings, [warning]);
}

#[test]
fn moves_are_read_however_they_are_typed() {
    for text in [
        "1.e4 e5 2.Nf3 Nc6 1:0",
        "1 e4 1 ... e5 2 Nf3 2…Nc6 1 – 0",
        "e2e4 e7e5 g1f3 b8c6 1-0",
        "1) e4, e5, 2) Nf3, Nc6. 1-0",
        "1. e4 e5; 2. Nf3 Nc6 1-0",
        "1.\te2–e4\u{a0}e7 — e5\u{2003}2.\u{200b}♘f3 ♞\u{fe0f}b8 -c6 1‑0\u{1a}",
        "| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |\n1-0",
        "1. e4!!± e5 ?! (=) 2. Nf3+= N Nc6 +/- $14 1-0 {won}",
        "1. e4 ; to the end {\ne5\n% skipped\n2.\nNf3 Nc6\nResult: 1-0",
        "# Games of 2024\n=====\n12.03.2024\n1. Vereinsturnier\n\n1. e4 e5 2. Nf3 Nc6 1-0\nPage 1",
        "[Event \"x] [Result \"1-0\"] 1. e4 e5 2. Nf3 Nc6",
        "Club night [Event \"x\"][result 1-0]1. e4 e5 2. Nf3 Nc6*",
        "[Event 'x']\n\n[ White  “A” ]\n[Site \"C:\\\"]\n[Round \"1\"\n1. e4 e5 2. Nf3 Nc6 1-0 1-0",
        "[Variant \"From Position\"]\n[FEN \"\"]\n1. e4 (1. e4 c5 0-1) e5 2. Nf3 Nc6 (2... Nc6 3. d4) 1-0",
    ] {
        assert_eq!(gist(&clean("chess", text)), GIST, "{text}");
    }
}

#[test]
fn promotions_castling_and_draws_are_read_in_their_old_forms() {
    for promotion in ["a8=Q+", "a8Q", "a8(Q)", "a8/Q†", "a7-a8=♕", "a7a8q"] {
        for (castling, draw) in [("0–0", "1/2"), ("О-О", "0.5 - 0.5"), ("e1g1", "½:½")] {
            let text =
                format!("FEN: 4k3/P7/8/8/8/8/8/4K2R w K\n1. {promotion} Ke7 2 {castling} {draw}");
            assert_eq!(gist(&clean("chess", &text)), "a7a8q e8e7 e1g1 1/2-1/2");
        }
    }
}

#[test]
fn games_that_run_together_are_parted() {
    let (first, second) = ("e2e4 e7e5 *", "d2d4 d7d5 *");
    for text in [
        "1. e4 e5 * 1. d4 d5 *",
        "1. e4 e5\n1. d4 d5",
        "[Event \"a\"] 1. e4 e5 *\u{feff}[Event \"b\"] 1. d4 d5",
        "[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4 d5",
        "Game 1\n1. e4 e5\n\nGame 2\n1. d4 d5",
    ] {
        assert_eq!(gists(text), [first, second], "{text}");
    }
    assert_eq!(gists("[Event \"a\"]\n[Event \"b\"]\n1. d4 d5"), ["*", second]);
}

#[test]
fn a_bad_game_is_named_and_the_next_is_still_read() {
    for (bad, error) in [
        ("1. e4 e5\n2. Ke3 *", "line 3, move 2. Ke3: it is not legal here"),
        ("1. e4 e9", "line 2, move 1... e9: it is not written as a move"),
        ("1. e4 (1. d4 d4) e5 *", "line 2, move 1... d4: it is not legal here"),
        ("1. f3 e5 2. g4 Qh4 3. a3 *", "line 2, move 3. a3: the game is over (0-1 checkmate)"),
        ("1. e4 {open\n", "line 2: a comment is not closed"),
        ("1. e4 (1. d4\n*", "line 2: a variation is not closed"),
        ("1. e4 e5) *", "line 2: a variation is closed that was not opened"),
        ("(1. e4) *", "line 2: a variation comes before any move"),
        ("1. e4 $256 *", "line 2: a glyph is"),
        ("[Variant \"Atomic\"] *", "line 2: unknown game \"Atomic\""),
        ("[FEN \"8/8 w\"] *", "line 2: bad start position for chess: the placement needs 8"),
        ("[Variant \"horseman,setup=rush\"] *", "line 1: horseman,setup=rush is left to chance"),
    ] {
        let read = gists(format!("[Event \"bad\"]\n{bad}\n{GAME}"));
        assert!(read.len() == 2 && read[0].starts_with(error) && read[1] == GIST, "{read:?}");
    }
    for text in ["", " \n", "Only a title\n"] {
        assert_eq!(refusal(text), "line 1: no game was found");
    }
    assert!(refusal("1. e9 e5").contains("e9"));
}

#[test]
fn what_is_doubtful_gets_a_warning() {
    for (text, warning) in [
        ("Opening 1. e4 e5\n2. Nf3 *", "line 2: the moves start at number 2"),
        ("1. e4 e5\n3. Nf3 *", "line 2: the move numbers jump from 1 to 3"),
        ("1. e4 e5\nWhite thinks\n2. Nf3 *", "line 2 holds no moves, and is read as a comment"),
        (
            "[Event \"a\"] 1. e4 e5\n1. d4 *",
            "line 2: the move numbers start again, and the game goes on",
        ),
        ("[Result \"1-0\"] 1. e4 0-1", "the result is 1-0 by its tag, but 0-1 after the moves"),
        ("1. f3 e5 2. g4 Qh4 1-0", "the result is given as 1-0, but the rules say 0-1 checkmate"),
    ] {
        assert_eq!(only("chess", text).warnings, [warning]);
    }
}

#[test]
fn tags_and_comments_fill_the_record() {
    let record = clean(
        "chess",
        "[White \"A \"B\" \\\"C\\\" [2]\"]\n[TimeControl \"300+3\"]\n[Termination \"Time forfeit\"]\n\
         {Before} 1. e4 { a [%clk 0:04:59]\n b } {c\n[Event \"d\"]\n} 1-0",
    );
    assert_eq!(record.seats[Color::White].name, "A \"B\" \"C\" [2]");
    assert_eq!(record.seats[Color::Black].control, "5+3".parse().ok());
    assert_eq!(record.result().unwrap().reason, Some(Reason::Time));
    assert_eq!(record.node(Record::ROOT).comment.text(), "Before");
    let node = record.node(record.line_end(Record::ROOT));
    assert_eq!(
        (node.comment.text(), node.clock.unwrap().as_secs()),
        ("a\nb c\n[Event \"d\"]", 299)
    );
    assert_eq!(gist(&clean("chess", "1. f3 e5 2. g4 Qh4")), "f2f3 e7e5 g2g4 d8h4 0-1");
}
