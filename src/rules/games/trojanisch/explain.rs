//! Figures, effects and picks.

use super::notation::GERMAN;
use super::{PAWN_UNCOVERED, Stack, Trojanisch, divide, promotion_square};
use crate::rules::base::castling::Castle;
use crate::rules::base::pawns::EN_PASSANT;
use crate::rules::base::{Setup, pawns};
use crate::rules::describe::{
    Beat, Change, EffectKind, Figure, Intent, Layout, Pick, Route, Script, Series, Spot,
};
use crate::rules::games::chess::Role;
use crate::rules::notation::Facts;
use crate::rules::{Bitboard, Color, Explain, Move, MoveError, Square};

/// The most pieces that a caption names one by one.
const MOST_NAMED: u8 = 3;

fn names(stack: Stack) -> Vec<&'static str> {
    stack.roles().map(Role::name).collect()
}

/// "the Rook", "the Rook and Bishop", "the Rook, Bishop and Pawn" or "4 pieces".
fn in_words(stack: Stack) -> String {
    match &names(stack)[..] {
        [only] => format!("the {only}"),
        [first @ .., last] if stack.len() <= MOST_NAMED => {
            format!("the {} and {last}", first.join(", "))
        }
        all => format!("{} pieces", all.len()),
    }
}

/// What tells the moving part of a stack from its other parts.
fn label(moving: Stack, staying: Stack) -> String {
    match &names(moving)[..] {
        [only] if staying.is_empty() => (*only).to_owned(),
        _ if staying.is_empty() => "Whole stack".to_owned(),
        [only] => format!("Top only: {only}"),
        [top, .., last] if moving.len() > 2 => {
            format!("Top {}: {top} to {last}", moving.len())
        }
        all => format!("Top {}: {}", all.len(), all.join(", ")),
    }
}

/// The spot of whatever stands on `lower`.
fn above(square: Square, lower: Stack) -> Spot {
    Spot::from(square).at_height(lower.len().into())
}

impl Trojanisch {
    fn mover(&self, mv: Move) -> Role {
        self.board.tops().kind_at(mv.from()).expect("a legal move starts at a piece")
    }

    fn promoted(&self, mv: Move) -> Option<Figure> {
        Some(Role::from_letter(mv.letter()?)?.figure(self.state.turn))
    }

    /// The pieces that a move captures, and the spot of the lowest.
    pub(super) fn victims(&self, mv: Move) -> Option<(Spot, Stack)> {
        let (us, to) = (self.state.turn, mv.to());
        if mv.tag() == EN_PASSANT {
            let square = pawns::passed(us, to);
            let (taken, spared) = divide(self.board.at(square), self.stepped);
            return Some((above(square, spared), taken));
        }
        self.board.tops().side(!us).has(to).then(|| (to.into(), self.board.at(to)))
    }

    fn intent(&self, mv: Move) -> Intent {
        match self.victims(mv) {
            Some(_) => Intent::Capture,
            None if self.board.tops().occupied().has(mv.to()) => Intent::Stack,
            None => Intent::Move,
        }
    }

    fn act_capture(&self, mv: Move, script: &mut Script) {
        let Some((spot, taken)) = self.victims(mv) else { return };
        let (us, words) = (self.state.turn, in_words(taken));
        script.capture(spot, us);
        if mv.tag() == EN_PASSANT {
            let square = pawns::victim(us, mv);
            let spared = if spot.height > 0 { ", and the rest of the stack stays" } else { "" };
            script.say(format!("{us} takes {words} on {square} en passant{spared}"));
        } else if taken.len() > 1 {
            script.say(format!("{us} takes {}'s whole stack on {}: {words}", !us, mv.to()));
        }
    }

    fn act_travel(&self, mv: Move, script: &mut Script) {
        let (from, to, mover) = (mv.from(), mv.to(), self.mover(mv));
        let (moving, staying) = self.parts(mv);
        let under = if self.intent(mv) == Intent::Stack { self.board.at(to) } else { Stack::EMPTY };
        let (kind, route) = match (staying.is_empty(), under.is_empty()) {
            (true, true) => (EffectKind::Travel, Route::between(from, to)),
            (false, true) => (EffectKind::Split, Route::Leap),
            (_, false) => (EffectKind::StackOn, Route::Leap),
        };
        script.shift(kind, above(from, staying), above(to, under), route);
        let (_, carried) = moving.split(1);
        let goal = under
            .top()
            .map_or(format!("to {to}"), |top| format!("onto the {} on {to}", top.name()));
        let verb = match carried.top() {
            Some(_) => format!("carries {}", in_words(carried)),
            None if kind == EffectKind::Travel => return,
            None if kind == EffectKind::StackOn => "climbs".to_owned(),
            None => "goes".to_owned(),
        };
        let mut sentence = format!("{}'s {} {verb} {goal}", self.state.turn, mover.name());
        if !staying.is_empty() {
            sentence += &format!(", leaving {} on {from}", in_words(staying));
        }
        script.say(sentence);
    }

    /// The Pawn leaves the board with all that is under it, and the new piece enters.
    fn act_promotion(&self, mv: Move, square: Square, script: &mut Script) {
        let (at, figures) = (square.into(), script.layout().from(square.into()).to_vec());
        let pawn = if mv.tag() == PAWN_UNCOVERED { "uncovered Pawn" } else { "Pawn" };
        let mut sentence = format!("{}'s {pawn} on {square} leaves the board", self.state.turn);
        if let [lowest, upper @ .., _] = &figures[..] {
            let name = if upper.is_empty() { lowest.name } else { "pieces" };
            sentence += &format!(" with the {name} under it");
        }
        script.then().add(EffectKind::Leave, Change::Vanish { at, figures });
        let Some(figure) = self.promoted(mv) else {
            script.say(format!("{sentence}, and no piece is missing that could take its place"));
            return;
        };
        let arrival = format!("A {} takes its place", figure.name);
        let enters = Change::Appear { at, figures: vec![figure] };
        script.say(sentence).then().add(EffectKind::Enter, enters).say(arrival);
    }
}

impl Explain for Trojanisch {
    fn setup(&self) -> Setup {
        self.to_setup()
    }

    fn figures(&self) -> Layout<Figure> {
        Layout::of_squares(|square| match self.board.tops().piece_at(square) {
            Some((color, _)) => {
                self.board.at(square).roles().rev().map(|role| role.figure(color)).collect()
            }
            None => Vec::new(),
        })
    }

    fn beats(&self, mv: Move) -> Vec<Beat> {
        let mut script = Script::new(self.figures());
        if let Some(castle) = Castle::of(mv) {
            script.castle(self.state.turn, castle);
        } else {
            self.act_capture(mv, &mut script);
            self.act_travel(mv, &mut script);
        }
        if let Some(square) = promotion_square(mv) {
            self.act_promotion(mv, square, &mut script);
        }
        script.finish()
    }

    fn picks(&self, mv: Move) -> Vec<Series> {
        let (moving, staying) = self.parts(mv);
        let pieces = Pick::figure(above(mv.from(), staying), label(moving, staying));
        if let Some(castle) = Castle::of(mv) {
            return Pick::castling(pieces, castle);
        }
        let mut series = vec![pieces, Pick::square(mv.to(), self.intent(mv))];
        series.extend(self.promoted(mv).map(|figure| match mv.tag() {
            PAWN_UNCOVERED => Pick::becoming("Promote the uncovered Pawn to", figure),
            _ => Pick::promotion(figure),
        }));
        vec![series]
    }

    fn facts(&self, mv: Move) -> Facts {
        let capture = self.victims(mv).is_some();
        Facts { piece: self.mover(mv).letter(), capture, castle: Castle::of(mv) }
    }

    fn attacks(&self, color: Color) -> Bitboard {
        self.board.tops().attacked_by(color)
    }

    fn royals(&self, color: Color) -> Bitboard {
        self.board.tops().pieces(color, Role::King)
    }

    fn pile_name(&self, pile: &[Figure]) -> Option<&'static str> {
        let [_, .., top] = pile else { return None };
        let names =
            ["Trojan Pawn", "Trojan Knight", "Trojan Bishop", "Trojan Rook", "Trojan Queen"];
        names.get(top.role? as usize).copied()
    }

    fn shown(&self, mv: Move, sign: &str) -> Option<String> {
        Some(self.print(mv, sign))
    }

    fn publishers_letter(&self, english: char) -> char {
        Role::from_letter(english).map_or(english, |role| GERMAN[role as usize])
    }

    fn candidates(&self, text: &str, legal: &[Move]) -> Result<Vec<Move>, MoveError> {
        self.read(text, legal)
    }
}
