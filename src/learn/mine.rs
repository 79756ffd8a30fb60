//! Finds puzzles in games that the engine's weak levels play against each other.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::error::Error;
use std::sync::atomic::AtomicBool;

use super::puzzle::{Puzzle, grade};
use super::solve::{MOST_TURNS, Prover};
use super::theme::Theme;
use crate::engine::{self, Memory, Question};
use crate::level::Level;
use crate::rules::base::zobrist;
use crate::rules::{AnyPosition, History, Move, Spec};

/// For wins in 1, 2 and 3 turns: how many are wanted whose first move is one that chess has, and
/// how many whose first move is the variant's own.
const WANTED: [[usize; 2]; MOST_TURNS as usize] = [[0, 8], [8, 24], [6, 14]];
/// The most positions that a proof may take, so that answers in play and the tests stay quick.
const MOST_NODES: u64 = 200_000;
/// With fewer legal moves than this, there is nothing to find.
const FEWEST_MOVES: usize = 10;
const MOST_PLIES: usize = 240;
/// How many of a game's last positions are looked at.
const LAST_PLIES: usize = 14;

struct Found {
    puzzle: Puzzle,
    /// The grade, and then the number of moves to choose from.
    difficulty: (u8, usize),
}

/// Mines one game's puzzles. The same seed finds the same ones on every machine.
pub struct Miner {
    spec: Spec,
    rng: fastrand::Rng,
    memory: Memory,
    wanted: [[usize; 2]; MOST_TURNS as usize],
    found: Vec<Found>,
    ids: HashSet<String>,
}

impl Miner {
    pub fn new(game: &str, seed: u64) -> Result<Miner, Box<dyn Error>> {
        Ok(Miner {
            spec: game.parse()?,
            rng: fastrand::Rng::with_seed(seed),
            memory: Memory::new(1 << 18),
            wanted: WANTED,
            found: Vec::new(),
            ids: HashSet::new(),
        })
    }

    pub fn found(&self) -> usize {
        self.found.len()
    }

    pub fn missing(&self) -> usize {
        self.wanted.as_flattened().iter().sum()
    }

    /// Plays a game, and keeps the longest wanted win from near its end.
    pub fn play(&mut self) {
        let spec = self.vary();
        let positions = self.self_play(&spec);
        let mut candidates = candidates(&positions);
        candidates.sort_by_key(|&(turns, _)| Reverse(turns));
        candidates.into_iter().any(|(turns, position)| self.keep(&spec, position, turns));
    }

    /// The puzzles as a file for `assets/puzzles`, easiest first.
    pub fn into_ron(mut self) -> Result<String, ron::Error> {
        self.found.sort_by_key(|found| found.difficulty);
        let line = |found: &Found| {
            let one_line = ron::ser::PrettyConfig::new().compact_structs(true);
            Ok(format!("    {},\n", ron::ser::to_string_pretty(&found.puzzle, one_line)?))
        };
        let lines: Result<String, ron::Error> = self.found.iter().map(line).collect();
        Ok(format!("[\n{}]\n", lines?))
    }

    /// The spec as given, or for one game in three with options drawn at random.
    fn vary(&mut self) -> Spec {
        let mut spec = self.spec.clone();
        if self.rng.u32(..3) == 0 {
            for option in 0..spec.chosen().len() {
                spec.choose(option, self.rng.u32(..1 << 16) as usize);
            }
        }
        spec.drawn(|n| self.rng.u32(..n as u32) as usize)
    }

    /// The positions of a game that is won on the board; none if it ends otherwise.
    fn self_play(&mut self, spec: &Spec) -> Vec<AnyPosition> {
        let (mut game, mut positions) = (History::new(AnyPosition::start(spec)), Vec::new());
        let players = [(); 2]
            .map(|()| engine::Task::at_level(Level::whole(self.rng.u8(1..=3)), self.rng.u64(..)));
        while game.outcome().is_none() && positions.len() < MOST_PLIES {
            let question = Question { start: game.position().clone(), moves: Vec::new() };
            let player = &players[question.start.turn() as usize];
            let report =
                player.run(&question, &mut self.memory, &AtomicBool::new(false), &mut |_| {});
            game.play(report.lines[0].moves[0]);
            positions.push(question.start);
        }
        let end = game.position();
        if end.moves().is_empty() && end.ending().winner.is_some() { positions } else { Vec::new() }
    }

    /// Keeps a position with no win in fewer than `turns`, if it has a wanted one in that many.
    fn keep(&mut self, spec: &Spec, position: &AnyPosition, turns: u8) -> bool {
        let (moves, wanted) = (position.moves(), &mut self.wanted[usize::from(turns) - 1]);
        if moves.len() < FEWEST_MOVES || *wanted == [0, 0] {
            return false;
        }
        let kind = |mv: Move| usize::from(Theme::of(position, mv).is_some());
        let prover = || Prover::within(position.turn(), MOST_NODES);
        // Most positions have no wanted win, and it is cheaper to learn that from those moves alone.
        let (mut scout, mut useful) = (prover(), moves.iter().filter(|&&mv| wanted[kind(mv)] > 0));
        let Some(&first) = useful.find(|&&mv| scout.wins_after(position, mv, turns)) else {
            return false;
        };
        let mut prover = prover();
        if prover.only_win(position, turns) != Some(first) || prover.gave_up() {
            return false;
        }
        let mut setup = position.setup();
        (setup.clock, setup.number) = (0, 1);
        let (game, text) = (spec.to_string(), setup.to_string());
        let hash = format!("{game} {text}")
            .bytes()
            .fold(0, |hash, byte| zobrist::mix(hash ^ u64::from(byte)));
        let id = format!("{}-{:08x}", spec.game().id, hash as u32);
        if !self.ids.insert(id.clone()) {
            return false;
        }
        wanted[kind(first)] -= 1;
        self.found.push(Found {
            puzzle: Puzzle { id, game, position: text, turns, first: first.to_string() },
            difficulty: (grade(position, first, turns), moves.len()),
        });
        true
    }
}

/// The last positions of a game that have a short win, with its length. The longest wins are slow
/// to prove, so a position is put forward for one only if its side has a shorter one later.
fn candidates(game: &[AnyPosition]) -> Vec<(u8, &AnyPosition)> {
    let mut candidates: Vec<(u8, &AnyPosition)> = Vec::new();
    for position in game.iter().rev().take(LAST_PLIES).filter(|position| !position.is_choosing()) {
        let mut prover = Prover::new(position.turn());
        let leads_on = candidates
            .last()
            .is_some_and(|(turns, later)| *turns < MOST_TURNS && later.turn() == position.turn());
        let short = (1..MOST_TURNS).find(|&turns| prover.wins(position, turns));
        candidates.extend(short.or(leads_on.then_some(MOST_TURNS)).map(|turns| (turns, position)));
    }
    candidates
}
