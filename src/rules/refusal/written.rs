//! Answers for a written move that fits none of the legal ones.

use std::collections::HashSet;

use super::ask::{movers_on, nearest, vet};
use super::{Mover, Refusal};
use crate::rules::base::Form;
use crate::rules::base::castling::{self, Castle};
use crate::rules::describe::Pick;
use crate::rules::notation::Written;
use crate::rules::{Explain, Move, Square};

/// Why an id or a move in algebraic notation is refused.
pub fn of_written<P: Explain + ?Sized>(position: &P, written: &Written, legal: &[Move]) -> Refusal {
    let Some(square) = written.square else {
        return position.vet_drop(written.off).err().unwrap_or(Refusal::NoReserve);
    };
    if let Some(Err(why)) = written.from().map(|from| movers_on(position, from)) {
        return why;
    }
    let attempts = [in_place(position, written, square), travels(position, written, square)];
    let verdicts: Vec<_> = (attempts.concat().into_iter())
        .map(|mv| position.vet_start(mv.from()).and_then(|()| vet(position, mv)).map(|()| mv))
        .collect();
    if let Some(&mv) = verdicts.iter().flatten().next() {
        return misfit(position, written, mv, legal);
    }
    let nearest = nearest(verdicts.into_iter().map(|verdict| verdict.map(drop)).collect());
    nearest.err().unwrap_or(Refusal::NoSuchPiece { turn: position.state().turn })
}

/// Why a move in a game's own notation is refused, which describes `mv` but for its suffixes.
pub fn of_move<P: Explain + ?Sized>(position: &P, mv: Move) -> Refusal {
    let verdict = movers_on(position, mv.from()).and_then(|_| vet(position, mv));
    verdict.err().unwrap_or(Refusal::Miswritten)
}

pub fn of_pass<P: Explain + ?Sized>(position: &P) -> Refusal {
    let start = position.royals(position.state().turn).first();
    start.and_then(|square| position.vet_start(square).err()).unwrap_or(Refusal::NoPass)
}

pub fn of_castling<P: Explain + ?Sized>(position: &P, short: bool) -> Refusal {
    let us = position.state().turn;
    let (home, rook) = (castling::king_home(us), Square::at(if short { 7 } else { 0 }, us.rank(1)));
    // Where a side has two Kings, the one nearer to the Rook is meant.
    let other = Square::at(3, us.rank(1));
    let has_right = |king: Square| position.state().castling.has(king);
    let king = if has_right(other) && !(short && has_right(home)) { other } else { home };
    position.vet_castle(Castle::new(king, rook)).err().unwrap_or_else(|| of_pass(position))
}

/// The ways of setting out from a square that fit the piece's letter and the `:n`.
fn fitting<P: Explain + ?Sized>(
    position: &P,
    written: &Written,
    from: Square,
    letter: Option<char>,
) -> Vec<Mover> {
    let mut movers = position.movers(from);
    if movers.iter().any(|mover| Some(mover.part) == written.part) {
        movers.retain(|mover| Some(mover.part) == written.part);
    }
    movers.retain(|mover| letter.is_none_or(|letter| letter == mover.letter));
    movers
}

/// The detachment or transformation on `square` that the text could mean.
fn in_place<P: Explain + ?Sized>(position: &P, written: &Written, square: Square) -> Vec<Move> {
    let has_origin = written.file.is_some() || written.rank.is_some();
    if has_origin || fitting(position, written, square, written.piece).is_empty() {
        return Vec::new();
    }
    let detach = written.off.map(|off| Move::detach(square, off));
    detach.or(written.letter.map(|letter| Move::transform(square, letter))).into_iter().collect()
}

/// The moves to `to` that the text could mean.
fn travels<P: Explain + ?Sized>(position: &P, written: &Written, to: Square) -> Vec<Move> {
    let letter = written.piece.or(written.from().is_none().then_some('P'));
    let mut origins: Vec<Square> = Square::all()
        .filter(|from| written.file.is_none_or(|file| file == from.file()))
        .filter(|from| written.rank.is_none_or(|rank| rank == from.rank()))
        .filter(|&from| from != to || written.from().is_some())
        .collect();
    // A Pawn's move that captures nothing is most likely meant to be along its file.
    origins.sort_by_key(|from| (from.file() == to.file()) == written.capture);
    let attempt = |from: Square, mover: Mover| {
        let mv = Move::new(from, to).with_part(written.part.unwrap_or(mover.part).min(31));
        let mv = written.letter.map_or(mv, |letter| mv.with_letter(letter));
        written.off.map_or(mv, |off| mv.with_off(off))
    };
    let from_each = |from| {
        fitting(position, written, from, letter).into_iter().map(move |mover| attempt(from, mover))
    };
    origins.into_iter().flat_map(from_each).collect()
}

/// What is wrong with the signs and suffixes of a move that is legal without them.
fn misfit<P: Explain + ?Sized>(
    position: &P,
    written: &Written,
    mv: Move,
    legal: &[Move],
) -> Refusal {
    let is_alike = |other: &Move| {
        (other.form(), other.from(), other.to()) == (mv.form(), mv.from(), mv.to())
            && (other.part() == mv.part() || other.part().is_none())
    };
    let alike: Vec<Move> = legal.iter().copied().filter(is_alike).collect();
    let none = |has: &dyn Fn(Move) -> bool| !alike.iter().any(|&other| has(other));
    if written.part.is_some() && none(&|other| other.part() == written.part) {
        Refusal::NoSuchPart { at: mv.from() }
    } else if written.capture && none(&|other| position.facts(other).capture) {
        Refusal::NothingToCapture { at: mv.to() }
    } else if written.off.is_some() && none(&|other| other.off().is_some()) {
        Refusal::NoRider
    } else if written.letter.is_some() && none(&|other| other.letter().is_some()) {
        Refusal::NoPromotion
    } else if written.choices.is_some() && none(&|other| !other.choices().is_empty()) {
        Refusal::NoKinds
    } else if written.letter.is_some() && none(&|other| other.letter() == mv.letter()) {
        choices(alike.iter().filter_map(|&other| new_piece(position, other)))
    } else if written.choices.is_some() && mv.form() == Form::Travel {
        choices(alike.iter().map(|other| other.choices().letters().collect()))
    } else {
        Refusal::Miswritten
    }
}

fn choices(all: impl Iterator<Item = String>) -> Refusal {
    let mut seen = HashSet::new();
    Refusal::NotAChoice { choices: all.filter(|choice| seen.insert(choice.clone())).collect() }
}

/// The name and letter of what a move promotes or transforms to.
fn new_piece<P: Explain + ?Sized>(position: &P, mv: Move) -> Option<String> {
    let series = position.picks(mv).swap_remove(0);
    let option = series.iter().find(|pick| matches!(pick, Pick::Option { .. }))?;
    Some(format!("{} ({})", option.name(), mv.letter()?.to_ascii_uppercase()))
}
