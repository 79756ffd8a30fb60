//! The game's description, and position text in both directions.

use super::board::MOST_PIECES;
use super::{Stack, Stacks, Trojanisch};
use crate::rules::base::{Setup, castling, pawns};
use crate::rules::games::chess::{Role, START};
use crate::rules::{ByColor, Color, Game, GameInfo, PositionError, Spec, Square};

impl Game for Trojanisch {
    const INFO: &'static GameInfo = &GameInfo {
        id: "trojanisch",
        name: "Das Trojanische Spiel",
        inventor: "M+A Spiele Verlag",
        pitch: "Stack your own pieces, and the top one carries the rest. \
                Smuggle a Pawn across the board, but one capture takes the whole stack.",
        tagline: "Pieces stack and split",
        emblems: &["pawn", "rook", "queen"],
        showcase: "8/8/2(rbp)1k3/5(np)2/2(NBR)5/3K1(QPP)2/8/8 w - - 0 1",
        letters: "KQRBNPDTLS",
        options: &[],
    };

    fn start_text(_: &Spec) -> String {
        START.to_owned()
    }

    fn from_setup(_: &Spec, setup: &Setup) -> Result<Trojanisch, PositionError> {
        let board = read_board(setup)?;
        let tops = board.tops();
        for color in Color::ALL {
            PositionError::unless_one_king(color, tops.pieces(color, Role::King))?;
        }
        let mut state = setup.state();
        state.castling = castling::parse(&setup.castling, |color, castle| {
            tops.pieces(color, Role::King).has(castle.king)
                && tops.side(color).has(castle.rook)
                && board.at(castle.rook).roles().next_back() == Some(Role::Rook)
        })?;
        if tops.checkers(!state.turn).any() {
            return Err(PositionError::opposite_check(state.turn));
        }
        let mut position = Trojanisch { board, state, stepped: None };
        position.read_en_passant(setup)?;
        Ok(position)
    }
}

fn read_board(setup: &Setup) -> Result<Stacks, PositionError> {
    let (mut board, mut counts) = (Stacks::empty(), ByColor([0; 2]));
    setup.read_cells(|square, text| {
        let color = text.chars().next().map_or(Color::White, Color::of_letter);
        let mut stack = Stack::EMPTY;
        for letter in text.chars() {
            let role = Role::from_letter(letter).ok_or("the pieces are K Q R B N P")?;
            if Color::of_letter(letter) != color {
                return Err("a stack holds the pieces of one side only".into());
            }
            if role == Role::King && text.len() > 1 {
                return Err("a King is never part of a stack".into());
            }
            counts[color] += 1;
            if counts[color] > MOST_PIECES {
                return Err(format!("that gives {color} more than {MOST_PIECES} pieces"));
            }
            stack = stack.on(Stack::of(role));
        }
        if stack.top() == Some(Role::Pawn) && pawns::promotes(color, square) {
            return Err("an uncovered Pawn on its last rank would have been promoted".into());
        }
        board.put(square, color, stack);
        Ok(())
    })?;
    Ok(board)
}

impl Trojanisch {
    /// Reads `e3` or `e3:2`, and drops it unless such a double step can have just been made.
    fn read_en_passant(&mut self, setup: &Setup) -> Result<(), PositionError> {
        let field = setup.en_passant.as_str();
        let (square, stepped) = match field.split_once(':') {
            Some((square, n)) => {
                let n = n.parse::<u8>().ok().filter(|&n| n > 0).ok_or_else(|| {
                    let cause = "after the colon comes how many pieces stepped, from 1 to 15";
                    PositionError::field("en passant", field, cause)
                })?;
                (square, Some(n))
            }
            None => (field, None),
        };
        let Some(crossed) = setup.crossed_square(square)? else { return Ok(()) };
        let (us, tops) = (self.state.turn, self.board.tops());
        let (origin, landing) = (crossed.up(us.forward()), pawns::passed(us, crossed));
        let height = self.board.at(landing).len();
        if tops.pieces(!us, Role::Pawn).has(landing)
            && !tops.occupied().has(crossed)
            && !(tops.side(us) | tops.kind(Role::King)).has(origin)
            && stepped.is_none_or(|n| n <= height)
        {
            self.offer_en_passant(crossed, stepped.filter(|&n| n < height));
        }
        Ok(())
    }

    pub(super) fn to_setup(self) -> Setup {
        let cell = |square: Square| match self.board.tops().piece_at(square) {
            Some((color, _)) => {
                self.board.at(square).roles().map(|role| color.letter(role.letter())).collect()
            }
            None => String::new(),
        };
        let mut setup = Setup::of(&self.state, cell);
        setup.en_passant.extend(self.stepped.map(|n| format!(":{n}")));
        setup
    }
}
