//! What learning asks of a position, whichever game's it is.

use crate::engine::eval::network::{Inputs, Shape};
use crate::engine::eval::{self, Evaluate, Trace, WeightRow, Weights};
use crate::rules::games::with_games;
use crate::rules::{AnyPosition, Move};

pub trait Learnable {
    fn rows(&self) -> Vec<WeightRow>;

    fn fitted(&self) -> &'static Weights;

    fn shape(&self) -> Shape;

    fn inputs(&self) -> Inputs;

    /// Whether an evaluation can judge it, given that a search found `best` the best move.
    fn is_quiet(&self, best: Move) -> bool;

    /// Its counts, if its value is a plain sum of them while White leads by this much.
    fn trace(&self, lead: i32) -> Option<Trace>;
}

impl<G: Evaluate> Learnable for G {
    fn rows(&self) -> Vec<WeightRow> {
        eval::rows::<G>()
    }

    fn fitted(&self) -> &'static Weights {
        G::fitted()
    }

    fn shape(&self) -> Shape {
        G::shape()
    }

    fn inputs(&self) -> Inputs {
        Evaluate::inputs(self)
    }

    fn is_quiet(&self, best: Move) -> bool {
        !self.is_king_threatened() && !self.is_choosing() && self.material_gain(best) == 0
    }

    fn trace(&self, lead: i32) -> Option<Trace> {
        Trace::of(self, eval::leader(lead))
    }
}

macro_rules! learnable {
    ($($module:ident::$game:ident),* $(,)?) => {
        pub fn learnable(position: &AnyPosition) -> &dyn Learnable {
            match position {
                $(AnyPosition::$game(position) => position.as_ref()),*
            }
        }
    };
}

with_games!(learnable);
