use crate::rules::tests::{position, refusal, rulings, tokens};
use crate::rules::{History, MoveError, Reason};

rulings! { "chess"; }

#[test]
fn perft_matches_the_peer_in_tricky_positions() {
    fn peer(board: &cozy_chess::Board, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut nodes = 0;
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += peer(&next, depth - 1);
            }
            false
        });
        nodes
    }
    for fen in [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    ] {
        assert_eq!(position("chess", fen).perft(4), peer(&fen.parse().unwrap(), 4), "{fen}");
    }
}

#[test]
fn tokens_are_standard_algebraic_notation() {
    let fen = "4k3/1P6/8/R2pP3/1Q5Q/8/8/R3K2Q w Q d6 0 1";
    let ids = ["e5d6", "b7b8q", "e1c1", "a5a6", "h4e4", "h1e4", "a1d1"];
    assert_eq!(
        tokens("chess", fen, &ids),
        ["exd6", "b8=Q+", "O-O-O", "Ra6", "Qh4e4", "Q1e4", "Rd1"]
    );
}

#[test]
fn loose_spellings_are_read_and_unclear_ones_are_not() {
    let start = position("chess", "4k3/1P6/8/8/8/8/8/1N2KN1R w K - 0 1");
    for (text, id) in
        [("Nb1-d2", "b1d2"), ("nfd2!?", "f1d2"), ("b8Q", "b7b8q"), ("b7b8=n", "b7b8n")]
    {
        assert_eq!(start.read(text).unwrap().to_string(), id);
    }
    assert!(matches!(start.read("Nd2"), Err(MoveError::Ambiguous { .. })));
    assert!(matches!(start.read("b8"), Err(MoveError::Ambiguous { .. })));
    assert!(matches!(start.read("O-O"), Err(MoveError::Illegal { .. })));
    assert_eq!(start.read("zz"), Err(MoveError::Unreadable));
}

#[test]
fn stale_fields_are_dropped_and_missing_ones_take_defaults() {
    let text = |fen| position("chess", fen).to_string();
    assert_eq!(text("4k3/8/8/8/4P3/8/8/4K2R b KQkq e3"), "4k3/8/8/8/4P3/8/8/4K2R b K - 0 1");
    assert_eq!(text("4k3/8/8/8/8/8/8/4K3"), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    assert_eq!(text("8/8/8/K2pP2r/8/8/8/4k3 w - d6 0 0"), "8/8/8/K2pP2r/8/8/8/4k3 w - - 0 1");
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    for (fen, cause) in [
        ("4k3/8/8/8/8/8/8/4K2((R)) w", "nested"),
        ("4k3/8/8/8/8/8/8/4K2(RN) w", "h1"),
        ("4k3/8/8/8/8/8/8/4K3/8 w", "8 ranks"),
        ("4k3/8/8/8/8/8/8/4K4 w", "more than 8"),
        ("4k3/8/8/8/8/8/8/8 w", "White has no King"),
        ("4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "last rank"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 99999999999 1", "too large"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "fields"),
    ] {
        let message = refusal("chess", fen);
        assert!(message.contains(cause), "{fen}: {message}");
    }
}

#[test]
fn repetition_and_the_clock_end_a_game_but_mate_comes_first() {
    let reason = |fen, moves: &str| {
        let mut history = History::new(position("chess", fen));
        for text in moves.split(' ') {
            assert_eq!(history.outcome(), None);
            history.play(history.position().read(text).unwrap());
        }
        history.outcome().map(|outcome| outcome.reason)
    };
    assert_eq!(reason(super::START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some(Reason::Repetition));
    assert_eq!(reason("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh7"), Some(Reason::FiftyMoves));
    assert_eq!(reason("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8"), Some(Reason::Checkmate));
}

#[test]
fn a_fallen_flag_draws_against_material_that_could_never_mate() {
    // Black's flag falls. The Kings are on the top rank, and a1 and c1 are dark squares.
    for (rank_2, rank_1, score) in [
        ("8", "q7", "1/2-1/2"),
        ("8", "qN6", "1/2-1/2"),
        ("q7", "qN6", "1/2-1/2"),
        ("8", "rN6", "1-0"),
        ("8", "bN6", "1-0"),
        ("8", "nN6", "1-0"),
        ("p7", "qN6", "1-0"),
        ("8", "qNN5", "1-0"),
        ("8", "qNB5", "1-0"),
        ("r7", "q1B5", "1/2-1/2"),
        ("r7", "b1B1B3", "1/2-1/2"),
        ("r7", "1bB5", "1-0"),
        ("r7", "1BB5", "1-0"),
        ("8", "n1B5", "1-0"),
        ("p7", "2B5", "1-0"),
        ("P7", "q7", "1-0"),
        ("8", "qR6", "1-0"),
    ] {
        let fen = format!("3k1K2/8/8/8/8/8/{rank_2}/{rank_1} b");
        assert_eq!(position("chess", &fen).out_of_time().score(), score, "{fen}");
    }
    let white_flags = position("chess", "3k1K2/8/8/8/8/8/8/Qn6 w").out_of_time();
    assert_eq!(white_flags.to_string(), "1/2-1/2 time");
}
