//! The lathe: surfaces of revolution about y.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::Deserialize;

use super::{
    Detail,
    mesh::{Finish, Mesh},
    path::{self, PathCommand, Run, Sample, Tolerance},
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Turning {
    profile: Vec<PathCommand>,
    /// Sides at low detail, where the number that suits the radius will not do.
    sides: Option<u32>,
    /// Turns only so many degrees, about +x, and closes the ends. The profile must be convex.
    arc: Option<f32>,
    wave: Option<Wave>,
    /// How much finer than usual to turn it, or coarser if under 1.
    fineness: Option<f32>,
}

/// Scallops or reeds cut round a turning. Their cusps stay on the profile.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Wave {
    count: u32,
    /// The heights between which it grows from nothing to its full depth.
    fade: (f32, f32),
    /// How far the surface sinks between cusps.
    drop: f32,
    /// The share by which the radius grows between cusps.
    swell: f32,
    /// Degrees by which it winds per unit of height.
    twist: f32,
}

impl Turning {
    pub fn ball(radius: f32) -> Self {
        let profile = vec![PathCommand::To(0.0, -radius), PathCommand::Arc(0.0, radius, 180.0)];
        Self { profile, ..Self::default() }
    }

    /// The mesh, fine enough to be drawn `scale` times its size.
    pub fn mesh(&self, detail: Detail, scale: f32, finish: Finish) -> Mesh {
        let scale = scale * self.fineness.unwrap_or(1.0);
        let runs = path::runs(&self.profile, Tolerance::new(detail, scale));
        let points = path::points(&runs);
        let sweep = self.arc.map_or(TAU, f32::to_radians);
        let sides = self.sides(detail, scale * points.iter().fold(0.0, |r, p| p.x.max(r)));
        let start = self.arc.map_or(0.0, |_| -sweep / 2.0);
        let angles: Vec<f32> =
            (0..=sides).map(|i| start + sweep * i as f32 / sides as f32).collect();
        let mut mesh = Mesh::default();
        for run in &runs {
            self.sweep(run, &angles, run.finish.unwrap_or(finish), &mut mesh);
        }
        if self.arc.is_some() {
            let end = |angle| points.iter().map(move |&p| self.place(p, angle));
            mesh.facet(&end(start).collect::<Vec<_>>(), finish);
            mesh.facet(&end(-start).rev().collect::<Vec<_>>(), finish);
        }
        mesh
    }

    /// Enough sides that the gap to the true circle is the same at any radius.
    fn sides(&self, detail: Detail, radius: f32) -> u32 {
        let round = match (self.sides, detail) {
            (Some(sides), Detail::Low) => return sides,
            (_, Detail::Low) => (radius.sqrt() * 14.5).round().max(3.0) * 2.0,
            (_, Detail::High) => (radius.sqrt() * 26.0).round().max(3.0) * 4.0,
        };
        match (&self.wave, self.arc) {
            (Some(wave), _) => wave.count * detail.pick(2, 8),
            (None, Some(degrees)) => (round * degrees / 360.0).ceil() as u32,
            (None, None) => round as u32,
        }
    }

    fn sweep(&self, run: &Run, angles: &[f32], finish: Finish, mesh: &mut Mesh) {
        let first = mesh.vertices.len() as u32;
        for &sample in &run.samples {
            for &angle in angles {
                mesh.vertex(self.place(sample.at, angle), self.normal(sample, angle), finish);
            }
        }
        let row = angles.len() as u32;
        for ring in 1..run.samples.len() as u32 {
            for side in 1..row {
                let top = first + ring * row + side;
                let [a, b, c, d] = [top - row - 1, top - row, top, top - 1];
                // Alternate diagonals keep each scallop symmetric.
                let flip = self.wave.is_some() && side % 2 == 0;
                for corners in if flip { [[a, b, d], [b, c, d]] } else { [[a, b, c], [a, c, d]] } {
                    mesh.triangle(corners);
                }
            }
        }
    }

    fn place(&self, point: Vec2, mut angle: f32) -> Vec3 {
        let Vec2 { x: mut radius, mut y } = point;
        if let Some(wave) = &self.wave {
            let growth = ((y - wave.fade.0) / (wave.fade.1 - wave.fade.0)).clamp(0.0, 1.0);
            let depth = growth * (angle * wave.count as f32 / 2.0).sin().abs();
            angle += wave.twist.to_radians() * y;
            radius *= 1.0 + wave.swell * depth;
            y -= wave.drop * depth;
        }
        Vec3::new(radius * angle.cos(), y, -radius * angle.sin())
    }

    fn normal(&self, Sample { at, normal }: Sample, angle: f32) -> Vec3 {
        if self.wave.is_none() || at.x < 1e-3 {
            return Vec3::new(normal.x * angle.cos(), normal.y, -normal.x * angle.sin());
        }
        let step = normal.perp() * 1e-3;
        let round = self.place(at, angle + 0.01) - self.place(at, angle - 0.01);
        round.cross(self.place(at + step, angle) - self.place(at - step, angle))
    }
}
