//! The game's description, and position text into a position.

use super::{NotForKing1, Piece};
use crate::rules::base::{Board, Setup, castling, pawns};
use crate::rules::{Bitboard, ByColor, Color, Game, GameInfo, PositionError, Spec};

/// A square's owner and piece, and whether that is crowned.
pub fn read_piece(text: &str) -> Result<(Color, Piece, bool), &'static str> {
    let read = text.chars().last().and_then(|letter| {
        Some((Color::of_letter(letter), Piece::from_letter(letter)?, text.len() > 1))
    });
    match read.filter(|&(color, piece, crowned)| piece.cell(color, crowned) == text) {
        None => Err("a square holds one of W R B N P (MW) (MR) (MB) (MN), in lower case for Black"),
        Some((_, Piece::Pawn, true)) => Err("a Pawn cannot be crowned"),
        Some(found) => Ok(found),
    }
}

fn read_resting(field: &str) -> Result<ByColor<bool>, PositionError> {
    match field {
        "-" | "w" | "b" | "wb" | "bw" => Ok(ByColor([field.contains('w'), field.contains('b')])),
        _ => Err(PositionError::field("transformation", field, "use w, b, wb or -")),
    }
}

pub fn read_points(field: &str) -> Result<ByColor<u32>, PositionError> {
    let (white, black) = field
        .split_once(':')
        .filter(|(white, black)| !white.is_empty() && !black.is_empty())
        .ok_or_else(|| PositionError::field("points", field, "use White's then Black's, as 3:1"))?;
    Ok(ByColor([Setup::counter("points", white)?, Setup::counter("points", black)?]))
}

impl Game for NotForKing1 {
    const INFO: &'static GameInfo = &GameInfo {
        id: "not-for-king-1",
        name: "It's not a job for King I",
        inventor: "Daniil Frolov",
        pitch: "There is no King until you make one. Crown any piece a Maharajah, who moves as \
                queen and knight in one, and can be mated.",
        tagline: "Crown any piece your King",
        emblems: &["warrior", "maharajah"],
        showcase: "8/8/1wp2(mr)2/6n1/2W1P3/1(MB)4PR/8/8 w - - 0 1 - 0:0",
        letters: "KQRBNPWM",
        options: &[],
    };
    const EXTRA_FIELDS: usize = 2;

    fn start_text(_: &Spec) -> String {
        "rnbwwbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBWWBNR w - - 0 1 - 0:0".to_owned()
    }

    fn from_setup(_: &Spec, setup: &Setup) -> Result<NotForKing1, PositionError> {
        let (mut board, mut crowned) = (Board::empty(), Bitboard::EMPTY);
        setup.read_cells(|square, text| {
            let (color, piece, is_crowned) = read_piece(text)?;
            if piece == Piece::Pawn {
                pawns::unless_promoted(color, square)?;
            } else if is_crowned {
                crowned |= square.bit();
            }
            board.put(square, color, piece);
            Ok(())
        })?;
        // There is no castling, so every right is stale.
        castling::parse(&setup.castling, |_, _| false)?;
        let resting = read_resting(setup.extra_field(0, "-"))?;
        let points = read_points(setup.extra_field(1, "0:0"))?;
        let mut position = NotForKing1 { board, crowned, state: setup.state(), resting, points };
        position.check_pieces()?;
        let steppers = board.pieces(!setup.turn, Piece::Pawn);
        position.offer_en_passant(setup.double_step(steppers, board.occupied())?);
        Ok(position)
    }
}

impl NotForKing1 {
    fn check_pieces(&self) -> Result<(), PositionError> {
        if self.board.occupied().is_empty() {
            return Err(PositionError::Impossible("neither side has a piece".into()));
        }
        for color in Color::ALL {
            if self.maharajahs(color).any() && !self.officers(color).several() {
                return Err(PositionError::Impossible(format!(
                    "{color}'s only piece besides Pawns is a Maharajah, who would have turned back"
                )));
            }
        }
        if self.is_checked(!self.state.turn) {
            return Err(PositionError::opposite_check(self.state.turn));
        }
        Ok(())
    }
}
