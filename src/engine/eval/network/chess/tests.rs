//! Tests of the network's features and arithmetic.

use super::*;
use crate::engine::eval::network::Portable;
use crate::engine::eval::{Evaluate, Evaluator};
use crate::rules::tests::{position, random_game};
use crate::rules::{AnyPosition, Spec};

fn as_chess(position: AnyPosition) -> Chess {
    let AnyPosition::Chess(position) = position else { panic!("{position}") };
    *position
}

fn value(text: &str) -> i32 {
    Evaluator::BuiltIn.evaluate(&as_chess(position("chess", text)), &mut PawnCache::default())
}

#[test]
fn every_processor_and_every_past_give_the_same_value() {
    let (network, mut cache) = (Chess::trained().unwrap(), PawnCache::default());
    for (position, _) in (0..20).flat_map(|seed| random_game(&Spec::default(), seed, 200)) {
        let position = as_chess(position);
        let plain = position.evaluate_network(Portable, network, &mut PawnCache::default());
        assert_eq!(Evaluator::BuiltIn.evaluate(&position, &mut cache), plain);
    }
}

#[test]
fn left_and_right_are_judged_alike() {
    for text in [
        "r2q1rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R2Q1RK1",
        "2kr3r/ppq2ppp/2n1b3/3P4/8/2N2B2/PP3PPP/R2Q1RK1",
        "8/5k2/3p4/1p1P3p/1P2K2P/8/2B5/6n1",
    ] {
        let ranks: Vec<String> = text.split('/').map(|rank| rank.chars().rev().collect()).collect();
        let [left, right] = [text, &ranks.join("/")].map(|text| format!("{text} w - - 0 20"));
        assert_eq!(value(&left), value(&right), "{text}");
    }
}

#[test]
fn any_army_is_judged_and_the_larger_leads() {
    for text in [
        "6rk/6pp/8/8/8/8/QQQQQQQ1/QQQQQQQK w - - 0 20",
        "6rk/6pp/8/8/NNNNNNN1/NNNNNNNN/QQQQQQQQ/BBBBBBBK w - - 0 20",
        "7k/7p/8/8/PPPPPPP1/PPPPPPPP/8/7K w - - 0 20",
        "7k/7p/8/8/8/NNNNNNNN/NNNNNNN1/7K w - - 0 20",
    ] {
        assert!(value(text) > 500, "{text} {}", value(text));
    }
}

#[test]
fn taking_the_last_pawn_is_no_loss() {
    for pieces in ["R6K", "Q6K", "RR5K", "QQ5K"] {
        let with = |rank: &str| value(&format!("8/8/4k3/{rank}/8/8/8/{pieces} b - - 0 60"));
        assert!(with("8") < with("6p1"), "{pieces}");
    }
}

#[test]
fn a_file_is_read_back_whole_and_a_short_one_is_refused() {
    let trained = Chess::trained().unwrap();
    let file = trained.write();
    assert!(Network::read(&shape(), &file).is_ok_and(|network| network == *trained));
    assert!(
        Network::read(&shape(), &file[1..]).unwrap_err().starts_with("a network of this game has")
    );
}
