//! A covered piece of a stack is a tier: a drum that narrows and leans back, so that its front slopes
//! up toward the player and its emblem can be read from above.

use bevy::prelude::*;

use super::mesh::{self, Quads};
use crate::art::solid::{self, Detail};

/// The radius of the lowest tier's foot.
const RADIUS: f32 = 0.46;

/// A tier of a stack with so many covered pieces. However many, the stack keeps to its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tier(pub usize);

impl Tier {
    pub fn height(self) -> f32 {
        (1.3 / self.0 as f32).min(0.4)
    }

    /// Where the next piece stands, with the front at +Z.
    pub fn top(self) -> Transform {
        let steps = self.0.max(3) as f32;
        Transform::from_xyz(0.0, self.height(), -0.36 / steps)
            .with_scale(Vec3::splat(0.78_f32.powf(1.0 / steps)))
    }

    /// Where a point of an upright cylinder, of radius and height 1, comes to lie.
    fn bend(self, point: Vec3) -> Vec3 {
        let top = self.top();
        point.with_y(0.0) * RADIUS * 1.0.lerp(top.scale.x, point.y) + top.translation * point.y
    }

    pub(super) fn body(self, detail: Detail) -> Mesh {
        let drum = solid::shape("drum").expect("the drum is among the built-in shapes");
        let (mut data, size) =
            (drum.mesh(detail), Vec3::new(drum.radius, drum.height, drum.radius));
        for (position, normal) in data.positions.iter_mut().zip(&mut data.normals) {
            *position = self.bend(Vec3::from(*position) / size).into();
            *normal = (Vec3::from(*normal) + Vec3::Y * (0.1 + 0.3 * normal[2])).normalize().into();
        }
        mesh::carved(data)
    }

    /// The patch of its front that bears the emblem.
    pub(super) fn face(self) -> Mesh {
        const STRIPS: u8 = 6;
        let (mut quads, spread) = (Quads::default(), (3.2 * self.height()).max(0.6));
        for strip in 0..STRIPS {
            let uvs = [(strip, 1.0), (strip + 1, 1.0), (strip + 1, 0.0), (strip, 0.0)]
                .map(|(u, v)| Vec2::new(f32::from(u) / f32::from(STRIPS), v));
            let corners = uvs.map(|uv| {
                let (x, z) = ((uv.x - 0.5) * spread).sin_cos();
                self.bend(Vec3::new(1.02 * x, 1.04 - 1.06 * uv.y, 1.02 * z))
            });
            let uv = |corner| uvs[corners.iter().position(|&it| it == corner).unwrap_or(0)];
            quads.add(corners, |corner| (uv(corner), Vec3::ONE));
        }
        quads.mesh()
    }
}
