//! What must hold in every position of every game.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{every_spec, mirror, position, random_game, vectors};
use crate::rules::base::Setup;
use crate::rules::describe::{Figure, Layout, Pick, Place, Series, reversed};
use crate::rules::{AnyPosition, GAMES, Move, Spec, Square};

/// Positions from random games with every option, and from the vectors.
fn samples() -> Vec<(Spec, AnyPosition)> {
    let mut samples = Vec::new();
    for (seed, spec) in every_spec().into_iter().enumerate() {
        let games = if spec.game().options.len() > 1 { 1 } else { 4 };
        for round in 0..games {
            let game = random_game(&spec, seed as u64 * 10 + round, 160);
            samples
                .extend(game.into_iter().step_by(7).map(|(position, _)| (spec.clone(), position)));
        }
    }
    let given =
        vectors::positions().map(|(spec, text)| (spec.parse().unwrap(), position(spec, text)));
    samples.extend(given);
    samples
}

/// Checks that a position's text reads back as itself, and gives the text without its counters.
fn check_round_trip(spec: &Spec, position: &AnyPosition) -> String {
    let setup = position.setup();
    let text = setup.to_string();
    let fresh = AnyPosition::new(spec, Some(&text))
        .unwrap_or_else(|error| panic!("{spec} {text}: {error}"));
    assert_eq!((&fresh.to_string(), fresh.key()), (&text, position.key()), "{spec}");
    Setup { clock: 0, number: 1, ..setup }.to_string()
}

#[test]
fn text_round_trips_and_the_kept_hash_equals_a_fresh_one() {
    let mut texts = HashMap::new();
    for (spec, position) in samples() {
        let texts: &mut HashMap<u64, String> = texts.entry(spec.to_string()).or_default();
        for mv in position.moves().into_iter().step_by(3) {
            let after = position.after(mv);
            let text = check_round_trip(&spec, &after);
            let first = texts.entry(after.key()).or_insert_with(|| text.clone());
            assert_eq!(*first, text, "two positions share a hash");
        }
    }
}

/// Random play seldom has a Pawn leave a crowd, a stack or a mount just beside an enemy Pawn.
#[test]
fn en_passant_reads_back_whatever_a_double_step_leaves_crosses_or_lands_on() {
    let samples = samples();
    let mut rng = fastrand::Rng::with_seed(5);
    for game in GAMES {
        let own: Vec<_> = samples.iter().filter(|(spec, _)| spec.game().id == game.id).collect();
        let cells: BTreeSet<String> = own.iter().flat_map(|(_, it)| it.setup().cells).collect();
        let cells: Vec<&String> = cells.iter().collect();
        let pawns: Vec<_> = cells.iter().filter(|cell| cell.contains('P')).collect();
        let mut offered = 0;
        for _ in 0..1500 {
            let spec = &own[rng.usize(..own.len())].0;
            let mut setup = AnyPosition::start(spec).setup();
            setup.cells[8..56].fill(String::new());
            setup.cells[Square::at(7, 3).index()] = "p".into();
            let [from, crossed, to] = [1, 2, 3].map(|rank| Square::at(6, rank));
            setup.cells[from.index()].clone_from(pawns[rng.usize(..pawns.len())]);
            for square in [crossed, to] {
                if rng.u8(..4) == 0 {
                    setup.cells[square.index()].clone_from(cells[rng.usize(..cells.len())]);
                }
            }
            let Ok(start) = AnyPosition::new(spec, Some(&setup.to_string())) else { continue };
            for mv in start.moves().into_iter().filter(|mv| (mv.from(), mv.to()) == (from, to)) {
                let after = start.after(mv);
                offered += usize::from(after.state().en_passant.is_some());
                check_round_trip(spec, &after);
            }
        }
        assert!(offered > 0, "{}", game.id);
    }
}

fn without_trays(layout: &Layout<Figure>) -> Vec<(Place, &[Vec<Figure>])> {
    layout.places().filter(|(place, _)| !matches!(place, Place::Tray(_))).collect()
}

#[test]
fn effects_turn_the_figures_before_into_those_after_and_back() {
    for (spec, position) in samples() {
        let before = position.figures();
        let mut layout = before.clone();
        for mv in position.moves() {
            let beats = position.beats(mv);
            beats.iter().flatten().for_each(|effect| effect.change.apply(&mut layout));
            let after = position.after(mv).figures();
            assert_eq!(without_trays(&layout), without_trays(&after), "{spec} {position} {mv}");
            reversed(&beats).iter().flatten().for_each(|effect| effect.change.apply(&mut layout));
            assert_eq!(layout, before, "{spec} {position} {mv}");
        }
    }
}

#[test]
fn every_caption_says_whose_and_where() {
    let names_a_square =
        |caption: &str| caption.split([' ', ',', ':']).any(|word| Square::parse(word).is_some());
    for (spec, position) in samples() {
        for mv in position.moves().into_iter().filter(|&mv| mv != Move::PASS) {
            let effects = position.beats(mv).concat();
            let Some(first) = effects.into_iter().find_map(|it| it.sentence) else { continue };
            assert!(first.contains("White") || first.contains("Black"), "{spec} {mv}: {first}");
            // Castling names its wing, and many pieces that heal at once are only counted.
            let is_placeless = first.contains("castles") || first.contains("pieces heal");
            assert!(is_placeless || names_a_square(&first), "{spec} {mv}: {first}");
        }
    }
}

#[test]
fn ids_and_notations_are_unique_and_read_back() {
    for (spec, position) in samples() {
        let legal = position.moves();
        let rivals = crate::rules::notation::rivals(&*position, &legal);
        let is_known =
            |it: char| !it.is_uppercase() || it == 'O' || spec.game().letters.contains(it);
        let mut seen: [HashSet<String>; 3] = Default::default();
        for &mv in &legal {
            let token = position.write_among(mv, &legal);
            assert_eq!(position.write_among(mv, &rivals), token);
            assert!(token.chars().all(is_known), "{spec} {token}");
            assert!(!token.contains([' ', '(', ')', '[', ']', '{', '}']), "{token}");
            for (text, seen) in
                [mv.to_string(), token, position.show(mv)].into_iter().zip(&mut seen)
            {
                assert_eq!(position.read(&text), Ok(mv), "{spec} {position} {text}");
                assert!(seen.insert(text), "{spec} {position} {mv}");
            }
        }
    }
}

#[test]
fn pick_series_are_unique_and_none_begins_another() {
    for (spec, position) in samples() {
        let figures = position.figures();
        let mut all: Vec<(Series, Move)> = Vec::new();
        for mv in position.moves() {
            let picks = position.picks(mv);
            assert!(!picks.is_empty(), "{spec} {position} {mv}");
            all.extend(picks.into_iter().map(|series| (series, mv)));
        }
        for (i, (series, mv)) in all.iter().enumerate() {
            match &series[..] {
                [] => assert_eq!(*mv, Move::PASS),
                [Pick::Figure { spot, .. }, _, ..] => assert!(!figures.from(*spot).is_empty()),
                _ => panic!(
                    "{spec} {position} {mv}: a series is a figure and at least one more pick"
                ),
            }
            for (other, rival) in &all[..i] {
                // The first picks that differ must look different to the player.
                let fork = series.iter().zip(other).find(|(a, b)| a != b);
                let told_apart = fork.is_some_and(|fork| match fork {
                    (Pick::Figure { spot: a, name: x }, Pick::Figure { spot: b, name: y }) => {
                        a.place != b.place || a != b && x != y
                    }
                    (Pick::Square { .. }, Pick::Square { .. }) => true,
                    (a, b) => a.name() != b.name(),
                });
                assert!(told_apart, "{spec} {position}: {mv} and {rival}");
            }
        }
    }
}

#[test]
fn colours_mirror() {
    let mut swapped = HashMap::new();
    for (spec, position) in samples() {
        mirror::check(&spec, &position, swapped.entry(spec.to_string()).or_default());
    }
}

#[test]
fn check_means_that_a_royal_piece_is_attacked() {
    for (spec, position) in samples() {
        let attacked = position.royals(position.turn()) & position.attacks(!position.turn());
        assert!(attacked.any() || !position.in_check(), "{spec} {position}");
    }
}

#[test]
fn the_side_not_to_move_can_show_its_moves() {
    for (_, position) in samples() {
        let other = position.turn_passed();
        assert_eq!(other.turn(), !position.turn());
        assert!(other.moves().into_iter().all(|mv| !other.picks(mv).is_empty()));
    }
}

#[test]
fn damaged_text_is_refused_or_gives_a_position_that_works() {
    let mut rng = fastrand::Rng::with_seed(11);
    let alphabet: Vec<char> = "KQRBNPHIAWMCJFXkqrbnphiawmcjfx()/0123456789-: é".chars().collect();
    let mut accepted = 0;
    for (spec, position) in samples() {
        for _ in 0..8 {
            let mut text: Vec<char> = position.to_string().chars().collect();
            let (at, letter) = (rng.usize(..text.len()), *rng.choice(&alphabet).unwrap());
            match rng.u8(..4) {
                0 => text.insert(at, letter),
                1 => drop(text.remove(at)),
                _ => text[at] = letter,
            }
            let text: String = text.into_iter().collect();
            let Ok(damaged) = AnyPosition::new(&spec, Some(&text)) else { continue };
            accepted += 1;
            for mv in damaged.moves().into_iter().step_by(2) {
                let after = damaged.after(mv).to_string();
                let again = AnyPosition::new(&spec, Some(&after)).map(|again| again.to_string());
                assert_eq!(again, Ok(after), "{spec} {text} {mv}");
            }
        }
    }
    assert!(accepted > 0);
}

#[test]
fn every_showcase_is_a_position() {
    for game in GAMES {
        assert!(position(game.id, game.showcase).figures().iter().count() > 5);
    }
}
