//! Follows a written line, filling in the choices between Knight and Bishop that it leaves out.
//!
//! Each open choice is a Knight until a later move cannot be played. Then the choices are tried as
//! a Bishop one by one, latest first. One change is enough, since a piece's kind matters only to
//! its own moves.

use smallvec::SmallVec;

use super::ReadError;
use super::error::numbered;
use super::letters::Alphabet;
use super::replay::{Stuck, null_move};
use crate::record::draft::Ply;
use crate::rules::notation::is_pass;
use crate::rules::{AnyPosition, Move, MoveError};

/// What one written move stands for: any steps of choosing that were left out, then the move.
pub struct Turn {
    pub moves: SmallVec<[Move; 2]>,
    after: AnyPosition,
    /// How many choices were left out, and one bit for each that is taken as a Bishop.
    open: u32,
    bishops: u64,
}

impl Turn {
    fn play(before: &AnyPosition, text: &str, bishops: u64) -> Result<Turn, MoveError> {
        let (mut moves, mut open) = (SmallVec::new(), 0);
        let mut chosen = None;
        loop {
            let position = chosen.as_ref().unwrap_or(before);
            let wanted = bishops >> open;
            let mv = match position.readings(text) {
                Ok(readings) if readings.len() == 1 => readings[0],
                Ok(readings) => {
                    let mv = closest(&readings, wanted).map_or_else(|| position.read(text), Ok)?;
                    open += mv.choices().letters().count() as u32;
                    mv
                }
                Err(_) if let Some(null) = null_move(position, text) => null,
                Err(error) => {
                    let letter = Some(if wanted & 1 == 1 { 'b' } else { 'n' });
                    let steps = position.moves().into_iter().filter(|_| position.is_choosing());
                    let step = steps.into_iter().find(|mv| mv.letter() == letter).ok_or(error)?;
                    moves.push(step);
                    open += 1;
                    chosen = Some(position.after(step));
                    continue;
                }
            };
            moves.push(mv);
            return Ok(Turn { moves, after: position.after(mv), open, bishops });
        }
    }

    /// Says how the written move was read, if it left out a choice.
    pub fn warning(&self, before: &AnyPosition, ply: &Ply) -> Option<String> {
        (self.open > 0).then(|| {
            let mut position = before.clone();
            let mut tokens = Vec::new();
            for &mv in &self.moves {
                tokens.push(position.write(mv));
                position = position.after(mv);
            }
            let (mv, tokens) = (numbered(before, &ply.id), tokens.join(" "));
            let cause = "a choice of Knight or Bishop is left out";
            format!("line {}, move {mv}: {cause}; read as {tokens}", ply.at)
        })
    }
}

/// Of moves that differ only in their choices, the one nearest to a Bishop for each bit of `wanted`.
fn closest(readings: &[Move], wanted: u64) -> Option<Move> {
    let rest = |mv: Move| (mv.from(), mv.to(), mv.letter(), mv.part(), mv.off());
    let distance = |mv: &Move| {
        let (count, bishops) = mv.choices().letters().fold((0, 0_u64), |(count, bits), letter| {
            (count + 1, bits | u64::from(letter == 'b') << count)
        });
        let wanted = wanted & ((1 << count) - 1);
        (bishops.count_ones().abs_diff(wanted.count_ones()), (bishops ^ wanted).count_ones())
    };
    let alike =
        readings.iter().all(|&mv| !mv.choices().is_empty() && rest(mv) == rest(readings[0]));
    readings.iter().copied().min_by_key(distance).filter(|_| alike)
}

/// Follows the lines of one game.
pub struct Follower {
    /// How many more moves may be played again, which keeps time in step with the game's length.
    budget: usize,
    alphabet: Option<Alphabet>,
    played: usize,
}

impl Follower {
    pub fn new(moves: usize, alphabet: Option<Alphabet>) -> Follower {
        Follower { budget: 50_000 + 20 * moves, alphabet, played: 0 }
    }

    pub fn follow(&mut self, start: &AnyPosition, plies: &[Ply]) -> Result<Vec<Turn>, Stuck> {
        let mut turns: Vec<Turn> = Vec::with_capacity(plies.len());
        for ply in plies {
            match self.play(end(start, &turns), ply, 0) {
                Ok(turn) => turns.push(turn),
                Err(cause) => {
                    let Some((from, redone)) = self.backtrack(start, &turns, plies) else {
                        return Err(self.stuck(end(start, &turns), ply, cause));
                    };
                    turns.truncate(from);
                    turns.extend(redone);
                }
            }
            self.played += 1;
        }
        Ok(turns)
    }

    fn play(&self, before: &AnyPosition, ply: &Ply, bishops: u64) -> Result<Turn, MoveError> {
        match self.alphabet {
            Some(alphabet) => Turn::play(before, &alphabet.in_english(&ply.id), bishops),
            None => Turn::play(before, &ply.id, bishops),
        }
    }

    fn stuck(&self, position: &AnyPosition, ply: &Ply, cause: MoveError) -> Stuck {
        let error = match cause {
            MoveError::Illegal { .. } if is_pass(&ply.id) && position.in_check() => {
                ReadError::new(ply.at, "a null move cannot answer a check")
            }
            cause => ReadError::new(ply.at, cause),
        };
        Stuck { played: self.played, error: error.in_move(position, &ply.id) }
    }

    /// Finds a choice that lets the ply after `turns` be played. Gives the turns from there on.
    fn backtrack(
        &mut self,
        start: &AnyPosition,
        turns: &[Turn],
        plies: &[Ply],
    ) -> Option<(usize, Vec<Turn>)> {
        let failed = turns.len();
        // No side has more than 16 pieces to choose for.
        let own = if end(start, turns).is_choosing() { 16 } else { 0 };
        for from in (0..=failed).rev() {
            let (open, bishops) =
                turns.get(from).map_or((own, 0), |turn| (turn.open, turn.bishops));
            for bit in (0..open).map(|nth| 1 << nth).filter(|bit| bishops & bit == 0) {
                self.budget = self.budget.checked_sub(failed + 1 - from)?;
                let mut redone = Vec::new();
                let played = (from..=failed).try_for_each(|i| {
                    let bishops = turns.get(i).map_or(0, |turn| turn.bishops);
                    let bishops = if i == from { bishops | bit } else { bishops };
                    let before = end(end(start, &turns[..from]), &redone);
                    self.play(before, &plies[i], bishops).map(|turn| redone.push(turn))
                });
                if played.is_ok() {
                    return Some((from, redone));
                }
            }
        }
        None
    }
}

fn end<'a>(start: &'a AnyPosition, turns: &'a [Turn]) -> &'a AnyPosition {
    turns.last().map_or(start, |turn| &turn.after)
}
