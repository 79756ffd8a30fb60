//! The publisher's notation, as in `TL(S)a8 - Dc8 +`: the pieces that move, in brackets those that
//! stay, the starting square, then whatever stands on the destination and that square.

use super::{Stack, Trojanisch};
use crate::rules::base::castling::Castle;
use crate::rules::base::pawns::EN_PASSANT;
use crate::rules::games::chess::Role;
use crate::rules::notation::{matching, matching_own_form};
use crate::rules::{Explain, Move, MoveError, Square};

/// A language's letters for the pieces, in the order of [`Role::ALL`].
type Letters = [char; 6];

pub(super) const GERMAN: Letters = ['B', 'S', 'L', 'T', 'D', 'K'];
const ENGLISH: Letters = ['P', 'N', 'B', 'R', 'Q', 'K'];

fn spell(stack: Stack, letters: Letters) -> String {
    stack.roles().map(|role| letters[role as usize]).collect()
}

/// Puts German letters into English, but for `B`, which is a piece in both languages.
fn in_english(letter: char) -> char {
    let role = GERMAN.iter().position(|&german| german == letter && letter != 'B');
    role.map_or(letter, |role| ENGLISH[role])
}

/// A move in the publisher's notation, taken apart.
struct Printed<'a> {
    moving: &'a str,
    staying: Option<&'a str>,
    from: Square,
    capture: bool,
    target: &'a str,
    to: Square,
    promotion: Option<Role>,
}

/// Splits off the capital letters that `text` starts with.
fn capitals(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_uppercase()).unwrap_or(text.len()))
}

fn square(text: &str) -> Option<(Square, &str)> {
    let (name, rest) = text.split_at_checked(2)?;
    Some((Square::parse(name)?, rest))
}

impl Printed<'_> {
    fn parse(text: &str) -> Option<Printed<'_>> {
        let (moving, rest) = Some(capitals(text)).filter(|(moving, _)| !moving.is_empty())?;
        let (staying, rest) = match rest.strip_prefix('(') {
            Some(inside) => inside.split_once(')').map(|(staying, rest)| (Some(staying), rest))?,
            None => (None, rest),
        };
        let (from, rest) = square(rest)?;
        let capture = rest.starts_with(['x', ':']);
        let (target, rest) = capitals(rest.strip_prefix(['-', 'x', ':']).unwrap_or(rest));
        let (to, rest) = square(rest)?;
        let promotion = match rest.strip_prefix('=').unwrap_or(rest) {
            "" => None,
            letter => Some(Role::from_letter(in_english(letter.parse().ok()?))?),
        };
        Some(Printed { moving, staying, from, capture, target, to, promotion })
    }

    /// Whether this describes `mv`. A whole stack may go by the letter of its top piece.
    fn fits(&self, position: &Trojanisch, mv: Move, letters: Letters) -> bool {
        let names = |written: &str, stack: Stack| {
            written == spell(stack, letters) || written == spell(stack.split(1).0, letters)
        };
        let (moving, staying) = position.parts(mv);
        let has_movers = match self.staying {
            Some(written) => {
                self.moving == spell(moving, letters) && written == spell(staying, letters)
            }
            None => staying.is_empty() && names(self.moving, moving),
        };
        let target = position.victims(mv).map_or(position.board.at(self.to), |(_, stack)| stack);
        has_movers
            && (self.target.is_empty() || names(self.target, target))
            && (!self.capture || position.facts(mv).capture)
            && self
                .promotion
                .is_none_or(|role| mv.letter().and_then(Role::from_letter) == Some(role))
    }
}

impl Trojanisch {
    /// A move as the publisher prints it. The new piece is named only if there was a choice.
    pub(super) fn print(&self, mv: Move, sign: &str) -> String {
        let mut text = match Castle::of(mv) {
            Some(_) => self.token(mv, &[]),
            None => self.print_travel(mv),
        };
        if let Some(role) = mv.letter().and_then(Role::from_letter)
            && self.promotes_by_choice(mv)
        {
            text.extend(['=', GERMAN[role as usize]]);
        }
        if mv.tag() == EN_PASSANT {
            text += " e.p.";
        }
        match sign {
            "" => text,
            "#" => text + " Matt",
            sign => format!("{text} {sign}"),
        }
    }

    fn print_travel(&self, mv: Move) -> String {
        let (moving, staying) = self.parts(mv);
        let mut pieces = spell(moving, GERMAN);
        if !staying.is_empty() {
            pieces += &format!("({})", spell(staying, GERMAN));
        }
        let link = if self.facts(mv).capture { 'x' } else { '-' };
        let target = spell(self.board.at(mv.to()), GERMAN);
        format!("{pieces}{} {link} {target}{}", mv.from(), mv.to())
    }

    /// The legal moves that fit the publisher's notation, a token or an id, in either language.
    pub(super) fn read(&self, text: &str, legal: &[Move]) -> Result<Vec<Move>, MoveError> {
        let english: String = text.chars().map(in_english).collect();
        let Some(printed) = Printed::parse(text) else { return matching(self, &english, legal) };
        let part = printed.staying.map_or(0, |_| printed.moving.len().min(16) as u8);
        let meant = Move::new(printed.from, printed.to).with_part(part);
        let meant = printed.promotion.map_or(meant, |role| meant.with_letter(role.letter()));
        matching_own_form(self, &english, legal, meant, |mv| {
            printed.fits(self, mv, GERMAN) || printed.fits(self, mv, ENGLISH)
        })
    }
}
