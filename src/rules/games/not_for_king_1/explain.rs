//! Figures, effects and picks.

use super::{NotForKing1, Piece};
use crate::rules::base::{Form, Setup, pawns};
use crate::rules::describe::{Beat, EffectKind, Figure, Layout, Script, Series};
use crate::rules::games::chess::plain;
use crate::rules::notation::Facts;
use crate::rules::{Bitboard, Color, Explain, Move, Position, Square};

impl NotForKing1 {
    fn figure(&self, square: Square) -> Option<Figure> {
        let (color, piece) = self.board.piece_at(square)?;
        Some(piece.figure(color, self.crowned.has(square)))
    }

    fn mover(&self, mv: Move) -> Piece {
        self.board.kind_at(mv.from()).expect("a legal move starts at a piece")
    }

    /// What the piece is promoted or transformed to.
    fn becomes(&self, mv: Move) -> Option<Figure> {
        let letter = mv.letter()?;
        let piece = Piece::from_letter(letter).unwrap_or(self.mover(mv));
        Some(piece.figure(self.state.turn, letter == 'm'))
    }

    fn transformation(&self, mv: Move, after: Figure) -> Vec<Beat> {
        let (square, mut script) = (mv.from(), Script::new(self.figures()));
        let piece = script.mention(square);
        let sentence = if self.crowned.has(square) {
            format!("{piece} turns back into {}", after.a_name())
        } else {
            format!("{piece} is crowned a Maharajah, who must be kept out of check")
        };
        script.turn(EffectKind::Transform, square, after).say(sentence);
        script.finish()
    }
}

impl Explain for NotForKing1 {
    fn setup(&self) -> Setup {
        let cell = |square| {
            let (color, piece) = self.board.piece_at(square)?;
            Some(piece.cell(color, self.crowned.has(square)))
        };
        let resting = Color::ALL.into_iter().filter(|&color| self.resting[color]);
        let [white, black] = self.points.0;
        Setup {
            extra: vec![
                resting.map(|color| color.fold('w', 'b')).collect(),
                format!("{white}:{black}"),
            ],
            ..Setup::of(&self.state, |square| cell(square).unwrap_or_default())
        }
    }

    fn figures(&self) -> Layout<Figure> {
        Layout::of_squares(|square| self.figure(square).into_iter().collect())
    }

    fn beats(&self, mv: Move) -> Vec<Beat> {
        let mut script = match self.becomes(mv) {
            Some(after) if mv.form() == Form::Transform => return self.transformation(mv, after),
            promoted => plain::script(self, mv, promoted),
        };
        let (them, next) = (!self.state.turn, self.play(mv));
        let deposed = self.maharajahs(them) & next.officers(them) & !next.crowned;
        if let Some((square, after)) = deposed.first().and_then(|at| Some((at, next.figure(at)?))) {
            let sentence = format!(
                "{} is his side's last piece besides Pawns, and turns back into {}",
                script.mention(square),
                after.a_name()
            );
            script.then().turn(EffectKind::Transform, square, after).say(sentence);
        }
        script.finish()
    }

    fn picks(&self, mv: Move) -> Vec<Series> {
        let mover = self.mover(mv).figure(self.state.turn, self.crowned.has(mv.from()));
        plain::picks(self, mv, mover.name, self.becomes(mv))
    }

    fn facts(&self, mv: Move) -> Facts {
        let us = self.state.turn;
        let piece = if self.crowned.has(mv.from()) { 'M' } else { self.mover(mv).letter() };
        Facts { piece, capture: self.board.side(!us).has(pawns::victim(us, mv)), castle: None }
    }

    fn attacks(&self, color: Color) -> Bitboard {
        self.attacked_by(color)
    }

    fn royals(&self, color: Color) -> Bitboard {
        self.maharajahs(color)
    }

    fn status(&self) -> Vec<String> {
        let [white, black] = self.points.0;
        let tie = if white == black { " (Black wins a tie)" } else { "" };
        let barred = |color: Color| {
            let why = if self.resting[color] {
                "not on two turns in a row"
            } else if self.is_checked(color) {
                "not while in check"
            } else if !self.officers(color).several() {
                "it takes two pieces besides Pawns"
            } else {
                return None;
            };
            Some(format!("{color} may not transform now: {why}"))
        };
        let points = format!("Points: White {white}, Black {black}{tie}");
        [points].into_iter().chain(Color::ALL.into_iter().filter_map(barred)).collect()
    }
}
