//! Goes through a game's main line, and finds the moves that threw most away.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::game::{ActiveGame, GameCommand};
use crate::app::platform::{Done, Job, Jobs};
use crate::app::state::{Navigation, Notices, Phase, Screen};
use crate::engine::{self, Line, Score};
use crate::learn::phrase::sentence;
use crate::offload::{Analyse, GameSoFar};
use crate::record::{NodeId, Record};
use crate::rules::{AnyPosition, Color, Move};

pub(super) const NODES: u64 = 40_000;
/// How much of the expected result a move must lose to get each of the glyphs `??`, `?` and `?!`.
const FAULTS: [(f32, u8); 3] = [(0.3, 4), (0.18, 2), (0.1, 6)];
/// The most plies of a refutation that are played.
const REFUTATION: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_systems(
            OnEnter(Screen::Review),
            begin.run_if(|review: Res<Review>| review.record.is_none()),
        )
        .add_systems(Update, close.in_set(Phase::Decide).run_if(resource_changed::<Navigation>));
}

/// White's expected result, given the best lines.
pub fn balance(position: &AnyPosition, lines: &[Line]) -> f32 {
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
    pub by: Color,
    pub glyph: u8,
    pub better: Move,
    /// What went wrong, in a few words and in a sentence.
    pub fault: String,
    pub explanation: String,
    /// The move itself, and the play that shows it up.
    pub refutation: Vec<Move>,
}

#[derive(Resource, Default)]
pub struct Review {
    /// The game, which may be off the board while a line is shown.
    pub record: Option<Arc<Record>>,
    /// The main line, from the start.
    pub nodes: Vec<NodeId>,
    /// White's expected result at each node that has been judged.
    pub balances: Vec<f32>,
    pub mistakes: Vec<Mistake>,
    /// Who made each of the moves between those, and how much of the expected result it lost.
    losses: Vec<(Color, f32)>,
    /// The best line at the last node that has been judged.
    best: Option<Line>,
    search: Option<Job>,
}

/// What a move did wrong, given the best lines before and after it.
fn fault(before: &AnyPosition, after: &AnyPosition, best: &Line, reply: Option<&Line>) -> String {
    let us = before.turn();
    let soon = |turns: u32| if turns == 1 { "at once".to_owned() } else { format!("in {turns}") };
    let replies = reply.iter().flat_map(|reply| reply.moves.iter().take(REFUTATION + 1));
    let end = replies.fold(after.clone(), |position, &mv| position.after(mv));
    let lost = (engine::material_lead(before) - engine::material_lead(&end)) * us.fold(1, -1);
    match (best.score, reply.map(|reply| reply.score).filter(|_| after.turn() != us)) {
        (_, Some(Score::WinIn(turns))) => format!("lets {} win {}", !us, soon(turns)),
        (Score::WinIn(turns), _) => format!("misses a win {}", soon(turns)),
        _ if lost == 1 => "loses a Pawn's worth".to_owned(),
        _ if lost > 1 => format!("loses {lost} Pawns' worth"),
        _ if best.score.share() > 0.6 => "lets the advantage slip".to_owned(),
        _ => format!("hands {} the advantage", !us),
    }
}

impl Review {
    pub fn is_done(&self) -> bool {
        self.balances.len() == self.nodes.len()
    }

    /// The mean of a side's moves, in percent. A move has 100 if it loses nothing, and about a
    /// third less for each tenth of the expected result that it loses.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let own = self.losses.iter().filter(|&&(mover, _)| mover == color);
        let marks: Vec<f32> = own.map(|(_, loss)| 100.0 * (-4.4 * loss.max(0.0)).exp()).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
    }

    /// Judges the move that led to the last node with a balance, at which `reply` is best.
    fn judge(&mut self, record: &Record, reply: Option<&Line>) -> Option<Mistake> {
        let &[before, after] = self.balances.last_chunk()?;
        let ply = self.balances.len() - 1;
        let (from, node) = (self.nodes[ply - 1], self.nodes[ply]);
        let (by, played, best) =
            (record.position(from).turn(), record.mv(node)?, self.best.as_ref()?);
        let loss =
            if played == best.moves[0] { 0.0 } else { (before - after) * by.fold(1.0, -1.0) };
        self.losses.push((by, loss));
        let &(_, glyph) =
            FAULTS.iter().find(|&&(least, _)| loss >= least && played != Move::NULL)?;
        let fault = fault(record.position(from), record.position(node), best, reply);
        let explanation = match reply {
            Some(reply) => {
                format!("This {fault}: {}", sentence(record.position(node), reply.moves[0]))
            }
            None => format!("This {fault}."),
        };
        let replies = reply.iter().flat_map(|reply| &reply.moves).copied().take(REFUTATION);
        let refutation = [played].into_iter().chain(replies).collect();
        Some(Mistake {
            from,
            node,
            ply,
            by,
            glyph,
            better: best.moves[0],
            fault,
            explanation,
            refutation,
        })
    }

    fn search_next(&mut self, jobs: &Jobs) {
        let next = self.record.as_ref().zip(self.nodes.get(self.balances.len()));
        self.search = next.map(|(record, &node)| {
            jobs.compute(
                Analyse { game: GameSoFar::at(record, node), lines: 1, nodes: NODES },
                take_lines,
            )
        });
    }
}

fn begin(mut review: ResMut<Review>, game: Res<ActiveGame>, jobs: Res<Jobs>) {
    let (record, nodes) = (Arc::new(game.record().clone()), game.record().line(Record::ROOT));
    *review = Review { record: Some(record), nodes: nodes.collect(), ..default() };
    review.search_next(&jobs);
}

fn close(
    mut review: ResMut<Review>,
    navigation: Res<Navigation>,
    mut commands: MessageWriter<GameCommand>,
) {
    if review.record.is_some() && !navigation.has(Screen::Review) {
        *review = default();
        commands.write(GameCommand::Return);
    }
}

fn take_lines(
    In(done): Done<Vec<Line>>,
    mut review: ResMut<Review>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
) {
    let review = &mut *review;
    let Some(record) = review.record.clone() else { return };
    match done {
        Ok(lines) => {
            let position = record.position(review.nodes[review.balances.len()]);
            review.balances.push(balance(position, &lines));
            let mistake = review.judge(&record, lines.first());
            review.mistakes.extend(mistake);
            review.best = lines.into_iter().next();
        }
        Err(cause) => {
            notices.warn(format!("The review has stopped. {cause}"));
            review.nodes.truncate(review.balances.len());
        }
    }
    review.search_next(&jobs);
}
