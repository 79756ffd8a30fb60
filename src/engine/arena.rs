//! Games between computer players, for matches and for fitting.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::{Line, Memory, Question, Task};
use crate::rules::{AnyPosition, ByColor, Color, History, Move, Outcome, Reason};

/// After this many moves a game is ended as if by agreement.
pub const MOST_MOVES: u32 = 250;

/// A computer player.
#[derive(Clone)]
pub enum Entrant<'a> {
    /// Plays any legal move.
    Random,
    Searcher(Task<'a>),
}

/// A game in progress.
pub struct Bout {
    pub game: Question,
    history: History,
    rng: fastrand::Rng,
    /// Each side's time, and the increment.
    clocks: Option<(ByColor<Duration>, Duration)>,
    memories: Option<ByColor<Memory>>,
}

impl Bout {
    pub fn new(start: AnyPosition, seed: u64) -> Bout {
        let game = Question { start: start.clone(), moves: Vec::new() };
        let rng = fastrand::Rng::with_seed(seed);
        Bout { game, history: History::new(start), rng, clocks: None, memories: None }
    }

    /// Gives each side a clock, which keeps real time.
    pub fn set_clocks(&mut self, base: Duration, increment: Duration) {
        self.clocks = Some((ByColor([base; 2]), increment));
    }

    /// Lets each side keep what its short searches learn. A level keeps nothing between moves.
    pub fn keep_memories(&mut self) {
        self.memories = Some(ByColor([(); 2].map(|()| Memory::new(1 << 18))));
    }

    fn is_out_of_time(&self) -> bool {
        self.clocks.as_ref().is_some_and(|(left, _)| left[self.position().turn()].is_zero())
    }

    pub fn position(&self) -> &AnyPosition {
        self.history.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let moves = self.position().state().number - self.game.start.state().number;
        let cut_off = || (moves >= MOST_MOVES).then(|| self.position().settle(Reason::Agreement));
        let flag = || self.is_out_of_time().then(|| self.position().out_of_time());
        self.history.outcome().or_else(flag).or_else(cut_off)
    }

    /// Lets a player move, if there is a move and time for it. Gives the line that a search found.
    pub fn step(&mut self, player: &Entrant) -> Option<Line> {
        let (began, turn) = (Instant::now(), self.position().turn());
        let (mv, line) = match player {
            Entrant::Random => (self.rng.choice(self.position().moves())?, None),
            Entrant::Searcher(task) => {
                let mut task =
                    Task { failings: task.failings.at(self.rng.u64(..)), ..task.clone() };
                if let Some((left, increment)) = &self.clocks {
                    task.limits.share_clock(left[turn], *increment, None);
                }
                let stop = AtomicBool::new(false);
                let mut lines = match &mut self.memories {
                    Some(memories) => {
                        task.run(&self.game, &mut memories[turn], &stop, &mut |_| {}).lines
                    }
                    None => task.run_afresh(&self.game, &stop),
                };
                let line = lines.pop()?;
                (line.moves[0], Some(line))
            }
        };
        if let Some((left, _)) = &mut self.clocks {
            left[turn] = left[turn].saturating_sub(began.elapsed());
        }
        if self.is_out_of_time() {
            return None;
        }
        self.play(mv);
        let has_moved = self.position().turn() != turn;
        if let Some((left, increment)) = self.clocks.as_mut().filter(|_| has_moved) {
            left[turn] += *increment;
        }
        line
    }

    /// Makes a legal move, off the clock.
    pub fn play(&mut self, mv: Move) {
        self.history.play(mv);
        self.game.moves.push(mv);
    }

    /// Plays on to the end.
    pub fn finish(&mut self, players: ByColor<&Entrant>) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            self.step(players[self.position().turn()]);
        }
    }
}

/// A player's results. They print as three numbers: wins, draws and losses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results([u32; 3]);

impl Results {
    /// Adds a game in which the player had `color`.
    pub fn add(&mut self, winner: Option<Color>, color: Color) {
        self.0[winner.map_or(1, |winner| if winner == color { 0 } else { 2 })] += 1;
    }

    pub fn is_ahead(self) -> bool {
        self.0[0] > self.0[2]
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.0;
        write!(f, "{wins} {draws} {losses}")
    }
}

#[test]
fn a_move_that_comes_too_late_is_not_made_and_loses() {
    let mut bout = Bout::new(AnyPosition::start(&Default::default()), 1);
    bout.set_clocks(Duration::from_nanos(1), Duration::from_secs(1));
    let player = Entrant::Searcher(Task::at_level(3, 0));
    assert_eq!(bout.finish(ByColor([&player; 2])), Outcome::win(Color::Black, Reason::Time));
    assert!(bout.game.moves.is_empty());
}
