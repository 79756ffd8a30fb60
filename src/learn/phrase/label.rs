//! A turn's label: algebraic notation, with arrows in place of the suffixes of ids.

use serde::{Deserialize, Serialize};

use crate::learn::theme::movers;
use crate::rules::base::{Form, Role};
use crate::rules::describe::{EffectKind, Figure};
use crate::rules::notation::san;
use crate::rules::{AnyPosition, Move};

/// The most characters that a list of moves has room for.
const ROOM: usize = 10;
/// The most pieces of a stack that are spelled out.
const MOST_SPELLED: usize = 3;

/// Whose letters stand for the pieces, in a game whose publisher has others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Letters {
    #[default]
    English,
    Publishers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLabel {
    /// The id of the emblem of what moved. A pass has none.
    pub emblem: Option<&'static str>,
    pub text: String,
}

/// The label of one turn: any steps of choosing, then the move if it has been made. The steps are
/// left out where there is no room for them.
pub fn turn_label(before: &AnyPosition, moves: &[Move], letters: Letters) -> TurnLabel {
    let Some((&last, steps)) = moves.split_last() else {
        return TurnLabel { emblem: None, text: String::new() };
    };
    let (mut position, mut words) = (before.clone(), Vec::new());
    for &step in steps {
        words.push(text(&position, step, letters));
        position = position.after(step);
    }
    let own = text(&position, last, letters);
    words.push(own.clone());
    let whole = words.join(" ");
    let text = if whole.chars().count() <= ROOM { whole } else { own };
    TurnLabel { emblem: emblem(&position, last), text }
}

fn emblem(position: &AnyPosition, mv: Move) -> Option<&'static str> {
    let pile = match mv.form() {
        Form::Pass => return None,
        // The text names the ridden piece, though only its rider moves.
        Form::Detach => position.figures().from(mv.from().into()).to_vec(),
        Form::Transform if position.is_choosing() => {
            return Some(position.picks(mv)[0].last()?.outcome()?.shape);
        }
        _ => movers(position, mv),
    };
    let top = pile.last()?;
    Some(match position.pile_role(&pile) {
        Some(role) if top.role != Some(role) => role.figure(position.turn()).shape,
        _ => top.shape,
    })
}

fn text(position: &AnyPosition, mv: Move, letters: Letters) -> String {
    if mv.form() == Form::Pass {
        return if mv == Move::NULL { "Null move" } else { "Pass" }.to_owned();
    }
    let text = match position.facts(mv).castle {
        Some(_) => san(&**position, mv, &[]),
        None => journey(position, mv) + &sequel(position, mv),
    };
    let spell = |letter: char| match letters {
        Letters::Publishers if letter.is_ascii_uppercase() => position.publishers_letter(letter),
        _ => letter,
    };
    text.chars().map(spell).chain(position.sign(mv).chars()).collect()
}

/// What moves, and where to. `›` stands where it leaves a mount, or the rest of a stack, behind.
fn journey(position: &AnyPosition, mv: Move) -> String {
    let (facts, from, to) = (position.facts(mv), mv.from(), mv.to());
    let piece = if facts.piece == 'P' { String::new() } else { facts.piece.to_string() };
    let takes = if facts.capture { "x" } else { "" };
    let spot = position.picks(mv)[0][0].spot();
    match mv.form() {
        Form::Drop => format!("{piece}→{to}"),
        Form::Transform if position.is_choosing() => to.to_string(),
        Form::Travel if spot.is_some_and(|spot| spot.height > 0) => {
            let part = spelled(&movers(position, mv)).unwrap_or(piece);
            format!("{part}{from}›{takes}{to}")
        }
        Form::Travel => {
            let token = san(&**position, mv, &position.moves());
            let token = token.split(['=', ':', '@', ',']).next().unwrap_or_default();
            // A file's letter alone before a Pawn's step, as in `ee5`, reads as a slip.
            if piece.is_empty() && !facts.capture && token != to.to_string() {
                format!("{from}→{to}")
            } else {
                token.to_owned()
            }
        }
        _ => format!("{piece}{to}"),
    }
}

/// The letters of several stacked pieces, top first.
fn spelled(pile: &[Figure]) -> Option<String> {
    let letters: Vec<char> = pile.iter().rev().filter_map(|it| it.role).map(Role::letter).collect();
    match letters[..] {
        [] | [_] => None,
        [top, .., lowest] if letters.len() > MOST_SPELLED => Some(format!("{top}…{lowest}")),
        _ => Some(letters.into_iter().collect()),
    }
}

/// Where the rider gets off, or what a piece becomes.
fn sequel(position: &AnyPosition, mv: Move) -> String {
    if let Some(off) = mv.off() {
        return format!("›{off}");
    }
    let Some(letter) = mv.letter().filter(|_| mv.form() != Form::Drop) else {
        return String::new();
    };
    let transforms = position.beats(mv).iter().flatten().any(|it| it.kind == EffectKind::Transform);
    let promotes = position.facts(mv).piece == 'P' || !transforms;
    format!("{}{}", if promotes { '=' } else { '→' }, letter.to_ascii_uppercase())
}
