//! Writes tokens: standard algebraic notation, with the id's suffixes.

use std::collections::HashSet;

use super::Facts;
use crate::rules::base::Form;
use crate::rules::{Explain, Move, Square};

/// The token of `mv`, without a sign for check.
pub fn san<P: Explain + ?Sized>(position: &P, mv: Move, legal: &[Move]) -> String {
    if mv.form() == Form::Pass {
        return "--".to_owned();
    }
    let facts = position.facts(mv);
    if let Some(castle) = facts.castle {
        return if castle.is_short() { "O-O" } else { "O-O-O" }.to_owned();
    }
    if mv.form() == Form::Drop {
        return format!("{}@{}", facts.piece, mv.to());
    }
    let mut token = String::new();
    token.extend(Some(facts.piece).filter(|&piece| piece != 'P'));
    if mv.form() == Form::Travel {
        let rivals: Vec<Square> = legal
            .iter()
            .filter(|other| other.form() == Form::Travel)
            .filter(|other| other.to() == mv.to() && other.from() != mv.from())
            .map(|&other| (other.from(), position.facts(other)))
            .filter(|(_, other)| *other == facts)
            .map(|(from, _)| from)
            .collect();
        token += &origin(mv.from(), &rivals, facts.piece == 'P', facts.capture);
        token.extend(facts.capture.then_some('x'));
    }
    token += &mv.to().to_string();
    token.extend(mv.letter().into_iter().flat_map(|letter| ['=', letter.to_ascii_uppercase()]));
    token + &mv.suffixes()
}

/// Of the legal moves, one for each piece and pair of squares. Tokens come out the same among
/// these, and a crowd's thousands of choices are not searched again for each token.
pub fn rivals<P: Explain + ?Sized>(position: &P, legal: &[Move]) -> Vec<Move> {
    let mut seen = HashSet::new();
    let is_new = |&mv: &Move| {
        let Facts { piece, capture, castle } = position.facts(mv);
        seen.insert((mv.from().index(), mv.to().index(), piece, capture, castle.is_some()))
    };
    legal.iter().copied().filter(|mv| mv.form() == Form::Travel).filter(is_new).collect()
}

/// As much of the starting square as tells it from those of like pieces that reach the same square.
fn origin(from: Square, rivals: &[Square], pawn: bool, capture: bool) -> String {
    if rivals.is_empty() && !(pawn && capture) {
        String::new()
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        from.file_letter().to_string()
    } else if !pawn && rivals.iter().all(|rival| rival.rank() != from.rank()) {
        from.rank_digit().to_string()
    } else {
        from.to_string()
    }
}
