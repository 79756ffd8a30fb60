//! The figures as meshes, generated from the RON files in `assets/shapes`.
//!
//! A square is 1.0 wide and Y is up. A figure stands centred on the origin and faces -Z.
//!
//! # The files
//!
//! Each file holds `shapes`, by id (see [`Shape`]), and `parts`: named lists that any file may `Use`.
//! They are drawn as seen from the figure's right: x is forward, y up and z to its right.
//! Angles are in degrees. A shape is a list of parts, which may overlap:
//!
//! | part | makes |
//! |---|---|
//! | `Turn(profile, sides, arc, wave, fineness)` | a path of (radius, y), drawn from the bottom up, turned about y |
//! | `Ball(at, radius)` | a sphere |
//! | `Slab(outline, half, bevel)` | an anticlockwise outline, sawn from a plank and chamfered |
//! | `Carve(facets, parts)` | one smooth, symmetric body from every `Add` and `Cut` among its parts |
//! | `Add(blend, form)`, `Cut(blend, form)` | a `Plate`, `Limb` or `Egg`, joined or gouged with a fillet |
//! | `Notch(at, tilt, gap, parts)` | its convex parts, less a wedge, whose walls are `Accent` |
//! | `At(to, tilt, roll, spin, scale, stretch, parts)` | its parts, moved |
//! | `Ring(count, parts)`, `Pair(parts)`, `Along(path, count, parts)` | copies: round y, on both sides, along a path |
//! | `Paint(finish, parts)` | its parts in `Wood`, `Accent`, `Felt` or `Gilt` |
//! | `High(parts)`, `Low(parts)` | its parts at that [`Detail`] only |
//! | `Use(name)` | a named list of parts |
//!
//! A path is a list of steps: `To(x, y)` is a corner, `Via(x, y)` a point on a smooth curve,
//! `Arc(x, y, degrees)` a bead (a cove if negative) that ends in a corner, and `In(finish)` paints
//! the rest of a profile.

mod carve;
mod decimate;
mod field;
mod mesh;
mod notch;
mod occlusion;
mod part;
mod path;
mod slab;
#[cfg(test)]
mod tests;
mod turn;

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use glam::Vec3;
use ron::extensions::Extensions;
use serde::{Deserialize, Deserializer, Serialize};

use part::Part;

/// How finely a shape is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// Few enough triangles for a software renderer.
    Low,
    /// Smooth when it fills the window.
    High,
}

impl Detail {
    fn pick<T>(self, low: T, high: T) -> T {
        match self {
            Self::Low => low,
            Self::High => high,
        }
    }
}

/// Counter-clockwise triangles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeshData {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    /// Ambient light (1 is open, 0 shut in), then how far the vertex is contrasting wood, felt and brass.
    pub paint: Vec<[f32; 4]>,
    pub indices: Vec<u32>,
}

/// Where a rider's base stands, and how large he is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Seat {
    #[serde(deserialize_with = "point")]
    pub at: Vec3,
    pub scale: f32,
}

/// A figure's measures, and the recipe for its mesh.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub height: f32,
    /// The widest horizontal reach.
    pub radius: f32,
    #[serde(default)]
    pub seat: Option<Seat>,
    /// Where crests stand.
    #[serde(default, deserialize_with = "points")]
    pub sockets: Vec<Vec3>,
    /// Radians about Y by which it looks best turned on the board.
    #[serde(default, deserialize_with = "radians")]
    pub turn: f32,
    parts: Vec<Part>,
    #[serde(skip)]
    meshes: [OnceLock<MeshData>; 2],
}

impl Shape {
    /// The mesh, which is built on first use and kept.
    pub fn mesh(&self, detail: Detail) -> MeshData {
        self.meshes[detail as usize].get_or_init(|| self.build(detail)).clone()
    }

    fn build(&self, detail: Detail) -> MeshData {
        let mesh = part::assemble(&self.parts, &LIBRARY.parts, detail);
        let light = occlusion::bake(&mesh);
        let vertices = || mesh.vertices.iter();
        MeshData {
            positions: vertices().map(|v| to_world(v.at).into()).collect(),
            normals: vertices().map(|v| to_world(v.normal).into()).collect(),
            paint: vertices().zip(light).map(|(v, light)| v.finish.paint(light)).collect(),
            indices: mesh.triangles.into_flattened(),
        }
    }
}

/// The shape with this id. Builds no mesh.
pub fn shape(id: &str) -> Option<&'static Shape> {
    LIBRARY.shapes.get(id)
}

/// Every shape's id, in alphabetical order.
#[cfg(test)]
pub fn ids() -> impl Iterator<Item = &'static str> {
    LIBRARY.shapes.keys().map(String::as_str)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Library {
    parts: BTreeMap<String, Vec<Part>>,
    shapes: BTreeMap<String, Shape>,
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    macro_rules! files {
        ($($name:literal),*) => {
            [$(($name, include_str!(concat!("../../../assets/shapes/", $name, ".ron")))),*]
        };
    }
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
    let mut all = Library::default();
    for (name, text) in files!(
        "orthodox",
        "horse",
        "trojan",
        "not-for-king",
        "horseman",
        "troll",
        "armies",
        "tokens"
    ) {
        let file: Library = options
            .from_str(text)
            .unwrap_or_else(|error| panic!("assets/shapes/{name}.ron:{error}"));
        all.parts.extend(file.parts);
        all.shapes.extend(file.shapes);
    }
    all
});

/// From the files' axes (forward, up, right) to the board's.
fn to_world(v: Vec3) -> Vec3 {
    Vec3::new(v.z, v.y, -v.x)
}

fn point<'de, D: Deserializer<'de>>(from: D) -> Result<Vec3, D::Error> {
    Vec3::deserialize(from).map(to_world)
}

fn points<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec3>, D::Error> {
    Ok(Vec::deserialize(from)?.into_iter().map(to_world).collect())
}

fn radians<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    f32::deserialize(from).map(f32::to_radians)
}
