//! Tests of self-play, its files and the training.

use super::selfplay::{SelfPlayGame, UNSCORED};
use super::*;
use crate::engine::eval::network::PawnCache;
use crate::engine::tune::sigmoid;
use crate::rules::tests::random_game;
use crate::rules::{AnyPosition, Color, Position};

#[test]
fn a_seed_fixes_the_games_and_they_are_read_back_whole() {
    let file = Evaluation::weights().play(3, 30, 5);
    assert_eq!(file, Evaluation::weights().play(3, 30, 5));
    let (mut rest, mut again) = (&file[..], Vec::new());
    let games: Vec<SelfPlayGame> = std::iter::from_fn(|| SelfPlayGame::read(&mut rest)).collect();
    for game in &games {
        game.write(&mut again);
    }
    assert!(again == file && games.len() == 3 && games[0] != games[1]);
    let mut dataset = Dataset::default();
    dataset.add_file(&file).unwrap();
    assert!(dataset.count() > 30, "{}", dataset.count());
}

#[test]
fn a_bad_file_of_games_is_refused_with_its_place() {
    let mut file = Vec::new();
    SelfPlayGame { plies: vec![(0, 10), (0, 10)], winner: None }.write(&mut file);
    SelfPlayGame { plies: vec![(0, 10), (0, 10), (200, 10)], winner: None }.write(&mut file);
    let error = |file: &[u8]| Dataset::default().add_file(file).unwrap_err();
    assert_eq!(error(&file), "game 2, move 2 is not legal");
    assert!(error(&file[..file.len() - 1]).starts_with("game 2 is cut short"));
    assert!(error(b"[Event \"?\"]").starts_with("game 1 is cut short, or is not from"));
}

/// White's targets, in the order of play, in a game that White wins after these searches.
fn targets(expected: &[f32], view: Option<f32>) -> Vec<f32> {
    let (start, mut dataset) = (chess_positions(1).remove(0), Dataset::default());
    for &expected in expected {
        dataset.add(&start, expected);
    }
    dataset.end_game(1.0);
    dataset.examples(|_| view).iter().rev().map(|example| example.target).collect()
}

fn chess_positions(games: u64) -> Vec<Chess> {
    (0..games)
        .flat_map(|seed| random_game(&Spec::default(), seed, 60))
        .filter_map(|(position, _)| match position {
            AnyPosition::Chess(position) => Some(*position),
            _ => None,
        })
        .collect()
}

#[test]
fn a_target_leans_from_its_score_toward_what_came_later() {
    let targets = targets(&[vec![0.5; 80], vec![0.8]].concat(), None);
    assert!(targets.is_sorted() && targets[0] < 0.501);
    assert!(targets[80] > 0.8 && targets[80] < 1.0);
}

#[test]
fn the_networks_view_counts_in_later_plies_but_not_in_its_own() {
    let [plain, gloomy] = [None, Some(0.1)].map(|view| targets(&[0.5; 2], view));
    assert!(gloomy[0] < plain[0] && gloomy[1] == plain[1]);
}

#[test]
fn each_side_gets_its_own_target_from_its_own_game() {
    let mut file = Vec::new();
    let plies = vec![(0, UNSCORED), (0, -300), (0, 300)];
    SelfPlayGame { plies, winner: Some(Color::White) }.write(&mut file);
    SelfPlayGame { plies: vec![(0, 0)], winner: None }.write(&mut file);
    let mut dataset = Dataset::default();
    dataset.add_file(&file).unwrap();
    let targets: Vec<f32> =
        dataset.examples(|_| None).iter().map(|example| example.target).collect();
    let [drawn, white, black] = targets[..] else { panic!("{targets:?}") };
    assert!(drawn == 0.5 && white > sigmoid(300.0) && black < sigmoid(-300.0), "{targets:?}");
}

#[test]
fn an_unscored_ply_leaves_a_target_as_it_was() {
    let target = |plies| {
        let (mut file, mut dataset) = (Vec::new(), Dataset::default());
        SelfPlayGame { plies, winner: Some(Color::White) }.write(&mut file);
        dataset.add_file(&file).unwrap();
        assert_eq!(dataset.count(), 1);
        dataset.examples(|_| None)[0].target
    };
    assert_eq!(target(vec![(0, 50), (0, UNSCORED)]), target(vec![(0, 50)]));
}

#[test]
fn training_learns_a_rule_and_whole_numbers_keep_it() {
    let positions = chess_positions(12);
    // The rule: to be on the move is worth two Pawns.
    let lead = |position| (crate::engine::eval::network::material(position).0 + 200) as f32;
    let (mut dataset, mut rng) = (Dataset::default(), Rng::with_seed(1));
    for position in positions.iter().rev() {
        let result = sigmoid(position.state().turn.fold(1.0, -1.0) * lead(position));
        dataset.add(position, result);
        dataset.end_game(result);
    }
    let (examples, mut trainer) =
        (dataset.examples(|_| None), NetworkTrainer::new(&dataset, &mut rng));
    let miss = |trainer: &NetworkTrainer| -> f32 {
        let leads = examples.iter().map(|example| trainer.predict(&dataset, &example.sample));
        leads.zip(&positions).map(|(expected, position)| (expected - lead(position)).abs()).sum()
    };
    let before = miss(&trainer);
    trainer.train(&dataset, 40, &mut rng);
    assert!(miss(&trainer) < before / 2.0, "{} from {before}", miss(&trainer));
    let (network, mut seen) = (trainer.network(), PawnCache::default());
    for (position, example) in positions.iter().zip(&examples) {
        let (whole, real) =
            (network.evaluate(position, &mut seen), trainer.predict(&dataset, &example.sample));
        assert!((whole as f32 - real).abs() < 12.0, "{whole} {real}");
    }
}

#[test]
fn the_network_beats_the_weights_that_it_started_from() {
    let results = Evaluation::built_in().play_match(&Evaluation::weights(), 10, 200, 1);
    assert!(results.is_ahead(), "{results}");
}
