use super::at;
use crate::rules::describe::EffectKind::{Captured, GetOff, Mount, Transform};
use crate::rules::describe::{Change, Route};
use crate::rules::tests::position;
use crate::rules::{Color, Square};

const BUSY: &str = "1J6/(PC)P6/6k1/3pP3/1(pj)6/5(NJ)2/j(RC)J5/1N2K3 w - d6";

#[test]
fn a_knight_is_a_helm_and_a_neutral_mount_stays_neutral_under_him() {
    for (spec, owner) in [("horseman", Some(Color::Black)), ("horseman,setup=rush-heads", None)] {
        let figures = position(spec, "7k/8/8/8/8/8/8/(nc)6K w").figures();
        let pile = figures.from(Square::at(0, 0).into()).iter();
        let seen: Vec<_> = pile.map(|figure| (figure.shape, figure.owner)).collect();
        assert_eq!(seen, [("charger", owner), ("helm", Some(Color::Black))]);
    }
}

#[test]
fn captions_say_what_is_unusual() {
    for (id, caption) in [
        ("f3d4", ""),
        ("f3d4:1", "White's Knight leaves its Jumper on f3 and goes to d4 on foot"),
        ("b2c2:1", "White's Rook leaves its Charger on b2 and mounts the Jumper on c2"),
        ("b2a2", "Black's empty Jumper on a2 is taken"),
        ("b2b4", "Black's Pawn on b4 is taken with its Jumper"),
        ("e5d6", "Black's Pawn on d5 is taken en passant"),
        (
            "b7b8n",
            "White's Pawn mounts the Jumper on b8. White's Pawn on b8 is promoted to a Knight",
        ),
    ] {
        assert_eq!(at(BUSY).caption_of(id), caption);
    }
}

#[test]
fn beats_come_in_the_order_that_they_are_seen() {
    assert_eq!(at(BUSY).kinds_of("b2b4:1"), [[Captured, GetOff]]);
    assert_eq!(at(BUSY).kinds_of("b7b8n"), [[Mount], [Transform]]);
}

#[test]
fn only_a_jumper_travels_through_the_air() {
    let position = at(BUSY);
    let bent = Route::SlideVia(Square::at(2, 0));
    for (id, expected) in [("f3d4", Route::Leap), ("b1d2", bent), ("b2b3", Route::Slide)] {
        let beats = position.beats(position.read(id).unwrap());
        assert!(
            matches!(beats[0][0].change, Change::Shift { route, .. } if route == expected),
            "{id}"
        );
    }
}

#[test]
fn picks_say_whether_a_piece_rides() {
    for (id, picks) in [
        ("f3d4", "Ride the Jumper > Move here"),
        ("f3d4:1", "On foot > Get off here"),
        ("b2b4", "Ride the Charger > Capture"),
        ("b7b8n", "Pawn > Mount > Knight"),
    ] {
        assert_eq!(at(BUSY).picks_of(id), picks);
    }
}
