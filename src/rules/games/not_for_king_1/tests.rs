use crate::rules::tests::{position, refusal, rulings, tokens};
use crate::rules::{Color, Reason};

const GAME: &str = "not-for-king-1";
const START: &str = "rnbwwbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBWWBNR";

rulings! { "not-for-king-1";
    capture_turns_the_last_maharajah_back: "a capture turns the last Maharajah back",
    two_maharajahs_forked: "two Maharajahs forked",
    no_piece_left: "no piece left",
}

fn transformations(text: &str) -> Vec<String> {
    let ids = position(GAME, text).ids_from("");
    ids.split(' ').filter(|id| id.contains('=')).map(String::from).collect()
}

#[test]
fn a_capture_is_judged_after_the_last_maharajah_turns_back() {
    // The Bishop is guarded along the rank only while Black's other piece is a Maharajah.
    assert_eq!(
        position(GAME, "1(mn)5b/8/8/8/8/8/8/2W4(MR) w").text_after("h1h8"),
        "1n5(MR)/8/8/8/8/8/8/2W5 b - - 0 1 - 3:0"
    );
    // Taking his last companion ends his pin.
    assert!(position(GAME, "(mn)7/3b4/8/8/B7/8/8/(MW)7 w").has_id("a4d7"));
    assert!(!position(GAME, "(mn)r6/3b4/8/8/B7/8/8/(MW)7 w").has_id("a4d7"));
}

#[test]
fn turning_back_by_force_is_no_transformation() {
    let after = position(GAME, "(mr)6b/8/8/8/8/8/6p1/1W5R w").text_after("h1h8 g2g1n b1b2");
    assert_eq!(transformations(&after), ["g1=m"]);
    assert!(position(GAME, "(mr)6b/8/8/8/8/8/8/1W5R w").text_after("h1h8").ends_with(" - 3:0"));
}

#[test]
fn stalemate_loses_even_with_no_maharajah() {
    assert_eq!(
        position(GAME, "8/8/8/p7/P7/8/8/7W b - - 0 1 - 0:30").outcome_after(""),
        "1-0 stalemate"
    );
}

#[test]
fn a_side_with_no_piece_has_lost_whoever_is_to_move() {
    assert_eq!(position(GAME, "8/8/8/8/8/8/p7/W7 w").outcome_after("a1a2"), "1-0 no piece left");
    assert_eq!(position(GAME, "8/8/8/8/8/8/8/W7 w").outcome_after(""), "1-0 no piece left");
}

#[test]
fn transformations_have_their_limits() {
    assert_eq!(transformations("r7/8/8/8/8/8/8/N5(MB)W w"), ["g1=b", "h1=m"]);
    for barred in
        ["r7/8/8/8/8/8/8/N5(MB)W w - - 0 1 w", "r7/8/8/8/8/8/8/(MN)5BW w", "r7/8/8/8/8/8/7P/7W w"]
    {
        assert_eq!(transformations(barred), [""; 0], "{barred}");
    }
}

#[test]
fn draws_are_settled_on_points_and_black_wins_a_tie() {
    assert_eq!(
        position(GAME, START).outcome_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        "0-1 threefold repetition, on points"
    );
    assert_eq!(
        position(GAME, "w7/8/8/8/8/8/8/7W w - - 99 90 - 9:8").outcome_after("Wh2"),
        "1-0 fifty-move rule, on points"
    );
    let behind = position(GAME, "w7/8/8/8/8/8/8/7W w - - 0 1 - 8:9");
    assert_eq!(behind.settle(Reason::Agreement).winner, Some(Color::Black));
}

#[test]
fn a_promoted_piece_scores_as_what_it_is_and_en_passant_as_a_pawn() {
    assert!(position(GAME, "r7/7P/8/8/8/8/8/7W w").text_after("h8=R Rxh8").ends_with(" 0:5"));
    assert_eq!(
        position(GAME, "8/3p4/8/4P3/8/8/8/8 b").text_after("d5 exd6"),
        "8/8/3P4/8/8/8/8/8 b - - 0 2 - 1:0"
    );
}

#[test]
fn tokens_captions_and_picks() {
    let text = "(mr)6b/5P2/8/8/8/8/8/1W1(MN)3R w";
    let moves = ["b1=m", "d1=n", "d1d2", "f7f8w", "h1h8"];
    assert_eq!(tokens(GAME, text, &moves), ["Wb1=M", "Md1=N", "Md2", "f8=W", "Rxh8"]);
    assert_eq!(
        position(GAME, text).caption_of("b1=m"),
        "White's Warrior on b1 is crowned a Maharajah, who must be kept out of check"
    );
    assert_eq!(
        position(GAME, text).caption_of("d1=n"),
        "White's Maharajah on d1 turns back into a Knight"
    );
    assert_eq!(
        position(GAME, text).caption_of("h1h8"),
        "Black's Maharajah on a8 is his side's last piece besides Pawns, and turns back into a Rook"
    );
    assert_eq!(position(GAME, text).picks_of("b1=m"), "Warrior > Maharajah");
    assert_eq!(position(GAME, text).picks_of("f7f8w"), "Pawn > Move here > Warrior");
}

#[test]
fn status_gives_the_points_and_who_may_not_transform() {
    assert_eq!(position(GAME, START).status(), ["Points: White 0, Black 0 (Black wins a tie)"]);
    assert_eq!(
        position(GAME, "r7/8/8/8/8/8/8/6(MB)W b - - 0 1 w 4:2").status(),
        [
            "Points: White 4, Black 2",
            "White may not transform now: not on two turns in a row",
            "Black may not transform now: it takes two pieces besides Pawns"
        ]
    );
}

#[test]
fn stale_fields_are_dropped_and_missing_ones_take_defaults() {
    let text = |fields: &str| position(GAME, &format!("{START} {fields}")).to_string();
    assert_eq!(text("w KQkq e6"), format!("{START} w - - 0 1 - 0:0"));
    assert_eq!(text("b - - 2 3 bw"), format!("{START} b - - 2 3 wb 0:0"));
    assert_eq!(position(GAME, "8/8/8/(MW)2pP2r/8/8/8/W7 w - d6").state().en_passant, None);
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    for (text, cause) in [
        ("w7/8/8/8/8/8/8/7K w", "h1 holds \"K\": a square holds one of W R B N P (MW)"),
        ("w7/8/8/8/8/8/8/6WM w", "a square holds one of"),
        ("w7/8/8/8/8/8/8/6W(Mr) w", "a square holds one of"),
        ("w7/8/8/8/8/8/8/6W(MP) w", "a Pawn cannot be crowned"),
        ("w6P/8/8/8/8/8/8/7W w", "last rank"),
        ("w7/8/8/8/8/8/7P/7(MW) w", "White's only piece besides Pawns is a Maharajah"),
        ("w6(mr)/8/8/8/8/8/8/7R w", "Black is in check"),
        ("8/8/8/8/8/8/8/8 w", "neither side has a piece"),
        ("w7/8/8/8/8/8/8/7W w - - 0 1 x", "use w, b, wb or -"),
        ("w7/8/8/8/8/8/8/7W w - - 0 1 - 3", "as 3:1"),
        ("w7/8/8/8/8/8/8/7W w - - 0 1 - 3:-1", "whole number"),
        ("w7/8/8/8/8/8/8/7W w - - 0 1 - 99999999999:0", "too large"),
    ] {
        let message = refusal(GAME, text);
        assert!(message.contains(cause), "{text}: {message}");
    }
}
