//! Plane curves: the profiles of turnings and the outlines of slabs and plates.

use glam::Vec2;
use serde::Deserialize;

use super::{Detail, mesh::Finish};

/// Samples taken between two steps, before the needless ones are dropped.
const SAMPLES: usize = 16;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum PathCommand {
    /// A corner.
    To(f32, f32),
    /// A point on a smooth curve between two corners.
    Via(f32, f32),
    /// A corner reached by an arc of so many degrees, which bulges outward if they are positive.
    Arc(f32, f32, f32),
    /// The finish from here on.
    In(Finish),
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub at: Vec2,
    /// To the right of the way of travel, so outward on an anticlockwise path.
    pub normal: Vec2,
}

impl Sample {
    fn heading(at: Vec2, tangent: Vec2) -> Self {
        Self { at, normal: -tangent.perp().normalize() }
    }
}

/// The smooth stretch from one corner to the next.
pub struct Run {
    pub samples: Vec<Sample>,
    pub finish: Option<Finish>,
}

/// How far a polyline may depart from its curve.
#[derive(Clone, Copy)]
pub struct Tolerance {
    distance: f32,
    /// The least cosine between the normals at the ends of a segment.
    bend: f32,
}

impl Tolerance {
    /// For a path that will be drawn `scale` times its size.
    pub fn new(detail: Detail, scale: f32) -> Self {
        Self { distance: detail.pick(0.013, 0.0008) / scale, bend: detail.pick(-0.3, 0.7) }
    }
}

/// The path as polylines, split at its corners.
pub fn runs(steps: &[PathCommand], tolerance: Tolerance) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut knots = Vec::new();
    let mut finish = None;
    for &step in steps {
        let (corner, degrees) = match step {
            PathCommand::To(x, y) => (Vec2::new(x, y), None),
            PathCommand::Arc(x, y, degrees) => (Vec2::new(x, y), Some(degrees)),
            PathCommand::Via(x, y) => {
                knots.push(Vec2::new(x, y));
                continue;
            }
            PathCommand::In(next) => {
                finish = Some(next);
                continue;
            }
        };
        if let Some(&from) = knots.last() {
            knots.push(corner);
            let samples = match degrees {
                Some(degrees) => arc(from, corner, degrees.to_radians(), tolerance),
                None => {
                    let dense = spline(&knots);
                    let mut kept = vec![dense[0]];
                    thin(&dense, tolerance, &mut kept);
                    kept
                }
            };
            runs.push(Run { samples, finish });
        }
        knots = vec![corner];
    }
    runs
}

/// As [`runs`], with a straight line back to the start if the path ends elsewhere.
pub fn closed_runs(steps: &[PathCommand], tolerance: Tolerance) -> Vec<Run> {
    let mut runs = runs(steps, tolerance);
    let points = points(&runs);
    let (first, last) = (points[0], points[points.len() - 1]);
    if first.distance(last) > 1e-4 {
        let samples = [last, first].map(|at| Sample::heading(at, first - last)).into();
        runs.push(Run { samples, finish: None });
    }
    runs
}

/// The points of the runs, with each corner between two of them once.
pub fn points(runs: &[Run]) -> Vec<Vec2> {
    let rest = runs.iter().flat_map(|run| &run.samples[1..]);
    std::iter::once(&runs[0].samples[0]).chain(rest).map(|s| s.at).collect()
}

/// `count` evenly spaced places along the path, each in the middle of its share.
pub fn stations(steps: &[PathCommand], count: u32) -> Vec<Sample> {
    let points = points(&runs(steps, Tolerance::new(Detail::High, 4.0)));
    let length: f32 = points.windows(2).map(|w| w[0].distance(w[1])).sum();
    let spacing = length / count as f32;
    let mut ahead = spacing / 2.0;
    let mut stations = Vec::new();
    for w in points.windows(2) {
        let span = w[0].distance(w[1]);
        while ahead < span {
            stations.push(Sample::heading(w[0].lerp(w[1], ahead / span), w[1] - w[0]));
            ahead += spacing;
        }
        ahead -= span;
    }
    stations
}

fn arc(from: Vec2, to: Vec2, angle: f32, tolerance: Tolerance) -> Vec<Sample> {
    let centre = from.midpoint(to) + (to - from).perp() * 0.5 / (angle / 2.0).tan();
    let by_distance = (8.0 * tolerance.distance / from.distance(centre)).sqrt();
    let count = (angle.abs() / by_distance.min(tolerance.bend.acos())).ceil() as usize;
    (0..=count)
        .map(|i| {
            let spoke = Vec2::from_angle(angle * i as f32 / count as f32).rotate(from - centre);
            Sample::heading(centre + spoke, spoke.perp() * angle)
        })
        .collect()
}

/// A cubic Hermite curve through the knots, by chord length, with parabolas at its ends.
fn spline(knots: &[Vec2]) -> Vec<Sample> {
    let chords: Vec<Vec2> = knots.windows(2).map(|w| w[1] - w[0]).collect();
    let last = chords.len() - 1;
    if last == 0 {
        return knots.iter().map(|&at| Sample::heading(at, chords[0])).collect();
    }
    let mut tangents: Vec<Vec2> = chords
        .windows(2)
        .map(|w| (w[0].normalize() * w[1].length() + w[1].normalize() * w[0].length()).normalize())
        .collect();
    tangents.push(2.0 * chords[last].normalize() - tangents[last - 1]);
    tangents.insert(0, 2.0 * chords[0].normalize() - tangents[0]);
    let mut samples = vec![Sample::heading(knots[0], tangents[0])];
    for (i, &chord) in chords.iter().enumerate() {
        let (start, end) = (tangents[i] * chord.length(), tangents[i + 1] * chord.length());
        let (square, cube) = (3.0 * chord - 2.0 * start - end, start + end - 2.0 * chord);
        samples.extend((1..=SAMPLES).map(|step| {
            let t = step as f32 / SAMPLES as f32;
            let at = knots[i] + t * (start + t * (square + t * cube));
            Sample::heading(at, start + t * (2.0 * square + 3.0 * t * cube))
        }));
    }
    samples
}

/// Douglas and Peucker's simplification. Appends the samples to keep, except the first.
fn thin(dense: &[Sample], tolerance: Tolerance, kept: &mut Vec<Sample>) {
    let (first, last) = (dense[0], dense[dense.len() - 1]);
    let worst = (1..dense.len() - 1)
        .map(|i| (i, offset_from_segment(dense[i].at, first.at, last.at).length()))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    match worst {
        Some((i, gap))
            if gap > tolerance.distance || first.normal.dot(last.normal) < tolerance.bend =>
        {
            thin(&dense[..=i], tolerance, kept);
            thin(&dense[i..], tolerance, kept);
        }
        _ => kept.push(last),
    }
}

/// From the nearest point of the segment `a`, `b` to `point`.
pub fn offset_from_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    let (edge, offset) = (b - a, point - a);
    offset - edge * (offset.dot(edge) / edge.length_squared().max(1e-12)).clamp(0.0, 1.0)
}
