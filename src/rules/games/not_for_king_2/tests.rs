use crate::rules::describe::EffectKind;
use crate::rules::tests::{position, refusal, rulings, tokens};
use crate::rules::{AnyPosition, Spec};

const GAME: &str = "not-for-king-2";

rulings! { "not-for-king-2";
    either_king_castles: "either King castles",
    king_castles_across_the_others_square: "a King castles across the other's square",
}

fn start() -> String {
    AnyPosition::start(&GAME.parse().unwrap()).to_string()
}

fn allows(text: &str, id: &str) -> bool {
    position(GAME, text).has_id(id)
}

#[test]
fn the_first_transformation_can_be_on_move_four() {
    assert!(!allows(&position(GAME, &start()).text_after("a3 a6 b3 b6"), "e1=q"));
    assert!(allows(&position(GAME, &start()).text_after("a3 a6 b3 b6 c3 c6"), "e1=q"));
}

#[test]
fn a_transformation_counts_down_the_other_waits() {
    assert_eq!(
        position(GAME, "(k2)7/8/8/8/8/8/8/K(K1)(Q3)5 w").text_after("a1=m"),
        "(k2)7/8/8/8/8/8/8/(M3)K(Q2)5 b - - 1 1"
    );
}

#[test]
fn a_promoted_piece_waits_and_a_captor_does_not_inherit_a_wait() {
    let text = "k6(q2)/6P1/8/8/8/8/8/K6R w";
    assert_eq!(position(GAME, text).text_after("g8=K"), "k5(K3)(q2)/8/8/8/8/8/8/K6R b - - 0 1");
    assert_eq!(position(GAME, text).text_after("Rxh8"), "k6R/6P1/8/8/8/8/8/K7 b - - 0 1");
    assert!(!allows(text, "g7g8r"));
}

#[test]
fn a_king_castles_two_squares_and_may_land_on_an_attacked_one() {
    let text = |rank: &str| format!("{rank}/8/8/8/8/8/8/R2(K2)3R w ADH");
    assert_eq!(
        position(GAME, &text("1r5k")).text_after("d1a1"),
        "1r5k/8/8/8/8/8/8/1(K1)R4R b - - 1 1"
    );
    assert!(!allows(&text("2r4k"), "d1a1") && allows(&text("2r4k"), "d1h1"));
    assert!(!allows(&text("3r3k"), "d1a1") && !allows(&text("3r3k"), "d1h1"));
}

#[test]
fn a_king_who_has_transformed_never_castles() {
    let after = position(GAME, "k7/8/8/8/8/8/8/R2KK2R w ADEH").text_after("e1=q");
    assert_eq!(after, "k7/8/8/8/8/8/8/R2K(Q3)2R b ADH - 1 1");
}

#[test]
fn the_last_king_cannot_transform_and_his_capture_ends_the_game() {
    let text = "kq6/8/8/8/8/8/8/R3K3 w";
    assert!(!allows(text, "e1=q"));
    assert_eq!(position(GAME, text).outcome_after("Rxa8"), "1-0 no King left");
    assert_eq!(position(GAME, "kk6/8/8/8/8/8/8/R3K3 w").outcome_after("Rxa8"), "*");
}

#[test]
fn a_king_with_no_move_has_drawn() {
    assert_eq!(
        position(GAME, "KBBBBBBB/PPPPPPPP/8/8/8/8/8/7k w").outcome_after(""),
        "1/2-1/2 stalemate"
    );
}

#[test]
fn tokens_captions_and_picks() {
    let text = "k7/6P1/8/8/8/8/(M1)6C/R2KK2R w ADEH";
    let moves = ["e1=q", "h2=k", "a2b4", "g7g8k", "d1a1", "e1h1", "d1d2"];
    assert_eq!(
        tokens(GAME, text, &moves),
        ["Ke1=Q", "Ch2=K", "Mb4", "g8=K", "O-O-O", "O-O", "Kdd2"]
    );
    assert_eq!(
        position(GAME, text).caption_of("e1=m"),
        "White's King on e1 becomes a Marshal, and must wait 3 turns to change again"
    );
    assert_eq!(position(GAME, text).picks_of("h2=k"), "Cardinal > King");
    assert_eq!(position(GAME, text).kinds_of("Mb4"), [[EffectKind::Travel], [EffectKind::Wait]]);
}

#[test]
fn status_gives_the_kings_and_who_may_not_transform() {
    assert_eq!(
        position(GAME, &start()).status()[0],
        "White has 2 Kings, and may not transform for 3 turns"
    );
    assert_eq!(
        position(GAME, "k7/8/8/8/8/8/8/(K2)Q6 w").status(),
        [
            "White has 1 King, and may transform",
            "Black has 1 King, and may not transform the last King"
        ]
    );
}

#[test]
fn stale_fields_are_dropped_and_letters_come_in_any_order() {
    let text = |text| position(GAME, text).to_string();
    assert_eq!(text("r2kk3/8/8/8/8/8/8/3KK3 w hedaHEDAB e6"), "r2kk3/8/8/8/8/8/8/3KK3 w ade - 0 1");
    assert_eq!(text("8/8/8/3pP3/8/8/8/K7 w - d6"), "8/8/8/3pP3/8/8/8/K7 w - - 0 1");
}

#[test]
fn impossible_positions_and_specs_are_refused_with_the_cause() {
    for (text, cause) in [
        ("k7/8/8/8/8/8/8/KW6 w", "b1 holds \"W\": a square holds one of K Q M C R B N P"),
        ("k7/8/8/8/8/8/8/K(QR)6 w", "a square holds one of"),
        ("k7/8/8/8/8/8/8/K(R2)6 w", "only a King, Queen, Marshal or Cardinal waits"),
        ("k7/8/8/8/8/8/8/(K4)7 w", "1, 2 or 3"),
        ("k6P/8/8/8/8/8/8/K7 w", "last rank"),
        ("q7/8/8/8/8/8/8/Q7 w", "neither side has a King"),
        ("k7/8/8/8/8/8/8/K7 w KQ", "ADEHadeh"),
    ] {
        let message = refusal(GAME, text);
        assert!(message.contains(cause), "{text}: {message}");
    }
    let message = "not-for-king-2,kings=3".parse::<Spec>().unwrap_err().to_string();
    assert!(message.contains("the choices are 2, 4"), "{message}");
}
