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
    /// The move of a piece that chess does not have, though a piece of chess might go the same way.
    NewPiece,
    /// This piece of chess goes where it could not in chess.
    NewMove(Role),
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
            Form::Travel => of_effect.or_else(|| Theme::of_travel(position, mv)),
            _ => of_effect,
        }
    }

    fn of_travel(position: &AnyPosition, mv: Move) -> Option<Theme> {
        let Some(role) = position.pile_role(&movers(position, mv)) else {
            return Some(Theme::NewPiece);
        };
        let (us, from, to) = (position.turn(), mv.from(), mv.to());
        let occupied =
            position.figures().places().filter_map(|(place, _)| place.square()).collect();
        let is_orthodox = role.attacks(us, from, occupied).has(to)
            || role == Role::Pawn && pawns::steps(us, from, occupied).has(to)
            || position.facts(mv).castle.is_some();
        (!is_orthodox).then_some(Theme::NewMove(role))
    }

    pub fn hint(self) -> String {
        match self {
            Theme::Mounting => "A rider and a mount come together.".into(),
            Theme::GettingOff => "A rider leaves its mount.".into(),
            Theme::Splitting => "Leave part of the stack behind.".into(),
            Theme::Stacking => "Land on a piece of your own.".into(),
            Theme::Entering => "Use your reserve.".into(),
            Theme::Transforming => "A piece becomes something else.".into(),
            Theme::Wounding => "Start with a hit.".into(),
            Theme::NewPiece => "Chess has no such piece: see its card for how it moves.".into(),
            Theme::NewMove(role) => format!("In chess a {} could not make this move.", role.name()),
        }
    }
}

/// The figures that make a move, bottom first.
pub fn movers(position: &AnyPosition, mv: Move) -> Vec<Figure> {
    let spot = position.picks(mv)[0].first().and_then(|pick| pick.spot());
    position.figures().from(spot.unwrap_or(Spot::from(mv.from()))).to_vec()
}
