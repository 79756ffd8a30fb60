//! Figures, effects and picks.

use super::{FULL_WAIT, NotForKing2, Piece};
use crate::rules::base::castling::Castle;
use crate::rules::base::{Form, Setup, pawns};
use crate::rules::describe::{Badge, Beat, EffectKind, Figure, Layout, Script, Series};
use crate::rules::games::chess::plain;
use crate::rules::notation::Facts;
use crate::rules::{Bitboard, Color, Explain, Move, Position, Square};

impl NotForKing2 {
    fn figure(&self, square: Square) -> Option<Figure> {
        let (color, piece) = self.board.piece_at(square)?;
        Some(match self.waits.at(square) {
            0 => piece.figure(color),
            turns => piece.figure(color).with(Badge::Wait(turns)),
        })
    }

    fn mover(&self, mv: Move) -> Piece {
        self.board.kind_at(mv.from()).expect("a legal move starts at a piece")
    }

    fn mover_name(&self, mv: Move) -> &'static str {
        self.mover(mv).figure(self.state.turn).name
    }

    /// What the piece is promoted or transformed to.
    fn becomes(&self, mv: Move) -> Option<Figure> {
        let piece = Piece::from_letter(mv.letter()?)?;
        Some(piece.figure(self.state.turn).with(Badge::Wait(FULL_WAIT)))
    }

    fn transformation(&self, mv: Move, after: Figure) -> Script {
        let (square, mut script) = (mv.from(), Script::new(self.figures()));
        let (piece, new) = (script.mention(square), after.a_name());
        let sentence =
            format!("{piece} becomes {new}, and must wait {FULL_WAIT} turns to change again");
        script.turn(EffectKind::Transform, square, after).say(sentence);
        script
    }

    /// How many Kings a side has, and whether any of its pieces may transform.
    fn status_of(&self, color: Color) -> String {
        let kings = self.kings(color);
        let changers = Piece::COMPOUNDS
            .into_iter()
            .fold(if kings.several() { kings } else { Bitboard::EMPTY }, |all, piece| {
                all | self.board.pieces(color, piece)
            });
        let state = match changers.into_iter().map(|square| self.waits.at(square)).min() {
            _ if kings.is_empty() => return format!("{color} has no King left"),
            None => "may not transform the last King".to_owned(),
            Some(0) => "may transform".to_owned(),
            Some(1) => "may not transform for 1 turn".to_owned(),
            Some(turns) => format!("may not transform for {turns} turns"),
        };
        let plural = if kings.several() { "s" } else { "" };
        format!("{color} has {} King{plural}, and {state}", kings.len())
    }
}

impl Explain for NotForKing2 {
    fn setup(&self) -> Setup {
        Setup { castling: self.castling_field(), ..Setup::of(&self.state, |at| self.cell(at)) }
    }

    fn figures(&self) -> Layout<Figure> {
        Layout::of_squares(|square| self.figure(square).into_iter().collect())
    }

    fn beats(&self, mv: Move) -> Vec<Beat> {
        let mut script = match self.becomes(mv) {
            Some(after) if mv.form() == Form::Transform => self.transformation(mv, after),
            promoted => plain::script(self, mv, promoted),
        };
        let next = self.play(mv);
        script.then();
        for square in next.board.side(self.state.turn) {
            if let Some(after) = next.figure(square) {
                script.turn(EffectKind::Wait, square, after);
            }
        }
        script.finish()
    }

    fn picks(&self, mv: Move) -> Vec<Series> {
        plain::picks(self, mv, self.mover_name(mv), self.becomes(mv))
    }

    fn facts(&self, mv: Move) -> Facts {
        let us = self.state.turn;
        let capture = self.board.side(!us).has(pawns::victim(us, mv));
        Facts { piece: self.mover(mv).letter(), capture, castle: Castle::of(mv) }
    }

    fn attacks(&self, color: Color) -> Bitboard {
        Square::all().filter(|&square| self.is_attacked(square, color)).collect()
    }

    fn royals(&self, color: Color) -> Bitboard {
        self.kings(color)
    }

    fn status(&self) -> Vec<String> {
        Color::ALL.map(|color| self.status_of(color)).into()
    }
}
