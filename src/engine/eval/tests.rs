//! Tests of what each game's evaluation knows.

use super::*;
use crate::rules::games::with_games;
use crate::rules::tests::mirror::{mirror_position, mirror_spec};
use crate::rules::tests::{every_spec, position, random_game};
use crate::rules::{AnyPosition, GAMES, Move, MoveList, Reason, Spec};

/// What these tests ask of a position, whichever game's it is.
trait Probe {
    fn value_by(&self, evaluator: Evaluator) -> i32;
    fn value(&self) -> i32 {
        self.value_by(Evaluator::BuiltIn)
    }
    /// The value without the processor's own vector instructions, if the game has a network.
    fn portable_value(&self) -> Option<i32>;
    fn breaks_even(&self, mv: Move) -> bool;
    /// The moves with a gain: from the quick way to them, and from all moves.
    fn gains(&self) -> [Vec<Move>; 2];
    /// The text that the fitted weights are written as.
    fn file(&self) -> String;
}

impl<G: Evaluate> Probe for G {
    fn value_by(&self, evaluator: Evaluator) -> i32 {
        evaluator.evaluate(self, &mut PawnCache::default())
    }

    fn portable_value(&self) -> Option<i32> {
        Some(self.evaluate_network(Portable, G::trained()?, &mut PawnCache::default()))
    }

    fn breaks_even(&self, mv: Move) -> bool {
        self.see_ge(mv, 0)
    }

    fn gains(&self) -> [Vec<Move>; 2] {
        let (mut quick, mut all) = (MoveList::new(), MoveList::new());
        self.generate_captures(&mut quick);
        self.generate(&mut all);
        let gaining = |moves: MoveList| {
            moves.iter().copied().filter(|&mv| self.material_gain(mv) > 0).collect()
        };
        [quick, all].map(gaining)
    }

    fn file(&self) -> String {
        G::fitted().write(&rows::<G>())
    }
}

macro_rules! probe {
    ($($module:ident::$game:ident),* $(,)?) => {
        fn probe(position: &AnyPosition) -> &dyn Probe {
            match position {
                $(AnyPosition::$game(position) => position.as_ref()),*
            }
        }
    };
}

with_games!(probe);

pub fn value_by(evaluator: Evaluator, position: &AnyPosition) -> i32 {
    probe(position).value_by(evaluator)
}

#[test]
fn every_processor_gives_the_same_value() {
    let games = (0..).zip(every_spec()).flat_map(|(seed, spec)| random_game(&spec, seed, 100));
    let values: Vec<_> = games
        .filter_map(|(position, _)| {
            Some((probe(&position).portable_value()?, probe(&position).value()))
        })
        .collect();
    assert!(!values.is_empty() && values.iter().all(|(portable, value)| portable == value));
}

#[test]
fn each_file_of_weights_has_exactly_its_games_rows() {
    for game in GAMES {
        let path = format!("{}/assets/weights/{}.ron", env!("CARGO_MANIFEST_DIR"), game.id);
        let written = probe(&AnyPosition::start(&Spec::of(game))).file();
        assert!(std::fs::read_to_string(path).unwrap().lines().eq(written.lines()), "{}", game.id);
    }
}

#[test]
fn both_colours_are_judged_alike() {
    for (seed, spec) in (0..).zip(every_spec()) {
        for (position, _) in random_game(&spec, seed, 120).into_iter().step_by(7) {
            let mirror = mirror_position(&mirror_spec(&spec), &position);
            // Black wins a tie on points, and of several Kings only the first is sheltered.
            let settled = |at: &AnyPosition| at.settle(Reason::Repetition).winner;
            let has_one_king = Color::ALL.iter().all(|&side| !position.royals(side).several());
            if settled(&position).map(|winner| !winner) == settled(&mirror) && has_one_king {
                assert_eq!(probe(&position).value(), probe(&mirror).value(), "{spec} {position}");
            }
        }
    }
}

#[test]
fn the_quick_way_to_gains_finds_the_same_ones() {
    let mut found = 0;
    for (game, seed) in GAMES.iter().flat_map(|game| (0..40).map(move |seed| (game, seed))) {
        for (position, _) in random_game(&Spec::of(game), seed, 200) {
            let [quick, all] = probe(&position).gains();
            assert_eq!(quick, all, "{} {position}", game.id);
            found += all.len();
        }
    }
    assert!(found > 1_000, "{found}");
}

/// Checks that White is better off with `better` as the fourth rank than with `worse`.
#[track_caller]
fn prefers(spec: &str, better: &str, worse: &str) {
    let extra = match spec {
        "not-for-king-1" => " - 0:0",
        "troll" => " -",
        _ => "",
    };
    let (black, white) = if spec == "not-for-king-1" { ('w', 'W') } else { ('k', 'K') };
    let value = |rank: &str| {
        let text = format!("r3{black}2r/pp4pp/8/8/{rank}/8/PP4PP/R3{white}2R w - - 0 20{extra}");
        probe(&position(spec, &text)).value()
    };
    assert!(value(better) > value(worse), "{} against {}", value(better), value(worse));
}

#[test]
fn each_game_knows_its_own_ideas() {
    prefers("trojan", "2N5", "2H5");
    prefers("trojan", "2H5", "8");
    prefers("trojanisch", "2(NQ)5", "2(NP)5");
    prefers("trojanisch", "2(NP)5", "2N5");
    prefers("horseman", "2(QC)5", "2(QJ)5");
    prefers("horseman", "2(QJ)5", "2Q5");
    prefers("not-for-king-1", "2(MR)5", "2(MN)5");
    prefers("not-for-king-2", "2K5", "2R5");
    prefers("troll", "2(P6)5", "2(P3)5");
    prefers("troll", "2Q5", "2(P6)5");
}

#[test]
fn an_exchange_counts_every_piece_that_bears_on_the_square() {
    for (spec, text, id, breaks_even) in [
        ("chess", "3r2k1/8/8/3p4/8/8/8/3R2K1 w - - 0 1", "d1d5", false),
        ("chess", "3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", true),
        ("chess", "3r2k1/3r4/8/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", false),
        ("chess", "8/8/4k3/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", true),
        ("trojanisch", "3r2k1/8/8/3r4/8/8/8/3(RQ)2K1 w - - 0 1", "d1d5", false),
        ("trojanisch", "3r2k1/8/8/3r4/8/8/8/3(RQ)2K1 w - - 0 1", "d1d5:1", true),
    ] {
        let position = position(spec, text);
        assert_eq!(probe(&position).breaks_even(position.read(id).unwrap()), breaks_even, "{text}");
    }
}
