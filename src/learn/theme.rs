//! Which of a variant's own rules a move uses.

use crate::rules::base::{Form, Role, pawns};
use crate::rules::describe::{Change, EffectKind, Figure, Spot};
use crate::rules::{AnyPosition, Move};

/// Something that no move of chess does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Mounting,
    GettingOff,
    Splitting,
    Stacking,
    Entering,
    Transforming,
    Wounding,
    /// A piece that chess does not have, or one that goes where it could not in chess.
    NewMove,
}

impl Theme {
    /// What a legal move does that no move of chess could, if anything.
    pub fn of(position: &AnyPosition, mv: Move) -> Option<Theme> {
        let effects = position.beats(mv).concat();
        let of_effect = effects.iter().find_map(|effect| match (effect.kind, &effect.change) {
            (EffectKind::Mount | EffectKind::ScoopUp, _) if mv.letter().is_none() => {
                Some(Theme::Mounting)
            }
            (EffectKind::GetOff | EffectKind::ThrownOff, _) => Some(Theme::GettingOff),
            (EffectKind::Split, _) => Some(Theme::Splitting),
            (EffectKind::StackOn, _) => Some(Theme::Stacking),
            (EffectKind::Wounded, _) => Some(Theme::Wounding),
            (EffectKind::Transform, Change::Become { before, after, .. }) => {
                let promotes = before.role == Some(Role::Pawn)
                    && after.role.is_some_and(|role| Role::PROMOTIONS.contains(&role));
                (!promotes).then_some(Theme::Transforming)
            }
            _ => None,
        });
        match mv.form() {
            Form::Drop => Some(Theme::Entering),
            Form::Travel => of_effect.or((!is_orthodox(position, mv)).then_some(Theme::NewMove)),
            _ => of_effect,
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Theme::Mounting => "A rider and a mount come together.",
            Theme::GettingOff => "A rider leaves its mount.",
            Theme::Splitting => "Leave part of the stack behind.",
            Theme::Stacking => "Land on a piece of your own.",
            Theme::Entering => "Use your reserve.",
            Theme::Transforming => "A piece becomes something else.",
            Theme::Wounding => "Start with a hit.",
            Theme::NewMove => "No piece could make this move in chess.",
        }
    }
}

/// The figures that make a move, bottom first.
pub fn movers(position: &AnyPosition, mv: Move) -> Vec<Figure> {
    let spot = position.picks(mv)[0].first().and_then(|pick| pick.spot());
    position.figures().from(spot.unwrap_or(Spot::from(mv.from()))).to_vec()
}

/// Whether this is a piece of chess, and there could go the same way.
fn is_orthodox(position: &AnyPosition, mv: Move) -> bool {
    let (us, from, to, pile) = (position.turn(), mv.from(), mv.to(), movers(position, mv));
    let occupied = position.figures().places().filter_map(|(place, _)| place.square()).collect();
    position.pile_role(&pile).is_some_and(|role| {
        role.attacks(us, from, occupied).has(to)
            || role == Role::Pawn && pawns::steps(us, from, occupied).has(to)
            || position.facts(mv).castle.is_some()
    })
}
