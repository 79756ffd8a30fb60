//! Where the camera is meant to be.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::rules::{Bitboard, Color as Side};

const SEAT_PITCH: f32 = 1.02;

/// What the camera frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shot {
    /// The whole board, from a player's seat.
    #[default]
    Seat,
    /// The middle ranks, from low down.
    Showcase,
    /// The parade on the title.
    Title,
}

/// What the director has the camera do at a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Direction {
    #[default]
    Hold,
    /// Close on these squares.
    CloseUp(Bitboard),
    /// Round to one side, and lower.
    Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pose {
    /// Round the board from White's seat, and up from the table.
    pub angles: Vec2,
    /// Where the camera is, along its own axes.
    pub offset: Vec3,
    /// The free part of the picture, as fractions of the whole.
    pub free: Vec4,
    /// The tangent of half the angle of view, for a square picture.
    pub lens: f32,
}

#[derive(Resource, Default)]
pub struct CameraRig {
    pub shot: Shot,
    /// Whose seat the camera is at.
    pub side: Side,
    pub from_above: bool,
    /// It jumps from shot to shot and does not glide, which keeps a GIF small.
    pub cuts: bool,
    pub(super) direction: Direction,
    /// The part of the picture that the shot is fitted to, as fractions; all of it if `None`.
    pub free: Option<Rect>,
    /// What the player has added to the shot's angles, and the logarithm of the zoom.
    orbit: Vec2,
    pub(super) zoom: f32,
    pub(super) pose: Option<Pose>,
}

impl CameraRig {
    /// Goes to a side's seat, and drops the player's orbit and zoom.
    pub fn sit(&mut self, side: Side) {
        (self.side, self.orbit, self.zoom) = (side, Vec2::ZERO, 0.0);
    }

    /// Orbits and zooms, within limits.
    pub fn turn(&mut self, orbit: Vec2, zoom: f32) {
        self.orbit += orbit;
        self.orbit.y = self.orbit.y.clamp(0.25 - SEAT_PITCH, FRAC_PI_2 - SEAT_PITCH);
        self.zoom = (self.zoom + zoom).clamp(-0.3, 0.6);
    }

    pub fn toggle_above(&mut self) {
        self.from_above = !self.from_above;
        self.sit(self.side);
    }

    pub(super) fn angles(&self) -> Vec2 {
        let seat = self.side.fold(0.0, PI);
        match self.shot {
            Shot::Title => Vec2::new(0.42, 0.56),
            Shot::Showcase => Vec2::new(0.3, 0.55),
            Shot::Seat if self.from_above => Vec2::new(seat + self.orbit.x, FRAC_PI_2),
            Shot::Seat => {
                let directed = match self.direction {
                    Direction::Hold => Vec2::ZERO,
                    Direction::CloseUp(_) => Vec2::new(0.16, -0.16),
                    Direction::Ending => Vec2::new(0.2, -0.22),
                };
                (Vec2::new(seat, SEAT_PITCH) + self.orbit + directed).max(Vec2::new(f32::MIN, 0.25))
            }
        }
    }

    /// A long lens at a seat keeps the far ranks large, and from above makes the board flat.
    pub(super) fn lens(&self) -> f32 {
        match self.shot {
            Shot::Seat if self.from_above => 0.06,
            Shot::Seat => 0.16,
            Shot::Title | Shot::Showcase => 0.24,
        }
    }

    /// Whether the view is so low that one figure can hide another.
    pub fn is_low(&self) -> bool {
        self.shot == Shot::Seat && self.pose.is_some_and(|pose| pose.angles.y < 0.65)
    }

    /// How many quarter turns the camera stands from White's seat.
    pub fn quarter(&self) -> u8 {
        (self.angles().x / FRAC_PI_2).round().rem_euclid(4.0) as u8
    }

    /// The turn about the vertical that takes White's seat to the camera's.
    pub fn facing(&self) -> Quat {
        Quat::from_rotation_y(self.pose.map_or(0.0, |pose| pose.angles.x))
    }

    /// Whether the view is so steep that figures are hard to tell apart.
    pub fn is_steep(&self) -> bool {
        self.pose.is_some_and(|pose| pose.angles.y > 1.42)
    }
}
