//! Tests of self-play, its files and the training.

use super::game_file::{SelfPlayGame, UNSCORED};
use super::timeline::Event;
use super::*;
use crate::engine::eval::tests::value_by;

use crate::rules::tests::random_game;
use crate::rules::{Color, GAMES};

fn chess_game(plies: &[(u16, i16)], winner: Option<Color>) -> Vec<u8> {
    let mut file = Vec::new();
    SelfPlayGame { spec: Spec::default(), plies: plies.to_vec(), winner }.write(&mut file);
    file
}

/// The targets of all quiet positions in a file.
fn targets_in(file: &[u8]) -> Result<Vec<f32>, String> {
    let mut timeline = Timeline::default();
    timeline.add_file(file, |_, _| true).map(|()| timeline.targets(|_| None))
}

#[test]
fn a_seed_fixes_the_games_and_they_are_read_back_whole() {
    for &game in GAMES {
        let file = Evaluation::BuiltIn.play(game, 3, 20, 5);
        assert_eq!(file, Evaluation::BuiltIn.play(game, 3, 20, 5));
        let (mut rest, mut again) = (&file[..], Vec::new());
        let games: Vec<_> = std::iter::from_fn(|| SelfPlayGame::read(&mut rest)).collect();
        for game in &games {
            game.write(&mut again);
        }
        assert!(again == file && games.len() == 3 && games[0] != games[1], "{}", game.id);
        assert!(targets_in(&file).unwrap().len() > 30, "{}", game.id);
    }
}

#[test]
fn a_bad_file_of_games_is_refused_with_its_place() {
    let good = chess_game(&[(0, 10), (0, 10)], None);
    let file = [&good[..], &chess_game(&[(0, 10), (0, 10), (200, 10)], None)].concat();
    let error = |file: &[u8]| targets_in(file).unwrap_err();
    assert_eq!(error(&file), "game 2, ply 3 is not legal");
    assert!(error(&file[..file.len() - 1]).starts_with("game 2 is cut short"));
    assert!(error(b"[Event \"?\"]\n").starts_with("game 1 is cut short, or is not from"));
    let mut mixed = good;
    SelfPlayGame { spec: "troll".parse().unwrap(), plies: vec![], winner: None }.write(&mut mixed);
    assert_eq!(error(&mixed), "game 2 is of troll, and the first was of chess");
}

/// White's targets, in the order of play, in a game that White wins after these searches.
fn targets(expected: &[f32], view: Option<f32>) -> Vec<f32> {
    let mut timeline = Timeline::default();
    for &expected in expected {
        timeline.push(Event::Sample(expected, Color::White));
    }
    timeline.push(Event::End(1.0));
    timeline.targets(|_| view)
}

#[test]
fn a_target_leans_from_its_score_toward_what_came_later() {
    let targets = targets(&[vec![0.5; 120], vec![0.8]].concat(), None);
    assert!(targets.is_sorted() && targets[0] < 0.501);
    assert!(targets[120] > 0.8 && targets[120] < 1.0);
}

#[test]
fn the_networks_view_counts_in_later_plies_but_not_in_its_own() {
    let [plain, gloomy] = [None, Some(0.1)].map(|view| targets(&[0.5; 2], view));
    assert!(gloomy[0] < plain[0] && gloomy[1] == plain[1]);
}

#[test]
fn each_side_gets_its_own_target_from_its_own_game() {
    let won = chess_game(&[(0, UNSCORED), (0, -300), (0, 300)], Some(Color::White));
    let targets = targets_in(&[won, chess_game(&[(0, 0)], None)].concat()).unwrap();
    let [black, white, drawn] = targets[..] else { panic!("{targets:?}") };
    assert!(drawn == 0.5 && white > sigmoid(300.0) && black < sigmoid(-300.0), "{targets:?}");
}

#[test]
fn an_unscored_ply_leaves_a_target_as_it_was() {
    let targets = |plies| targets_in(&chess_game(plies, Some(Color::White))).unwrap();
    assert_eq!(targets(&[(0, 50)]).len(), 1);
    assert_eq!(targets(&[(0, 50), (0, UNSCORED)]), targets(&[(0, 50)]));
}

#[test]
fn training_learns_a_rule_and_whole_numbers_keep_it() {
    for spec in ["chess", "horseman"] {
        learns_a_rule(&spec.parse().unwrap());
    }
}

fn learns_a_rule(spec: &Spec) {
    let games = (0..12).flat_map(|seed| random_game(spec, seed, 60));
    let positions: Vec<AnyPosition> = games.map(|(position, _)| position).collect();
    // The rule: to be on the move is worth two Pawns.
    let lead = |position| (learnable(position).inputs().base + 200) as f32;
    let (mut dataset, mut rng) = (Dataset::default(), Rng::with_seed(1));
    for position in &positions {
        let result = sigmoid(position.turn().fold(1.0, -1.0) * lead(position));
        dataset.add(position);
        dataset.timeline.push(Event::Sample(result, position.turn()));
        dataset.timeline.push(Event::End(result));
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
    let network = trainer.network();
    for (position, example) in positions.iter().zip(&examples) {
        let (whole, real) = (
            value_by(Evaluator::Network(&network), position),
            trainer.predict(&dataset, &example.sample),
        );
        assert!((whole as f32 - real).abs() < 12.0, "{whole} {real}");
    }
}

#[test]
fn the_network_beats_the_weights_that_it_started_from() {
    let chess = Spec::default().game();
    let weights = Evaluation::Weights(fitted(chess).clone());
    let results = Evaluation::BuiltIn.play_match(&weights, chess, 10, 200, 1);
    assert!(results.is_ahead(), "{results}");
}
