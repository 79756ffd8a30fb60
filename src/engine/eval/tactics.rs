//! What the search asks of a game beyond its rules: which moves win material, and what is urgent.

use super::{SearchParams, pawns};
use crate::rules::base::Form;
use crate::rules::{Bitboard, Color, Game, Move, MoveList, Square};

/// The value, in an exchange, of a piece that must not be lost.
pub const KING_VALUE: i32 = 10_000;

/// Pieces fall into this many classes by their value, as Pawn to King do in chess.
pub const CLASSES: usize = 6;

#[inline]
pub fn class_of(value: i32) -> usize {
    [150, 335, 450, 700, KING_VALUE - 1].iter().map(|&most| usize::from(value > most)).sum()
}

pub trait Tactics: Game + Copy {
    const SEARCH: SearchParams = SearchParams::variant(80);

    /// The squares that block lines.
    fn occupied(&self) -> Bitboard;

    /// The squares on which `color` has something that can be captured.
    fn capturable(&self, color: Color) -> Bitboard;

    fn pawns(&self, color: Color) -> Bitboard;

    /// The square of the King whom `color` must shelter, if there is one.
    fn king(&self, color: Color) -> Bitboard;

    /// What a capture on an occupied square wins.
    fn value_at(&self, square: Square) -> i32;

    /// The pieces of `color` that attack a square, with lines blocked by `occupied`.
    fn attackers_to(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard;

    /// What promoting to this letter wins; 0 if it is seldom the best choice.
    #[inline]
    fn promotion_gain(letter: char) -> i32 {
        if letter == 'q' { 800 } else { 0 }
    }

    /// The material that a move wins at once; 0 for a quiet move.
    #[inline(always)]
    fn material_gain(&self, mv: Move) -> i32 {
        let (state, to) = (self.state(), mv.to());
        let taken = if self.capturable(!state.turn).has(to) {
            self.value_at(to)
        } else if state.en_passant == Some(to) && self.pawns(state.turn).has(mv.from()) {
            100
        } else {
            0
        };
        match mv.letter() {
            Some(letter) if mv.form() == Form::Travel => taken + Self::promotion_gain(letter),
            _ => taken,
        }
    }

    /// What the mover loses if the piece is captured where it lands.
    #[inline]
    fn value_at_risk(&self, mv: Move) -> i32 {
        self.value_at(mv.from())
    }

    /// The class of the piece that moves.
    #[inline]
    fn piece_class(&self, mv: Move) -> usize {
        class_of(self.value_at_risk(mv))
    }

    /// For each class of the mover's pieces, squares that a cheaper enemy attacks.
    #[inline]
    fn threats_by_lesser(&self) -> [Bitboard; CLASSES] {
        let them = !self.state().turn;
        let (none, by_pawns) = (Bitboard::EMPTY, pawns::attacks(them, self.pawns(them)));
        [none, by_pawns, by_pawns, by_pawns, by_pawns, none]
    }

    /// For each class, squares from which it would give a check that is worth trying early.
    #[inline]
    fn check_squares(&self) -> [Bitboard; CLASSES] {
        [Bitboard::EMPTY; CLASSES]
    }

    /// Adds at least the moves with a gain, and only legal ones.
    #[inline]
    fn generate_captures(&self, moves: &mut MoveList) {
        self.generate(moves);
    }

    /// Static exchange evaluation: whether a move nets at least `least` once both sides have captured
    /// on its square for as long as that pays.
    fn see_ge(&self, mv: Move, least: i32) -> bool {
        let (us, to) = (self.state().turn, mv.to());
        if mv.form() != Form::Travel || mv.off().is_some() || mv.letter().is_some() {
            return self.material_gain(mv) >= least;
        }
        // `surplus` is what the side that captured last has to spare, if it is not taken back.
        let (mut surplus, mut at_stake) = (self.material_gain(mv) - least, self.value_at_risk(mv));
        if surplus < 0 {
            return false;
        }
        let (mut occupied, mut last) = (self.occupied() & !mv.from().bit(), us);
        while surplus < at_stake {
            let mut cheapest = None;
            for from in self.attackers_to(to, !last, occupied) & occupied & !to.bit() {
                let value = self.value_at(from);
                if cheapest.is_none_or(|(_, least)| value < least) {
                    cheapest = Some((from, value));
                }
            }
            let Some((from, value)) = cheapest else { break };
            (surplus, at_stake, last) = (at_stake - surplus - 1, value, !last);
            occupied ^= from.bit();
        }
        last == us
    }

    /// Whether a move with a gain takes nothing off the board, so that such moves need never end.
    #[inline]
    fn only_wounds(&self, _mv: Move) -> bool {
        false
    }

    /// Whether the side to move must see to a threat of losing the game.
    #[inline]
    fn is_king_threatened(&self) -> bool {
        self.in_check()
    }

    /// Whether the side to move can win by a capture, in a game without check.
    #[inline]
    fn can_capture_king(&self) -> bool {
        false
    }

    /// Whether such a capture has been made.
    #[inline]
    fn is_lost(&self) -> bool {
        false
    }

    /// The turns in which the side to move wins, if a tablebase proves that it does.
    #[inline]
    fn proved_win(&self) -> Option<u8> {
        None
    }

    /// Whether so few pieces are left that a tablebase is near.
    #[inline]
    fn is_near_tablebase(&self) -> bool {
        false
    }

    /// Whether the side to move has pieces enough that zugzwang is unlikely.
    #[inline]
    fn has_non_pawn_material(&self) -> bool {
        let us = self.state().turn;
        (self.capturable(us) & !self.pawns(us) & !self.king(us)).any()
    }

    /// The position if the side to move did nothing, for null move pruning.
    #[inline]
    fn after_null_move(&self) -> Self {
        self.with_turn_passed()
    }
}
