//! Decides which game a record is of, when it does not say.

use super::parser::Draft;
use super::replay::{Replay, Stuck};
use crate::rules::{GAMES, Spec};

/// What to take a game for that names none.
#[derive(Clone, Debug)]
pub enum Unnamed {
    /// The user has said which it is.
    Given(Spec),
    /// Nobody has said. PGN is then chess, and a bare sheet is the first game that its moves fit,
    /// starting with this one.
    Guess(Spec),
}

impl From<&Spec> for Unnamed {
    fn from(spec: &Spec) -> Unnamed {
        Unnamed::Given(spec.clone())
    }
}

/// How a game that names none was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    /// The game that it was taken for. If it fits none, the one in which it gets furthest.
    pub spec: Spec,
    /// The other games that it fits. [`Unnamed::Given`] reads it as one of them.
    pub others: Vec<Spec>,
}

impl Unnamed {
    pub(super) fn replay(&self, draft: &Draft) -> (Result<Replay, Stuck>, Option<Guess>) {
        match self {
            Unnamed::Given(spec) => (draft.replay(spec), None),
            Unnamed::Guess(_) if draft.is_tagged() || draft.names_its_game() => {
                (draft.replay(&Spec::default()), None)
            }
            Unnamed::Guess(likely) => guess(draft, likely),
        }
    }
}

fn guess(draft: &Draft, likely: &Spec) -> (Result<Replay, Stuck>, Option<Guess>) {
    // A position of any other game is copied with its spec, so plain FEN is most likely chess.
    let first = if draft.has_moves() { likely.clone() } else { Spec::default() };
    let rest = GAMES.iter().filter(|game| game.id != likely.game().id).map(|game| Spec::of(game));
    let mut best = draft.replay(&first);
    let mut guess = Guess { spec: first.clone(), others: Vec::new() };
    for spec in [likely.clone()].into_iter().chain(rest).filter(|spec| *spec != first) {
        let replay = draft.replay(&spec);
        match (&best, &replay) {
            (Ok(_), Ok(_)) => guess.others.push(spec),
            (Ok(_), Err(_)) => {}
            (Err(old), Err(new)) if new.played <= old.played => {}
            (Err(_), _) => (best, guess.spec) = (replay, spec),
        }
    }
    (best, Some(guess))
}
