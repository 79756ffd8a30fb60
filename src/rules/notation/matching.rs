//! Finds the legal moves that a written move means.

use super::{MoveError, Written, is_pass, rivals};
use crate::rules::base::Form;
use crate::rules::{Bitboard, Explain, Move, Refusal, Square, refusal};

/// The legal moves that fit an id or a move in algebraic notation.
pub fn matching<P: Explain + ?Sized>(
    position: &P,
    text: &str,
    legal: &[Move],
) -> Result<Vec<Move>, MoveError> {
    let all = |fits: &dyn Fn(Move) -> bool, why: &dyn Fn() -> Refusal| {
        let found: Vec<Move> = legal.iter().copied().filter(|&mv| fits(mv)).collect();
        if found.is_empty() { Err(illegal(position, why(), None, legal)) } else { Ok(found) }
    };
    let castles = |mv: Move, short: bool| {
        mv.form() == Form::Travel
            && position.facts(mv).castle.is_some_and(|c| c.is_short() == short)
    };
    let castling = |short| all(&|mv| castles(mv, short), &|| refusal::of_castling(position, short));
    match text {
        _ if is_pass(text) => all(&|mv| mv.form() == Form::Pass, &|| refusal::of_pass(position)),
        "O-O" | "0-0" | "o-o" | "OO" => castling(true),
        "O-O-O" | "0-0-0" | "o-o-o" | "OOO" => castling(false),
        _ => Written::parse(text).ok_or(MoveError::Unreadable)?.among(position, legal),
    }
}

/// The legal moves between the squares of `meant` that fit a game's own notation. If none does,
/// `text` is read as algebraic notation, which it may resemble.
pub fn matching_own_form<P: Explain + ?Sized>(
    position: &P,
    text: &str,
    legal: &[Move],
    meant: Move,
    fits: impl Fn(Move) -> bool,
) -> Result<Vec<Move>, MoveError> {
    let (from, to) = (meant.from(), meant.to());
    let between = legal.iter().copied().filter(|mv| mv.from() == from && mv.to() == to);
    let found: Vec<Move> = between.filter(|&mv| fits(mv)).collect();
    if !found.is_empty() {
        return Ok(found);
    }
    matching(position, text, legal)
        .map_err(|_| illegal(position, refusal::of_move(position, meant), Some(from), legal))
}

impl Written {
    /// The legal moves that fit. Those that need nothing more than was written come before those
    /// that would, so that an id or a token is never ambiguous.
    pub fn among<P: Explain + ?Sized>(
        &self,
        position: &P,
        legal: &[Move],
    ) -> Result<Vec<Move>, MoveError> {
        let mut found: Vec<Move> =
            legal.iter().copied().filter(|&mv| self.fits(position, mv)).collect();
        if found.is_empty() {
            let why = refusal::of_written(position, self, legal);
            return Err(illegal(position, why, self.from(), legal));
        }
        let mut prefer = |better: &dyn Fn(Move) -> bool| {
            if found.len() > 1 && found.iter().any(|&mv| better(mv)) {
                found.retain(|&mv| better(mv));
            }
        };
        prefer(&|mv| Some(mv.to()) == self.square);
        // A lone square with a suffix or a small letter is an id, before it is a Pawn's move.
        let id_like =
            self.piece.is_none() && self.letter.is_none_or(|letter| letter.is_lowercase());
        prefer(&|mv| (mv.form() == Form::Travel) != id_like);
        prefer(&|mv| position.facts(mv).capture == self.capture);
        prefer(&|mv| position.facts(mv).castle.is_none());
        // Leaving out a suffix means the move without it, where one piece has both.
        let without = |written: bool, has: fn(Move) -> bool| {
            let plain = found.iter().filter(|&&mv| !written && !has(mv));
            (plain.map(|mv| mv.from()).collect::<Bitboard>(), has)
        };
        let suffixes = [
            without(self.part.is_some(), |mv| mv.part().is_some()),
            without(self.off.is_some(), |mv| mv.off().is_some()),
            without(self.letter.is_some(), |mv| mv.letter().is_some()),
        ];
        found.retain(|&mv| !suffixes.iter().any(|(plain, has)| has(mv) && plain.has(mv.from())));
        Ok(found)
    }

    fn fits<P: Explain + ?Sized>(&self, position: &P, mv: Move) -> bool {
        let Some(square) = self.square else {
            return mv.form() == Form::Drop
                && Some(mv.to()) == self.off
                && Some(position.facts(mv).piece) == self.piece;
        };
        let no_origin = self.file.is_none() && self.rank.is_none();
        let in_form = match mv.form() {
            // Castling may be written with either square, whichever its id has.
            Form::Travel if mv.to() != square => {
                self.from() == Some(mv.from())
                    && position
                        .facts(mv)
                        .castle
                        .is_some_and(|c| c.king_to == square || c.rook == square)
            }
            Form::Travel => true,
            Form::Detach => mv.to() == square && no_origin && self.off.is_some(),
            Form::Transform => mv.to() == square && no_origin && self.letter.is_some(),
            Form::Drop | Form::Pass => false,
        };
        if !in_form || !self.has_mover(position, mv) {
            return false;
        }
        (!self.capture || position.facts(mv).capture)
            && self.letter.is_none_or(|letter| mv.letter() == Some(letter.to_ascii_lowercase()))
            && self.part.is_none_or(|part| mv.part() == Some(part))
            && self.off.is_none_or(|off| mv.off() == Some(off))
            && self.choices.is_none_or(|choices| mv.choices() == choices)
    }

    /// Whether `mv` is made by a piece that fits what was written about it.
    fn has_mover<P: Explain + ?Sized>(&self, position: &P, mv: Move) -> bool {
        let piece = match self.piece {
            None if self.from().is_none() && mv.form() == Form::Travel => Some('P'),
            piece => piece,
        };
        self.file.is_none_or(|file| file == mv.from().file())
            && self.rank.is_none_or(|rank| rank == mv.from().rank())
            && piece.is_none_or(|piece| piece == position.facts(mv).piece)
    }
}

/// The error for a move that is not legal, with what the piece on `from` can play instead.
fn illegal<P: Explain + ?Sized>(
    position: &P,
    why: Refusal,
    from: Option<Square>,
    legal: &[Move],
) -> MoveError {
    let rivals = rivals(position, legal);
    let others = legal
        .iter()
        .filter(|mv| mv.form() != Form::Pass && Some(mv.from()) == from)
        .map(|&mv| position.token(mv, &rivals))
        .collect();
    MoveError::Illegal { why, others }
}
