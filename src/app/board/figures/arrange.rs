//! Where each figure rests, relative to its parent, and how it looks there.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::app::board::scene::Tier;
use crate::app::board::scene::space::TRAY;
use crate::art::solid::{self, Seat};
use crate::rules::base::Role;
use crate::rules::describe::{Badge, Figure, Layout, Place, Spot};
use crate::rules::{Color, Square};

/// More figures than this on a square are counted too.
pub const READABLE: usize = 4;

/// The figure that a player has selected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub spot: Spot,
    /// No other figure of its place is still in question.
    pub narrowed: bool,
    pub dragged_to: Option<Vec3>,
}

/// Figures as they would stand on a square after the move that is being entered, bottom first.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub square: Square,
    pub figures: Vec<Figure>,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Look {
    pub figure: Figure,
    /// What it is closed down to, if it is a covered piece.
    pub tier: Option<Tier>,
    /// How many figures are under it, and how many its pile has.
    pub storey: (usize, usize),
    /// It is a King whom a crowd or a mount could hide.
    pub is_lost_in_a_crowd: bool,
    /// About the vertical.
    pub turn: f32,
    pub carries: bool,
    /// A tall figure that is drawn small in its mount, and so shows its emblem too.
    pub dwarfed: bool,
    /// The number of figures on the square, where this one shows it.
    pub count: Option<u8>,
    /// It wears no badges: in a tray, and in a crowd too dense to read until it is opened.
    pub bare: bool,
    pub ghost: bool,
}

impl Look {
    pub fn shape(&self) -> &'static str {
        if self.tier.is_some() { "drum" } else { self.figure.shape }
    }

    pub fn height(&self) -> f32 {
        self.tier.map_or_else(
            || solid::shape(self.figure.shape).map_or(1.0, |shape| shape.height),
            Tier::height,
        )
    }
}

pub struct Rest {
    pub transform: Transform,
    pub look: Look,
}

pub fn is_king(figure: &Figure) -> bool {
    figure.role == Some(Role::King) || figure.badges.contains(&Badge::Royal)
}

fn seat(figure: &Figure) -> Option<&'static Seat> {
    solid::shape(figure.shape)?.seat.as_ref()
}

fn turn(figure: &Figure) -> f32 {
    let own = solid::shape(figure.shape).map_or(0.0, |shape| shape.turn);
    figure.owner.map_or(FRAC_PI_2, |color| own + color.fold(0.0, PI))
}

/// The place of one of `count` piles in a tray, which zigzag along it. The oldest is nearest to the captor.
fn in_tray(color: Color, pile: usize, count: usize) -> Transform {
    let (age, step) = (count - 1 - pile, 2.0 * TRAY.y / (count.max(14) + 1) as f32);
    let at = Vec3::new([-0.11, 0.11][age % 2], 0.0, TRAY.y - (age + 1) as f32 * step);
    Transform::from_translation(at * color.fold(1.0, -1.0)).with_scale(Vec3::splat(1.65 * step))
}

/// The place of one of `count` piles in a crowd, as seen from the camera. An open crowd spreads,
/// above its neighbours if it has to.
fn in_crowd(pile: usize, count: usize, open: bool) -> Transform {
    let (spot, scale) = match count {
        1 => return Transform::IDENTITY,
        2 => ([Vec2::new(-0.25, 0.07), Vec2::new(0.25, -0.07)][pile], 0.74),
        3 => ([Vec2::new(0.0, 0.27), Vec2::new(-0.27, -0.17), Vec2::new(0.27, -0.17)][pile], 0.66),
        4 => ([(-0.13, 0.29), (0.32, 0.2), (-0.32, -0.2), (0.13, -0.29)][pile].into(), 0.6),
        _ => {
            let columns = (count as f32).sqrt().ceil() as usize;
            let rows = count.div_ceil(columns);
            let cell =
                Vec2::new((pile % columns) as f32 + 0.5, (rows - 1 - pile / columns) as f32 + 0.5);
            ((cell / Vec2::new(columns as f32, rows as f32) - 0.5) * 0.96, 1.35 / columns as f32)
        }
    };
    let (spot, lift, scale) = match open {
        false => (spot, 0.0, scale),
        true if count <= READABLE => (spot * 1.35, 0.12, scale * 1.1),
        true => (spot * Vec2::new(0.95, 1.5) / scale, 1.5, 0.72),
    };
    Transform::from_xyz(spot.x, lift, spot.y).with_scale(Vec3::splat(scale))
}

/// `facing` turns White's seat to the camera's, to the nearest quarter.
pub fn arrange(layout: &Layout<Figure>, held: Option<&Held>, facing: Quat) -> Layout<Rest> {
    layout.map(|spot: Spot, figure| {
        let piles = layout.piles(spot.place);
        let pile = &piles[spot.pile];
        let held =
            held.filter(|held| held.spot.place == spot.place && held.spot.pile < piles.len());
        // A large crowd hides the board while it is open, so it closes once one of it is chosen.
        let is_settled = |held: &Held| {
            let rivals =
                piles.iter().filter(|other| other[0].owner == piles[held.spot.pile][0].owner);
            held.narrowed && piles.len() > READABLE && rivals.count() > 1
        };
        let open = held.is_some_and(|held| held.dragged_to.is_none() && !is_settled(held));
        let below = spot.height.checked_sub(1).map(|height| &pile[height]);

        let mut transform = match (below, spot.place) {
            (None, Place::Tray(color)) => in_tray(color, spot.pile, piles.len()),
            (None, _) => {
                let transform = in_crowd(spot.pile, piles.len(), open);
                transform.with_translation(facing * transform.translation)
            }
            (Some(below), _) => match seat(below) {
                Some(seat) => {
                    Transform::from_translation(Quat::from_rotation_y(turn(below)) * seat.at)
                        .with_scale(Vec3::splat(seat.scale))
                }
                None => {
                    let top = Tier(pile.len() - 1).top();
                    top.with_translation(facing * top.translation)
                }
            },
        };
        if let Some(held) = held.filter(|held| held.spot == spot) {
            let shares_place = piles.len() > 1 || spot.height > 0;
            transform.translation.y += if held.narrowed && shares_place { 0.4 } else { 0.1 };
        }

        let carries = spot.height + 1 < pile.len();
        let figures: usize = piles.iter().map(Vec::len).sum();
        let captured = matches!(spot.place, Place::Tray(_));
        let counts = figures > READABLE && !captured && !carries && spot.pile + 1 == piles.len();
        let tier = (carries && seat(figure).is_none()).then_some(Tier(pile.len() - 1));
        let is_cramped = piles.len() > 1 || below.and_then(seat).is_some() || figure.is_wounded();
        let look = Look {
            figure: figure.clone(),
            tier,
            storey: (spot.height, pile.len()),
            is_lost_in_a_crowd: is_king(figure) && is_cramped && !captured,
            turn: tier.map_or_else(|| turn(figure), |_| facing.to_euler(EulerRot::YXZ).0),
            carries,
            dwarfed: !captured
                && below.and_then(seat).is_some_and(|seat| seat.scale < 0.7)
                && solid::shape(figure.shape).is_some_and(|shape| shape.height > 1.0),
            count: counts.then_some(figures as u8),
            bare: captured || piles.len() > READABLE && !open,
            ghost: false,
        };
        Rest { transform, look }
    })
}
