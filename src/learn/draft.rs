//! The editor's model: a position in the making, which may be impossible for now.

use super::opening;
use crate::rules::base::Setup;
use crate::rules::describe::{Figure, Layout, Place};
use crate::rules::kit::Dial;
use crate::rules::{AnyPosition, Color, PositionError, Spec, Square};

#[derive(Clone, Debug)]
pub struct Draft {
    spec: Spec,
    /// The starting position, which knows the game's figures.
    kit: AnyPosition,
    setup: Setup,
}

/// A setting, which [`Draft::adjust`] changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: String,
    pub value: String,
    /// It is the halfmove clock or the move number, which few positions need.
    pub is_counter: bool,
}

impl Draft {
    pub fn of(spec: &Spec, position: &AnyPosition) -> Draft {
        Draft { spec: spec.clone(), kit: opening(spec), setup: position.setup() }
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The figures that can be put down for a side.
    pub fn palette(&self, color: Color) -> Vec<Figure> {
        self.kit.palette(color).iter().flat_map(|item| self.kit.piles(item).concat()).collect()
    }

    /// Puts down a figure of the palette. It joins what is there if it can, or else replaces it.
    pub fn put(&mut self, square: Square, color: Color, index: usize) {
        if let Some(item) = self.kit.palette(color).get(index) {
            self.add(square, item);
        }
    }

    fn add(&mut self, square: Square, item: &str) {
        let cell = &mut self.setup.cells[square.index()];
        let joined = if cell.is_empty() { None } else { self.kit.joined(cell, item) };
        *cell = joined.unwrap_or_else(|| item.to_owned());
    }

    /// Takes away the top figure of a square, or the last of its crowd.
    pub fn remove(&mut self, square: Square) {
        let cell = std::mem::take(&mut self.setup.cells[square.index()]);
        if !cell.is_empty()
            && let Some((_, rest)) = self.kit.items(&cell).split_last()
        {
            rest.iter().for_each(|item| self.add(square, item));
        }
    }

    /// Moves all that stands on a square to another, in place of what is there.
    pub fn shift(&mut self, from: Square, to: Square) {
        let cell = std::mem::take(&mut self.setup.cells[from.index()]);
        if !cell.is_empty() {
            self.setup.cells[to.index()] = cell;
        }
    }

    /// Empties the board, with no castling and the other settings as at the start.
    pub fn clear(&mut self) {
        self.reset();
        self.setup.cells.fill(String::new());
        self.setup.castling.clear();
    }

    /// Goes back to the game's starting position.
    pub fn reset(&mut self) {
        self.setup = self.kit.setup();
    }

    pub fn figures(&self) -> Layout<Figure> {
        let mut layout = Layout::default();
        for (square, cell) in Square::all().zip(&self.setup.cells) {
            if !cell.is_empty() {
                for pile in self.kit.piles(cell) {
                    layout.push(Place::Square(square), pile);
                }
            }
        }
        for (color, figure) in self.kit.reserves(&self.setup) {
            layout.push(Place::Reserve(color), vec![figure]);
        }
        layout
    }

    /// The settings of a square's figures, or with `None` those of the whole position. One that
    /// the position cannot keep, such as a right to castle with a missing Rook, says so.
    pub fn fields(&self, square: Option<Square>) -> Vec<Field> {
        let kept = self.position().ok().filter(|_| square.is_none());
        let kept = kept.map(|position| self.dials(&position.setup(), None));
        let field = |(i, Dial { label, value, is_counter, .. }): (usize, Dial)| {
            let is_dropped = kept.as_ref().is_some_and(|kept| kept[i].value != value);
            let value = if is_dropped { value + " (no effect)" } else { value };
            Field { label, value, is_counter }
        };
        self.dials(&self.setup, square).into_iter().enumerate().map(field).collect()
    }

    /// Turns the `index`th of the `fields` by so many steps. Choices go round, and counts stop.
    pub fn adjust(&mut self, square: Option<Square>, index: usize, by: i32) {
        if let Some(dial) = self.dials(&self.setup, square).get(index) {
            dial.turn(&mut self.setup, by);
        }
    }

    /// The position, or what is wrong with it.
    pub fn position(&self) -> Result<AnyPosition, PositionError> {
        AnyPosition::new(&self.spec, Some(&self.setup.to_string()))
    }

    fn dials(&self, setup: &Setup, square: Option<Square>) -> Vec<Dial> {
        match square {
            Some(square) if setup.cells[square.index()].is_empty() => Vec::new(),
            Some(square) => self.kit.square_dials(setup, square),
            None => {
                let counters = [
                    Dial::count("Halfmove clock", setup.clock, 0, |setup, n| setup.clock = n),
                    Dial::count("Move number", setup.number, 1, |setup, n| setup.number = n),
                ]
                .map(Dial::into_counter);
                let first = [turn(setup), en_passant(setup)];
                first.into_iter().chain(self.kit.dials(setup)).chain(counters).collect()
            }
        }
    }
}

/// The side to move. An en passant square is for one side only, so it is dropped.
fn turn(setup: &Setup) -> Dial {
    let sides = Color::ALL.map(|color| (color.to_string(), color)).into();
    Dial::cycle("To move", sides, &setup.turn, |setup, &color| {
        if setup.turn != color {
            setup.turn = color;
            setup.en_passant.clear();
        }
    })
}

fn en_passant(setup: &Setup) -> Dial {
    let squares = (0..8).map(|file| Square::at(file, setup.turn.rank(6)).to_string());
    let squares = squares.map(|name| (name.clone(), name));
    let choices = [("None".to_owned(), String::new())].into_iter().chain(squares).collect();
    let now = setup.en_passant.get(..2).unwrap_or_default().to_owned();
    Dial::cycle("En passant", choices, &now, |setup, square| setup.en_passant.clone_from(square))
}
