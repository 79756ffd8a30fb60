//! Signed distance fields: what a carving is, before it has triangles.

use glam::{Affine3A, FloatExt, Vec2, Vec3, Vec3A, Vec4};
use serde::Deserialize;

use super::{
    Detail,
    path::{self, PathCommand, Tolerance},
};

/// A solid to add or gouge. Each is mirrored in z = 0.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Form {
    /// An outline whose edge is rounded over to the depth `round`.
    /// Its half thickness runs between two values, each given as (x, y, half).
    Plate { outline: Vec<PathCommand>, half: (Vec3, Vec3), round: f32 },
    /// Cones that join a chain of spheres, each given as (x, y, z, radius).
    Limb(Vec<Vec4>),
    /// An ellipsoid: its centre and its radii.
    Egg(Vec3, Vec3),
}

impl Form {
    fn bounds(&self) -> (Vec3, Vec3) {
        let (low, high) = match self {
            Self::Plate { outline, half, .. } => {
                let points = polygon(outline, Detail::Low);
                let half = half.0.z.max(half.1.z);
                hull(points.iter().flat_map(|p| [(p - 0.01).extend(0.0), (p + 0.01).extend(half)]))
            }
            Self::Limb(joints) => {
                hull(joints.iter().flat_map(|j| [j.truncate() - j.w, j.truncate() + j.w]))
            }
            Self::Egg(centre, radii) => (centre - radii, centre + radii),
        };
        (low.with_z(-high.z), high)
    }
}

/// One form, placed in its carving.
pub struct Stroke<'a> {
    form: &'a Form,
    /// The distances to a plate's outline. Empty for other forms.
    chart: Chart,
    to_local: Affine3A,
    scale: f32,
    bounds: (Vec3A, Vec3A),
    blend: f32,
    cuts: bool,
}

impl<'a> Stroke<'a> {
    pub fn new(form: &'a Form, place: Affine3A, blend: f32, cuts: bool, detail: Detail) -> Self {
        let (low, high) = form.bounds();
        let corner = |i: u8| Vec3::select([i & 1 > 0, i & 2 > 0, i & 4 > 0].into(), low, high);
        let chart = match form {
            Form::Plate { outline, .. } => Chart::new(
                &polygon(outline, Detail::High),
                low.truncate(),
                high.truncate(),
                detail.pick(0.018, 0.006),
            ),
            _ => Chart::default(),
        };
        let scale = place.matrix3.determinant().abs().cbrt();
        let bounds = hull((0..8).map(|i| place.transform_point3(corner(i))));
        let bounds = (bounds.0.into(), bounds.1.into());
        Self { form, chart, to_local: place.inverse(), scale, bounds, blend: blend * scale, cuts }
    }

    /// How far `point` is outside the stroke's box, along the axis on which that is farthest.
    #[inline]
    fn outside(&self, point: Vec3) -> f32 {
        let point = Vec3A::from(point);
        (self.bounds.0 - point).max(point - self.bounds.1).max_element()
    }

    fn distance(&self, point: Vec3) -> f32 {
        let local = self.to_local.transform_point3(point);
        let p = local.with_z(local.z.abs());
        let distance = match self.form {
            Form::Plate { half, round, .. } => {
                plate(self.chart.distance(p.truncate()), p, *half, *round)
            }
            Form::Limb(joints) => {
                joints.windows(2).fold(f32::MAX, |d, w| d.min(cone(p, w[0], w[1])))
            }
            Form::Egg(centre, radii) => egg(p - centre, *radii),
        };
        distance * self.scale
    }
}

/// Strokes applied in order. Negative inside.
pub struct Field<'a>(pub Vec<&'a Stroke<'a>>);

impl Field<'_> {
    pub fn bounds(&self) -> (Vec3, Vec3) {
        hull(self.0.iter().filter(|s| !s.cuts).flat_map(|s| [s.bounds.0.into(), s.bounds.1.into()]))
    }

    /// Only the strokes that can shape the surface within `margin` of the line along x through `point`.
    pub fn along_row(&self, point: Vec3, margin: f32) -> Self {
        let reach = margin + self.0.iter().fold(0.0, |most, s| s.blend.max(most));
        let is_near = |s: &&Stroke| s.outside(point.with_x(s.bounds.0.x)) < reach;
        Self(self.0.iter().copied().filter(is_near).collect())
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        let point = point.with_z(point.z.abs());
        let mut distance = 1.0;
        for stroke in &self.0 {
            let sign = if stroke.cuts { -1.0 } else { 1.0 };
            let outside = stroke.outside(point);
            // Halved, as some forms understate their distance, and skipping those would leave a step.
            if outside <= 0.0 || outside / 2.0 < sign * distance + stroke.blend {
                distance = sign * smooth_min(sign * distance, stroke.distance(point), stroke.blend);
            }
        }
        distance
    }

    /// The slope at `point`, averaged over `span` each way.
    pub fn gradient(&self, point: Vec3, span: f32) -> Vec3 {
        let slope =
            |axis: Vec3| self.distance(point + axis * span) - self.distance(point - axis * span);
        Vec3::new(slope(Vec3::X), slope(Vec3::Y), slope(Vec3::Z)) / (2.0 * span)
    }
}

/// Signed distances to a polygon, worked out once on a grid.
#[derive(Default)]
struct Chart {
    origin: Vec2,
    step: f32,
    columns: usize,
    last: Vec2,
    distances: Vec<f32>,
}

impl Chart {
    const MARGIN: f32 = 0.05;

    fn new(polygon: &[Vec2], low: Vec2, high: Vec2, step: f32) -> Self {
        let origin = low - Self::MARGIN;
        let size = ((high + Self::MARGIN - origin) / step).ceil();
        let columns = size.x as usize + 1;
        let distances = (0..columns * (size.y as usize + 1))
            .map(|i| origin + Vec2::new((i % columns) as f32, (i / columns) as f32) * step)
            .map(|point| signed_distance(polygon, point))
            .collect();
        Self { origin, step, columns, last: size - 1e-3, distances }
    }

    fn distance(&self, point: Vec2) -> f32 {
        let wanted = (point - self.origin) / self.step;
        let cell = wanted.max(Vec2::ZERO).min(self.last);
        let (column, row) = (cell.x as usize, cell.y as usize);
        let along =
            |i: usize| self.distances[i].lerp(self.distances[i + 1], cell.x - column as f32);
        let index = row * self.columns + column;
        along(index).lerp(along(index + self.columns), cell.y - row as f32)
            + wanted.distance(cell) * self.step * 0.7
    }
}

fn polygon(outline: &[PathCommand], detail: Detail) -> Vec<Vec2> {
    let mut points = path::points(&path::closed_runs(outline, Tolerance::new(detail, 1.0)));
    // Exactly closed: a row of the chart that slipped through a gap would turn inside out.
    points.pop();
    points.push(points[0]);
    points
}

/// `polygon` ends with its first point.
fn signed_distance(polygon: &[Vec2], point: Vec2) -> f32 {
    let (mut nearest, mut sign) = (f32::MAX, 1.0);
    for edge in polygon.windows(2) {
        let (a, b) = (edge[0], edge[1]);
        nearest = nearest.min(path::offset_from_segment(point, a, b).length_squared());
        if (a.y > point.y) != (b.y > point.y) && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)
        {
            sign = -sign;
        }
    }
    sign * nearest.sqrt()
}

fn plate(to_outline: f32, p: Vec3, (from, to): (Vec3, Vec3), round: f32) -> f32 {
    let axis = (to - from).truncate();
    let half = from
        .z
        .lerp(to.z, ((p - from).truncate().dot(axis) / axis.length_squared()).clamp(0.0, 1.0));
    let edge = half.min(round);
    let q = Vec2::new(to_outline / round, (p.z - half) / edge) + 1.0;
    (q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - 1.0) * edge
}

fn cone(p: Vec3, from: Vec4, to: Vec4) -> f32 {
    let (offset, axis) = (p - from.truncate(), (to - from).truncate());
    let t = (offset.dot(axis) / axis.length_squared()).clamp(0.0, 1.0);
    offset.distance(axis * t) - from.w.lerp(to.w, t)
}

fn egg(p: Vec3, radii: Vec3) -> f32 {
    let reach = (p / radii).length();
    if reach < 1e-4 {
        return -radii.min_element();
    }
    reach * (reach - 1.0) / (p / (radii * radii)).length()
}

/// The lesser of two distances, with a fillet where they are within `blend` of each other.
fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = blend - (a - b).abs();
    a.min(b) - if overlap > 0.0 { overlap * overlap / (4.0 * blend) } else { 0.0 }
}

fn hull(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), p| (low.min(p), high.max(p)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_beside_an_outline_is_inside_it() {
        let outline = [
            PathCommand::To(0.0, 0.1),
            PathCommand::To(0.3, 0.0),
            PathCommand::Via(0.2, 0.3),
            PathCommand::To(0.0, 0.10002),
        ];
        let polygon = polygon(&outline, Detail::High);
        for (x, y) in [(-0.5, 0.1), (-0.5, 0.10001), (0.8, 0.10001), (-0.5, 0.0)] {
            assert!(signed_distance(&polygon, Vec2::new(x, y)) > 0.4);
        }
        assert!(signed_distance(&polygon, Vec2::new(0.2, 0.10001)) < 0.0);
    }
}
