use super::at;
use crate::rules::base::Setup;
use crate::rules::games::horseman::Horseman;
use crate::rules::tests::{position, rulings};
use crate::rules::{Color, Explain, Game, Move, Position, Square};

rulings! { "horseman";
    en_passant_from_afar: "en passant from afar",
    a_jumpers_double_step_is_safe: "a Jumper's double step is safe",
    a_king_on_a_charger_crosses_no_attacked_square: "a King on a Charger crosses no attacked square",
    castling_with_mounts: "castling with mounts, beside a plain e1g1",
}

#[test]
fn a_knight_on_a_charger_cannot_stop_where_he_turns() {
    assert_eq!(
        at("7k/8/8/8/3p4/8/8/(NC)J5K w").ids_from("a1"),
        "a1b3 a1b3:1 a1c4 a1d5 a1e6 a1f7 a1g8"
    );
}

#[test]
fn only_a_jumper_passes_what_is_in_the_way() {
    let moves = |rook: &str| at(&format!("7k/8/8/8/8/8/P7/{rook}K6 w")).ids_from("a1");
    assert_eq!(moves("R"), "");
    assert_eq!(moves("(RC)"), "");
    assert_eq!(moves("(RJ)"), "a1a3 a1c1");
}

#[test]
fn a_neutral_mount_serves_both_sides_and_is_taken_only_with_a_rider() {
    let rush = |text| position("horseman,setup=rush-heads", text);
    let start = rush("k7/8/8/3r4/2JC4/3P4/8/K7 w");
    assert_eq!(start.ids_from("d3"), "d3d4");
    assert_eq!(start.text_after("d3d4 d5d4"), "k7/8/8/8/2Jr4/8/8/K7 w - - 0 2");
    assert_eq!(start.text_after("Kb1 d5d4 Ka1 d4c4:1"), "k7/8/8/8/2(rj)C4/3P4/8/K7 w - - 4 3");
    assert_eq!(rush("k7/8/8/8/2J(rc)4/8/8/K7 b").ids_from("d4c"), "d4c4:1");
}

#[test]
fn en_passant_takes_only_a_pawn_that_steps_and_stays_on_foot() {
    let field = |ranks: &str, id: &str| {
        let after = at(&format!("k7/8/8/8/{ranks}/K7 w")).text_after(id);
        after.split(' ').nth(3).unwrap().to_owned()
    };
    assert_eq!(field("3p4/8/4(PC)3", "e2e4:1"), "e3");
    assert_eq!(field("3p4/8/4(PC)3", "e2e4"), "-");
    assert_eq!(field("3pJ3/8/4P3", "e2e4"), "-");
    assert_eq!(field("3pJ3/8/4(PC)3", "e2e4:1"), "-");
}

#[test]
fn a_king_on_a_charger_attacks_along_whole_lines_and_slides_out_of_check() {
    assert!(at("7k/8/8/8/8/8/8/(KC)7 b").in_check());
    assert_eq!(at("(rc)5k1/8/8/8/8/8/8/(KC)7 w").ids_from("a1h"), "a1h1");
}

#[test]
fn a_king_on_a_charger_is_lifted_with_it_but_his_victim_still_attacks() {
    assert_eq!(at("(rc)5k1/8/8/8/8/(KC)7/8/8 w").ids_from("a3a"), "a3a2:1");
    assert_eq!(at("6k1/8/8/8/r7/8/8/(KC)7 w").ids_from("a1a"), "");
    assert_eq!(at("6k1/8/8/8/b7/8/8/(KC)7 w").ids_from("a1a4"), "a1a4");
}

#[test]
fn a_pinned_rider_may_get_off() {
    assert_eq!(at("k3(rc)3/8/8/8/8/8/4(NJ)3/4K3 w").ids_from("e2c"), "e2c1:1 e2c3:1");
}

#[test]
fn one_move_may_block_two_checks() {
    assert_eq!(at("k7/8/8/8/8/1n6/2n5/K1B5 w").ids_from("c1"), "c1b2");
}

#[test]
fn a_promoted_piece_has_the_mount_that_the_pawn_ends_with() {
    let position = at("1J6/(PC)(PC)6/8/7k/8/8/8/K7 w");
    assert_eq!(position.text_after("a7a8n"), "(NC)J6/1(PC)6/8/7k/8/8/8/K7 b - - 0 1");
    assert_eq!(position.text_after("a7a8r:1"), "RJ6/C(PC)6/8/7k/8/8/8/K7 b - - 0 1");
    assert_eq!(position.text_after("b7b8q:1"), "1(QJ)6/(PC)C6/8/7k/8/8/8/K7 b - - 0 1");
}

#[test]
fn an_empty_mount_stops_castling_and_getting_off_ends_the_right() {
    let position = at("4k3/8/8/8/8/8/8/RJ2K2(RJ) w KQ");
    assert_eq!(position.ids_from("e1a"), "");
    assert_eq!(position.text_after("h1h2:1 Kd8 h2h1"), "3k4/8/8/8/8/8/8/RJ2K2(RJ) b Q - 3 2");
}

#[test]
fn the_clock_resets_when_an_empty_mount_is_taken() {
    let position = at("7k/8/8/8/jRC5/8/8/K7 w - - 9 9");
    assert_eq!(position.text_after("b4a4"), "7k/8/8/8/R1C5/8/8/K7 b - - 0 9");
    assert_eq!(position.text_after("b4c4"), "7k/8/8/8/j1(RC)5/8/8/K7 b - - 10 9");
}

#[test]
fn a_mount_keeps_a_game_alive_and_wins_on_time_for_its_owner() {
    for (spec, rank, dead, wins) in [
        ("horseman", "K7", true, false),
        ("horseman", "KB6", false, true),
        ("horseman", "KJ6", false, true),
        ("horseman", "Kj6", false, false),
        ("horseman,setup=rush-tails", "KJ6", false, false),
        ("horseman,setup=rush-tails", "(KJ)7", false, true),
    ] {
        let position = position(spec, &format!("6k1/8/8/8/8/8/8/{rank} w"));
        assert_eq!(
            (position.is_dead(), position.wins_on_time(Color::White)),
            (dead, wins),
            "{rank}"
        );
    }
}

/// Two Kings among random pieces and mounts, unless the draw is no position.
fn scattered(rng: &mut fastrand::Rng) -> Option<Horseman> {
    let mut setup = Setup::parse("8/8/8/8/8/8/8/8", 0).unwrap();
    let others: Vec<&str> =
        (0..rng.usize(..30)).map(|_| ["Q", "R", "B", "N", "N", "P", ""][rng.usize(..7)]).collect();
    let pieces = others.into_iter().chain(["K", "K"]).zip(Color::ALL.into_iter().cycle());
    for (piece, color) in pieces {
        let text = [piece, ["", "J", "C"][rng.usize(..3)]].concat();
        setup.cells[rng.usize(..64)] = text.chars().map(|letter| color.letter(letter)).collect();
    }
    Horseman::from_setup(&"horseman".parse().unwrap(), &setup).ok()
}

#[test]
fn the_masks_for_check_and_pins_allow_what_trying_each_move_allows() {
    let mut rng = fastrand::Rng::with_seed(3);
    let positions: Vec<Horseman> = (0..3000).filter_map(|_| scattered(&mut rng)).collect();
    assert!(positions.len() > 500);
    for position in positions {
        let (text, king) = (position.setup(), position.pieces.king(Color::White));
        let attacked =
            |&square: &Square| position.is_attacked(square, Color::Black, position.occupied());
        assert_eq!(
            position.attacks(Color::Black),
            Square::all().filter(attacked).collect(),
            "{text}"
        );
        let legal = position.moves();
        for from in position.pieces.side(Color::White) ^ king.bit() {
            let (role, mount) = (position.pieces.kind_at(from).unwrap(), position.mounts.at(from));
            for (part, mount) in [(0, mount)].into_iter().chain(mount.map(|_| (1, None))) {
                for to in position.targets(role, mount, from) {
                    let mv = Move::new(from, to).with_part(part);
                    let is_safe = !position.play(mv).attacks(Color::Black).has(king);
                    let is_listed = legal.contains(&mv) || legal.contains(&mv.with_letter('q'));
                    assert_eq!(is_listed, is_safe, "{text} {mv}");
                }
            }
        }
    }
}
