//! `check` and `convert`.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use super::{output, refused, run};

const TWO_GAMES: &str = "tests/records/blank-lines-after-tags.pgn";

/// An empty folder, which goes with the first value, and its path.
fn folder() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap().to_owned();
    (folder, path)
}

#[test]
fn check_reads_every_record_as_expected() {
    let pgn = include_str!("../../records/expected.tsv");
    let sheets = include_str!("../../records/expected-sheets.tsv");
    let mut files = BTreeMap::<&str, Vec<&str>>::new();
    for (file, line) in pgn.lines().chain(sheets.lines()).filter_map(|row| row.split_once('\t')) {
        files.entry(file).or_default().push(line);
    }
    for (file, mut lines) in files {
        let games = lines.len();
        lines.retain(|line| !line.ends_with("\terror"));
        let game = lines.first().map_or("chess", |line| line.split('\t').nth(1).unwrap());
        let ran = run(&["check", &format!("tests/records/{file}"), "--game", game]);
        assert_eq!(ran.out.lines().collect::<Vec<_>>(), lines, "{file}: {ran:?}");
        assert_eq!(ran.code, i32::from(lines.len() < games), "{file}: {ran:?}");
    }
}

#[test]
fn check_names_file_line_move_and_cause_and_goes_on() {
    let bad = "tests/records/ambiguous-then-good.pgn";
    let ran = run(&["check", "missing.pgn", "tests", bad, TWO_GAMES]);
    assert_eq!((ran.code, ran.out.lines().count()), (1, 3));
    let [missing, folder, ambiguous] = ran.err.lines().collect::<Vec<_>>()[..] else { panic!() };
    assert!(missing.contains("cannot read missing.pgn") && folder.contains("cannot read tests"));
    let cause = "game 1, line 6, move 3. Nd2: it is ambiguous; it could be Nbd2 Nfd2";
    assert_eq!(ambiguous, format!("error: {bad}, {cause}"));
}

#[test]
fn check_refuses_odd_files_in_plain_text() {
    let (_guard, folder) = folder();
    let file = folder + "/game";
    let packed: Vec<u8> = (0..=255).collect();
    for (bytes, words) in [
        (&b"1. e4 \x1bc e5"[..], "\\u{1b}c"),
        (b"", "no game was found"),
        (&packed, "no game was found"),
        (b"(version: 1, spec: \"chess\", moves: [(id: \"e2e5\")])", "move 1. e2e5"),
    ] {
        fs::write(&file, bytes).unwrap();
        refused(&["check", &file], 1, words);
    }
}

#[test]
fn convert_takes_all_games_or_one_through_every_format() {
    let ((_guard, folder), expected) = (folder(), output(&["check", TWO_GAMES]));
    let mut from = TWO_GAMES.to_owned();
    for extension in ["ron", "txt", "PGN"] {
        let to = format!("{folder}/all.{extension}");
        output(&["convert", &from, "--out", &to]);
        assert_eq!(output(&["check", &to]), expected);
        from = to;
    }
    let one = format!("{folder}/one.ron");
    output(&["convert", &from, "--out", &one, "--number", "2"]);
    assert_eq!(output(&["check", &one])[1..].trim_end(), &expected.lines().last().unwrap()[1..]);
}

#[test]
fn convert_says_once_what_it_leaves_out() {
    let (_guard, folder) = folder();
    let sheet = format!("{folder}/sheet.txt");
    let ran = run(&["convert", "tests/records/forfeit-tags.pgn", "--out", &sheet]);
    let warning = format!("warning: {sheet} leaves out what its format cannot hold: other tags\n");
    assert_eq!((ran.code, ran.err), (0, warning));
}

#[test]
fn what_a_file_says_is_still_there_after_ron_and_pgn() {
    let (_guard, folder) = folder();
    let (ron, pgn) = (format!("{folder}/kept.ron"), format!("{folder}/kept.pgn"));
    for row in include_str!("../../records/expected-kept.tsv").lines() {
        let (file, kept) = row.split_once('\t').unwrap();
        output(&["convert", &format!("tests/records/{file}"), "--out", &ron]);
        output(&["convert", &ron, "--out", &pgn]);
        let text = fs::read_to_string(&pgn).unwrap();
        assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(kept), "{text}");
    }
    output(&["convert", "tests/records/comment-paragraphs.pgn", "--out", &ron]);
    assert!(fs::read_to_string(&ron).unwrap().contains(r"Plans:\n\n1) castle\n2) push d4"));
}

#[test]
fn check_gives_a_forfeit_as_a_win_and_any_other_unusual_result_as_a_star() {
    let out = output(&["check", "tests/records/forfeit-tags.pgn"]);
    assert!(out.lines().map(|line| line.split('\t').nth(3).unwrap()).eq(["1-0", "0-1", "*", "*"]));
}

#[test]
fn a_refused_conversion_leaves_the_old_file_whole() {
    let (_guard, folder) = folder();
    let (old, bad) = (format!("{folder}/old.pgn"), format!("{folder}/bad.txt"));
    fs::write(&old, "1. e4 *").unwrap();
    fs::write(&bad, "1. e5 *").unwrap();
    refused(&["convert", &bad, "--out", &old], 1, "move 1. e5");
    refused(&["convert", TWO_GAMES, "--out", &old, "--number", "3"], 1, "its games are 1 to 2");
    refused(&["convert", &old, "--out", &format!("{folder}/./old.pgn")], 1, "overwrite the input");
    refused(&["convert", &old, "--out", &format!("{folder}/x.doc")], 1, ".ron, .pgn or .txt");
    refused(&["convert", &old, "--out", &format!("{folder}/no/x.ron")], 1, "cannot write");
    assert_eq!(fs::read_to_string(&old).unwrap(), "1. e4 *");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn pgn_extract_reads_what_is_written() {
    let (_guard, folder) = folder();
    let (ours, theirs) = (format!("{folder}/ours.pgn"), format!("{folder}/theirs.pgn"));
    for file in [
        "assets/games/chess.pgn",
        "tests/records/move-number-zero.pgn",
        "tests/records/null-in-variation.pgn",
        "tests/records/comment-before-variation.pgn",
        "tests/records/time-forfeit-on-repetition.pgn",
        TWO_GAMES,
    ] {
        output(&["convert", file, "--out", &ours]);
        let peer = |program| Command::new(program).args(["-s", "-o", &theirs, &ours]).output();
        let Ok(ran) = peer("pgn-extract").or_else(|_| peer("/usr/games/pgn-extract")) else {
            return eprintln!("skipped: pgn-extract is not installed");
        };
        assert!(ran.status.success() && ran.stderr.is_empty(), "{ran:?}");
        assert_eq!(output(&["check", &theirs]), output(&["check", file]));
    }
}
