//! `games`, `show`, `moves` and `perft`.

use super::{command, output, refused, run};

#[test]
fn games_lists_chess_first() {
    assert!(output(&["games"]).starts_with("chess "));
}

#[test]
fn show_prints_a_board_the_position_and_the_result() {
    let out = output(&["show", "--moves", "f2f3 e5 g4 Qh4#"]);
    assert!(out.starts_with("8  r n b . k b n r\n"), "{out}");
    let position = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    assert!(out.ends_with(&format!("position: {position}\nresult: 0-1 checkmate\n")), "{out}");
}

#[test]
fn play_may_go_on_past_a_repetition_but_not_past_a_mate() {
    let thrice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    assert!(output(&["show", "--moves", thrice]).ends_with("1/2-1/2 threefold repetition\n"));
    assert!(output(&["show", "--moves", &format!("{thrice} e4")]).ends_with("result: *\n"));
    let late = "\"a3\", move 5 of --moves: the game is over (0-1 checkmate)";
    refused(&["show", "--moves", "f3 e5 g4 Qh4 a3"], 1, late);
}

#[test]
fn moves_gives_id_token_and_position() {
    let out = output(&["moves", "--position", "7k/8/8/8/8/8/r7/K7 w"]);
    assert_eq!(
        out,
        "a1a2\tKxa2\t7k/8/8/8/8/8/K7/8 b - - 0 1\na1b1\tKb1\t7k/8/8/8/8/8/r7/1K6 b - - 1 1\n"
    );
}

#[test]
fn perft_ends_with_the_count() {
    assert_eq!(output(&["perft", "3"]), "8902\n");
    assert_eq!(output(&["perft", "0", "--divide"]), "1\n");
    let divided = output(&["perft", "2", "--divide"]);
    assert!(divided.starts_with("a2a3\t20\n") && divided.ends_with("\n400\n"));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    refused(&["show", "--game", "go"], 1, "the games are chess");
    refused(&["show", "--position", "8/8 w"], 1, "8 ranks");
    refused(&["moves", "--moves", "-- e5"], 1, "\"--\", move 1 of --moves: it is not legal");
    refused(&["moves", "--moves", "--"], 1, "move 1 of --moves");
    refused(&["moves", "--moves", "\x1b[2J"], 1, "\\u{1b}[2J");
    refused(&["perft", "100000"], 2, "32");
    refused(&["perft"], 2, "DEPTH");
    refused(&["dance"], 2, "dance");
}

#[test]
fn a_refused_move_says_why_in_the_games_own_terms() {
    let moves = |game, moves| ["show", "--game", game, "--moves", moves];
    refused(&moves("trojan", "e4 Nf6@g6 e5 d6 exf6"), 1, "An empty Horse cannot be captured");
    refused(&moves("not-for-king-2", "e4 e5 e1=q"), 1, "This King must wait 2 more turns");
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_bad_usage() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let ran = run(&[&b"show"[..], b"--moves", b"e\xff"].map(OsStr::from_bytes));
    assert!(ran.code == 2 && ran.err.contains("UTF-8"), "{ran:?}");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = command(&["moves"]).stdout(writer).output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}

#[test]
fn moves_lists_every_choice_of_a_hit_on_a_crowd() {
    let crowd = "3(r7r7r7r7r6r6r6r6r5r5r5r5rrrr)4/2(P7P6P5P4P3P2P)1(P7P6P5P4P3P2P)3/8/8/8/8/8/7K w";
    let listed = output(&["moves", "--game", "troll", "--position", crowd]);
    let tokens = listed.lines().map(|line| line.split('\t').nth(1).unwrap());
    assert_eq!(tokens.collect::<std::collections::HashSet<_>>().len(), 53_839);
}
