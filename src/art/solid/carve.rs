//! Turns a distance field into triangles. Only its right half is worked; the left is a mirror image.

use fast_surface_nets::{SurfaceNetsBuffer, ndshape::RuntimeShape, surface_nets};
use glam::{Affine3A, UVec3, Vec3};

use super::{
    Detail,
    decimate::{self, Point},
    field::Field,
    mesh::{Finish, Mesh, mirror},
};

/// The field's surface, in `facets` triangles at low detail and a fixed multiple of that at high.
pub fn mesh(field: &Field, facets: usize, detail: Detail, finish: Finish) -> Mesh {
    let (low, high) = field.bounds();
    let size = (high - low).with_z(2.0 * high.z);
    // The grid follows the surface of the box, so that the work follows the number of facets.
    let cell = (size.dot(Vec3::new(size.y, size.z, size.x)) / facets as f32).sqrt()
        * detail.pick(0.45, 0.195);
    // The first layer of cells straddles z = 0, which puts its vertices on the seam.
    let origin = (low - 2.5 * cell).with_z(-cell / 2.0);
    let counts = ((high - origin) / cell).ceil().as_uvec3() + 3;
    let mut net = SurfaceNetsBuffer::default();
    let grid = RuntimeShape::<u32, 3>::new(counts.into());
    surface_nets(
        &sample(field, origin, cell, counts),
        &grid,
        [0; 3],
        (counts - 1).into(),
        &mut net,
    );

    let points: Vec<Point> = (net.positions.iter().zip(&net.normals).zip(&net.surface_points))
        .map(|((&at, &normal), index)| {
            let on_seam = index[2] == 0;
            let normal = Vec3::from(normal).normalize_or_zero();
            let at = origin + Vec3::from(at) * cell;
            let at = at - normal * field.distance(at).clamp(-cell / 3.0, cell / 3.0);
            Point { at: if on_seam { at.with_z(0.0) } else { at }, normal, on_seam }
        })
        .collect();
    let triangles = net.indices.as_chunks().0.to_vec();
    let triangles = decimate::reduce(&points, triangles, facets * detail.pick(2, 20) / 5);

    let mut half = Mesh::default();
    let mut kept = vec![None; points.len()];
    for triangle in triangles {
        let corners = triangle.map(|i| {
            let at = points[i as usize].at;
            *kept[i as usize]
                .get_or_insert_with(|| half.vertex(at, field.gradient(at, cell * 0.7), finish))
        });
        half.triangle(corners);
    }
    let mut whole = Mesh::default();
    whole.append(&half, Affine3A::IDENTITY);
    whole.append(&half, mirror());
    whole
}

/// The field on a grid, x fastest. Far from the surface only the sign is right.
fn sample(field: &Field, origin: Vec3, cell: f32, counts: UVec3) -> Vec<f32> {
    let mut values = Vec::with_capacity(counts.element_product() as usize);
    for (z, y) in (0..counts.z).flat_map(|z| (0..counts.y).map(move |y| (z, y))) {
        let row = field.along_row(origin + UVec3::new(0, y, z).as_vec3() * cell, 3.0 * cell);
        let mut x = 0;
        while x < counts.x {
            let distance = row.distance(origin + UVec3::new(x, y, z).as_vec3() * cell);
            let clear = ((0.8 * distance.abs() / cell - 1.0) as u32).clamp(1, counts.x - x);
            values.extend(std::iter::repeat_n(distance, clear as usize));
            x += clear;
        }
    }
    values
}
