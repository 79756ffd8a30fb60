//! The game's description, and text into a position.

use super::piece::KING_LEVEL;
use super::troop::MOST;
use super::{Piece, Slot, Troll, Troop, options};
use crate::rules::base::{Setup, castling, pawns};
use crate::rules::games::chess::START;
use crate::rules::{ByColor, Color, Game, GameInfo, PositionError, Spec, Square};

impl Game for Troll {
    const INFO: &'static GameInfo = &GameInfo {
        id: "troll",
        name: "Troll Chess",
        inventor: "Ralph Betza",
        pitch: "A hit only knocks levels off a piece, and it grows them back turn by turn. \
                Beat the enemy King down to a Pawn, then take him before he heals.",
        tagline: "Hits wound, and wounds heal",
        emblems: &["level-2", "level-5"],
        showcase: "8/8/2(c6)2r2/1p2(Nr7p4)3/2(F4)3(P3)1/1Q2K3/8/8 b - - 0 1 -",
        letters: "KQRBNPCFX",
        options: options::OPTIONS,
    };

    const EXTRA_FIELDS: usize = 1;

    fn start_text(_: &Spec) -> String {
        START.to_owned()
    }

    fn from_setup(spec: &Spec, setup: &Setup) -> Result<Troll, PositionError> {
        let mut position = Troll {
            troops: read_troops(setup)?,
            state: setup.state(),
            armies: ByColor::from_fn(|color| options::army(spec, color)),
            lost: read_lost(setup)?,
        };
        for color in Color::ALL {
            if position.kings(color).is_empty() && position.lost != Some(color) {
                return Err(PositionError::Impossible(format!(
                    "{color} has no King, and the seventh field does not say that {color} lost one"
                )));
            }
        }
        // A piece that shares its square has moved or been hit.
        position.state.castling = castling::parse(&setup.castling, |color, castle| {
            let unhurt = |square, slot: Slot| {
                position.crowd(square) == [Piece::new(square, color, slot, slot.level())]
            };
            unhurt(castle.king, Slot::King) && unhurt(castle.rook, Slot::Rook)
        })?;
        let crossed = setup.crossed_square(&setup.en_passant)?;
        position.offer_en_passant(crossed.filter(|&square| position.may_follow_step_over(square)));
        Ok(position)
    }
}

impl Troll {
    /// Whether the last move can have been a Pawn's double step over this square. It may have
    /// left a crowd, so anything can stand where it started.
    fn may_follow_step_over(&self, crossed: Square) -> bool {
        let us = self.state.turn;
        let is_enemy_pawn = |piece: Piece| piece.color() != us && piece.slot() == Slot::Pawn;
        matches!(self.crowd(pawns::passed(us, crossed))[..], [piece] if is_enemy_pawn(piece))
            && !self.occupied().has(crossed)
            && self.lost.is_none()
    }
}

fn read_lost(setup: &Setup) -> Result<Option<Color>, PositionError> {
    let field = setup.extra_field(0, "-");
    let error = |cause| Err(PositionError::field("lost King", field, cause));
    match (field, setup.turn) {
        ("-", _) => Ok(None),
        ("w", Color::White) | ("b", Color::Black) => Ok(Some(setup.turn)),
        ("w" | "b", _) => error("the side that has just moved cannot have lost a King"),
        _ => error("use w or b for the side that has lost a King, or - for neither"),
    }
}

fn read_troops(setup: &Setup) -> Result<ByColor<Troop>, PositionError> {
    let mut troops = ByColor([Troop::EMPTY; 2]);
    setup.read_cells(|square, text| {
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            let piece = read_piece(square, letter, letters.next_if(char::is_ascii_digit))?;
            let color = piece.color();
            if piece.slot() == Slot::Unchosen && color != setup.turn {
                return Err(format!("{color} would have chosen a kind for the X before moving"));
            }
            if troops[color].pieces().len() == MOST {
                return Err(format!("{color} has more than {MOST} pieces"));
            }
            troops[color].put(piece);
        }
        Ok(())
    })?;
    Ok(troops)
}

pub fn read_piece(square: Square, letter: char, digit: Option<char>) -> Result<Piece, String> {
    let slot = Slot::from_letter(letter).ok_or(
        "a piece is one of K Q C R N B X F P, then if it is wounded the level that it heals to",
    )?;
    let (color, level) = (Color::of_letter(letter), slot.level());
    let full = digit.map_or(level, |digit| digit as u8 - b'0');
    if slot == Slot::Unchosen && digit.is_none() {
        Err("an X needs the level that it heals to, as in (X4)".into())
    } else if full > KING_LEVEL {
        Err(format!("no piece heals to {full}; the highest level is {KING_LEVEL}"))
    } else if full < level {
        Err(format!("{letter} is at level {level}, and a wound cannot heal downward to {full}"))
    } else if full == 1 && pawns::promotes(color, square) {
        Err("an unwounded Pawn on its last rank would have been promoted".into())
    } else {
        Ok(Piece::new(square, color, slot, full))
    }
}
