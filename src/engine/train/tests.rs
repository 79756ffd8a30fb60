//! Tests of self-play, its files and the training.

use super::samples::targets;
use super::selfplay::{Played, UNSCORED};
use super::*;
use crate::engine::eval::network::Structures;
use crate::engine::tune::{SPREAD, expected};
use crate::rules::tests::random_game;
use crate::rules::{AnyPosition, Color};

#[test]
fn a_seed_fixes_the_games_and_they_are_read_back_whole() {
    let file = Evaluation::weights().play(3, 30, 5);
    assert_eq!(file, Evaluation::weights().play(3, 30, 5));
    let (mut rest, mut again) = (&file[..], Vec::new());
    let games: Vec<Played> = std::iter::from_fn(|| Played::read(&mut rest)).collect();
    games.iter().for_each(|game| game.write(&mut again));
    assert!(again == file && games.len() == 3 && games[0] != games[1]);
    let mut samples = Samples::default();
    samples.add_file(&file).unwrap();
    assert!(samples.count() > 30, "{}", samples.count());
}

#[test]
fn a_bad_file_of_games_is_refused_with_its_place() {
    let mut file = Vec::new();
    Played { plies: vec![(0, 10), (0, 10)], winner: None }.write(&mut file);
    Played { plies: vec![(0, 10), (0, 10), (200, 10)], winner: None }.write(&mut file);
    let error = |file: &[u8]| Samples::default().add_file(file).unwrap_err();
    assert_eq!(error(&file), "game 2, move 2 is not legal");
    assert!(error(&file[..file.len() - 1]).starts_with("game 2 is cut short"));
    assert!(error(b"[Event \"?\"]").starts_with("game 1 is cut short, or is not from"));
}

#[test]
fn a_target_leans_from_its_score_toward_what_came_later() {
    let plies = [vec![(0, UNSCORED)], vec![(0, 0); 80], vec![(0, -300)]].concat();
    let targets = targets(&Played { plies, winner: Some(Color::White) });
    assert!(targets.is_sorted() && targets[0] == targets[1] && targets[0] < 0.501);
    assert!(targets[81] > expected(300.0) && targets[81] < 1.0);
}

#[test]
fn training_learns_a_rule_and_whole_numbers_keep_it() {
    let positions: Vec<Chess> = (0..12)
        .flat_map(|seed| random_game(&Spec::default(), seed, 60))
        .filter_map(|(position, _)| match position {
            AnyPosition::Chess(position) => Some(*position),
            _ => None,
        })
        .collect();
    // The rule: to be on the move is worth two Pawns.
    let lead = |position| (crate::engine::eval::network::material(position).0 + 200) as f32;
    let (mut samples, mut rng) = (Samples::default(), Rng::with_seed(1));
    positions.iter().for_each(|position| samples.add(position, expected(lead(position))));
    let mut learner = Learner::new(&mut rng);
    let miss = |learner: &Learner| -> f32 {
        let odds = samples.list.iter().map(|sample| SPREAD * learner.odds(&samples, sample));
        odds.zip(&positions).map(|(said, position)| (said - lead(position)).abs()).sum()
    };
    let before = miss(&learner);
    learner.train(&samples, 40, &mut rng);
    assert!(miss(&learner) < before / 2.0, "{} from {before}", miss(&learner));
    let (network, mut seen) = (learner.network(), Structures::default());
    for (position, sample) in positions.iter().zip(&samples.list) {
        let (whole, real) = (network.evaluate(position, &mut seen), learner.odds(&samples, sample));
        assert!((whole as f32 - SPREAD * real).abs() < 12.0, "{whole} {real}");
    }
}

#[test]
fn the_network_beats_the_weights_that_it_started_from() {
    let results = Evaluation::built_in().duel(&Evaluation::weights(), 10, 200, 1);
    assert!(results.is_ahead(), "{results}");
}
