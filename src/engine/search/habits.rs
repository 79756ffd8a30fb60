//! What a search learns as it goes: which moves refute positions, and where the evaluation errs.

use crate::engine::eval::{CLASSES, Evaluate, class_of};
use crate::rules::{Color, Move};

/// A move as the side, the class of the piece and the square where it lands.
#[derive(Clone, Copy, Default)]
pub struct Gesture(u16);

const GESTURES: usize = 2 * CLASSES * 64;

impl Gesture {
    #[inline]
    pub fn of<G: Evaluate>(position: &G, mv: Move) -> Gesture {
        let piece = position.state().turn as usize * CLASSES + position.class(mv);
        Gesture((piece * 64 + mv.to().index()) as u16)
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The gestures of one, two and four steps ago.
pub type Context = [Gesture; 3];

/// Moves a count toward `most`, or toward its negative, the more slowly the nearer it is.
#[inline]
fn nudge(count: &mut i16, by: i32, most: i32) {
    *count += (by - i32::from(*count) * by.abs() / most) as i16;
}

fn zeros<T: Clone, const N: usize>(zero: T) -> Box<[T; N]> {
    vec![zero; N].try_into().ok().expect("the length is right")
}

/// How often moves have refuted a position.
pub struct Habits {
    /// Quiet moves, by side and digest.
    quiet: Box<[i16; 1 << 16]>,
    /// Quiet moves, by an earlier gesture and their own.
    replies: Box<[i16; GESTURES * GESTURES]>,
    /// Captures, by gesture and the class of what they win.
    captures: Box<[i16; GESTURES * CLASSES]>,
}

const STRONGEST_HABIT: i32 = 16_384;

impl Habits {
    pub fn new() -> Habits {
        Habits { quiet: zeros(0), replies: zeros(0), captures: zeros(0) }
    }

    /// Weakens what earlier searches learnt of quiet moves by themselves.
    pub fn fade(&mut self) {
        self.quiet.iter_mut().for_each(|habit| *habit -= *habit >> 2);
    }

    #[inline]
    fn quiet_place(turn: Color, mv: Move) -> usize {
        usize::from(mv.digest() & !1) | turn as usize
    }

    #[inline]
    pub fn of_quiet<G: Evaluate>(&self, position: &G, mv: Move, context: Context) -> i32 {
        let gesture = Gesture::of(position, mv).index();
        let after = |i: usize| i32::from(self.replies[context[i].index() * GESTURES + gesture]);
        i32::from(self.quiet[Habits::quiet_place(position.state().turn, mv)]) * 5 / 8
            + after(0)
            + after(1)
            + after(2) / 2
    }

    #[inline]
    pub fn of_capture<G: Evaluate>(&self, position: &G, mv: Move, gain: i32) -> i32 {
        self.captures[Gesture::of(position, mv).index() * CLASSES + class_of(gain)].into()
    }

    /// Strengthens the habit of a quiet move by itself, whatever came before it.
    #[inline]
    pub fn reward_alone(&mut self, mover: Color, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[Habits::quiet_place(mover, mv)], bonus, STRONGEST_HABIT);
    }

    /// Strengthens a move's habits, or with a negative `bonus` weakens them.
    pub fn reward<G: Evaluate>(&mut self, position: &G, mv: Move, context: Context, bonus: i32) {
        let (gesture, gain) = (Gesture::of(position, mv).index(), position.gain(mv));
        let reward = |habit: &mut i16| nudge(habit, bonus, STRONGEST_HABIT);
        if gain > 0 {
            return reward(&mut self.captures[gesture * CLASSES + class_of(gain)]);
        }
        self.reward_alone(position.state().turn, mv, bonus);
        for earlier in context {
            reward(&mut self.replies[earlier.index() * GESTURES + gesture]);
        }
    }
}

/// By how much searches have differed from the evaluation, in positions with the same Pawns, with
/// either side's other pieces on the same squares, or after the same two gestures.
pub struct Errors(Box<[i16; 1 << 16]>);

const LARGEST_ERROR: i32 = 1_024;

impl Errors {
    pub fn new() -> Errors {
        Errors(zeros(0))
    }

    #[inline]
    fn places<G: Evaluate>(position: &G, [last, before, _]: Context) -> [usize; 4] {
        let us = position.state().turn;
        let others = |color| (position.prey(color) & !position.pawns(color)).0;
        let place = |kind: usize, bits: u64| {
            let hash = (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 51;
            (2 * kind + us as usize) << 13 | hash as usize
        };
        [
            place(0, position.pawns(us).0.wrapping_mul(0x2545_f491) ^ position.pawns(!us).0),
            place(1, others(us)),
            place(2, others(!us)),
            place(3, u64::from(last.0) << 16 | u64::from(before.0)),
        ]
    }

    /// What to add to a position's evaluation.
    #[inline]
    pub fn correction<G: Evaluate>(&self, position: &G, context: Context) -> i32 {
        let sum: i32 =
            Errors::places(position, context).map(|at| i32::from(self.0[at])).iter().sum();
        sum / 17
    }

    /// Notes that a search to `depth` gave `error` more than the corrected evaluation.
    #[inline]
    pub fn note<G: Evaluate>(&mut self, position: &G, context: Context, error: i32, depth: i32) {
        let by = (error * depth / 6).clamp(-LARGEST_ERROR / 4, LARGEST_ERROR / 4);
        for at in Errors::places(position, context) {
            nudge(&mut self.0[at], by, LARGEST_ERROR);
        }
    }
}
