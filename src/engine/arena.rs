//! Games between computer players, for matches and for fitting.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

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

impl Entrant<'_> {
    /// The move that it plays, or `None` if there is no legal one. `clock` is its time left and the
    /// increment. Without a clock, `rng` fixes the move.
    pub fn choose(
        &self,
        game: &Question,
        clock: Option<(Duration, Duration)>,
        rng: &mut fastrand::Rng,
    ) -> Option<Move> {
        self.search(game, clock, None, rng).map(|(mv, _)| mv)
    }

    /// The move, with its line if it came from a search.
    fn search(
        &self,
        game: &Question,
        clock: Option<(Duration, Duration)>,
        memory: Option<&mut Memory>,
        rng: &mut fastrand::Rng,
    ) -> Option<(Move, Option<Line>)> {
        let Entrant::Searcher(task) = self else {
            return Some((rng.choice(game.position().moves())?, None));
        };
        let mut task = Task { handicap: task.handicap.reseeded(rng.u64(..)), ..task.clone() };
        if let Some((left, increment)) = clock {
            task.limits.allocate_time(left, increment, None);
        }
        let stop = AtomicBool::new(false);
        let mut lines = match memory {
            Some(memory) => task.run(game, memory, &stop, &mut |_| {}).lines,
            None => task.run_fresh(game, &stop),
        };
        let line = lines.pop()?;
        Some((line.moves[0], Some(line)))
    }
}

/// A game in progress.
pub struct ArenaGame {
    pub game: Question,
    history: History,
    rng: fastrand::Rng,
    memories: Option<ByColor<Memory>>,
}

impl ArenaGame {
    pub fn new(start: AnyPosition, seed: u64) -> ArenaGame {
        let game = Question { start: start.clone(), moves: Vec::new() };
        let rng = fastrand::Rng::with_seed(seed);
        ArenaGame { game, history: History::new(start), rng, memories: None }
    }

    /// Lets each side keep what its short searches learn. A level keeps nothing between moves.
    pub fn keep_memories(&mut self) {
        self.memories = Some(ByColor([(); 2].map(|()| Memory::new(1 << 18))));
    }

    pub fn position(&self) -> &AnyPosition {
        self.history.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let moves = self.position().state().number - self.game.start.state().number;
        let cut_off = || (moves >= MOST_MOVES).then(|| self.position().settle(Reason::Agreement));
        self.history.outcome().or_else(cut_off)
    }

    /// Lets a player move, if there is a move. Gives the line that a search found.
    pub fn step(&mut self, player: &Entrant) -> Option<Line> {
        let turn = self.position().turn();
        let memory = self.memories.as_mut().map(|memories| &mut memories[turn]);
        let (mv, line) = player.search(&self.game, None, memory, &mut self.rng)?;
        self.play(mv);
        line
    }

    /// Makes a legal move.
    pub fn play(&mut self, mv: Move) {
        self.history.play(mv);
        self.game.moves.push(mv);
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

    #[cfg(test)]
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
fn an_entrant_chooses_the_moves_that_it_plays_in_an_arena() {
    let players = ByColor([
        Entrant::Searcher(Task::at_level(crate::level::Level::LOWEST, 0)),
        Entrant::Random,
    ]);
    let start = AnyPosition::start(&Default::default());
    let mut arena = ArenaGame::new(start.clone(), 7);
    while arena.outcome().is_none() {
        arena.step(&players[arena.position().turn()]);
    }
    let (mut game, mut rng) = (Question { start, moves: Vec::new() }, fastrand::Rng::with_seed(7));
    for &played in &arena.game.moves {
        assert_eq!(players[game.position().turn()].choose(&game, None, &mut rng), Some(played));
        game.moves.push(played);
    }
}
