//! Moves, in one form for all games. A move prints as its id.

use std::fmt;

use smallvec::SmallVec;

use super::Square;

/// Moves of one position. Only a freak position spills to the heap.
pub type MoveList = SmallVec<[Move; 256]>;

/// The shapes that a move id takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `<from><to>[letter][:n][@square][,letters]`
    Travel,
    /// `<from>@<square>`
    Detach,
    /// `<letter>@<square>`
    Drop,
    /// `<square>=<letter>`
    Transform,
    /// `0000`
    Pass,
}

/// A series of up to 16 choices between the letters `b` and `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    count: u8,
    knights: u16,
}

impl Choices {
    /// These choices and one more: `n` if `knight`, else `b`.
    #[inline]
    pub fn then(self, knight: bool) -> Choices {
        Choices { count: self.count + 1, knights: self.knights | u16::from(knight) << self.count }
    }

    pub fn parse(text: &str) -> Option<Choices> {
        text.chars().try_fold(Choices::default(), |choices, letter| {
            (choices.count < 16 && matches!(letter, 'b' | 'n')).then(|| choices.then(letter == 'n'))
        })
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn letters(self) -> impl Iterator<Item = char> {
        (0..self.count).map(move |i| if self.knights >> i & 1 == 1 { 'n' } else { 'b' })
    }
}

/// The parts of a move id, packed into one word. Each game gives the parts their meaning.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Move(u64);

// Where each part starts.
const TO: u32 = 6;
const FORM: u32 = 12;
const LETTER: u32 = 16;
const PART: u32 = 21;
const OFF: u32 = 26;
const CHOICE_COUNT: u32 = 33;
const CHOICE_BITS: u32 = 38;
const TAG: u32 = 56;

impl Move {
    pub const PASS: Move = Move((Form::Pass as u64) << FORM);
    /// The null move of a record. It prints as a pass does, but is legal nowhere.
    pub const NULL: Move = Move::PASS.with_tag(u8::MAX);

    #[inline]
    pub const fn new(from: Square, to: Square) -> Move {
        Move(from.index() as u64 | (to.index() as u64) << TO)
    }

    /// `<from>@<off>`
    #[inline]
    pub const fn detach(from: Square, off: Square) -> Move {
        Move::new(from, from).with(FORM, Form::Detach as u64).with_off(off)
    }

    /// `<letter>@<to>`
    #[inline]
    pub const fn drop(letter: char, to: Square) -> Move {
        Move::new(to, to).with(FORM, Form::Drop as u64).with_letter(letter)
    }

    /// `<square>=<letter>`
    #[inline]
    pub const fn transform(square: Square, letter: char) -> Move {
        Move::new(square, square).with(FORM, Form::Transform as u64).with_letter(letter)
    }

    #[inline]
    const fn with(self, start: u32, value: u64) -> Move {
        Move(self.0 | value << start)
    }

    #[inline]
    const fn field(self, start: u32, bits: u32) -> u64 {
        (self.0 >> start) & ((1 << bits) - 1)
    }

    /// Adds the promotion letter, in either case.
    #[inline]
    pub const fn with_letter(self, letter: char) -> Move {
        self.with(LETTER, letter as u64 & 31)
    }

    /// Adds `:n`, for `n` from 1 to 31.
    #[inline]
    pub const fn with_part(self, n: u8) -> Move {
        self.with(PART, n as u64)
    }

    /// Adds `@square`.
    #[inline]
    pub const fn with_off(self, square: Square) -> Move {
        self.with(OFF, 64 | square.index() as u64)
    }

    /// Adds `,letters`.
    #[inline]
    pub const fn with_choices(self, choices: Choices) -> Move {
        self.with(CHOICE_COUNT, choices.count as u64).with(CHOICE_BITS, choices.knights as u64)
    }

    /// Adds a note from a game's generator to its own `play`. It is no part of the id.
    #[inline]
    pub const fn with_tag(self, tag: u8) -> Move {
        self.with(TAG, tag as u64)
    }

    #[inline]
    pub const fn form(self) -> Form {
        match self.field(FORM, 3) {
            0 => Form::Travel,
            1 => Form::Detach,
            2 => Form::Drop,
            3 => Form::Transform,
            _ => Form::Pass,
        }
    }

    #[inline]
    pub const fn from(self) -> Square {
        Square::new(self.0 as u8)
    }

    /// The destination; the same as `from` unless the form is [`Form::Travel`].
    #[inline]
    pub const fn to(self) -> Square {
        Square::new((self.0 >> TO) as u8)
    }

    /// The id's letter, in lower case.
    #[inline]
    pub const fn letter(self) -> Option<char> {
        match self.field(LETTER, 5) as u8 {
            0 => None,
            n => Some((0x60 + n) as char),
        }
    }

    #[inline]
    pub const fn part(self) -> Option<u8> {
        match self.field(PART, 5) as u8 {
            0 => None,
            n => Some(n),
        }
    }

    #[inline]
    pub const fn off(self) -> Option<Square> {
        match self.field(OFF, 7) as u8 {
            0 => None,
            n => Some(Square::new(n)),
        }
    }

    #[inline]
    pub const fn choices(self) -> Choices {
        Choices {
            count: self.field(CHOICE_COUNT, 5) as u8,
            knights: self.field(CHOICE_BITS, 16) as u16,
        }
    }

    #[inline]
    pub const fn tag(self) -> u8 {
        (self.0 >> TAG) as u8
    }

    /// Sixteen bits that nearly always tell a move from the others of its position.
    #[inline]
    pub const fn digest(self) -> u16 {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
    }

    /// The id's `[:n][@square][,letters]`, which tokens end with too.
    pub fn suffixes(self) -> String {
        let mut text = self.part().map(|n| format!(":{n}")).unwrap_or_default();
        if let Some(off) = self.off() {
            text.extend(['@', off.file_letter(), off.rank_digit()]);
        }
        if !self.choices().is_empty() {
            text.push(',');
            text.extend(self.choices().letters());
        }
        text
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = (self.from(), self.to());
        let letter = self.letter().map(String::from).unwrap_or_default();
        match self.form() {
            Form::Travel => write!(f, "{from}{to}{letter}{}", self.suffixes()),
            Form::Detach => write!(f, "{from}{}", self.suffixes()),
            Form::Drop => write!(f, "{letter}@{to}"),
            Form::Transform => write!(f, "{from}={letter}"),
            Form::Pass => f.write_str("0000"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
