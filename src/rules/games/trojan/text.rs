//! The game's description, and position text into a position.

use super::options::{OPTIONS, first_rank};
use super::{Options, Piece, Trojan};
use crate::rules::base::{Board, Setup, attacks, castling, pawns};
use crate::rules::{ByColor, Color, Game, GameInfo, PositionError, Spec};

/// A square's text for a piece.
pub fn cell(color: Color, piece: Piece) -> String {
    piece.letters().chars().map(|letter| color.letter(letter)).collect()
}

fn read_piece(text: &str, options: Options) -> Result<(Color, Piece), &'static str> {
    let mut known = Color::ALL.into_iter().flat_map(|color| Piece::ALL.map(|piece| (color, piece)));
    match known.find(|&(color, piece)| cell(color, piece) == text) {
        None => Err("a square holds one of K Q R B N P H I A (KH) (QH), in lower case for Black"),
        Some((_, Piece::AbsoluteKnight)) if !options.absolute_knight => {
            Err("an Absolute Knight needs the option absolute-knight")
        }
        Some((_, Piece::MountedQueen)) if options.queen.is_none() => {
            Err("the Queen rides only with the option queen=archbishop or queen=chancellor")
        }
        Some(found) => Ok(found),
    }
}

fn read_spares(field: &str, options: Options) -> Result<ByColor<bool>, PositionError> {
    let error = |cause| Err(PositionError::field("spare Horses", field, cause));
    match field {
        "-" => Ok(ByColor::default()),
        _ if !options.extra_horse => error("there are none without the option extra-horse"),
        "H" | "h" | "Hh" | "hH" => Ok(ByColor::from_fn(|color| field.contains(color.letter('h')))),
        _ => error("use Hh, H, h or -"),
    }
}

impl Game for Trojan {
    const INFO: &'static GameInfo = &GameInfo {
        id: "trojan",
        name: "Trojan Chess",
        inventor: "Piotr Smagacz",
        pitch: "Every Knight is a hollow Horse with a Pawn inside, who can climb out behind enemy \
                lines. The empty Horse cannot be taken, and even the King may ride it.",
        tagline: "Pawns hide in hollow Horses",
        emblems: &["horse", "prince"],
        showcase: "8/8/2hI1(kh)2/1p4n1/2NH4/1P2(KH)2B/8/8 w - - 0 1",
        letters: "KQRBNPHIA",
        options: OPTIONS,
    };
    const EXTRA_FIELDS: usize = 1;

    fn start_text(spec: &Spec) -> String {
        let white = first_rank(&spec.value("start"));
        let spares = if spec.flag("extra-horse") { "Hh" } else { "-" };
        let black = white.to_ascii_lowercase();
        format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1 {spares}")
    }

    fn from_setup(spec: &Spec, setup: &Setup) -> Result<Trojan, PositionError> {
        let (options, mut board) = (Options::of(spec), Board::empty());
        setup.read_cells(|square, text| {
            let (color, piece) = read_piece(text, options)?;
            if piece == Piece::Pawn {
                pawns::unless_promoted(color, square)?;
            }
            board.put(square, color, piece);
            Ok(())
        })?;
        let spares = read_spares(setup.extra_field(0, "-"), options)?;
        let mut position = Trojan { board, state: setup.state(), options, spares };
        position.check_kings()?;
        position.state.castling = castling::parse(&setup.castling, |color, castle| {
            board.pieces(color, Piece::King).has(castle.king)
                && board.pieces(color, Piece::Rook).has(castle.rook)
        })?;
        let steppers = board.pieces(!setup.turn, Piece::Pawn);
        position.offer_en_passant(setup.double_step(steppers, board.occupied())?);
        Ok(position)
    }
}

impl Trojan {
    fn check_kings(&self) -> Result<(), PositionError> {
        for color in Color::ALL {
            PositionError::unless_one_king(color, self.kings(color))?;
        }
        let (white, black) = (self.king(Color::White), self.king(Color::Black));
        if attacks::king(white).has(black) {
            let cause =
                format!("the Kings on {white} and {black} may not stand next to each other");
            return Err(PositionError::Impossible(cause));
        }
        if self.is_checked(!self.state.turn) {
            return Err(PositionError::opposite_check(self.state.turn));
        }
        Ok(())
    }
}
