//! `uci`, `match`, `bench`, `tune` and `train`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use tempfile::{TempDir, tempdir};

use super::{command, output, refused};

/// All that the engine says to this input.
fn uci(input: impl AsRef<[u8]>) -> String {
    let mut engine =
        command(&["uci"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let ended = engine.wait_with_output().unwrap();
    assert!(ended.status.success());
    String::from_utf8(ended.stdout).unwrap()
}

fn best_moves(said: &str) -> Vec<&str> {
    said.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

fn has_error(said: &str, cause: &str) -> bool {
    said.lines().any(|line| line.starts_with("info string error: ") && line.contains(cause))
}

/// An engine that is spoken to a line at a time.
struct Engine {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Engine {
        let mut process =
            command(&["uci"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap()).lines();
        Engine { process, answers }
    }

    fn ask_until(&mut self, text: &str, is_answer: impl Fn(&str) -> bool) -> String {
        writeln!(self.process.stdin.as_mut().unwrap(), "{text}").unwrap();
        self.answers.by_ref().map(Result::unwrap).find(|line| is_answer(line)).unwrap()
    }

    /// The first line of the answer that is not `info`.
    fn ask(&mut self, text: &str) -> String {
        self.ask_until(text, |line| !line.starts_with("info"))
    }
}

/// The path of a file in a test's own folder.
fn path_in(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}

#[test]
fn uci_names_its_options() {
    let said = uci("uci\nisready\n");
    for name in ["Hash", "Threads", "MultiPV", "Level", "Ponder"] {
        assert!(said.contains(&format!("option name {name} type ")), "{said}");
    }
    let games = output(&["games"]);
    let ids = games.lines().filter(|line| line.starts_with(char::is_lowercase));
    let vars: String =
        ids.map(|line| format!(" var {}", line.split_whitespace().next().unwrap())).collect();
    assert!(said.contains(&format!("name UCI_Variant type combo default chess{vars}\n")), "{said}");
    assert!(said.ends_with("uciok\nreadyok\n"), "{said}");
}

#[test]
fn uci_finds_a_mate_under_every_limit() {
    for limit in
        ["depth 3", "nodes 2000", "mate 1", "movetime 20", "wtime 1 btime 9000 movestogo 3"]
    {
        let said = uci(format!("position startpos moves f2f3 e7e5 g2g4\ngo {limit}\n"));
        assert!(
            said.contains(" score mate 1 ") && best_moves(&said) == ["d8h4"],
            "{limit}: {said}"
        );
    }
}

#[test]
fn uci_gives_several_lines_among_the_moves_asked_for() {
    let said = uci("setoption name MultiPV value 3\ngo depth 2 searchmoves a2a3 e2e4\n");
    assert!(said.contains("depth 2 multipv 2 ") && !said.contains("multipv 3"), "{said}");
    assert_eq!(best_moves(&said), ["e2e4"]);
}

#[test]
fn uci_searches_and_stops_with_several_threads() {
    let said =
        uci("setoption name Threads value 3\nposition startpos moves f3 e5 g4\ngo depth 6\n\
         position startpos\ngo infinite\n");
    assert!(matches!(best_moves(&said)[..], ["d8h4", _]) && !said.contains("error"), "{said}");
}

#[test]
fn uci_plays_variants_by_their_ids() {
    let said = uci("setoption name UCI_Variant value troll,white=fide\n\
         position fen 8/8/5(p7)2/8/4(X3)3/8/8/K7 w - - 0 30 -\ngo depth 2\n\
         position fen 8/8/5(p7)2/8/4(X3)3/8/8/K7 w - - 0 30 - moves e4=n e4f6\ngo depth 2\n");
    assert_eq!(best_moves(&said), ["e4=n", "(none)"]);
}

#[test]
fn uci_is_ready_during_an_endless_search_and_answers_when_stopped() {
    let mut engine = Engine::start();
    assert_eq!(engine.ask("go infinite\nisready"), "readyok");
    assert!(engine.ask("stop").starts_with("bestmove "));
    assert!(engine.ask("go ponder\nstop").starts_with("bestmove "));
    assert!(engine.ask("go depth 99\nquit").starts_with("bestmove "));
    assert!(engine.process.wait().unwrap().success());
}

#[test]
fn uci_goes_on_searching_after_a_ponderhit() {
    let said = uci("go ponder wtime 90000000 btime 90000000 depth 11\nponderhit\n");
    assert!(said.contains("info depth 11 ") && best_moves(&said).len() == 1, "{said}");
}

#[test]
fn uci_starts_its_clock_at_the_ponderhit() {
    let mut engine = Engine::start();
    // With no time left, only a clock that stands still lets it get this deep.
    let deep = engine.ask_until("go ponder wtime 0 btime 0", |line| {
        line.starts_with("info depth 10 ") || !line.starts_with("info")
    });
    assert!(deep.starts_with("info depth 10 "), "{deep}");
    assert!(engine.ask("ponderhit").starts_with("bestmove "));
    // A search that is over keeps its move until then.
    engine.ask_until("go ponder depth 1", |line| line.starts_with("info depth 1 "));
    assert_eq!(engine.ask("isready"), "readyok");
    assert!(engine.ask("ponderhit\nquit").starts_with("bestmove "));
    assert!(engine.process.wait().unwrap().success());
}

#[test]
fn uci_names_a_reply_to_ponder_on_only_when_asked() {
    let said = uci("go depth 4\nsetoption name Ponder value true\nucinewgame\ngo depth 4\n");
    let pv = said.lines().rev().find_map(|line| line.split_once(" pv ")).unwrap().1;
    let pv: Vec<&str> = pv.split(' ').collect();
    assert_eq!(best_moves(&said), [pv[0], &format!("{} ponder {}", pv[0], pv[1])]);
}

#[test]
fn uci_has_no_move_after_a_refused_position_until_it_gets_another() {
    let too_long = format!("position startpos moves{}", " g1f3".repeat(1 << 18));
    for (line, cause) in [
        ("position", "write position startpos"),
        ("position fen 8/8/8", "bad position for chess"),
        ("position startpos moves e2e4 e2e4", "move 2"),
        (&too_long, "too long"),
    ] {
        let good = "position startpos moves f3 e5 g4";
        let said = uci(format!("{good}\n{line}\ngo depth 1\n{good}\ngo depth 1\n"));
        assert!(has_error(&said, cause), "{said}");
        assert_eq!(best_moves(&said), ["(none)", "d8h4"]);
    }
}

#[test]
fn uci_says_what_is_wrong_and_keeps_its_position() {
    let too_long = "x".repeat(2 << 20);
    for (line, cause) in [
        (&b"\xff\xfe\x1b[2J"[..], "unknown command"),
        (too_long.as_bytes(), "too long"),
        (b"setoption name Hash value -1", "from 1 to 1024"),
        (b"setoption name Level value 11", "from 1 to 10"),
        (b"setoption name UCI_Variant value go", "unknown game"),
        (b"setoption name Threads value 0", "from 1 to 64"),
        (b"setoption name Ponder value 1", "true or false"),
        (b"setoption name Contempt value 5", "no option"),
        (b"go depth x nodes -5", "depth needs a whole number"),
    ] {
        let said = uci([b"position startpos moves f3 e5 g4\n", line, b"\ngo depth 1\n"].concat());
        assert!(has_error(&said, cause), "{said}");
        assert!(said.ends_with("bestmove d8h4\n") && !said.contains('\x1b'), "{said}");
    }
}

#[test]
fn a_match_is_repeatable_and_its_games_can_be_read() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "match.pgn");
    let args =
        ["match", "3", "random", "--game", "horseman,setup=rush", "--games", "4", "--out", &file];
    let said = output(&args);
    assert!(
        said.contains("2\tRandom\tLevel 3\t0-1 checkmate\n") && said.ends_with("\n4 0 0\n"),
        "{said}"
    );
    let games = output(&["check", &file]);
    assert_eq!(games.lines().count(), 4);
    assert_eq!((output(&args), output(&["check", &file])), (said, games));
}

#[test]
fn a_match_on_a_long_clock_has_the_same_games_and_records_the_clock() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "clocked.pgn");
    let args = ["match", "2", "1", "--game", "troll", "--games", "2"];
    let clocked = output(&[&args[..], &["--clock", "90+30", "--out", &file]].concat());
    assert_eq!(clocked, output(&args));
    assert!(std::fs::read_to_string(file).unwrap().contains("[TimeControl \"5400+30\"]"));
}

#[test]
fn a_match_refuses_bad_players_and_files() {
    refused(&["match", "1", "1", "--clock", "soon"], 2, "as in 5+3");
    refused(&["match", "0", "1"], 2, "a level from 1 to 10, or random");
    refused(&["match", "1", "1", "--games", "0"], 2, "--games");
    refused(&["match", "1", "1", "--game", "go"], 1, "unknown game");
    refused(&["match", "1", "1", "--out", "games.doc"], 1, "must end in .ron, .pgn or .txt");
}

#[test]
fn bench_searches_the_same_nodes_every_time() {
    let nodes = || -> Vec<String> {
        let said = output(&["bench", "--depth", "3"]);
        said.lines().map(|line| line.rsplit_once('\t').unwrap().0.to_owned()).collect()
    };
    let first = nodes();
    let games =
        output(&["games"]).lines().filter(|line| line.starts_with(char::is_lowercase)).count();
    assert!(first.len() == games + 1 && first[games].starts_with("total\t"), "{first:?}");
    assert_eq!(first, nodes());
}

#[test]
fn weights_are_fitted_to_games_repeatably_and_then_play() {
    let folder = tempdir().unwrap();
    let [games, weights, again] =
        ["games", "first.ron", "second.ron"].map(|name| path_in(&folder, name));
    let in_troll = |args: &[&str]| output(&[args, &["--game", "troll", "--nodes", "20"]].concat());
    in_troll(&["train", "play", "built-in", "--games", "2", "--out", &games]);
    for file in [&weights, &again] {
        assert!(output(&["tune", &games, "--out", file]).ends_with(" positions\n"));
    }
    assert!(std::fs::read(&weights).unwrap() == std::fs::read(&again).unwrap());
    let said = in_troll(&["train", "match", &weights, "material", "--pairs", "2"]);
    assert_eq!(said.split_whitespace().map(|n| n.parse::<u32>().unwrap()).sum::<u32>(), 4);
    refused(&["tune", &games, "--out", &games], 1, "would overwrite the input");
    refused(
        &["tune", &games, "--from", "Cargo.toml", "--out", &again],
        1,
        "cannot read Cargo.toml",
    );
    let network = path_in(&folder, "troll.net");
    output(&["train", "fit", &games, "--out", &network]);
    in_troll(&["train", "match", &network, "material", "--pairs", "1"]);
    refused(&["train", "match", &network, "material", "--game", "trojan"], 1, "of this game has");
}

#[test]
fn a_network_is_trained_on_games_and_then_plays() {
    let folder = tempdir().unwrap();
    let [games, network, again] =
        ["games", "first.net", "second.net"].map(|name| path_in(&folder, name));
    output(&["train", "play", "weights", "--games", "2", "--nodes", "20", "--out", &games]);
    for file in [&network, &again] {
        assert!(output(&["train", "fit", &games, "--out", file]).ends_with(" positions\n"));
    }
    assert!(std::fs::read(&network).unwrap() == std::fs::read(&again).unwrap());
    let said = output(&["train", "match", "built-in", &network, "--pairs", "1", "--nodes", "200"]);
    assert_eq!(said, "2 0 0\n");
    refused(&["train", "fit", &games, "--out", &games], 1, "would overwrite the input");
    refused(&["train", "fit", "Cargo.toml", "--out", &again], 1, "Cargo.toml: game 1 is cut short");
    refused(&["train", "match", &games, "material"], 1, "a network of this game has");
}

#[test]
fn training_does_not_start_if_its_output_cannot_be_written() {
    let folder = tempdir().unwrap();
    let out = path_in(&folder, "no-such-folder/out");
    refused(&["train", "play", "weights", "--games", "99999999", "--out", &out], 1, "cannot write");
    refused(&["train", "fit", "Cargo.toml", "--out", &out], 1, "cannot write");
    refused(&["train", "solve", "--out", &out], 1, "cannot write");
    refused(&["tune", "Cargo.toml", "--out", &out], 1, "cannot write");
}
