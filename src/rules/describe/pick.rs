//! What a player chooses, step by step, to enter a move.

use super::{Figure, Spot};
use crate::rules::Square;
use crate::rules::base::castling::Castle;

/// One way to enter a move: a figure, then a square or an option, then whatever else it needs.
/// No series of a position is the beginning of another.
pub type Series = Vec<Pick>;

/// What going to a square means. It decides the square's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intent {
    Move,
    Capture,
    /// A hit, which need not remove anything.
    Hit,
    Mount,
    /// A mount goes to its rider.
    PickUp,
    Stack,
    Castle,
    /// A rider gets off, or is thrown off, onto the square.
    GetOff,
}

impl Intent {
    pub fn name(self) -> &'static str {
        match self {
            Intent::Move => "Move here",
            Intent::Capture => "Capture",
            Intent::Hit => "Hit",
            Intent::Mount => "Mount",
            Intent::PickUp => "Pick up the rider",
            Intent::Stack => "Stack on top",
            Intent::Castle => "Castle",
            Intent::GetOff => "Get off here",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The figure that moves, with what it carries. The name tells it from the others in its place,
    /// and is the same in every series that starts at this spot.
    Figure {
        spot: Spot,
        name: String,
    },
    Square {
        square: Square,
        intent: Intent,
    },
    /// A named answer to a question, with the figure that it would give, if any.
    Option {
        question: String,
        name: String,
        figure: Option<Figure>,
    },
    /// The rider does not get off. This is the default wherever it is offered.
    StayOn,
}

impl Pick {
    pub fn figure(spot: impl Into<Spot>, name: impl Into<String>) -> Pick {
        Pick::Figure { spot: spot.into(), name: name.into() }
    }

    pub fn square(square: Square, intent: Intent) -> Pick {
        Pick::Square { square, intent }
    }

    /// An answer that is a figure, named after it.
    pub fn becoming(question: impl Into<String>, figure: Figure) -> Pick {
        Pick::Option { question: question.into(), name: figure.name.into(), figure: Some(figure) }
    }

    pub fn promotion(figure: Figure) -> Pick {
        Pick::becoming("Promote to", figure)
    }

    /// Both gestures of castling: the King to where he ends, or onto the Rook.
    pub fn castling(king: Pick, castle: Castle) -> Vec<Series> {
        let onto = |square| vec![king.clone(), Pick::square(square, Intent::Castle)];
        vec![onto(castle.king_to), onto(castle.rook)]
    }

    /// The figure that is picked, if one is.
    pub fn spot(&self) -> Option<Spot> {
        if let Pick::Figure { spot, .. } = *self { Some(spot) } else { None }
    }

    /// The square that is picked, if one is, and what going there means.
    pub fn target(&self) -> Option<(Square, Intent)> {
        if let Pick::Square { square, intent } = *self { Some((square, intent)) } else { None }
    }

    /// The figure that the pick would give, if any.
    pub fn outcome(&self) -> Option<&Figure> {
        if let Pick::Option { figure, .. } = self { figure.as_ref() } else { None }
    }

    /// What a button for this pick says.
    pub fn name(&self) -> &str {
        match self {
            Pick::Figure { name, .. } | Pick::Option { name, .. } => name,
            Pick::Square { intent, .. } => intent.name(),
            Pick::StayOn => "Stay on",
        }
    }
}
