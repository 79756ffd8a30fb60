//! Games of chess that the engine plays against itself, with each search's score.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::engine::adjudication::Adjudicator;
use crate::engine::arena::{ArenaGame, Entrant};
use crate::engine::eval::Evaluator;
use crate::engine::{Limits, Memory, Score, Task};
use crate::rules::{AnyPosition, Color, Spec};

/// The lead at which a game is given to a side.
const RESIGN_SCORE: i32 = 650;
/// The score of a forced win.
const WON: i16 = 20_000;
/// In place of the score of a move that was not searched in earnest.
pub const UNSCORED: i16 = i16::MIN;

/// A game from the usual start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SelfPlayGame {
    /// Each move's place in the list of legal ones, and the score for the side that made it.
    pub plies: Vec<(u8, i16)>,
    pub winner: Option<Color>,
}

impl SelfPlayGame {
    /// Takes a game from the start of `bytes`, if a whole one is there.
    pub fn read(bytes: &mut &[u8]) -> Option<SelfPlayGame> {
        let (&[low, high, result], rest) = bytes.split_first_chunk()?;
        let (plies, rest) =
            rest.split_at_checked(3 * usize::from(u16::from_le_bytes([low, high])))?;
        let winner = *[Some(Color::Black), None, Some(Color::White)].get(usize::from(result))?;
        let ply = |&[place, low, high]: &[u8; 3]| (place, i16::from_le_bytes([low, high]));
        *bytes = rest;
        Some(SelfPlayGame { plies: plies.as_chunks().0.iter().map(ply).collect(), winner })
    }

    /// Adds the game to a file: its length, its result, and three bytes for each ply.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend((self.plies.len() as u16).to_le_bytes());
        bytes.push(self.winner.map_or(1, |winner| winner.fold(2, 0)));
        for &(place, score) in &self.plies {
            bytes.push(place);
            bytes.extend(score.to_le_bytes());
        }
    }
}

/// Plays a game, in which no depth is begun after `nodes`. The seed fixes it.
pub fn play(evaluator: Evaluator, nodes: u64, seed: u64) -> SelfPlayGame {
    let mut rng = Rng::with_seed(seed);
    let mut arena = ArenaGame::new(AnyPosition::start(&Spec::default()), rng.u64(..));
    // Some random plies and then some of a weak level's make each opening a new one.
    let (random, careless) = (rng.usize(2..=8), rng.usize(0..=8));
    // A few games go on to the mate, so that large leads are learnt too.
    let mut adjudicator =
        Adjudicator::new(if rng.u8(..16) == 0 { WON.into() } else { RESIGN_SCORE });
    let weak = Entrant::Searcher(Task { evaluator, ..Task::at_level(2, seed) });
    let limits = Limits { soft_nodes: nodes, ..Limits::nodes(nodes.saturating_mul(8)) };
    let task = Task { evaluator, ..Task::new(limits) };
    let (mut memory, stop) = (Memory::new(1 << 18), AtomicBool::new(false));
    let mut plies = Vec::new();
    let winner = loop {
        if let Some(winner) =
            arena.outcome().map(|outcome| outcome.winner).or(adjudicator.verdict())
        {
            break winner;
        }
        let position = arena.position().clone();
        let score = if plies.len() < random + careless {
            arena.step(if plies.len() < random { &Entrant::Random } else { &weak });
            UNSCORED
        } else {
            let line = task.run(&arena.game, &mut memory, &stop, &mut |_| {}).lines.remove(0);
            arena.play(line.moves[0]);
            adjudicator.observe(&position, line.score);
            match line.score {
                Score::Centipawns(lead) => lead as i16,
                Score::WinIn(_) => WON,
                Score::LossIn(_) => -WON,
            }
        };
        let place = position.moves().iter().position(|mv| Some(mv) == arena.game.moves.last());
        plies.push((place.expect("the move is legal") as u8, score));
    };
    SelfPlayGame { plies, winner }
}
