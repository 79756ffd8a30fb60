//! Tests that hold the engine to the same standard in every game.

use super::*;
use crate::level::Level;
use crate::rules::tests::{every_spec, position, random_game};
use crate::rules::{GAMES, History, Outcome, Spec};

static NEVER: AtomicBool = AtomicBool::new(false);

fn question(spec: &str, text: &str) -> Question {
    Question { start: position(spec, text), moves: Vec::new() }
}

fn after(mut question: Question, moves: &str) -> Question {
    for text in moves.split(' ') {
        question.moves.push(question.position().read(text).expect(text));
    }
    question
}

fn opening(spec: &Spec) -> Question {
    Question { start: AnyPosition::start(spec), moves: Vec::new() }
}

fn best(question: &Question, nodes: u64) -> Line {
    analyse(question, 1, nodes, &NEVER).remove(0)
}

/// How a game ends when both sides search this many nodes a move.
fn played_out(mut question: Question, nodes: u64) -> Outcome {
    let mut history = History::new(question.start.clone());
    loop {
        if let Some(outcome) = history.outcome() {
            return outcome;
        }
        let task = Task { stops_early: true, ..Task::new(Limits::nodes(nodes)) };
        let mv = task.run_fresh(&question, &NEVER)[0].moves[0];
        history.play(mv);
        question.moves.push(mv);
    }
}

#[test]
fn every_forced_win_is_found() {
    for row in include_str!("../../tests/vectors/wins.tsv").lines() {
        let [spec, text, turns, id] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let task = Task { stops_early: true, ..Task::new(Limits::nodes(25_000)) };
        let line = task.run_fresh(&question(spec, text), &NEVER).remove(0);
        assert_eq!(line.score, Score::WinIn(turns.parse().unwrap()), "{row}");
        assert_eq!(line.moves[0].to_string(), id, "{row}");
    }
}

#[test]
fn a_queen_or_a_rook_mates_a_lone_king() {
    for (text, winner) in [
        ("8/8/8/4k3/8/8/8/KQ6 w - - 0 1", Color::White),
        ("8/8/8/4k3/8/8/8/KR6 w - - 0 1", Color::White),
        ("7k/r7/8/8/3K4/8/8/8 w - - 0 1", Color::Black),
    ] {
        for spec in ["chess", "trojan", "trojanisch"] {
            let outcome = played_out(question(spec, text), 5_000);
            assert_eq!(outcome, Outcome::win(winner, Reason::Checkmate), "{spec} {text}");
        }
    }
}

#[test]
fn two_bishops_mate_a_lone_king() {
    for text in ["8/8/8/4k3/8/8/8/KBB5 w - - 0 1", "B7/8/8/8/3k4/8/8/2B4K b - - 0 1"] {
        let outcome = played_out(question("chess", text), 27_000);
        assert_eq!(outcome, Outcome::win(Color::White, Reason::Checkmate), "{text}");
    }
}

#[test]
fn the_troll_tablebase_serves_both_colours_and_only_its_own_rules() {
    let score = |spec, text| best(&question(spec, text), 1_000).score;
    assert_eq!(score("troll", "8/8/8/8/8/4k2K/7P/8 w - - 0 40 -"), Score::WinIn(26));
    assert_eq!(score("troll", "8/p7/k2K4/8/8/8/8/8 b - - 0 40 -"), Score::WinIn(26));
    for (spec, text) in [
        ("troll", "8/8/8/4k3/8/8/8/KR6 w - - 0 40 -"),
        ("troll", "7k/8/8/8/8/4C3/8/7K w - - 20 40 -"),
        ("troll,black=nutty", "8/8/8/8/8/4k2K/7P/8 w - - 0 40 -"),
    ] {
        assert!(matches!(score(spec, text), Score::Centipawns(_)), "{spec} {text}");
    }
}

#[test]
fn the_search_confirms_the_short_wins_of_the_troll_tablebase() {
    use tablebase::{Placement, SLOTS};

    let mut confirmed = 0;
    for placement in SLOTS.into_iter().flat_map(Placement::all).step_by(1_009) {
        let Placement { slot, king, piece, lone_king } = placement;
        let Some(turns @ ..=3) = tablebase::probe(placement.key()) else { continue };
        let mut setup = position("troll", "k7/8/8/8/8/8/8/K7 w - - 0 40 -").setup();
        setup.cells.fill(String::new());
        for (square, letter) in [(king, 'K'), (piece, slot.letter()), (lone_king, 'k')] {
            setup.cells[square.index()].push(letter);
        }
        // An unwounded Pawn on its last rank is no position.
        let spec = "troll".parse().unwrap();
        let Ok(start) = AnyPosition::new(&spec, Some(&setup.to_string())) else { continue };
        let task = Task::new(Limits { mate: turns.into(), ..Limits::nodes(50_000) });
        let lines = task.run_fresh(&Question { start, moves: Vec::new() }, &NEVER);
        assert_eq!(lines[0].score, Score::WinIn(turns.into()), "{setup}");
        confirmed += 1;
    }
    assert!(confirmed > 100, "{confirmed}");
}

#[test]
fn the_longest_wins_against_a_lone_troll_king_are_played_out() {
    for text in [
        "4Q2K/8/8/8/5k2/8/8/8 w - - 0 40 -",
        "4R3/8/8/8/8/7K/6k1/8 w - - 0 40 -",
        "8/8/8/8/8/4k2K/7P/8 w - - 0 40 -",
        "7k/8/8/8/8/8/8/6KK w - - 0 40 -",
        "7k/8/8/8/8/4C3/8/7K w - - 0 40 -",
    ] {
        let outcome = played_out(question("troll", text), 27_000);
        assert_eq!(outcome, Outcome::win(Color::White, Reason::KingRemoved), "{text}");
    }
}

#[test]
fn each_turn_of_a_proved_troll_win_brings_the_end_nearer() {
    // These pass through wounded positions that the tablebase leaves out.
    for text in ["7k/8/8/8/8/4C3/8/7K w - - 0 40 -", "kk6/8/8/8/8/8/8/7K b - - 0 40 -"] {
        let (mut asked, mut promised) = (question("troll", text), None);
        let winner = asked.position().turn();
        while !asked.position().moves().is_empty() {
            let (line, at) = (best(&asked, 8_000), asked.position());
            let is_choice = line.moves[0].to_string().contains('=');
            if at.turn() == winner && !is_choice {
                let Score::WinIn(turns) = line.score else { panic!("no win is seen in {at}") };
                assert!(promised.is_none_or(|promised| turns < promised), "{at}");
                promised = Some(turns);
            }
            asked.moves.push(line.moves[0]);
        }
        assert_eq!(promised, Some(1), "{text}");
    }
}

#[test]
fn lines_are_legal_and_sorted_under_every_option() {
    for (seed, spec) in (0..).zip(every_spec()) {
        let moves = random_game(&spec, seed, 10 + seed as usize).into_iter().map(|(_, mv)| mv);
        let asked = Question { moves: moves.collect(), ..opening(&spec) };
        let (lines, legal) = (analyse(&asked, 3, 1_500, &NEVER), asked.position().moves());
        assert_eq!(lines.len(), legal.len().min(3), "{spec}");
        assert!(lines.is_sorted_by(|a, b| a.score.share() >= b.score.share()), "{spec} {lines:?}");
        for line in lines {
            line.moves.iter().fold(asked.position(), |at, &mv| {
                assert!(at.moves().contains(&mv), "{spec} {at} {mv}");
                at.after(mv)
            });
        }
        let chosen =
            choose(&asked, Level::from_tenths(10 + 5 * (seed as u8 % 7)), None, seed, &NEVER);
        assert_eq!(chosen.is_some_and(|mv| legal.contains(&mv)), !legal.is_empty(), "{spec}");
    }
}

#[test]
fn a_stopped_or_flagging_search_still_moves() {
    for game in GAMES {
        let asked = opening(&Spec::of(game));
        let mut memory = Memory::new(0);
        let stopped = AtomicBool::new(true);
        let report =
            Task::at_level(Level::HIGHEST, 1).run(&asked, &mut memory, &stopped, &mut |_| {});
        assert!(report.nodes < 300 && report.lines.len() == 1, "{}", game.id);
        let no_time = Some((Duration::ZERO, Duration::ZERO));
        assert!(choose(&asked, Level::HIGHEST, no_time, 1, &NEVER).is_some());
    }
}

#[test]
fn several_threads_find_the_forced_wins() {
    for row in include_str!("../../tests/vectors/wins.tsv").lines() {
        let [spec, text, turns, id] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let limits = Limits { mate: turns.parse().unwrap(), ..Limits::default() };
        let task = Task { threads: 3, ..Task::new(limits) };
        let line = task.run_fresh(&question(spec, text), &NEVER).remove(0);
        assert_eq!(line.score, Score::WinIn(limits.mate), "{row}");
        assert_eq!(line.moves[0].to_string(), id, "{row}");
    }
}

#[test]
fn a_limit_on_nodes_holds_for_one_thread_and_ends_several() {
    let asked = opening(&Spec::default());
    let mut memory = Memory::new(1 << 20);
    for threads in [4, 1, 2] {
        let task = Task { threads, ..Task::new(Limits::nodes(60_000)) };
        let info = task.run(&asked, &mut memory, &NEVER, &mut |_| {});
        assert!(info.nodes >= 60_000 && asked.position().moves().contains(&info.lines[0].moves[0]));
        // On the way out of the tree, a re-search or two is still counted.
        assert!(threads > 1 || info.nodes < 60_100, "{}", info.nodes);
    }
}

#[test]
fn a_seed_fixes_the_move_and_seeds_vary_the_opening() {
    for game in GAMES {
        let first =
            |seed| choose(&opening(&Spec::of(game)), Level::whole(4), None, seed, &NEVER).unwrap();
        let firsts: std::collections::HashSet<Move> = (0..16).map(first).collect();
        assert!(firsts.len() >= 2, "{}", game.id);
        assert_eq!(first(3), first(3));
    }
}

#[test]
fn a_third_repetition_saves_a_lost_game() {
    let lost = question("chess", "1q5k/8/8/8/8/8/8/6NK w - - 0 1");
    let line = best(&after(lost, "Nf3 Qa8 Kg1 Qb8 Kh1 Qa8 Kg1 Qb8"), 5_000);
    assert_eq!((line.moves[0].to_string().as_str(), line.score), ("g1h1", Score::Centipawns(0)));
}

#[test]
fn a_mate_on_the_hundredth_ply_counts_and_anything_else_draws() {
    assert_eq!(
        best(&question("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 90"), 500).score,
        Score::WinIn(1)
    );
    let slow = question("chess", "7k/8/8/6K1/8/8/8/R7 w - - 99 90");
    assert_eq!(best(&slow, 500).score, Score::Centipawns(0));
}

#[test]
fn points_decide_the_clock_and_draw_offers() {
    let ahead = question("not-for-king-1", "rr6/8/8/8/8/8/8/6WW w - - 99 90 - 9:8");
    assert!(best(&ahead, 500).score.share() > 0.99);
    assert!(accepts_draw(&ahead, Color::White) && !accepts_draw(&ahead, Color::Black));
}

#[test]
fn a_draw_is_accepted_only_when_behind_or_level_late() {
    let rook_up = question("chess", "4k3/pp6/8/8/8/8/PP6/R3K3 b - - 0 10");
    assert!(accepts_draw(&rook_up, Color::Black) && !accepts_draw(&rook_up, Color::White));
    assert!(!accepts_draw(&opening(&Spec::default()), Color::Black));
    assert!(accepts_draw(&question("chess", "r3k3/8/8/8/8/8/8/1R2K3 w - - 0 60"), Color::White));
}

#[test]
fn a_step_of_choosing_is_part_of_the_turn_that_it_begins() {
    let line = best(&question("troll", "8/8/5(p7)2/8/4(X3)3/8/8/K7 w - - 0 30 -"), 500);
    assert_eq!(line.score, Score::WinIn(1));
    assert_eq!(line.moves.iter().map(Move::to_string).collect::<Vec<_>>(), ["e4=n", "e4f6"]);
}

#[test]
fn a_melee_of_hits_that_remove_nothing_keeps_to_its_budget() {
    let melee = question("troll", "k7/8/qcqcqcq1/CQCQCQC1/qcqcqcq1/CQCQCQC1/8/K7 w - - 0 30 -");
    let task = Task::new(Limits { depth: 1, ..Limits::default() });
    let report = task.run(&melee, &mut Memory::new(1 << 20), &NEVER, &mut |_| {});
    assert!(report.nodes < 200_000, "{}", report.nodes);
}

#[test]
fn only_the_first_two_levels_give_a_queen_for_a_defended_pawn() {
    let baits = ["3r2k1/5ppp/8/3p4/8/8/5PPP/3Q2K1", "2qr2k1/pp3ppp/8/3p4/8/8/PP3PPP/3Q1RK1"]
        .map(|board| question("chess", &format!("{board} w - - 0 20")));
    let bites = |level| {
        let moves = (0..if level < 5 { 200 } else { 20 }).flat_map(|seed| {
            baits.iter().map(move |bait| choose(bait, Level::whole(level), None, seed, &NEVER))
        });
        moves.filter(|mv| mv.unwrap().to_string() == "d1d5").count()
    };
    assert!(bites(1) > 0 && bites(2) > 0);
    assert_eq!([3, 4, 5, 6].map(bites), [0; 4]);
}

#[test]
fn a_clock_is_never_spent_whole() {
    for (left, increment) in [(0, 0), (50, 5_000), (150, 0), (1_000, 60_000), (u64::MAX, u64::MAX)]
    {
        for moves in [None, Some(0), Some(1), Some(500)] {
            let (mut limits, left) = (Limits::default(), Duration::from_millis(left));
            limits.allocate_time(left, Duration::from_millis(increment), moves);
            assert!(
                limits.soft_time <= limits.time && limits.time.is_some_and(|time| time <= left / 2)
            );
        }
    }
}

#[test]
fn the_lead_in_material_counts_what_is_covered() {
    for (spec, text, lead) in [
        ("chess", "4k3/pp6/8/8/8/8/8/R3K3 w", 3),
        ("trojanisch", "4k3/8/8/8/8/8/8/(PR)3K3 w", 6),
        ("troll", "r3k3/8/8/8/8/8/8/4K3 w", -5),
    ] {
        let position = crate::rules::AnyPosition::new(&spec.parse().unwrap(), Some(text)).unwrap();
        assert_eq!(super::material_lead(&position), lead, "{text}");
    }
}

#[test]
fn a_game_is_hopeless_after_three_turns_far_behind_unless_the_mate_is_next() {
    let after = |start: &str, moves: &str| {
        let mut asked = question("chess", start);
        for id in moves.split(' ') {
            asked.moves.push(asked.position().read(id).unwrap());
        }
        is_hopeless(&asked)
    };
    let lost = "4k3/7p/8/8/8/8/PPP5/QR2K3 w - - 0 40";
    assert!(after(lost, "a2a3 h7h6 b2b3 h6h5 c2c3"));
    assert!(!after(lost, "a2a3 h7h6 b2b3"));
    assert!(!after(lost, "a2a3 h7h6 b2b3 h6h5 c2c3 h5h4"));
    assert!(!after("4k3/7p/8/8/8/8/PPP5/4K3 w - - 0 40", "a2a3 h7h6 b2b3 h6h5 e1f2"));
    assert!(!after("7k/8/5K2/8/8/8/8/Q7 w - - 0 40", "a1a2 h8h7 a2a3 h7h8 a3a7"));
}
