//! Puzzles: forced wins, in which every answer is worked out from the rules.

use serde::{Deserialize, Serialize};

use super::solve::Prover;
use super::task::{Attempt, Solution, setting};
use super::theme::{Theme, movers};
use super::{Response, Task};
use crate::rules::base::Form;
use crate::rules::{AnyPosition, Move};

/// An entry of a file under `assets/puzzles`.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Puzzle {
    pub id: String,
    pub game: String,
    pub position: String,
    /// The fewest turns in which the side to move forces a win.
    pub turns: u8,
    /// The id of the only first move that does.
    pub first: String,
}

pub(super) struct Win {
    pub turns: u8,
    pub first: Move,
    pub theme: Option<Theme>,
}

/// From 1 to 5: longer wins are harder, and so is a first move that neither takes nor threatens.
pub(super) fn grade(position: &AnyPosition, first: Move, turns: u8) -> u8 {
    let is_quiet = !position.facts(first).capture && !threatens(position, first);
    if turns == 1 { 1 } else { 2 * (turns - 1) + u8::from(is_quiet) }
}

/// Whether a move puts an enemy royal piece in danger.
fn threatens(position: &AnyPosition, mv: Move) -> bool {
    let after = position.after(mv);
    (after.royals(!position.turn()) & after.endangered()).any()
}

/// What makes a move, as the game calls it.
fn mover_name(position: &AnyPosition, mv: Move) -> &'static str {
    let pile = movers(position, mv);
    position.pile_name(&pile).or(pile.last().map(|top| top.name)).unwrap_or("piece")
}

/// What the first move does.
fn title(position: &AnyPosition, first: Move, theme: Option<Theme>) -> String {
    match theme {
        Some(Theme::Mounting) => "Into the saddle".into(),
        Some(Theme::GettingOff) => "Out of the saddle".into(),
        Some(Theme::Splitting) => "Splitting a stack".into(),
        Some(Theme::Stacking) => "Building a stack".into(),
        Some(Theme::Entering) => "Help from the reserve".into(),
        Some(Theme::Transforming) => "A transformation".into(),
        Some(Theme::Wounding) => "The first wound".into(),
        Some(Theme::NewPiece) => format!("The {}'s move", mover_name(position, first)),
        Some(Theme::NewMove(role)) => format!("The {}'s new reach", role.name()),
        None if first.letter().is_some() => "A promotion".into(),
        None if position.facts(first).capture => "A capture".into(),
        None if threatens(position, first) => "A direct attack".into(),
        None => "A quiet move".into(),
    }
}

fn count(turns: u8) -> String {
    format!("{turns} {}", if turns == 1 { "turn" } else { "turns" })
}

fn hint(position: &AnyPosition, first: Move, theme: Option<Theme>) -> String {
    let theme = theme.map(Theme::hint).unwrap_or_default();
    if first.form() == Form::Drop {
        return theme;
    }
    let name = mover_name(position, first);
    format!("Look at the {name} on {}. {theme}", first.from()).trim_end().to_owned()
}

impl Puzzle {
    pub fn into_task(self) -> Task {
        let Puzzle { id, game, position, turns, first } = self;
        let (spec, position) = setting(&id, &game, &position);
        let first = position.read(&first).unwrap_or_else(|error| panic!("{id}: {error}"));
        let theme = Theme::of(&position, first);
        let is_plain = spec.chosen().iter().all(|&choice| choice == 0);
        let options = if is_plain { "" } else { " This game has options on: see its rules." };
        Task {
            id,
            title: title(&position, first, theme),
            text: format!(
                "{} to move. Only one first move wins in time.{options}",
                position.turn()
            ),
            goal: format!("Win in {}", count(turns)),
            hint: hint(&position, first, theme),
            grade: Some(grade(&position, first, turns)),
            spec,
            position,
            solution: Solution::Puzzle(Win { turns, first, theme }),
        }
    }
}

impl Win {
    pub fn respond(&self, attempt: &Attempt, mv: Move) -> Response {
        let (before, left) = (&attempt.position, self.turns.saturating_sub(attempt.turns).max(1));
        let (mut prover, after) = (Prover::new(before.turn()), before.after(mv));
        let wins = prover.wins_after(before, mv, left);
        if after.moves().is_empty() {
            let ending = after.ending();
            return match wins {
                true => Response::Solved(format!("Solved: {}.", ending.why())),
                false => Response::Wrong(format!("That is {}, and no win.", ending.why())),
            };
        }
        if before.is_choosing() && !wins {
            return Response::Wrong("That kind of piece cannot win in time.".to_owned());
        }
        if !wins && left == 1 {
            return Response::Wrong("That does not end the game, and it is your last turn.".into());
        }
        let replies = defence(&mut prover, after.clone(), before, left - 1);
        if wins { Response::GoOn(replies) } else { Response::Wrong(escape(after, &replies)) }
    }

    pub fn next_move(&self, attempt: &Attempt) -> Option<Move> {
        if attempt.steps == 0 {
            return Some(self.first);
        }
        let left = self.turns.saturating_sub(attempt.turns);
        Prover::new(attempt.position.turn()).quickest(&attempt.position, left)
    }
}

/// The defender's most stubborn turn, up to a pass, after the move that was made in `before`.
fn defence(
    prover: &mut Prover,
    mut position: AnyPosition,
    before: &AnyPosition,
    turns: u8,
) -> Vec<Move> {
    let mut replies = Vec::new();
    while position.turn() != before.turn()
        && let Some(mv) = prover.best_defence(&position, turns).filter(|&mv| mv != Move::PASS)
    {
        replies.push(mv);
        position = position.after(mv);
    }
    replies
}

/// Says how the defender gets away.
fn escape(mut position: AnyPosition, replies: &[Move]) -> String {
    let defender = position.turn();
    let shown = replies.iter().map(|&mv| {
        let text = position.show(mv);
        position = position.after(mv);
        text
    });
    match shown.collect::<Vec<_>>().join(" then ").as_str() {
        "" => format!("{defender} passes, and there is no win in time."),
        moves => format!("{defender} answers {moves}, and there is no win in time."),
    }
}
