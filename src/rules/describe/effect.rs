//! What a move does to the figures.

use super::{Figure, Layout, Spot};
use crate::rules::Square;
use crate::rules::base::attacks;

/// Effects that are seen together. Their changes apply one after another.
pub type Beat = Vec<Effect>;

/// What an effect means, which decides its motion and its sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EffectKind {
    /// A whole pile goes to another square.
    Travel,
    /// A piece gets onto a mount, from the ground or from another mount.
    Mount,
    /// A mount that has just arrived picks up the piece that stood there.
    ScoopUp,
    GetOff,
    ThrownOff,
    /// The top of a stack goes to a square of its own.
    Split,
    /// A piece, a stack or the top of one lands on another.
    StackOn,
    /// A pile, or the top of one, goes to the captor's tray. A wounded figure is made whole there.
    Captured,
    /// Figures go out of the game without being captured.
    Leave,
    /// Figures come into the game, from a reserve or from nowhere.
    Enter,
    Transform,
    Wounded,
    Heal,
    /// A badge counts down.
    Wait,
    /// A pile changes its place in a crowd.
    Regroup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Along the board in a straight line over empty squares.
    Slide,
    /// Along the board, with a turn on this square.
    SlideVia(Square),
    /// Through the air.
    Leap,
}

impl Route {
    /// A slide along a rank, file or diagonal, and otherwise a leap.
    pub fn between(from: Square, to: Square) -> Route {
        if attacks::line(from, to).any() { Route::Slide } else { Route::Leap }
    }
}

/// A reversible change to a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The figure at `from` goes, with what it carries, to `to` as counted once it has been lifted.
    Shift {
        from: Spot,
        to: Spot,
        route: Route,
    },
    Become {
        at: Spot,
        before: Figure,
        after: Figure,
    },
    Appear {
        at: Spot,
        figures: Vec<Figure>,
    },
    Vanish {
        at: Spot,
        figures: Vec<Figure>,
    },
}

impl Change {
    pub fn reversed(&self) -> Change {
        match self.clone() {
            Change::Shift { from, to, route } => Change::Shift { from: to, to: from, route },
            Change::Become { at, before, after } => {
                Change::Become { at, before: after, after: before }
            }
            Change::Appear { at, figures } => Change::Vanish { at, figures },
            Change::Vanish { at, figures } => Change::Appear { at, figures },
        }
    }

    pub fn apply(&self, layout: &mut Layout<Figure>) {
        let gone = self.apply_to(layout, Figure::clone);
        match self {
            Change::Become { at, before, after } => {
                let figure = layout.get_mut(*at).expect("an effect changes a figure that is there");
                debug_assert_eq!(figure, before);
                *figure = after.clone();
            }
            Change::Vanish { figures, .. } => debug_assert_eq!(&gone, figures),
            Change::Shift { .. } | Change::Appear { .. } => {}
        }
    }

    /// Changes a layout of things that stand for figures. Gives those that vanish.
    pub fn apply_to<T>(&self, layout: &mut Layout<T>, make: impl FnMut(&Figure) -> T) -> Vec<T> {
        match self {
            Change::Shift { from, to, .. } => {
                let figures = layout.take(*from);
                layout.put(*to, figures);
            }
            Change::Appear { at, figures } => layout.put(*at, figures.iter().map(make).collect()),
            Change::Vanish { at, .. } => return layout.take(*at),
            Change::Become { .. } => {}
        }
        Vec::new()
    }

    /// The square on which it is seen: where it ends, or else where it starts.
    pub fn square(&self) -> Option<Square> {
        match self {
            Change::Shift { from, to, .. } => to.place.square().or(from.place.square()),
            Change::Become { at, .. } | Change::Appear { at, .. } | Change::Vanish { at, .. } => {
                at.place.square()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub kind: EffectKind,
    pub change: Change,
    /// What happened in plain words, with no full stop: whose piece it was, and where.
    /// Ordinary chess moves have none.
    pub sentence: Option<String>,
}

/// The beats that take a move back.
pub fn reversed(beats: &[Beat]) -> Vec<Beat> {
    let undo = |effect: &Effect| Effect {
        kind: effect.kind,
        change: effect.change.reversed(),
        sentence: None,
    };
    beats.iter().rev().map(|beat| beat.iter().rev().map(undo).collect()).collect()
}
