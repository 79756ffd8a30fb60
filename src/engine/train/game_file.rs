//! Games of self-play, and their files.

use crate::rules::{Color, Spec};

/// In place of the score of a move that was not searched in earnest.
pub const UNSCORED: i16 = i16::MIN;

/// A game from its spec's start.
#[derive(Clone, Debug, PartialEq)]
pub struct SelfPlayGame {
    pub spec: Spec,
    /// Each move's place in the list of legal ones, and the score for the side that made it.
    pub plies: Vec<(u16, i16)>,
    pub winner: Option<Color>,
}

impl SelfPlayGame {
    /// Takes a game from the start of `bytes`, if a whole one is there.
    pub fn read(bytes: &mut &[u8]) -> Option<SelfPlayGame> {
        let (spec, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
        let spec: Spec = str::from_utf8(spec).ok()?.parse().ok()?;
        let (&[_, low, high, result], rest) = rest.split_first_chunk()?;
        let (plies, rest) =
            rest.split_at_checked(4 * usize::from(u16::from_le_bytes([low, high])))?;
        let winner = *[Some(Color::Black), None, Some(Color::White)].get(usize::from(result))?;
        let ply =
            |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        let plies = plies.as_chunks().0.iter().map(ply).collect();
        *bytes = rest;
        (!spec.is_left_to_chance()).then_some(SelfPlayGame { spec, plies, winner })
    }

    /// Adds the game to a file: a line with its spec, then its length, its result, and four bytes
    /// for each ply.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(format!("{}\n", self.spec).bytes());
        bytes.extend((self.plies.len() as u16).to_le_bytes());
        bytes.push(self.winner.map_or(1, |winner| winner.fold(2, 0)));
        for &(place, score) in &self.plies {
            bytes.extend(place.to_le_bytes());
            bytes.extend(score.to_le_bytes());
        }
    }
}
