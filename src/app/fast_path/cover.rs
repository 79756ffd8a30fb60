//! Finds the parts of the window that egui has drawn on.

use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy_egui::egui::epaint::Primitive;
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiRenderOutput, egui};

pub(super) fn plugin(app: &mut App) {
    let find =
        find.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput);
    app.init_resource::<Covered>()
        .add_plugins(ExtractResourcePlugin::<Covered>::default())
        .add_systems(PostUpdate, find);
}

/// What the panels have drawn on.
#[derive(Resource, ExtractResource, Clone, Default)]
pub struct Covered {
    /// Rectangles of pixels, which do not overlap.
    pub parts: Vec<URect>,
    /// The panels look as they did in the last frame.
    pub is_still: bool,
}

/// The window is cut into this many columns and rows of tiles, so that a row is one word.
const TILES: u32 = 64;

/// A new letter or emblem reaches the adapter late, so panels count as still after so many frames.
const SETTLING: u8 = 3;

/// Each of egui's meshes, with the rectangle that it is clipped to.
type Shapes = Vec<(egui::Rect, egui::Mesh)>;

fn find(
    egui: Single<(&EguiRenderOutput, &EguiOutput)>,
    window: Single<&Window>,
    mut covered: ResMut<Covered>,
    mut last: Local<(Shapes, f32, UVec2)>,
    mut unchanged: Local<u8>,
) {
    let (painted, output) = *egui;
    let meshes = painted.paint_jobs.iter().filter_map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => Some((job.clip_rect, mesh.clone())),
        Primitive::Callback(_) => None,
    });
    let now = (meshes.collect(), output.pixels_per_point, window.physical_size());
    if *last == now && painted.textures_delta.is_empty() {
        *unchanged = unchanged.saturating_add(1);
    } else {
        covered.parts = parts(&now.0, now.1, now.2);
        (*last, *unchanged) = (now, 0);
    }
    covered.is_still = *unchanged >= SETTLING;
}

fn parts(shapes: &Shapes, pixels_per_point: f32, window: UVec2) -> Vec<URect> {
    let tile = window / TILES + 1;
    let tile_at = |point: egui::Pos2| {
        let pixel = Vec2::new(point.x, point.y) * pixels_per_point;
        (pixel.as_uvec2() / tile).min(UVec2::splat(TILES - 1))
    };
    let mut rows = [0; TILES as usize];
    for (clip, mesh) in shapes {
        for corners in mesh.triangles() {
            let corners = corners.map(|index| mesh.vertices[index as usize].pos);
            let bounds = egui::Rect::from_points(&corners).intersect(*clip);
            if bounds.is_positive() {
                let (first, last) = (tile_at(bounds.min), tile_at(bounds.max));
                let columns = u64::MAX << first.x & u64::MAX >> (TILES - 1 - last.x);
                for row in first.y..=last.y {
                    rows[row as usize] |= columns;
                }
            }
        }
    }
    let in_pixels = |part: URect| URect { min: part.min * tile, max: part.max * tile };
    rectangles(rows).into_iter().map(in_pixels).collect()
}

/// Cuts the set bits into rectangles: each run of a row, as far down as it stays whole.
fn rectangles(mut rows: [u64; TILES as usize]) -> Vec<URect> {
    let mut parts = Vec::new();
    for top in 0..rows.len() {
        while rows[top] != 0 {
            let left = rows[top].trailing_zeros();
            let width = (rows[top] >> left).trailing_ones();
            let run = u64::MAX >> (TILES - width) << left;
            let whole = rows[top..].iter_mut().take_while(|row| **row & run == run);
            let height = whole.fold(0, |height, row| {
                *row &= !run;
                height + 1
            });
            parts.push(URect::new(left, top as u32, left + width, top as u32 + height));
        }
    }
    parts
}

#[test]
fn rectangles_cover_each_set_bit_once_and_no_other() {
    let mut rng = fastrand::Rng::with_seed(1);
    let rows = std::array::from_fn(|row| if row % 9 == 0 { !0 } else { rng.u64(..) | rng.u64(..) });
    let mut covered = [0; TILES as usize];
    for part in rectangles(rows) {
        for (x, y) in
            (part.min.x..part.max.x).flat_map(|x| (part.min.y..part.max.y).map(move |y| (x, y)))
        {
            assert_eq!(covered[y as usize] >> x & 1, 0);
            covered[y as usize] |= 1 << x;
        }
    }
    assert_eq!(covered, rows);
}
