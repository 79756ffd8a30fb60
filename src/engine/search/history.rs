//! The history heuristic: which moves have caused cutoffs.

use crate::engine::eval::{CLASSES, Evaluate, class_of};
use crate::rules::base::Form;
use crate::rules::{Color, Move};

/// A move as the side, the class of the piece and the square where it lands.
#[derive(Clone, Copy, Default)]
pub struct PieceTo(u16);

const PIECE_TOS: usize = 2 * CLASSES * 64;

impl PieceTo {
    #[inline]
    pub fn of<G: Evaluate>(position: &G, mv: Move) -> PieceTo {
        PieceTo::new(position.state().turn, position.piece_class(mv), mv)
    }

    #[inline]
    fn new(turn: Color, class: usize, mv: Move) -> PieceTo {
        PieceTo(((turn as usize * CLASSES + class) * 64 + mv.to().index()) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The moves of one, two and four steps ago.
pub type Continuations = [PieceTo; 3];

/// History gravity: moves an entry toward `max` or `-max`, the more slowly the nearer it is.
#[inline]
pub fn apply_bonus(entry: &mut i16, bonus: i32, max: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / max) as i16;
}

/// An array that is too large to build on the stack.
pub fn zeros<const N: usize>() -> Box<[i16; N]> {
    vec![0; N].try_into().expect("the length is right")
}

pub struct MoveHistory {
    /// Butterfly history: quiet moves, by side, squares and a hash of the rest.
    butterfly: Box<[i16; 1 << 16]>,
    /// Continuation history: quiet moves, by an earlier move and their own.
    continuation: Box<[i16; PIECE_TOS * PIECE_TOS]>,
    /// Capture history: by the move and the class of what it wins.
    capture: Box<[i16; PIECE_TOS * CLASSES]>,
}

const MAX_HISTORY: i32 = 16_384;

impl MoveHistory {
    pub fn new() -> MoveHistory {
        MoveHistory { butterfly: zeros(), continuation: zeros(), capture: zeros() }
    }

    /// Weakens the butterfly history of earlier searches.
    pub fn age(&mut self) {
        for entry in self.butterfly.iter_mut() {
            *entry -= *entry >> 2;
        }
    }

    /// A piece's moves lie together, which keeps them in the cache.
    #[inline]
    fn butterfly_index(turn: Color, mv: Move) -> usize {
        let is_plain = mv.form() == Form::Travel && mv.part().is_none() && mv.off().is_none();
        let manner = if is_plain { 0 } else { 1 + usize::from(mv.digest()) % 7 };
        ((2 * manner + turn as usize) * 64 + mv.from().index()) * 64 + mv.to().index()
    }

    #[inline]
    pub fn quiet_score(&self, turn: Color, class: usize, mv: Move, earlier: Continuations) -> i32 {
        let piece_to = PieceTo::new(turn, class, mv).index();
        let after =
            |i: usize| i32::from(self.continuation[earlier[i].index() * PIECE_TOS + piece_to]);
        i32::from(self.butterfly[MoveHistory::butterfly_index(turn, mv)]) * 5 / 8
            + after(0)
            + after(1)
            + after(2) / 2
    }

    #[inline]
    pub fn capture_score<G: Evaluate>(&self, position: &G, mv: Move, gain: i32) -> i32 {
        self.capture[PieceTo::of(position, mv).index() * CLASSES + class_of(gain)].into()
    }

    #[inline]
    pub fn update_butterfly(&mut self, mover: Color, mv: Move, bonus: i32) {
        let entry = &mut self.butterfly[MoveHistory::butterfly_index(mover, mv)];
        apply_bonus(entry, bonus, MAX_HISTORY);
    }

    /// Gives a move a bonus, or if that is negative a malus, in each history of its kind.
    pub fn update<G: Evaluate>(
        &mut self,
        position: &G,
        mv: Move,
        earlier: Continuations,
        bonus: i32,
    ) {
        let (piece_to, gain) = (PieceTo::of(position, mv).index(), position.material_gain(mv));
        let update = |entry: &mut i16| apply_bonus(entry, bonus, MAX_HISTORY);
        if gain > 0 {
            return update(&mut self.capture[piece_to * CLASSES + class_of(gain)]);
        }
        self.update_butterfly(position.state().turn, mv, bonus);
        for earlier in earlier {
            update(&mut self.continuation[earlier.index() * PIECE_TOS + piece_to]);
        }
    }
}
