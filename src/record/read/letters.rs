//! The letters that other languages have for the pieces.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::record::draft::Line;
use crate::rules::GameInfo;

const ENGLISH: &str = "KQRBNP";
const GERMAN: Alphabet = Alphabet { language: "German", letters: "KDTLSB" };
/// With `B` left as the Bishop, no German letter has another meaning in any game.
const PARTLY_GERMAN: Alphabet = Alphabet { language: "German", letters: "KDTLSP" };

/// A game that two of these can both play through is read by the earlier.
const ALPHABETS: [Alphabet; 11] = [
    GERMAN,
    Alphabet { language: "Dutch", letters: "KDTLP" },
    Alphabet { language: "French", letters: "RDTFC" },
    Alphabet { language: "Spanish or Italian", letters: "RDTAC" },
    Alphabet { language: "Portuguese", letters: "RDTBC" },
    Alphabet { language: "Romanian", letters: "RDTNC" },
    Alphabet { language: "Finnish", letters: "KDTLR" },
    Alphabet { language: "Czech", letters: "KDVSJ" },
    Alphabet { language: "Polish", letters: "KHWGS" },
    Alphabet { language: "Hungarian", letters: "KVBFH" },
    // The King, Кр, has been made one letter.
    Alphabet { language: "Russian", letters: "♔ФЛСК" },
];

#[derive(Clone, Copy, PartialEq)]
pub struct Alphabet {
    language: &'static str,
    /// In the order of [`ENGLISH`].
    letters: &'static str,
}

impl Alphabet {
    pub fn in_english(self, written: &str) -> String {
        let english = |letter| self.letters.chars().zip(ENGLISH.chars()).find(|it| it.0 == letter);
        single(written).chars().map(|letter| english(letter).map_or(letter, |it| it.1)).collect()
    }

    /// German letters are at home in Stackmate, and any others are a guess.
    pub fn warning(self) -> Option<String> {
        (self != GERMAN && self != PARTLY_GERMAN)
            .then(|| format!("the letters of the pieces are read as {}", self.language))
    }
}

fn single(written: &str) -> Cow<'_, str> {
    match written.strip_prefix("Кр").or(written.strip_prefix("Кp")) {
        Some(rest) => format!("♔{rest}").into(),
        None => written.into(),
    }
}

/// The capital letters in a game's written moves.
pub struct Letters {
    used: BTreeSet<char>,
    game: &'static GameInfo,
}

impl Letters {
    pub fn of(lines: &[Line], game: &'static GameInfo) -> Letters {
        let mut used = BTreeSet::new();
        for ply in lines.iter().flat_map(|line| &line.moves).filter(|ply| ply.id != "Z0") {
            let is_piece = |&letter: &char| letter == '♔' || letter.is_uppercase() && letter != 'O';
            used.extend(single(&ply.id).chars().filter(is_piece));
        }
        Letters { used, game }
    }

    fn foreign(&self) -> impl Iterator<Item = char> {
        self.used.iter().copied().filter(|&letter| !self.game.letters.contains(letter))
    }

    /// The alphabets that the moves could be in, if they have letters that the game has not.
    pub fn alphabets(&self) -> Vec<Alphabet> {
        if self.foreign().next().is_none() {
            return Vec::new();
        }
        let is_own = |letter: char| self.game.letters.contains(letter) && !ENGLISH.contains(letter);
        let fits = |alphabet: &Alphabet| {
            let has = |&letter: &char| alphabet.letters.contains(letter) || is_own(letter);
            !alphabet.letters.contains(is_own) && self.used.iter().all(has)
        };
        let mixed = self.foreign().all(|letter| PARTLY_GERMAN.letters.contains(letter));
        ALPHABETS.into_iter().filter(fits).chain(mixed.then_some(PARTLY_GERMAN)).collect()
    }

    /// Names the letters that the game has not, as the likely cause of a refusal.
    pub fn complaint(&self) -> Option<String> {
        let foreign: Vec<String> = self.foreign().take(8).map(String::from).collect();
        (!foreign.is_empty()).then(|| {
            format!(
                "{} has no piece with the letter {}; if the moves are in another language, \
                 change its letters to the English K, Q, R, B and N",
                self.game.name,
                foreign.join(" or "),
            )
        })
    }
}
