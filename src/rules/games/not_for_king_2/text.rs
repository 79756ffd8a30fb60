//! The game's description, and position text into a position.

use super::{NotForKing2, Piece, Waits};
use crate::rules::base::{Board, Setup, pawns};
use crate::rules::{
    Bitboard, Choice, Color, Game, GameInfo, GameOption, OptionKind, PositionError, Spec, Square,
};

/// A square's owner, piece and wait.
pub fn read_piece(text: &str) -> Result<(Color, Piece, u8), &'static str> {
    const CHOICES: &str = "a square holds one of K Q M C R B N P, or a waiting piece such as (K3)";
    let mut letters = text.chars();
    let letter = letters.next().ok_or(CHOICES)?;
    let piece = Piece::from_letter(letter).ok_or(CHOICES)?;
    let wait = match letters.as_str().as_bytes() {
        [] => 0,
        rest if !rest.iter().all(u8::is_ascii_digit) => return Err(CHOICES),
        _ if !piece.can_transform() => return Err("only a King, Queen, Marshal or Cardinal waits"),
        [digit @ b'1'..=b'3'] => digit - b'0',
        _ => return Err("a wait is 1, 2 or 3 turns, and 0 is not written"),
    };
    Ok((Color::of_letter(letter), piece, wait))
}

impl Game for NotForKing2 {
    const INFO: &'static GameInfo = &GameInfo {
        id: "not-for-king-2",
        name: "It's not a job for King II",
        inventor: "Daniil Frolov",
        pitch: "Two Kings a side, and you lose only when the last one falls. A King whom you can \
                spare may become a Queen, a Marshal or a Cardinal, and change back later.",
        tagline: "Two Kings who change shape",
        emblems: &["marshal", "cardinal"],
        showcase: "8/8/1k2(c2)1k1/2p5/3M1P2/1(K1)4QK/8/8 w - - 0 1",
        letters: "KQRBNPMC",
        options: &[GameOption {
            key: "kings",
            title: "Kings",
            about: "With four a side, the centre Pawns start a square forward to make room.",
            kind: OptionKind::one_of(|| vec![Choice::new("2", "Two"), Choice::new("4", "Four")]),
        }],
    };

    fn start_text(spec: &Spec) -> String {
        let middle = match spec.value("kings").as_str() {
            "4" => "ppp(k3)(k3)ppp/3pp3/8/8/3PP3/PPP(K3)(K3)PPP",
            _ => "pppppppp/8/8/8/8/PPPPPPPP",
        };
        format!("rnb(k3)(k3)bnr/{middle}/RNB(K3)(K3)BNR w ADEHadeh - 0 1")
    }

    fn from_setup(_: &Spec, setup: &Setup) -> Result<NotForKing2, PositionError> {
        let (mut board, mut waits) = (Board::empty(), Waits::default());
        setup.read_cells(|square, text| {
            let (color, piece, wait) = read_piece(text)?;
            if piece == Piece::Pawn {
                pawns::unless_promoted(color, square)?;
            }
            board.put(square, color, piece);
            waits.set(square, wait);
            Ok(())
        })?;
        if board.kind(Piece::King).is_empty() {
            return Err(PositionError::Impossible("neither side has a King".into()));
        }
        let mut position = NotForKing2 { board, waits, state: setup.state() };
        position.grant_castling(position.read_castling(&setup.castling)?);
        let steppers = board.pieces(!setup.turn, Piece::Pawn);
        position.offer_en_passant(setup.double_step(steppers, board.occupied())?);
        Ok(position)
    }
}

impl NotForKing2 {
    /// The squares that the castling field names, but for those where the piece is not at home.
    fn read_castling(&self, field: &str) -> Result<Bitboard, PositionError> {
        let mut rights = Bitboard::EMPTY;
        for letter in field.chars().filter(|_| field != "-") {
            let (color, file) = (Color::of_letter(letter), letter.to_ascii_lowercase());
            let piece = match file {
                'a' | 'h' => Piece::Rook,
                'd' | 'e' => Piece::King,
                'b' | 'c' | 'f' | 'g' => continue,
                _ => {
                    let cause = "use the files of Kings and Rooks, ADEHadeh, or - for none";
                    return Err(PositionError::field("castling", field, cause));
                }
            };
            let home = Square::at(file as u8 - b'a', color.rank(1));
            rights |= home.bit() & self.board.pieces(color, piece);
        }
        Ok(rights)
    }

    pub(super) fn castling_field(&self) -> String {
        let owner = |square: Square| if square.rank() == 0 { Color::White } else { Color::Black };
        self.state.castling.into_iter().map(|at| owner(at).letter(at.file_letter())).collect()
    }

    pub(super) fn cell(&self, square: Square) -> String {
        let Some((color, piece)) = self.board.piece_at(square) else { return String::new() };
        match (color.letter(piece.letter()), self.waits.at(square)) {
            (letter, 0) => letter.to_string(),
            (letter, wait) => format!("{letter}{wait}"),
        }
    }
}
