use crate::rules::describe::{Badge, EffectKind, Intent, Pick};
use crate::rules::tests::{position, refusal, rulings, tokens};
use crate::rules::{AnyPosition, Color, MoveError, Outcome, Reason, Spec, Square};

rulings! { "troll";
    a_hit_falls_on_the_whole_crowd: "the page's crowd, hit at level 3",
    the_attacker_chooses_two_kinds: "two kinds to choose",
    en_passant_outlasts_a_choice: "en passant outlasts a choice",
    a_king_at_level_one_promotes_only_to_a_king: "a King at level 1 promotes to a King",
    a_king_can_be_taken_en_passant: "a King taken en passant",
    a_pass_heals: "a pass, which heals",
}

fn played(text: &str, moves: &str) -> AnyPosition {
    position("troll", text).after_moves(moves)
}

#[test]
fn the_inventors_sample_game_follows_his_rules_and_not_his_note() {
    let moves = "e4 e5 Qh5 Nc6 Qxf7 Kxf7 f7xg8=Q Kf7xg8 Bf1-c4 g8=n Rh8xg8 Bc4xg8";
    assert_eq!(
        played(crate::rules::games::chess::START, moves).to_string(),
        "r1bq1b(Br7p4p3)1/pppp2pp/2n5/4p3/4P3/8/PPPP1PPP/RNB1K1NR b KQ - 1 6 -"
    );
}

#[test]
fn a_pieces_level_is_its_slots() {
    let duck = position("troll,white=rookies", "8/8/8/3k4/3p4/8/3B4/K7 w");
    let after = duck.after(duck.read("d2d5").unwrap());
    assert_eq!(after.to_string(), "8/8/8/3(Br7)4/3p4/8/8/K7 b - - 1 1 -");
}

#[test]
fn castling_ignores_attacks_but_ends_with_a_hit() {
    let text = "4rrk1/8/8/8/8/1n6/8/R3K2R w KQ";
    assert_eq!(played(text, "O-O").to_string(), "4rrk1/8/8/8/8/1n6/8/R4RK1 b - - 1 1 -");
    assert_eq!(played(text, "e1a1").to_string(), "4rrk1/8/8/8/8/1n6/8/2KR3R b - - 1 1 -");
    let text = text.replace(" w ", " b ");
    assert_eq!(played(&text, "Nxa1").setup().castling, "K");
    assert_eq!(played(&text, "Rxe1,n").setup().castling, "");
}

#[test]
fn a_second_king_moves_without_costing_the_first_his_rights() {
    assert_eq!(played("k7/8/8/8/8/8/K7/4K2R w K", "Ka1").setup().castling, "K");
}

#[test]
fn a_pawn_goes_straight_only_to_empty_squares() {
    assert_eq!(position("troll", "k7/8/8/8/8/4(Nn)3/4P3/K7 w").ids_from("e2"), "");
    assert_eq!(position("troll", "k7/8/8/8/4n3/8/4P3/K7 w").ids_from("e2"), "e2e3");
}

#[test]
fn en_passant_reads_back_after_a_double_step_out_of_a_crowd() {
    let text = played("7k/8/8/8/7p/8/6(P3q)1/K7 w", "g4").to_string();
    let again = position("troll", &text);
    assert_eq!((again.setup().en_passant.as_str(), again.to_string()), ("g3", text));
    assert!(again.has_id("h4g3"));
}

#[test]
fn a_piece_joins_its_own_side_only_where_an_enemy_stands() {
    let rook = position("troll", "k7/8/8/8/8/K7/(Nn)7/RN6 w");
    assert_eq!(rook.ids_from("a1"), "a1a2");
}

#[test]
fn identical_pieces_give_each_move_and_each_choice_once() {
    assert_eq!(position("troll", "k7/8/8/8/(PP)7/8/8/K7 w").ids_from("a4"), "a4a5:1");
    let twins = position("troll", "k7/8/8/1(rr)6/P7/8/8/K7 w");
    assert_eq!(twins.ids_from("a4b5"), "a4b5,bb a4b5,bn a4b5,nn");
    let last = |id| twins.picks(twins.read(id).unwrap())[0].last().unwrap().name().to_owned();
    assert_eq!(last("a4b5,bn"), "1 Bishop and 1 Knight");
    assert_eq!(last("a4b5,nn"), "2 Knights");
}

#[test]
fn a_full_crowd_gives_thousands_of_moves() {
    let crowd = ["r7", "r6", "r5", "r"].map(|rook| rook.repeat(4)).concat();
    let full = position("troll", &format!("1({crowd})6/P7/8/8/8/8/8/K7 w"));
    assert_eq!(full.moves().len(), 7 * 625 + 7 + 3);
    let after = full.after(full.read("a7b8q,bbbbbbbnbbnnnnnn").unwrap());
    assert_eq!(after.setup().cells[57], "Qn6n5n5n4n4n4n4b7b7b7b7b6b6b6b5b5");
}

#[test]
fn a_pawn_knocked_down_on_its_last_rank_heals_there() {
    let text = "r5R1/8/8/8/8/8/k7/7K b";
    assert_eq!(played(text, "Rxg8").ids_from("g8"), "");
    assert_eq!(played(text, "Rxg8 Kh2 Ka1").setup().cells[62], "F4r");
}

#[test]
fn a_promoted_piece_forgets_what_it_was() {
    let after = played("8/(P6)7/8/8/8/8/8/K6k w - - 9 1", "a8=F");
    assert_eq!(after.to_string(), "F7/8/8/8/8/8/8/K6k b - - 0 1 -");
}

#[test]
fn losing_either_of_two_kings_loses() {
    let end = played("k7/8/8/8/(p7)7/8/8/R6K w", "Rxa4");
    assert_eq!(end.to_string(), "k7/8/8/8/R7/8/8/7K b - - 0 1 b");
    assert_eq!(
        (end.ending().winner, end.ending().reason),
        (Some(Color::White), Reason::KingRemoved)
    );
    assert!(matches!(end.read("Kb8"), Err(MoveError::GameOver(_))));
}

#[test]
fn no_draw_is_declared_while_a_kind_is_to_be_chosen() {
    let start = position("troll", "k6(f4)/8/8/8/8/8/8/K7 w - - 99 80");
    assert_eq!(start.outcome_after("Kb1"), "*");
    assert_eq!(start.outcome_after("Kb1 Xh8=N"), Outcome::draw(Reason::FiftyMoves).to_string());
}

#[test]
fn tokens_carry_the_place_in_the_crowd_and_the_choices() {
    let text = "k2r4/2P5/8/4q3/8/2B5/8/(NN)3K2R w K";
    assert_eq!(
        tokens("troll", text, &["c3e5,n", "a1b3:1", "c7d8c,b", "e1h1"]),
        ["Bxe5,n", "Nb3:1", "cxd8=C,b", "O-O"]
    );
    assert_eq!(tokens("troll", "k7/8/8/8/4(X4)3/8/8/K7 w", &["e4=n"]), ["Xe4=N"]);
    assert_eq!(tokens("troll", "(P7)6k/8/8/8/8/8/8/8 w", &["0000"]), ["--"]);
}

#[test]
fn captions_tell_of_wounds_and_merge_the_healing() {
    let crowd = "(f4)6(p6)/8/8/4(kbf4p)3/8/3N4/8/4K3 w";
    assert_eq!(
        position("troll", crowd).caption_of("Nxe5"),
        "White's Knight knocks Black's King on e5 down to a Rook and wounds 2 more. \
         Black's Ferz on a8 heals to level 3, and the Pawn on h8 to a Ferz"
    );
    assert_eq!(
        position("troll,black-2=alfil", "k6(p6)/8/8/8/8/8/8/K7 w").caption_of("Kb1"),
        "Black's Pawn on h8 heals to an Alfil"
    );
    assert_eq!(
        position("troll", "8/8/8/8/8/8/(p7)7/K7 w").caption_of("Kxa2"),
        "Black's King on a2 is removed"
    );
    assert_eq!(
        position("troll,white=nutty", "k7/8/8/8/4(X4)3/8/8/K7 w").caption_of("e4=n"),
        "White's piece on e4 becomes a Fibnif"
    );
}

#[test]
fn a_caption_says_what_a_lost_piece_once_was() {
    assert_eq!(
        position("troll", "7k/8/8/(p6p3)7/8/8/8/R6K w").caption_of("a1a5"),
        "Black's Pawn on a5, once a Queen, is removed for good. \
         Black's Pawn on a5, once a Knight or a Bishop, is removed for good"
    );
}

#[test]
fn a_crowd_regroups_when_a_change_alters_its_order() {
    let crowd = position("troll", "k6(nf6)/8/8/8/8/8/8/K6R w");
    let beats = crowd.beats(crowd.read("Rxh8").unwrap());
    assert!(beats[1].iter().any(|effect| effect.kind == EffectKind::Regroup));
    assert_eq!(beats[1].iter().filter(|effect| effect.kind == EffectKind::Wounded).count(), 2);
}

#[test]
fn picks_name_the_piece_and_tell_a_hit_from_a_capture() {
    let start = position("troll", "k7/8/8/2p1r3/3(NP6)4/8/8/K7 w");
    let series = |id| start.picks(start.read(id).unwrap()).remove(0);
    let hit = series("d4e5:2,n");
    assert_eq!(start.picks_of("d4e5:2,n"), "Pawn (level 1, heals to 6) > Hit > Knight");
    assert!(matches!(hit[0], Pick::Figure { spot, .. } if spot.pile == 1));
    assert!(matches!(series("d4c5:2")[1], Pick::Square { intent: Intent::Capture, .. }));
}

#[test]
fn a_figure_wears_its_level_its_crown_and_its_crests() {
    let start = position("troll,white-5=crab+bishop+wazir", "k7/8/8/8/8/8/8/(C7)7 w");
    let figures = start.figures();
    let (_, king) = figures.iter().next().unwrap();
    assert_eq!(king.shape, "level-5");
    assert_eq!(king.badges[..2], [Badge::Level { now: 5, full: 7 }, Badge::Royal]);
    assert_eq!(
        king.name_and_state(),
        "Hybrid (level 5, heals to 7, the King, Bishop, Wazir, Crab)"
    );
    assert_eq!(start.status()[0], "White: FIDE army; level 2 Ferz, level 5 Bishop + Wazir + Crab");
}

#[test]
fn a_king_is_in_danger_from_what_will_have_healed_and_from_en_passant() {
    let marked = |text| position("troll", text).endangered().into_iter().collect::<Vec<_>>();
    let square = |name| Square::parse(name).unwrap();
    assert_eq!(marked("k7/8/8/8/8/8/8/K6(n4) w"), [square("a1")]);
    assert_eq!(marked("k7/8/8/8/8/8/8/K6(n4) b"), []);
    assert_eq!(marked("7k/8/8/8/3p(P7)3/8/8/8 b - e3"), [square("e4")]);
}

#[test]
fn the_picks_of_level_five_are_read_in_any_order() {
    let printed = |text: &str| text.parse::<Spec>().unwrap().to_string();
    assert_eq!(printed("troll,white-5=barc+bishop+crab"), "troll");
    assert_eq!(
        printed("troll,black-5=crab+alfil+ferz+wazir,white=nutty"),
        "troll,white=nutty,black-5=ferz+wazir+alfil+crab"
    );
}

#[test]
fn bad_armies_are_refused_with_the_reason() {
    for (option, cause) in [
        ("white=clobberers", "bars the Colorbound Clobberers"),
        ("black=colorbound", "bars the Colorbound Clobberers"),
        ("white=orcs", "the choices are fide, nutty, rookies"),
        ("white-2=bishop", "the choices are ferz, wazir, dabbaba, alfil, crab, barc"),
        ("white-5=ferz+ferz+wazir+crab", "must differ"),
        ("white-5=ferz+wazir+crab", "four picks"),
        ("black-5=bishop+ferz+wazir+crab", "bishop and two"),
        ("black-5=bishop+rook+crab", "\"rook\" is not"),
    ] {
        let message = format!("troll,{option}").parse::<Spec>().unwrap_err().to_string();
        assert!(message.contains(cause), "{option}: {message}");
    }
}

#[test]
fn crowds_are_read_in_any_order_and_stale_fields_are_dropped() {
    for (text, canonical) in [
        ("8/8/8/8/(f3pkP6Q6p4)7/8/8/K7", "8/8/8/8/(QP6kf3p4p)7/8/8/K7 w - - 0 1 -"),
        ("r3(r7)3/8/8/8/8/8/8/(R6)3K2R w KQq", "r3(r7)3/8/8/8/8/8/8/(R6)3K2R w K - 0 1 -"),
        ("k7/8/8/8/8/8/8/4(Kn)2R w K", "k7/8/8/8/8/8/8/4(Kn)2R w - - 0 1 -"),
        ("k7/8/8/3(np)P3/8/8/8/K7 w - d6", "k7/8/8/3(np)P3/8/8/8/K7 w - - 0 1 -"),
        ("k7/8/8/3p(F4)3/8/8/8/K7 w - d6", "k7/8/8/3p(F4)3/8/8/8/K7 w - - 0 1 -"),
    ] {
        assert_eq!(position("troll", text).to_string(), canonical);
    }
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    for (text, cause) in [
        ("k7/8/8/8/(Q3)7/8/8/K7 w", "cannot heal downward"),
        ("k7/8/8/8/(P8)7/8/8/K7 w", "highest level is 7"),
        ("k7/8/8/8/(P44)7/8/8/K7 w", "a piece is one of"),
        ("k7/8/8/8/X7/8/8/K7 w", "needs the level"),
        ("k7/8/8/8/(X4)7/8/8/K7 b", "would have chosen"),
        ("k7/8/8/8/(PPPPPPPPPPPPPPPP)7/8/8/K7 w", "more than 16"),
        ("kP6/8/8/8/8/8/8/K7 w", "last rank"),
        ("k7/8/8/8/8/8/8/Q7 w", "White has no King"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 b", "has just moved"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 wb", "use w or b"),
    ] {
        let message = refusal("troll", text);
        assert!(message.contains(cause), "{text}: {message}");
    }
}
