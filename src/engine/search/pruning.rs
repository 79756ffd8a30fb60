//! Which late moves are left out, and which are searched less deeply.

use super::Node;
use super::order::Promise;
use crate::engine::eval::Evaluate;
use crate::rules::Move;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub key: u64,
    /// The digest of the table's move, or 0.
    pub hint: u16,
    pub hint_use: HintUse,
    /// Whether that move has turned out to be a capture.
    pub hints_capture: bool,
    /// The corrected evaluation.
    pub estimate: i32,
    /// Whether the estimate is better than on this side's last turn.
    pub is_improving: bool,
    /// In check, or choosing: every move must be looked at.
    pub is_forced: bool,
}

/// What is done with the table's move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintUse {
    /// It is searched this many plies deeper.
    Deeper(i32),
    /// It is left out, to learn whether any other move comes near it.
    Barred,
}

/// A move that is not the first.
#[derive(Clone, Copy)]
pub struct Late {
    pub promise: Promise,
    /// Its place in the order, from 1.
    pub place: i32,
    /// Whether it gives check, or what stands for check.
    pub presses: bool,
    /// Whether several like moves have just been refuted.
    pub follows_failures: bool,
}

/// Sixteen times the natural logarithm, near enough.
#[inline]
fn log(n: i32) -> i32 {
    const SMALL: [i32; 16] = [0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43];
    if n < 16 { SMALL[n as usize] } else { SMALL[(n as usize / 4).min(15)] + 22 }
}

/// In 256ths of a ply, how much less a move is searched for its place alone.
#[inline]
pub fn lateness(depth: i32, place: i32) -> i32 {
    255 + log(depth) * log(place) / 2
}

impl Outlook {
    /// Whether to give up the quiet moves from this place in the order on: enough have been tried, or
    /// the position is too bad for one to mend it.
    #[inline]
    pub fn is_past_hope<G: Evaluate>(self, node: Node, place: i32) -> bool {
        let patience = (7 + node.depth * node.depth) >> u32::from(!self.is_improving);
        let is_too_bad =
            node.depth <= 4 && self.estimate + G::SWING * (node.depth + 1) <= node.alpha;
        !node.is_principal() && (place > patience || is_too_bad)
    }
}

impl Late {
    /// Whether the move is too slow, or gives away too much, to be worth a search.
    #[inline]
    pub fn is_futile<G: Evaluate>(self, position: &G, mv: Move, node: Node, seen: Outlook) -> bool {
        match self.promise {
            Promise::Quiet(habit) if !self.presses => {
                let depth =
                    (node.depth - (lateness(node.depth, self.place) - habit / 32) / 256).max(0);
                node.depth <= 4 && habit < -3_500 * node.depth
                    || depth <= 7 && seen.estimate + G::SWING * (2 * depth + 3) / 2 <= node.alpha
                    || depth <= 7 && !position.nets(mv, -22 * depth * depth)
            }
            _ => node.depth <= 8 && !position.nets(mv, -135 * node.depth),
        }
    }

    /// By how many plies less the move is searched at first.
    #[inline]
    pub fn reduction(self, node: Node, seen: Outlook) -> i32 {
        let excuse = match self.promise {
            Promise::Good => 512,
            Promise::Killer | Promise::Losing => 230,
            Promise::Quiet(habit) => habit / 23,
        };
        let parts = lateness(node.depth, self.place) - excuse
            + 240 * i32::from(!seen.is_improving)
            + 340 * i32::from(node.is_cut)
            + 256 * i32::from(seen.hints_capture)
            + 256 * i32::from(self.follows_failures)
            - 230 * i32::from(node.is_principal())
            - 340 * i32::from(self.presses || seen.is_forced);
        (parts / 256).max(0)
    }
}
