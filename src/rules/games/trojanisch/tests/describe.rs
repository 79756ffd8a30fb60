use super::at;
use crate::rules::Square;
use crate::rules::describe::EffectKind::{Captured, Enter, Leave, Split, StackOn};

const BUSY: &str = "(NPR)7/8/7k/3(pn)P3/(bq)7/8/1B6/(QRBNP)3K3 w - d6:1";

#[test]
fn covered_pieces_keep_their_shapes_from_the_bottom_up() {
    let position = at(BUSY);
    let figures = position.figures();
    let pile = figures.from(Square::at(0, 7).into());
    let shapes: Vec<&str> = pile.iter().map(|figure| figure.shape).collect();
    assert_eq!(shapes, ["rook", "pawn", "knight"]);
    assert_eq!(position.pile_name(pile), Some("Trojan Knight"));
    assert_eq!(position.pile_name(&pile[..1]), None);
}

#[test]
fn captions_say_what_is_unusual() {
    let position = at(BUSY);
    for (id, caption) in [
        ("b2c3", ""),
        ("b2a1", "White's Bishop climbs onto the Queen on a1"),
        ("a1b1", "White's Queen carries 4 pieces to b1"),
        (
            "a1b2:2",
            "White's Queen carries the Rook onto the Bishop on b2, leaving the Bishop, Knight and Pawn on a1",
        ),
        (
            "a1a4",
            "White takes Black's whole stack on a4: the Bishop and Queen. White's Queen carries 4 pieces to a4",
        ),
        ("e5d6", "White takes the Pawn on d5 en passant, and the rest of the stack stays"),
        (
            "a8b6r:1",
            "White's Knight goes to b6, leaving the Pawn and Rook on a8. \
             White's uncovered Pawn on a8 leaves the board with the Rook under it. A Rook takes its place",
        ),
    ] {
        assert_eq!(position.caption_of(id), caption);
    }
    assert_eq!(
        at("8/P7/8/7k/8/8/8/(QRRBBNN)3K3 w").caption_of("a7a8"),
        "White's Pawn on a8 leaves the board, and no piece is missing that could take its place"
    );
}

#[test]
fn beats_come_in_the_order_that_they_are_seen() {
    let position = at(BUSY);
    assert_eq!(position.kinds_of("a1a4:1"), [[Captured, Split]]);
    assert_eq!(position.kinds_of("a1b2:1"), [[StackOn]]);
    assert_eq!(position.kinds_of("a8b6r:1"), [[Split], [Leave], [Enter]]);
}

#[test]
fn picks_say_how_much_of_a_stack_moves() {
    let position = at(BUSY);
    for (id, picks) in [
        ("b2a1", "Bishop > Stack on top"),
        ("a1a4", "Whole stack > Capture"),
        ("a1b1:2", "Top 2: Queen, Rook > Move here"),
        ("a1b1:4", "Top 4: Queen to Knight > Move here"),
        ("a8b6r:1", "Top only: Knight > Move here > Rook"),
    ] {
        assert_eq!(position.picks_of(id), picks);
    }
}
