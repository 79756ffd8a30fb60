//! Position text, taken apart but not yet checked against any game's rules.

use std::fmt;

use super::{Bitboard, Color, Epd, Square, State, castling, pawns};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("rank {rank}: {cause}")]
    Rank { rank: u8, cause: String },
    #[error("{square} holds {text:?}: {cause}")]
    Square { square: Square, text: String, cause: String },
    #[error("the {name} field is {text:?}: {cause}")]
    Field { name: &'static str, text: String, cause: String },
    #[error("{0}")]
    Impossible(String),
}

impl PositionError {
    pub fn field(name: &'static str, text: &str, cause: impl Into<String>) -> PositionError {
        PositionError::Field { name, text: text.to_owned(), cause: cause.into() }
    }

    /// The side that has just moved left its royal piece attacked.
    pub fn opposite_check(turn: Color) -> PositionError {
        PositionError::Impossible(format!("{} is in check, but it is {turn}'s move", !turn))
    }

    /// Requires exactly one King among `kings`, which are `color`'s.
    pub fn unless_one_king(color: Color, kings: Bitboard) -> Result<(), PositionError> {
        match kings.len() {
            1 => Ok(()),
            0 => Err(PositionError::Impossible(format!("{color} has no King"))),
            n => {
                Err(PositionError::Impossible(format!("{color} has {n} Kings, and must have one")))
            }
        }
    }
}

/// The fields of position text. A game turns one into a position by checking it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What is on each square, without its brackets; empty for an empty square.
    pub cells: [String; 64],
    pub turn: Color,
    pub castling: String,
    pub en_passant: String,
    pub clock: u32,
    pub number: u32,
    /// The fields that the game adds. Those left out of the text are missing here.
    pub extra: Vec<String>,
}

impl Setup {
    /// Takes apart the text of a game that adds `extra` fields to the six of FEN, or an EPD line.
    pub fn parse(text: &str, extra: usize) -> Result<Setup, PositionError> {
        let epd = Epd::split(text, extra);
        let fields: Vec<&str> = epd.position.split_whitespace().collect();
        if fields.is_empty() {
            return Err(PositionError::Impossible("the position is empty".into()));
        }
        if fields.len() > 6 + extra {
            return Err(PositionError::Impossible(format!(
                "the position has {} fields, and this game's have at most {}",
                fields.len(),
                6 + extra
            )));
        }
        let field = |i: usize, default| fields.get(i).copied().unwrap_or(default);
        let counter = |name, i, opcode, default| {
            Setup::counter(name, epd.operand(opcode).unwrap_or(field(i, default)))
        };
        Ok(Setup {
            cells: placement(fields[0])?,
            turn: match field(1, "w") {
                "w" => Color::White,
                "b" => Color::Black,
                other => return Err(PositionError::field("side to move", other, "use w or b")),
            },
            castling: field(2, "-").to_owned(),
            en_passant: field(3, "-").to_owned(),
            clock: counter("halfmove clock", 4, "hmvc", "0")?,
            number: counter("move number", 5, "fmvn", "1")?.max(1),
            extra: fields.iter().skip(6).map(|&field| field.to_owned()).collect(),
        })
    }

    /// The text of a position with `KQkq` castling and no added fields; amend it for others.
    pub fn of(state: &State, cell: impl Fn(Square) -> String) -> Setup {
        Setup {
            cells: std::array::from_fn(|i| cell(Square::new(i as u8))),
            turn: state.turn,
            castling: castling::letters(state.castling),
            en_passant: state.en_passant.map(|square| square.to_string()).unwrap_or_default(),
            clock: state.clock,
            number: state.number,
            extra: Vec::new(),
        }
    }

    /// Hands each occupied square's text to `read`, whose complaint becomes an error at that square.
    pub fn read_cells(
        &self,
        mut read: impl FnMut(Square, &str) -> Result<(), String>,
    ) -> Result<(), PositionError> {
        for square in Square::in_text_order() {
            let text = &self.cells[square.index()];
            if !text.is_empty() {
                let error = |cause| PositionError::Square { square, text: text.clone(), cause };
                read(square, text).map_err(error)?;
            }
        }
        Ok(())
    }

    /// The side to move and the counters, with no castling and no en passant yet.
    pub fn state(&self) -> State {
        let Setup { turn, clock, number, .. } = *self;
        State { turn, castling: Bitboard::EMPTY, en_passant: None, clock, number }
    }

    /// The `nth` of the fields that the game adds, from 0.
    pub fn extra_field<'a>(&'a self, nth: usize, default: &'a str) -> &'a str {
        self.extra.get(nth).map_or(default, String::as_str)
    }

    /// The en passant square, if one of `steppers` can just have crossed it with a double step.
    pub fn double_step(
        &self,
        steppers: Bitboard,
        occupied: Bitboard,
    ) -> Result<Option<Square>, PositionError> {
        Ok(self.crossed_square(&self.en_passant)?.filter(|&square| {
            let path = square.bit() | square.up(self.turn.forward()).bit();
            steppers.has(pawns::passed(self.turn, square)) && (occupied & path).is_empty()
        }))
    }

    /// Reads an en passant square. One on the wrong rank for the side to move is stale.
    pub fn crossed_square(&self, text: &str) -> Result<Option<Square>, PositionError> {
        match Square::parse(text) {
            Some(square) => Ok(Some(square).filter(|square| square.rank() == self.turn.rank(6))),
            None if text == "-" => Ok(None),
            None => Err(PositionError::field("en passant", &self.en_passant, "use a square or -")),
        }
    }

    /// Reads a whole number from the field called `name`.
    pub fn counter(name: &'static str, text: &str) -> Result<u32, PositionError> {
        let error = |cause: String| PositionError::field(name, text, cause);
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(error("use a whole number, 0 or more".into()));
        }
        text.parse().map_err(|_| error(format!("that is too large; the limit is {}", u32::MAX)))
    }
}

fn placement(text: &str) -> Result<[String; 64], PositionError> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != 8 {
        let cause = format!("the placement needs 8 ranks separated by /, and has {}", rows.len());
        return Err(PositionError::Impossible(cause));
    }
    let mut cells = std::array::from_fn(|_| String::new());
    for (rank, row) in (1..=8).rev().zip(rows) {
        let row = row_cells(row).map_err(|cause| PositionError::Rank { rank, cause })?;
        for (file, cell) in (0..8).zip(row) {
            cells[Square::at(file, rank - 1).index()] = cell;
        }
    }
    Ok(cells)
}

fn row_cells(row: &str) -> Result<Vec<String>, String> {
    let mut cells = Vec::new();
    let mut rest = row;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        match first {
            '1'..='9' => cells.resize(cells.len() + (first as u8 - b'0') as usize, String::new()),
            '(' => {
                let (inside, after) = rest.split_once(')').ok_or("a bracket is not closed")?;
                if inside.contains('(') {
                    return Err("brackets cannot be nested".into());
                }
                if inside.is_empty() {
                    return Err("the brackets are empty".into());
                }
                cells.push(inside.to_owned());
                rest = after;
            }
            ')' => return Err("a bracket closes that was not opened".into()),
            letter if letter.is_ascii_alphabetic() => cells.push(letter.to_string()),
            other => return Err(format!("{other:?} is neither a piece nor a count from 1 to 8")),
        }
        if cells.len() > 8 {
            return Err("it has more than 8 squares".into());
        }
    }
    match cells.len() {
        8 => Ok(cells),
        n => Err(format!("it has {n} squares, and needs 8")),
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, row) in self.cells.chunks(8).rev().enumerate() {
            f.write_str(if i == 0 { "" } else { "/" })?;
            for run in row.chunk_by(|a, b| a.is_empty() && b.is_empty()) {
                match run[0].len() {
                    0 => write!(f, "{}", run.len())?,
                    1 => f.write_str(&run[0])?,
                    _ => write!(f, "({})", run[0])?,
                }
            }
        }
        let (clock, number) = (self.clock.to_string(), self.number.to_string());
        write!(f, " {}", self.turn.fold('w', 'b'))?;
        [&self.castling, &self.en_passant, &clock, &number]
            .into_iter()
            .chain(&self.extra)
            .try_for_each(|field| write!(f, " {}", if field.is_empty() { "-" } else { field }))
    }
}
