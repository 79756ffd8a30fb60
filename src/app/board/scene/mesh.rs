//! Turns the art's meshes into Bevy's, and builds flat ones.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::art::solid::MeshData;

fn assemble(data: MeshData, uvs: Vec<[f32; 2]>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, data.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, data.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, data.paint)
        .with_inserted_indices(Indices::U32(data.indices))
}

/// A figure, cut from a block whose grain runs up through it.
pub fn carved(data: MeshData) -> Mesh {
    let uvs = data
        .positions
        .iter()
        .map(|&[x, y, z]| [0.55 * x + 0.35 * z + 0.04 * y, 0.4 * y + 0.2 * z])
        .collect();
    assemble(data, uvs)
}

/// Builds flat things from quadrilaterals.
#[derive(Default)]
pub struct Quads {
    corners: Vec<(Vec3, Vec3, Vec2, Vec3)>,
}

impl Quads {
    /// Adds one whose corners run counter-clockwise. `surface` gives a corner's place in the
    /// picture and the light on it.
    pub fn add(&mut self, corners: [Vec3; 4], surface: impl Fn(Vec3) -> (Vec2, Vec3)) {
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or(Vec3::Y);
        self.corners.extend(corners.map(|corner| {
            let (uv, light) = surface(corner);
            (corner, normal, uv, light)
        }));
    }

    pub fn mesh(self) -> Mesh {
        let quads = 0..self.corners.len() as u32 / 4;
        let data = MeshData {
            positions: self.corners.iter().map(|corner| corner.0.into()).collect(),
            normals: self.corners.iter().map(|corner| corner.1.into()).collect(),
            paint: self.corners.iter().map(|corner| corner.3.extend(1.0).into()).collect(),
            indices: quads
                .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner))
                .collect(),
        };
        assemble(data, self.corners.iter().map(|corner| corner.2.into()).collect())
    }
}

/// A unit square that faces +Z and shows a whole picture.
pub fn card() -> Mesh {
    let mut quads = Quads::default();
    let corners =
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| Vec3::new(x, y, 0.0));
    quads.add(corners, on_card);
    quads.mesh()
}

/// The same with its corners cut off, for a round picture: fewer pixels to blend.
pub fn round_card() -> Mesh {
    let corner =
        |i: u8| (Vec2::from_angle(f32::from(i) * std::f32::consts::FRAC_PI_4) * 0.48).extend(0.0);
    let mut quads = Quads::default();
    for quad in [[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]] {
        quads.add(quad.map(corner), on_card);
    }
    quads.mesh()
}

fn on_card(corner: Vec3) -> (Vec2, Vec3) {
    (Vec2::new(0.5 + corner.x, 0.5 - corner.y), Vec3::ONE)
}
