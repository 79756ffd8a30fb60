//! Settings of position text that are changed by turning, with no typing.

use crate::rules::base::Setup;
use crate::rules::{Color, Square};

type Turn = Box<dyn Fn(&mut Setup, i32)>;

/// One setting of a setup, as it now stands.
pub struct Dial {
    pub label: String,
    pub value: String,
    /// It counts moves, and has no bearing on which are legal.
    pub is_counter: bool,
    turn: Turn,
}

impl Dial {
    /// Changes the setup that this was made from by so many steps.
    pub fn turn(&self, setup: &mut Setup, by: i32) {
        (self.turn)(setup, by);
    }

    pub fn into_counter(self) -> Dial {
        Dial { is_counter: true, ..self }
    }

    /// Goes round `choices`, which have their names.
    pub fn cycle<T: PartialEq + 'static>(
        label: impl Into<String>,
        choices: Vec<(String, T)>,
        now: &T,
        set: impl Fn(&mut Setup, &T) + 'static,
    ) -> Dial {
        let index = choices.iter().position(|(_, choice)| choice == now).unwrap_or(0);
        let value = choices[index].0.clone();
        let turn = move |setup: &mut Setup, by: i32| {
            let next = (index as i64 + i64::from(by)).rem_euclid(choices.len() as i64);
            set(setup, &choices[next as usize].1);
        };
        Dial { label: label.into(), value, is_counter: false, turn: Box::new(turn) }
    }

    /// Goes round cells that a square could hold.
    pub fn cell(label: &str, choices: Vec<(String, String)>, setup: &Setup, at: Square) -> Dial {
        let set = move |setup: &mut Setup, cell: &String| setup.cells[at.index()].clone_from(cell);
        Dial::cycle(label, choices, &setup.cells[at.index()], set)
    }

    /// Counts up and down, and stops at `least`.
    pub fn count(
        label: impl Into<String>,
        now: u32,
        least: u32,
        set: impl Fn(&mut Setup, u32) + 'static,
    ) -> Dial {
        let turn =
            move |setup: &mut Setup, by| set(setup, now.saturating_add_signed(by).max(least));
        Dial {
            label: label.into(),
            value: now.to_string(),
            is_counter: false,
            turn: Box::new(turn),
        }
    }

    /// Whether a field that is a set of letters has this one.
    pub fn letter(
        label: String,
        letter: char,
        setup: &Setup,
        field: fn(&mut Setup) -> &mut String,
    ) -> Dial {
        let now = field(&mut setup.clone()).contains(letter);
        let choices = vec![("No".to_owned(), false), ("Yes".to_owned(), true)];
        Dial::cycle(label, choices, &now, move |setup, &wanted| {
            let field = field(setup);
            field.retain(|other| other != letter && other != '-');
            field.extend(wanted.then_some(letter));
        })
    }

    /// The rights of a castling field in which each side has these letters, with their meanings.
    pub fn rights(setup: &Setup, letters: &[(char, &str)]) -> Vec<Dial> {
        let dial = |color: Color, &(letter, words): &(char, &str)| {
            let label = format!("{color}{words}");
            Dial::letter(label, color.letter(letter), setup, |setup| &mut setup.castling)
        };
        let of = |color| letters.iter().map(move |right| dial(color, right));
        Color::ALL.into_iter().flat_map(of).collect()
    }

    /// The rights of `KQkq`.
    pub fn castling(setup: &Setup) -> Vec<Dial> {
        Dial::rights(setup, &[('K', " may castle short"), ('Q', " may castle long")])
    }
}
