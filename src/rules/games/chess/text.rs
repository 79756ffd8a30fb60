//! The game's description, and FEN into a position.

use super::{Chess, Pieces, Role};
use crate::rules::base::{Setup, castling, pawns};
use crate::rules::{Color, Game, GameInfo, PositionError, Spec};

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

impl Game for Chess {
    const INFO: &'static GameInfo = &GameInfo {
        id: "chess",
        name: "Chess",
        inventor: "",
        pitch: "The orthodox game, from which the other six grow.",
        tagline: "The orthodox game",
        emblems: &["king", "pawn"],
        showcase: "8/8/2rqk3/1p4n1/3P1B2/1NQ1K1R1/8/8 w - - 0 1",
        letters: "KQRBNP",
        options: &[],
    };

    fn start_text(_: &Spec) -> String {
        START.to_owned()
    }

    fn from_setup(_: &Spec, setup: &Setup) -> Result<Chess, PositionError> {
        let mut board = Pieces::empty();
        setup.read_cells(|square, text| {
            let piece =
                text.parse().ok().and_then(|letter| Some((letter, Role::from_letter(letter)?)));
            let (letter, role) = piece.ok_or("a square holds one of K Q R B N P")?;
            let color = Color::of_letter(letter);
            if role == Role::Pawn {
                pawns::unless_promoted(color, square)?;
            }
            board.put(square, color, role);
            Ok(())
        })?;
        for color in Color::ALL {
            PositionError::unless_one_king(color, board.pieces(color, Role::King))?;
        }
        let mut state = setup.state();
        state.castling =
            castling::parse(&setup.castling, |color, castle| board.is_in_place(color, castle))?;
        let mut position = Chess { board, state };
        let us = state.turn;
        if board.checkers(!us).any() {
            return Err(PositionError::opposite_check(us));
        }
        let steppers = board.pieces(!us, Role::Pawn);
        position.offer_en_passant(setup.double_step(steppers, board.occupied())?);
        Ok(position)
    }
}
