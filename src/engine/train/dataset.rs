//! The quiet positions of self-play, as the network's features and the result that it should predict.

use super::selfplay::{SelfPlayGame, UNSCORED};
use crate::engine::eval::{MAX_PHASE, Tactics, network};
use crate::engine::tune::sigmoid;
use crate::rules::games::chess::Chess;
use crate::rules::{AnyPosition, Color, MoveList, Position, Spec};

/// In a target, each later ply's score counts this many times as much as the one before. More lets
/// the network learn what the search cannot see, and less keeps out the luck of the game.
const TD_LAMBDA: f32 = 0.9;
/// How far a later ply's score gives way to the view of the network in training, which soon knows
/// more than the ones that played the games.
const BOOTSTRAP_SHARE: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Sample {
    /// Where its rows start, and how many the side to move has and the other.
    first: usize,
    lengths: [u8; 2],
    /// The lead in material, in centipawns.
    pub material: f32,
    /// From 0 in a bare endgame to 1.
    pub phase: f32,
}

pub struct TrainingExample {
    pub sample: Sample,
    /// The expected result for the side to move.
    pub target: f32,
}

/// What happened in a game. Each number is the result that White could then expect.
#[derive(Clone, Copy)]
enum GameEvent {
    /// The search of a position that is a sample, by this side.
    Quiet(f32, Color),
    /// Any other search.
    Score(f32),
    End(f32),
}

#[derive(Default)]
pub struct Dataset {
    list: Vec<Sample>,
    rows: Vec<u16>,
    events: Vec<GameEvent>,
}

impl Dataset {
    /// The rows of the side to move, and of the other.
    #[inline(always)]
    pub(super) fn rows(&self, sample: &Sample) -> [&[u16]; 2] {
        let (ours, rest) = self.rows[sample.first..].split_at(sample.lengths[0].into());
        [ours, &rest[..sample.lengths[1].into()]]
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// How often each feature holds for a side.
    pub(super) fn frequencies(&self) -> Vec<f32> {
        let mut counts = vec![0_u64; network::FEATURES];
        for &row in &self.rows {
            counts[usize::from(row)] += 1;
        }
        counts.into_iter().map(|count| count as f32 / (2 * self.count()).max(1) as f32).collect()
    }

    /// Each sample, the last first. Its target is a mean of the scores from there on and of the
    /// result. `view` gives the result that the network expects for the side to move, if it can.
    pub(super) fn examples(&self, view: impl Fn(&Sample) -> Option<f32>) -> Vec<TrainingExample> {
        let (mut examples, mut later) = (Vec::with_capacity(self.count()), 0.5);
        for &event in self.events.iter().rev() {
            let lean = |expected: f32| expected + TD_LAMBDA * (later - expected);
            later = match event {
                GameEvent::End(result) => result,
                GameEvent::Score(expected) => lean(expected),
                GameEvent::Quiet(expected, us) => {
                    let sample = self.list[self.count() - 1 - examples.len()];
                    examples.push(TrainingExample { sample, target: for_side(us, lean(expected)) });
                    let view = view(&sample).map_or(expected, |view| for_side(us, view));
                    lean(expected + BOOTSTRAP_SHARE * (view - expected))
                }
            };
        }
        examples
    }

    /// Adds the quiet positions of a file of games.
    pub fn add_file(&mut self, mut file: &[u8]) -> Result<(), String> {
        let mut number = 0;
        while !file.is_empty() {
            number += 1;
            let game = SelfPlayGame::read(&mut file).ok_or_else(|| {
                format!("game {number} is cut short, or is not from `train play`")
            })?;
            self.add_game(&game).map_err(|at| format!("game {number}, move {at} is not legal"))?;
        }
        Ok(())
    }

    /// Adds a game's quiet positions, or gives the number of its first move that is not legal.
    fn add_game(&mut self, game: &SelfPlayGame) -> Result<(), usize> {
        let AnyPosition::Chess(start) = AnyPosition::start(&Spec::default()) else {
            unreachable!("the default game is chess")
        };
        let mut position = *start;
        for (ply, &(place, score)) in game.plies.iter().enumerate() {
            let mut moves = MoveList::new();
            position.generate(&mut moves);
            let &mv = moves.get(usize::from(place)).ok_or(ply / 2 + 1)?;
            let is_quiet = !position.in_check() && position.material_gain(mv) == 0;
            let expected = for_side(position.state().turn, sigmoid(score.into()));
            if is_quiet && (-2_000..=2_000).contains(&score) && position.state().clock < 40 {
                self.add(&position, expected);
            } else if score != UNSCORED {
                self.events.push(GameEvent::Score(expected));
            }
            position = position.play(mv);
        }
        self.end_game(game.winner.map_or(0.5, |winner| winner.fold(1.0, 0.0)));
        Ok(())
    }

    pub(super) fn end_game(&mut self, result: f32) {
        self.events.push(GameEvent::End(result));
    }

    /// Adds a position, in which a search expected this result for White.
    pub(super) fn add(&mut self, position: &Chess, expected: f32) {
        let (rows, us) = (network::features_of(position), position.state().turn);
        let (lead, phase) = network::material(position);
        self.list.push(Sample {
            first: self.rows.len(),
            lengths: [us, !us].map(|side| rows[side].len() as u8),
            material: lead as f32,
            phase: phase as f32 / MAX_PHASE as f32,
        });
        self.events.push(GameEvent::Quiet(expected, us));
        self.rows.extend_from_slice(&rows[us]);
        self.rows.extend_from_slice(&rows[!us]);
    }
}

/// Turns White's expected result into this side's, or back.
fn for_side(side: Color, result: f32) -> f32 {
    side.fold(result, 1.0 - result)
}
