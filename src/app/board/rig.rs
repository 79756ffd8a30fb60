//! Where the camera is meant to be.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::rules::Color as Side;

const SEAT_PITCH: f32 = 0.88;

/// What the camera frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shot {
    /// The whole board, from a player's seat.
    #[default]
    Seat,
    /// The middle ranks, from low down.
    Showcase,
    /// Along the set, for the title.
    Title,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pose {
    /// Round the board from White's seat, and up from the table.
    pub angles: Vec2,
    /// Where the camera is, along its own axes.
    pub offset: Vec3,
    /// The free part of the picture, as fractions of the whole.
    pub free: Vec4,
}

#[derive(Resource, Default)]
pub struct CameraRig {
    pub shot: Shot,
    /// Whose seat the camera is at.
    pub side: Side,
    pub from_above: bool,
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
            Shot::Title => Vec2::new(0.62, 0.36),
            Shot::Showcase => Vec2::new(0.3, 0.55),
            Shot::Seat if self.from_above => Vec2::new(seat + self.orbit.x, FRAC_PI_2),
            Shot::Seat => Vec2::new(seat, SEAT_PITCH) + self.orbit,
        }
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
        self.pose.is_some_and(|pose| pose.angles.y > 1.3)
    }
}
