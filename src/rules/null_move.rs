//! The null move, with which annotators show a threat or give odds. It is never a legal move, and
//! stands only in records.

use super::describe::{Beat, Series};
use super::{AnyPosition, Explain, Move};

impl AnyPosition {
    /// Whether the turn could pass here without leaving a position that cannot be.
    pub fn allows_null_move(&self) -> bool {
        !self.in_check() && !self.is_choosing() && !self.moves().is_empty()
    }

    /// What a move does to the figures; for the null move, nothing.
    pub fn beats(&self, mv: Move) -> Vec<Beat> {
        if mv == Move::NULL { Vec::new() } else { Explain::beats(&**self, mv) }
    }

    /// The ways in which a player can enter a move; for the null move, none.
    pub fn picks(&self, mv: Move) -> Vec<Series> {
        if mv == Move::NULL { Vec::new() } else { Explain::picks(&**self, mv) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{every_spec, random_game};

    #[test]
    fn a_null_move_is_never_legal_and_leads_to_a_position_of_the_game() {
        for (seed, spec) in (0..).zip(every_spec()) {
            let positions = random_game(&spec, seed, 200).into_iter().map(|(position, _)| position);
            for position in positions.filter(AnyPosition::allows_null_move) {
                assert!(!position.moves().contains(&Move::NULL));
                assert_ne!(position.read("--"), Ok(Move::NULL));
                assert!(position.beats(Move::NULL).is_empty());
                assert!(position.picks(Move::NULL).is_empty());
                assert_eq!([position.write(Move::NULL), position.show(Move::NULL)], ["--"; 2]);
                let after = position.after(Move::NULL);
                assert_eq!(after.turn(), !position.turn());
                let again = AnyPosition::new(&spec, Some(&after.to_string()));
                assert_eq!(again.map(|it| it.key()), Ok(after.key()), "{spec} {position}");
            }
        }
    }
}
