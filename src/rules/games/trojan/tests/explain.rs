use super::{FULL, PLAIN, UNICORN};
use crate::rules::Square;
use crate::rules::describe::{EffectKind, Place};
use crate::rules::tests::{position, tokens};

const BUSY: &str = "7k/1P6/8/3N1H2/4H3/3PP3/8/K2Q2N1 w";

#[test]
fn tokens_name_the_rider_and_where_he_gets_off() {
    let ids = ["g1f3@f4", "g1@g2", "f5e7a", "f5e3", "e3e4", "b7b8n"];
    assert_eq!(tokens(FULL, BUSY, &ids), ["Nf3@f4", "Ng1@g2", "He7=A", "He3", "e4", "b8=N"]);
    let riders = "7k/8/8/8/8/8/8/(KH)2(QH)4 w";
    assert_eq!(tokens(FULL, riders, &["a1b3@b4", "d1@d2"]), ["Kb3@b4", "Qd1@d2"]);
    let around = "7k/8/8/4P3/3PH3/4P3/8/K7 w";
    assert_eq!(tokens(PLAIN, around, &["d4e4", "e3e4", "e5e4"]), ["de4", "e3e4", "e5e4"]);
    assert_eq!(tokens(FULL, "k7/8/8/8/8/8/8/4K2R w K - 0 1 H", &["h@e4", "e1h1"]), ["H@e4", "O-O"]);
}

#[test]
fn captions_tell_what_happened() {
    for (id, sentence) in [
        ("d5e7@f7", "White's Pawn gets off on f7 and becomes a Prince"),
        ("d5f4@e4", "White's Pawn changes to the Horse on e4"),
        ("e3e4", "White's Pawn mounts the Horse on e4, making a Knight"),
        ("f5e3", "White's Horse picks up the Pawn on e3, making a Knight"),
        ("f5e7a", "White's Horse on e7 becomes an Absolute Knight"),
        ("b7b8n", "White's Pawn on b8 is promoted to a Knight, with a Horse of his own"),
    ] {
        assert_eq!(position(FULL, BUSY).caption_of(id), sentence);
    }
    assert_eq!(
        position(FULL, BUSY).caption_of("d1g1@g2"),
        "White's Pawn is thrown off onto g2. White's Queen mounts the Horse on g1, making an Archbishop"
    );
}

#[test]
fn picks_ask_for_the_figure_the_square_and_then_the_rest() {
    for (id, names) in [
        ("g1f3", "Knight > Move here > Stay on"),
        ("g1f3@f4", "Knight > Move here > Get off here"),
        ("g1@g2", "Pawn alone > Get off here"),
        ("f5e3", "Horse > Pick up the rider"),
        ("f5e7", "Horse > Move here > Horse"),
        ("f5e7a", "Horse > Move here > Absolute Knight"),
        ("d1g1@g2", "Queen > Mount > Get off here"),
        ("b7b8n", "Pawn > Move here > Knight"),
    ] {
        assert_eq!(position(FULL, BUSY).picks_of(id), names);
    }
}

#[test]
fn a_horse_is_a_unicorn_while_the_king_rides_it() {
    let before = position(UNICORN, "7k/8/8/8/8/1H6/8/K7 w");
    let mv = before.read("b3a1").unwrap();
    let kinds = [EffectKind::Travel, EffectKind::ScoopUp, EffectKind::Transform];
    assert_eq!(before.kinds_of("b3a1"), kinds.map(|kind| [kind]));
    let figures = before.after(mv).figures();
    let pile = figures.from(Square::at(0, 0).into());
    assert_eq!([pile[0].shape, pile[1].shape], ["unicorn", "king"]);
}

#[test]
fn piles_have_their_names() {
    let names = |spec| {
        let position = position(spec, "7k/8/8/8/8/8/8/N(KH)(QH)H4 w");
        let figures = position.figures();
        [0, 1, 2, 3].map(|file| position.pile_name(figures.from(Square::at(file, 0).into())))
    };
    assert_eq!(names(FULL), [Some("Knight"), Some("Royal Knight"), Some("Archbishop"), None]);
    assert_eq!(names(UNICORN), [Some("Knight"), Some("Royal Unicorn"), Some("Chancellor"), None]);
}

#[test]
fn the_spare_horse_stands_in_the_reserve_and_in_the_status() {
    let text = "7k/8/8/8/8/8/8/K7 w - - 0 1 H";
    let spare = position(FULL, text);
    assert_eq!(spare.figures().piles(Place::Reserve(spare.turn())).len(), 1);
    assert_eq!(
        spare.status(),
        ["White may bring in the spare Horse", "Black has used the spare Horse"]
    );
    assert_eq!(position(FULL, text).picks_of("h@e4"), "Spare Horse > Move here");
    assert_eq!(position(FULL, text).caption_of("h@e4"), "White brings in the spare Horse on e4");
    assert!(position(PLAIN, BUSY).status().is_empty());
}
