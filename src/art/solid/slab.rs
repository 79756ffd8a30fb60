//! The fretsaw: an outline cut from a plank, with chamfered edges.

use glam::{Affine3A, Vec2, Vec3};
use serde::Deserialize;

use super::{
    Detail,
    mesh::{Finish, Mesh, Vertex, mirror},
    path::{self, PathCommand, Tolerance},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slab {
    outline: Vec<PathCommand>,
    /// Half the thickness, along z.
    half: f32,
    /// The width of the chamfer. If it is `half` or more, the two chamfers meet in an edge.
    #[serde(default)]
    bevel: f32,
}

impl Slab {
    /// The mesh, fine enough to be drawn `scale` times its size.
    pub fn mesh(&self, detail: Detail, scale: f32, finish: Finish) -> Mesh {
        let runs = path::closed_runs(&self.outline, Tolerance::new(detail, scale));
        let edges: Vec<_> = runs.iter().flat_map(|run| run.samples.windows(2)).collect();
        let outline: Vec<Vec2> = edges.iter().map(|edge| edge[0].at).collect();
        let face = inset(&outline, self.bevel);
        let shoulder = (self.half - self.bevel).max(0.0);
        let (mut mesh, mut front) = (Mesh::default(), Mesh::default());
        for (i, edge) in edges.iter().enumerate() {
            let wall = |end: usize, z| Vertex {
                at: edge[end].at.extend(z),
                normal: edge[end].normal.extend(0.0),
                finish,
            };
            let chamfer = |end: usize, at| Vertex {
                at,
                normal: (edge[end].normal * (self.half - shoulder)).extend(self.bevel),
                finish,
            };
            let outer = |end: usize| chamfer(end, edge[end].at.extend(shoulder));
            let inner = |end: usize| chamfer(end, face[(i + end) % face.len()].extend(self.half));
            if shoulder > 0.0 {
                mesh.polygon(&[
                    wall(0, -shoulder),
                    wall(1, -shoulder),
                    wall(1, shoulder),
                    wall(0, shoulder),
                ]);
            }
            if self.bevel > 0.0 {
                front.polygon(&[outer(0), outer(1), inner(1), inner(0)]);
            }
        }
        let corners: Vec<u32> =
            face.iter().map(|p| front.vertex(p.extend(self.half), Vec3::Z, finish)).collect();
        for triangle in triangulate(&face) {
            front.triangle(triangle.map(|i| corners[i]));
        }
        mesh.append(&front, Affine3A::IDENTITY);
        mesh.append(&front, mirror());
        mesh
    }
}

/// The polygon with each edge moved inward by `distance`.
fn inset(polygon: &[Vec2], distance: f32) -> Vec<Vec2> {
    let count = polygon.len();
    let inward = |i: usize| (polygon[(i + 1) % count] - polygon[i % count]).perp().normalize();
    (0..count)
        .map(|i| {
            let (before, after) = (inward(i + count - 1), inward(i));
            polygon[i] + (before + after) * distance / (1.0 + before.dot(after)).max(0.2)
        })
        .collect()
}

/// Clips ears off an anticlockwise polygon, shortest diagonal first.
fn triangulate(polygon: &[Vec2]) -> Vec<[usize; 3]> {
    let mut left: Vec<usize> = (0..polygon.len()).collect();
    let mut triangles = Vec::new();
    while left.len() >= 3 {
        let ear = |i: usize| [i + left.len() - 1, i, i + 1].map(|j| left[j % left.len()]);
        let is_free = |&i: &usize| {
            let [a, b, c] = ear(i).map(|j| polygon[j]);
            let holds = |p: Vec2| {
                [(a, b), (b, c), (c, a)].iter().all(|&(u, v)| (v - u).perp_dot(p - u) >= 0.0)
            };
            (b - a).perp_dot(c - a) > 0.0
                && !left.iter().any(|j| !ear(i).contains(j) && holds(polygon[*j]))
        };
        let diagonal = |i: usize| polygon[ear(i)[0]].distance(polygon[ear(i)[2]]);
        let free = (0..left.len()).filter(is_free);
        let Some(best) = free.min_by(|&a, &b| diagonal(a).total_cmp(&diagonal(b))) else {
            break;
        };
        triangles.push(ear(best));
        left.remove(best);
    }
    triangles
}
