//! Goes through a game's main line, and finds the moves that threw most away.

use bevy::prelude::*;

use crate::app::game::ActiveGame;
use crate::app::platform::{Done, Job, Jobs};
use crate::app::state::{Notices, Screen};
use crate::engine::{self, Line};
use crate::record::{NodeId, Record};
use crate::rules::{AnyPosition, Color, Move};

const NODES: u64 = 40_000;
/// How much of the expected result a move must lose to get each of the glyphs `??`, `?` and `?!`.
const FAULTS: [(f32, u8); 3] = [(0.3, 4), (0.18, 2), (0.1, 6)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_systems(OnEnter(Screen::Review), begin)
        .add_systems(OnExit(Screen::Review), |mut review: ResMut<Review>| *review = default());
}

/// White's expected result, given the best lines.
pub(super) fn balance(position: &AnyPosition, lines: &[Line]) -> f32 {
    match lines.first() {
        Some(line) => position.turn().fold(line.score.share(), 1.0 - line.score.share()),
        None => position.ending().winner.map_or(0.5, |winner| f32::from(winner == Color::White)),
    }
}

pub struct Mistake {
    /// Where it was made, and where it led.
    pub from: NodeId,
    pub node: NodeId,
    pub ply: usize,
    pub glyph: u8,
    pub better: Move,
}

#[derive(Resource, Default)]
pub struct Review {
    /// The main line, from the start.
    pub nodes: Vec<NodeId>,
    /// White's expected result at each node that has been judged.
    pub balances: Vec<f32>,
    pub mistakes: Vec<Mistake>,
    /// The best move at the last of those.
    best: Option<Move>,
    search: Option<Job>,
}

impl Review {
    pub fn is_done(&self) -> bool {
        self.balances.len() == self.nodes.len()
    }

    /// Judges the move that led to the last node with a balance.
    fn mistake(&self, record: &Record) -> Option<Mistake> {
        let &[before, after] = self.balances.last_chunk()?;
        let ply = self.balances.len() - 1;
        let (from, node) = (self.nodes[ply - 1], self.nodes[ply]);
        let loss = (before - after) * record.position(from).turn().fold(1.0, -1.0);
        let &(_, glyph) = FAULTS.iter().find(|&&(least, _)| loss >= least)?;
        let better = self.best.filter(|&best| Some(best) != record.mv(node))?;
        Some(Mistake { from, node, ply, glyph, better })
    }

    fn search_next(&mut self, game: &ActiveGame, jobs: &Jobs) {
        self.search = self.nodes.get(self.balances.len()).map(|&node| {
            let question = game.question(node);
            jobs.spawn(move |stop| Ok(engine::analyse(&question, 1, NODES, stop)), take_lines)
        });
    }
}

fn begin(mut review: ResMut<Review>, game: Res<ActiveGame>, jobs: Res<Jobs>) {
    *review = Review { nodes: game.record().line(Record::ROOT).collect(), ..default() };
    review.search_next(&game, &jobs);
}

fn take_lines(
    In(done): Done<Vec<Line>>,
    mut review: ResMut<Review>,
    (game, jobs): (Res<ActiveGame>, Res<Jobs>),
    mut notices: ResMut<Notices>,
) {
    let (review, record) = (&mut *review, game.record());
    match done {
        Ok(lines) => {
            review
                .balances
                .push(balance(record.position(review.nodes[review.balances.len()]), &lines));
            review.mistakes.extend(review.mistake(record));
            review.best = lines.first().map(|line| line.moves[0]);
        }
        Err(cause) => {
            notices.warn(format!("The review has stopped. {cause}"));
            review.nodes.truncate(review.balances.len());
        }
    }
    review.search_next(&game, &jobs);
}
