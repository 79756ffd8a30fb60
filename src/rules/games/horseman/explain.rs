//! Figures, effects and picks.

use super::reach::{bend, reach};
use super::{Horseman, Mount, dismounts};
use crate::rules::base::castling::Castle;
use crate::rules::base::pawns::EN_PASSANT;
use crate::rules::base::{Setup, attacks};
use crate::rules::describe::{
    Beat, EffectKind, Figure, Intent, Layout, Pick, Route, Script, Series, Spot,
};
use crate::rules::games::chess::Role;
use crate::rules::notation::Facts;
use crate::rules::{Bitboard, Color, Explain, Move, MoveError, Square};

/// The Knight is a rider like the rest, so he is a helm and not a horse.
pub fn figure(role: Role, color: Color) -> Figure {
    match role {
        Role::Knight => Figure { shape: "helm", ..role.figure(color) },
        _ => role.figure(color),
    }
}

/// The spot of a piece that stands on a square, or on the mount there.
fn standing(square: Square, on_mount: bool) -> Spot {
    Spot::from(square).at_height(on_mount.into())
}

impl Horseman {
    /// The empty mount that a move gets onto.
    pub(super) fn new_mount(&self, mv: Move) -> Option<Mount> {
        self.mounts.at(mv.to()).filter(|_| self.victim(mv).is_none() && Castle::of(mv).is_none())
    }

    fn promoted(&self, mv: Move) -> Option<Figure> {
        Some(figure(Role::from_letter(mv.letter()?)?, self.state.turn))
    }

    /// How a piece goes that neither gets on nor off a mount.
    fn route(&self, mv: Move) -> Route {
        let (from, to) = (mv.from(), mv.to());
        if self.mounts.at(from) == Some(Mount::Jumper) && !attacks::king(from).has(to) {
            Route::Leap
        } else if self.mover(mv) == Role::Knight {
            Route::SlideVia(bend(from, to))
        } else {
            Route::Slide
        }
    }

    fn act_capture(&self, mv: Move, script: &mut Script) {
        let Some(square) = self.victim(mv) else { return };
        let (them, rider) = (!self.state.turn, self.pieces.kind_at(square).map(Role::name));
        script.capture(square, self.state.turn);
        script.say(match (rider, self.mounts.at(square).map(Mount::name)) {
            (Some(rider), Some(mount)) => {
                format!("{them}'s {rider} on {square} is taken with its {mount}")
            }
            (None, Some(mount)) => format!("{them}'s empty {mount} on {square} is taken"),
            _ if mv.tag() == EN_PASSANT => format!("{them}'s Pawn on {square} is taken en passant"),
            _ => return,
        });
    }

    fn act_travel(&self, mv: Move, script: &mut Script) {
        let (from, to, piece) = (mv.from(), mv.to(), self.mover(mv).name());
        let left = self.mounts.at(from).filter(|_| dismounts(mv)).map(Mount::name);
        let taken = self.new_mount(mv).map(Mount::name);
        let deed = match (left, taken) {
            (None, None) => {
                script.travel(from, to, self.route(mv));
                return;
            }
            (None, Some(taken)) => format!("mounts the {taken} on {to}"),
            (Some(left), None) => format!("leaves its {left} on {from} and goes to {to} on foot"),
            (Some(left), Some(taken)) => {
                format!("leaves its {left} on {from} and mounts the {taken} on {to}")
            }
        };
        let kind = if taken.is_some() { EffectKind::Mount } else { EffectKind::GetOff };
        let (from, to) = (standing(from, left.is_some()), standing(to, taken.is_some()));
        script
            .shift(kind, from, to, Route::Leap)
            .say(format!("{}'s {piece} {deed}", self.state.turn));
    }
}

impl Explain for Horseman {
    fn setup(&self) -> Setup {
        Setup::of(&self.state, |square| self.cell(square))
    }

    fn figures(&self) -> Layout<Figure> {
        Layout::of_squares(|square| {
            let owner = self.mounts.owner(square);
            let mount =
                self.mounts.at(square).map(|mount| Figure::new(mount.shape(), mount.name(), owner));
            let piece = self.pieces.piece_at(square).map(|(color, role)| figure(role, color));
            mount.into_iter().chain(piece).collect()
        })
    }

    fn beats(&self, mv: Move) -> Vec<Beat> {
        let mut script = Script::new(self.figures());
        if let Some(castle) = Castle::of(mv) {
            script.castle(self.state.turn, castle);
            return script.finish();
        }
        self.act_capture(mv, &mut script);
        self.act_travel(mv, &mut script);
        if let Some(figure) = self.promoted(mv) {
            let rides = script.layout().from(mv.to().into()).len() > 1;
            script.promote(standing(mv.to(), rides), figure);
        }
        script.finish()
    }

    fn picks(&self, mv: Move) -> Vec<Series> {
        let name = match self.mounts.at(mv.from()) {
            Some(_) if dismounts(mv) => "On foot".to_owned(),
            Some(mount) => format!("Ride the {}", mount.name()),
            None => self.mover(mv).name().to_owned(),
        };
        let piece = Pick::figure(standing(mv.from(), dismounts(mv)), name);
        if let Some(castle) = Castle::of(mv) {
            return Pick::castling(piece, castle);
        }
        let intent = match (self.victim(mv), self.new_mount(mv)) {
            (Some(_), _) => Intent::Capture,
            (None, Some(_)) => Intent::Mount,
            (None, None) if dismounts(mv) => Intent::GetOff,
            (None, None) => Intent::Move,
        };
        let mut series = vec![piece, Pick::square(mv.to(), intent)];
        series.extend(self.promoted(mv).map(Pick::promotion));
        vec![series]
    }

    fn facts(&self, mv: Move) -> Facts {
        let capture = self.victim(mv).is_some();
        Facts { piece: self.mover(mv).letter(), capture, castle: Castle::of(mv) }
    }

    fn attacks(&self, color: Color) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        for role in Role::ALL {
            for from in self.pieces.pieces(color, role) {
                attacked |= reach(role, self.mounts.at(from), color, from, self.occupied());
            }
        }
        attacked
    }

    fn royals(&self, color: Color) -> Bitboard {
        self.pieces.pieces(color, Role::King)
    }

    fn token(&self, mv: Move, _: &[Move]) -> String {
        self.note(mv)
    }

    fn candidates(&self, text: &str, legal: &[Move]) -> Result<Vec<Move>, MoveError> {
        self.read(text, legal)
    }
}
