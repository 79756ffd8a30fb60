//! What a game has to supply.

use super::base::{Role, Setup, State};
use super::describe::{Beat, Figure, Layout, Series};
use super::kit::Kit;
use super::notation::{self, Facts, MoveError};
use super::refusal::Refuse;
use super::{Bitboard, Color, GameInfo, Move, MoveList, Outcome, PositionError, Reason, Spec};

/// The part of a position that search and perft use. It carries its game's options with it.
pub trait Position: Send + Sync + 'static {
    fn state(&self) -> &State;

    /// A hash that is equal for positions whose texts are equal but for the two counters.
    fn key(&self) -> u64;

    /// Adds every legal move, ignoring repetition, the clock and dead positions.
    fn generate(&self, moves: &mut MoveList);

    /// The moves that `generate` gives, as a new list.
    #[inline]
    fn moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// The position after one of the moves that `generate` gave.
    fn play(&self, mv: Move) -> Self
    where
        Self: Sized;

    /// The same pieces with the other side to move and no en passant. The side not to move may
    /// then be in check; `generate` and `picks` must still work.
    fn with_turn_passed(&self) -> Self
    where
        Self: Sized;

    /// Whether the side to move is in check. Never, in a game without check.
    fn in_check(&self) -> bool;

    /// The result of a position that has no moves.
    fn ending(&self) -> Outcome {
        Outcome::mate_or_stalemate(self.state().turn, self.in_check())
    }

    /// Whether this is one of the drawn positions that the game detects.
    fn is_dead(&self) -> bool {
        false
    }

    /// The result when `reason` would draw a game of chess.
    fn settle(&self, reason: Reason) -> Outcome {
        Outcome::draw(reason)
    }

    /// Whether `color` wins, rather than draws, when the other side's time runs out.
    fn wins_on_time(&self, _color: Color) -> bool {
        true
    }

    /// Whether the moves here are steps of choosing, which do not pass the turn.
    fn is_choosing(&self) -> bool {
        false
    }
}

/// How a position describes itself and its moves to people. Every `mv` is a legal move.
pub trait Explain: Position + Refuse + Kit {
    /// The position's text, which `Display` prints.
    fn setup(&self) -> Setup;

    /// The figures on the squares and in the reserves. The trays are empty.
    fn figures(&self) -> Layout<Figure>;

    /// What a move does to the figures.
    fn beats(&self, mv: Move) -> Vec<Beat>;

    /// The ways in which a player can enter a move. A forced pass has one empty series.
    fn picks(&self, mv: Move) -> Vec<Series>;

    /// What notation needs to know about a move.
    fn facts(&self, mv: Move) -> Facts;

    /// The squares on which `color` could capture or hit an enemy piece, if one stood there.
    fn attacks(&self, color: Color) -> Bitboard;

    /// Where the pieces stand whose loss ends the game, or which can be in check.
    fn royals(&self, color: Color) -> Bitboard;

    /// The game's own name for a pile of several figures, given bottom first.
    fn pile_name(&self, _pile: &[Figure]) -> Option<&'static str> {
        None
    }

    /// The piece of chess that a pile, given bottom first, counts as.
    fn pile_role(&self, pile: &[Figure]) -> Option<Role> {
        pile.last()?.role
    }

    /// Lines about the state that the board does not show, such as points.
    fn status(&self) -> Vec<String> {
        Vec::new()
    }

    /// The move's token, without a sign for check. `legal` holds all the legal moves.
    fn token(&self, mv: Move, legal: &[Move]) -> String {
        notation::san(self, mv, legal)
    }

    /// What players see in place of the token, if that differs. `sign` is `+`, `#` or empty.
    fn shown(&self, _mv: Move, _sign: &str) -> Option<String> {
        None
    }

    /// What the game's publisher prints for a piece's English letter.
    fn publishers_letter(&self, english: char) -> char {
        english
    }

    /// The legal moves that `text` could mean; at least one. It has no spaces and no closing signs.
    fn candidates(&self, text: &str, legal: &[Move]) -> Result<Vec<Move>, MoveError> {
        notation::matching(self, text, legal)
    }
}

/// A game, as the type of its positions.
pub trait Game: Explain + Clone {
    const INFO: &'static GameInfo;

    /// How many fields the game adds to the six of FEN.
    const EXTRA_FIELDS: usize = 0;

    /// The text of the starting position. The spec has nothing left to draw.
    fn start_text(spec: &Spec) -> String;

    /// Checks a setup against the rules. This is the only way from text to a position.
    fn from_setup(spec: &Spec, setup: &Setup) -> Result<Self, PositionError>;
}
