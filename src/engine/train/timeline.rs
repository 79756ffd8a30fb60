//! What happened in games of self-play, and the targets that follow from it by TD(λ).

use super::game_file::{SelfPlayGame, UNSCORED};
use super::learnable::learnable;
use crate::rules::{AnyPosition, Color, GameInfo};

/// The lead at which the odds of winning in self-play are e to 1. This sets the evaluations' scale:
/// it keeps a Pawn near 100, which the search's margins assume.
pub const SIGMOID_SCALE: f32 = 175.0;
/// In a target, each later ply's score counts this many times as much as the one before. More lets
/// an evaluation learn what the search cannot see, and less keeps out the luck of the game.
const TD_LAMBDA: f32 = 0.93;
/// How far a later ply's score gives way to the view of the evaluation in training, which soon knows
/// more than the ones that played the games.
const BOOTSTRAP_SHARE: f32 = 0.6;

/// The result that a lead promises, from 0 to 1.
pub fn sigmoid(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SIGMOID_SCALE).exp())
}

/// Each number is the result that White could then expect.
#[derive(Clone, Copy)]
pub enum Event {
    /// The search of a position that is a sample, by this side.
    Sample(f32, Color),
    /// Any other search.
    Score(f32),
    End(f32),
}

/// The events of any number of games of one kind. Samples are numbered in their order here.
#[derive(Default)]
pub struct Timeline {
    game: Option<&'static GameInfo>,
    events: Vec<Event>,
    samples: usize,
}

impl Timeline {
    /// The game that the files so far are of.
    pub fn game(&self) -> Option<&'static GameInfo> {
        self.game
    }

    pub fn push(&mut self, event: Event) {
        self.samples += usize::from(matches!(event, Event::Sample(..)));
        self.events.push(event);
    }

    /// Adds a file of games. `keep` is offered each quiet position with White's score, and says
    /// whether it has made a sample of it.
    pub fn add_file(
        &mut self,
        mut file: &[u8],
        mut keep: impl FnMut(&AnyPosition, i32) -> bool,
    ) -> Result<(), String> {
        let mut number = 0;
        while !file.is_empty() {
            number += 1;
            let game = SelfPlayGame::read(&mut file).ok_or_else(|| {
                format!("game {number} is cut short, or is not from `train play`")
            })?;
            let (found, wanted) =
                (game.spec.game().id, self.game.get_or_insert(game.spec.game()).id);
            if found != wanted {
                return Err(format!("game {number} is of {found}, and the first was of {wanted}"));
            }
            self.add_game(&game, &mut keep)
                .map_err(|step| format!("game {number}, ply {step} is not legal"))?;
        }
        Ok(())
    }

    /// Adds a game, or gives the number of its first ply that is not legal.
    fn add_game(
        &mut self,
        game: &SelfPlayGame,
        keep: &mut impl FnMut(&AnyPosition, i32) -> bool,
    ) -> Result<(), usize> {
        let mut position = AnyPosition::start(&game.spec);
        for (number, &(place, score)) in (1_usize..).zip(&game.plies) {
            let &mv = position.moves().get(usize::from(place)).ok_or(number)?;
            let (us, score) = (position.turn(), i32::from(score));
            let (lead, is_open) = (us.fold(score, -score), score.abs() <= 2_000);
            let is_quiet = position.state().clock < 40 && learnable(&position).is_quiet(mv);
            if is_open && is_quiet && keep(&position, lead) {
                self.push(Event::Sample(sigmoid(lead as f32), us));
            } else if score != i32::from(UNSCORED) {
                self.push(Event::Score(sigmoid(lead as f32)));
            }
            position = position.after(mv);
        }
        self.push(Event::End(game.winner.map_or(0.5, |winner| winner.fold(1.0, 0.0))));
        Ok(())
    }

    /// For each sample, the result that its side to move should expect: a mean of the scores from
    /// there on and of the game's result. `view` gives what the evaluation in training expects of a
    /// sample for that side, if it can.
    pub fn targets(&self, view: impl Fn(usize) -> Option<f32>) -> Vec<f32> {
        let (mut targets, mut at, mut later) = (vec![0.0; self.samples], self.samples, 0.5);
        for &event in self.events.iter().rev() {
            let lean = |expected: f32| expected + TD_LAMBDA * (later - expected);
            later = match event {
                Event::End(result) => result,
                Event::Score(expected) => lean(expected),
                Event::Sample(expected, us) => {
                    at -= 1;
                    targets[at] = for_side(us, lean(expected));
                    let view = view(at).map_or(expected, |view| for_side(us, view));
                    lean(expected + BOOTSTRAP_SHARE * (view - expected))
                }
            };
        }
        targets
    }
}

/// Turns White's expected result into this side's, or back.
fn for_side(side: Color, result: f32) -> f32 {
    side.fold(result, 1.0 - result)
}
