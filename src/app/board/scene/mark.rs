//! The kinds of mark on a square. Each has a shape of its own, so none is told by colour alone.

use crate::art::flat::{self, Rgb};
use crate::rules::describe::Intent;

/// In the order in which they lie on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    LastMove,
    Danger,
    Selection,
    Step,
    Capture,
    Join,
    GetOff,
    Foreign,
    Attacked,
    /// What stands in the way of a move that was tried.
    Obstacle,
    /// A move that is entered ahead.
    Premove,
    Cursor,
}

impl Mark {
    /// What it says, where no move gives it a name.
    pub fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Mark::LastMove => "The last move",
            Mark::Danger => "A King in danger",
            Mark::Foreign => "It could go here",
            Mark::Capture => "It could take this",
            Mark::Attacked => "Under attack",
            Mark::Obstacle => "What is in the way",
            Mark::Premove => "Your next move",
            Mark::Selection | Mark::Step | Mark::Join | Mark::GetOff | Mark::Cursor => return None,
        })
    }

    /// Whether a figure in front could hide all of it, so that it has to show through.
    pub fn shows_through(self) -> bool {
        matches!(self, Mark::Step | Mark::GetOff | Mark::Foreign | Mark::Cursor)
    }

    pub fn look(self, colours: &flat::Marks) -> (&'static str, Rgb) {
        match self {
            Mark::LastMove => ("mark-last", colours.last_move),
            Mark::Danger => ("mark-danger", colours.danger),
            Mark::Selection => ("mark-selection", colours.selection),
            Mark::Step => ("mark-step", colours.step),
            Mark::Capture => ("mark-capture", colours.capture),
            Mark::Join => ("mark-join", colours.join),
            Mark::GetOff => ("mark-get-off", colours.step),
            Mark::Foreign => ("mark-foreign", colours.foreign),
            Mark::Attacked => ("mark-attacked", colours.capture),
            Mark::Obstacle => ("mark-selection", colours.capture),
            Mark::Premove => ("mark-selection", colours.join),
            Mark::Cursor => ("mark-cursor", colours.cursor),
        }
    }
}

impl From<Intent> for Mark {
    fn from(intent: Intent) -> Mark {
        match intent {
            Intent::Move => Mark::Step,
            Intent::Capture | Intent::Hit => Mark::Capture,
            Intent::Mount | Intent::PickUp | Intent::Stack | Intent::Castle => Mark::Join,
            Intent::GetOff => Mark::GetOff,
        }
    }
}
