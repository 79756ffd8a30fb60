//! Tests of self-play, its files and the training.

use super::selfplay::{Played, UNSCORED};
use super::*;
use crate::engine::eval::network::Structures;
use crate::engine::tune::expected;
use crate::rules::tests::random_game;
use crate::rules::{AnyPosition, Color, Position};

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

/// White's targets, in the order of play, in a game that White wins after these searches.
fn targets(said: &[f32], view: Option<f32>) -> Vec<f32> {
    let (start, mut samples) = (chess_positions(1).remove(0), Samples::default());
    said.iter().for_each(|&said| samples.add(&start, said));
    samples.end_game(1.0);
    samples.lessons(|_| view).iter().rev().map(|lesson| lesson.target).collect()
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
    Played { plies, winner: Some(Color::White) }.write(&mut file);
    Played { plies: vec![(0, 0)], winner: None }.write(&mut file);
    let mut samples = Samples::default();
    samples.add_file(&file).unwrap();
    let targets: Vec<f32> = samples.lessons(|_| None).iter().map(|lesson| lesson.target).collect();
    let [drawn, white, black] = targets[..] else { panic!("{targets:?}") };
    assert!(drawn == 0.5 && white > expected(300.0) && black < expected(-300.0), "{targets:?}");
}

#[test]
fn an_unscored_ply_leaves_a_target_as_it_was() {
    let target = |plies| {
        let (mut file, mut samples) = (Vec::new(), Samples::default());
        Played { plies, winner: Some(Color::White) }.write(&mut file);
        samples.add_file(&file).unwrap();
        assert_eq!(samples.count(), 1);
        samples.lessons(|_| None)[0].target
    };
    assert_eq!(target(vec![(0, 50), (0, UNSCORED)]), target(vec![(0, 50)]));
}

#[test]
fn training_learns_a_rule_and_whole_numbers_keep_it() {
    let positions = chess_positions(12);
    // The rule: to be on the move is worth two Pawns.
    let lead = |position| (crate::engine::eval::network::material(position).0 + 200) as f32;
    let (mut samples, mut rng) = (Samples::default(), Rng::with_seed(1));
    for position in positions.iter().rev() {
        let result = expected(position.state().turn.fold(1.0, -1.0) * lead(position));
        samples.add(position, result);
        samples.end_game(result);
    }
    let (lessons, mut learner) = (samples.lessons(|_| None), Learner::new(&samples, &mut rng));
    let miss = |learner: &Learner| -> f32 {
        let leads = lessons.iter().map(|lesson| learner.lead(&samples, &lesson.sample));
        leads.zip(&positions).map(|(said, position)| (said - lead(position)).abs()).sum()
    };
    let before = miss(&learner);
    learner.train(&samples, 40, &mut rng);
    assert!(miss(&learner) < before / 2.0, "{} from {before}", miss(&learner));
    let (network, mut seen) = (learner.network(), Structures::default());
    for (position, lesson) in positions.iter().zip(&lessons) {
        let (whole, real) =
            (network.evaluate(position, &mut seen), learner.lead(&samples, &lesson.sample));
        assert!((whole as f32 - real).abs() < 12.0, "{whole} {real}");
    }
}

#[test]
fn the_network_beats_the_weights_that_it_started_from() {
    let results = Evaluation::built_in().duel(&Evaluation::weights(), 10, 200, 1);
    assert!(results.is_ahead(), "{results}");
}
