//! The quiet positions of self-play, as the network's inputs and the result that it should predict.

use super::selfplay::{Played, UNSCORED};
use crate::engine::eval::{OPENING, Tactics, network};
use crate::engine::tune::{SPREAD, expected};
use crate::rules::games::chess::Chess;
use crate::rules::{AnyPosition, Color, MoveList, Position, Spec};

/// In a target, each later ply's score counts this many times as much as the one before. More lets
/// the network learn what the search cannot see, and less keeps out the luck of the game.
const PATIENCE: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Sample {
    /// Where its rows start, and how many the side to move has and the other.
    first: usize,
    lengths: [u8; 2],
    /// The lead in material, as the logarithm of the odds that it gives.
    pub material: f32,
    /// From 0 in a bare ending to 1.
    pub phase: f32,
    /// The expected result for the side to move.
    pub target: f32,
}

#[derive(Default)]
pub struct Samples {
    pub(super) list: Vec<Sample>,
    rows: Vec<u16>,
}

impl Samples {
    /// The rows of the side to move, and of the other.
    #[inline(always)]
    pub(super) fn rows(&self, sample: &Sample) -> [&[u16]; 2] {
        let (ours, rest) = self.rows[sample.first..].split_at(sample.lengths[0].into());
        [ours, &rest[..sample.lengths[1].into()]]
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Adds the quiet positions of a file of games.
    pub fn add_file(&mut self, mut file: &[u8]) -> Result<(), String> {
        let mut number = 0;
        while !file.is_empty() {
            number += 1;
            let game = Played::read(&mut file).ok_or_else(|| {
                format!("game {number} is cut short, or is not from `train play`")
            })?;
            self.add_game(&game).map_err(|at| format!("game {number}, move {at} is not legal"))?;
        }
        Ok(())
    }

    /// Adds a game's quiet positions, or gives the number of its first move that is not legal.
    fn add_game(&mut self, game: &Played) -> Result<(), usize> {
        let AnyPosition::Chess(start) = AnyPosition::start(&Spec::default()) else {
            unreachable!("the default game is chess")
        };
        let mut position = *start;
        for (ply, (&(place, score), target)) in game.plies.iter().zip(targets(game)).enumerate() {
            let mut moves = MoveList::new();
            position.generate(&mut moves);
            let &mv = moves.get(usize::from(place)).ok_or(ply / 2 + 1)?;
            let is_quiet = !position.in_check() && position.gain(mv) == 0;
            if is_quiet && (-2_000..=2_000).contains(&score) && position.state().clock < 40 {
                self.add(&position, position.state().turn.fold(target, 1.0 - target));
            }
            position = position.play(mv);
        }
        Ok(())
    }

    pub(super) fn add(&mut self, position: &Chess, target: f32) {
        let (rows, us) = (network::rows_of(position), position.state().turn);
        let (lead, phase) = network::material(position);
        self.list.push(Sample {
            first: self.rows.len(),
            lengths: [us, !us].map(|side| rows[side].len() as u8),
            material: lead as f32 / SPREAD,
            phase: phase as f32 / OPENING as f32,
            target,
        });
        self.rows.extend_from_slice(&rows[us]);
        self.rows.extend_from_slice(&rows[!us]);
    }
}

/// White's expected result at each ply: a mean of the scores from there on and of the result.
pub(super) fn targets(game: &Played) -> Vec<f32> {
    let mut target = game.winner.map_or(0.5, |winner| winner.fold(1.0, 0.0));
    let mut targets = vec![0.0; game.plies.len()];
    for (ply, &(_, score)) in game.plies.iter().enumerate().rev() {
        if score != UNSCORED {
            let said = expected(Color::ALL[ply % 2].fold(1.0, -1.0) * f32::from(score));
            target = said + PATIENCE * (target - said);
        }
        targets[ply] = target;
    }
    targets
}
