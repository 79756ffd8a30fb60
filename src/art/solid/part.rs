//! The tree of parts that a shape is written as, and the walk that builds it.

use std::{collections::BTreeMap, f32::consts::TAU};

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};
use serde::Deserialize;

use super::{
    Detail, carve,
    field::{Field, Form, Stroke},
    mesh::{Finish, Mesh, mirror},
    notch,
    path::{self, PathCommand},
    slab::Slab,
    turn::Turning,
};

/// See the table in [`super`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Part {
    Turn(Turning),
    Ball(Vec3, f32),
    Slab(Slab),
    Carve(usize, Vec<Part>),
    Add(f32, Form),
    Cut(f32, Form),
    Notch {
        at: Vec2,
        tilt: f32,
        gap: f32,
        parts: Vec<Part>,
    },
    At(Placed),
    Ring(u32, Vec<Part>),
    Pair(Vec<Part>),
    /// Each copy has its x along the path's outward normal.
    Along(Vec<PathCommand>, u32, Vec<Part>),
    Paint(Finish, Vec<Part>),
    High(Vec<Part>),
    Low(Vec<Part>),
    Use(String),
}

/// Parts that are scaled, rolled about x, tilted about z, spun about y and moved, in that order.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placed {
    to: Vec3,
    roll: f32,
    tilt: f32,
    spin: f32,
    scale: Option<f32>,
    stretch: Option<Vec3>,
    parts: Vec<Part>,
}

impl Placed {
    fn transform(&self) -> Affine3A {
        let [spin, tilt, roll] = [self.spin, self.tilt, self.roll].map(f32::to_radians);
        let scale = self.stretch.unwrap_or(Vec3::ONE) * self.scale.unwrap_or(1.0);
        Affine3A::from_scale_rotation_translation(
            scale,
            Quat::from_euler(EulerRot::YZX, spin, tilt, roll),
            self.to,
        )
    }
}

/// Builds `parts`, which may use those in `named`.
///
/// Panics on a name that is not there: the files are compiled in, and the tests build them all.
pub fn assemble(parts: &[Part], named: &BTreeMap<String, Vec<Part>>, detail: Detail) -> Mesh {
    let setting =
        Setting { named, detail, place: Affine3A::IDENTITY, scale: 1.0, finish: Finish::Wood };
    setting.apart(parts).mesh
}

/// What a part inherits from those around it.
#[derive(Clone, Copy)]
struct Setting<'a> {
    named: &'a BTreeMap<String, Vec<Part>>,
    detail: Detail,
    place: Affine3A,
    /// How much larger the part ends up in the finished figure.
    scale: f32,
    finish: Finish,
}

#[derive(Default)]
struct Work<'a> {
    mesh: Mesh,
    /// Strokes that wait for the `Carve` around them.
    strokes: Vec<Stroke<'a>>,
}

impl<'a> Setting<'a> {
    fn moved(self, by: Affine3A) -> Self {
        let scale = self.scale * by.matrix3.determinant().abs().cbrt();
        Self { place: self.place * by, scale, ..self }
    }

    /// Builds parts in their own frame, to be worked on before they are placed.
    fn apart(self, parts: &'a [Part]) -> Work<'a> {
        let mut work = Work::default();
        Self { place: Affine3A::IDENTITY, ..self }.build_all(parts, &mut work);
        work
    }

    fn build_all(self, parts: &'a [Part], work: &mut Work<'a>) {
        for part in parts {
            self.build(part, work);
        }
    }

    fn build(self, part: &'a Part, work: &mut Work<'a>) {
        let Self { detail, place, scale, finish, .. } = self;
        match part {
            Part::Turn(turning) => work.mesh.append(&turning.mesh(detail, scale, finish), place),
            Part::Ball(at, radius) => {
                let ball = Turning::ball(*radius).mesh(detail, scale, finish);
                work.mesh.append(&ball, place * Affine3A::from_translation(*at));
            }
            Part::Slab(slab) => work.mesh.append(&slab.mesh(detail, scale, finish), place),
            Part::Carve(facets, parts) => {
                let Work { mesh, strokes } = self.apart(parts);
                work.mesh.append(&mesh, place);
                work.mesh.append(
                    &carve::mesh(&Field(strokes.iter().collect()), *facets, detail, finish),
                    place,
                );
            }
            Part::Add(blend, form) => {
                work.strokes.push(Stroke::new(form, place, *blend, false, detail))
            }
            Part::Cut(blend, form) => {
                work.strokes.push(Stroke::new(form, place, *blend, true, detail))
            }
            Part::Notch { at, tilt, gap, parts } => {
                work.mesh.append(&notch::cut(&self.apart(parts).mesh, *at, *tilt, *gap), place);
            }
            Part::At(placed) => self.moved(placed.transform()).build_all(&placed.parts, work),
            Part::Ring(count, parts) => {
                for i in 0..*count {
                    let spin = Affine3A::from_rotation_y(TAU * i as f32 / *count as f32);
                    self.moved(spin).build_all(parts, work);
                }
            }
            Part::Pair(parts) => {
                self.build_all(parts, work);
                self.moved(mirror()).build_all(parts, work);
            }
            Part::Along(steps, count, parts) => {
                for station in path::stations(steps, *count) {
                    let tilt = Quat::from_rotation_z(station.normal.to_angle());
                    self.moved(Affine3A::from_rotation_translation(tilt, station.at.extend(0.0)))
                        .build_all(parts, work);
                }
            }
            Part::Paint(finish, parts) => Self { finish: *finish, ..self }.build_all(parts, work),
            Part::High(parts) => self.build_all(detail.pick(&[], parts), work),
            Part::Low(parts) => self.build_all(detail.pick(parts, &[]), work),
            Part::Use(name) => {
                let parts =
                    self.named.get(name).unwrap_or_else(|| panic!("no part is named {name}"));
                self.build_all(parts, work);
            }
        }
    }
}
