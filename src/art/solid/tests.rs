use std::{collections::HashSet, sync::LazyLock};

use glam::{Quat, Vec3};

use super::{mesh::area_vector, *};

struct Built {
    id: &'static str,
    shape: &'static Shape,
    detail: Detail,
    mesh: MeshData,
}

impl Built {
    fn name(&self) -> String {
        format!("{} at {:?}", self.id, self.detail)
    }

    fn points(&self) -> impl Iterator<Item = Vec3> {
        self.mesh.positions.iter().map(|&p| Vec3::from(p))
    }

    /// For each triangle, its corners' entries in `values`.
    fn corners(&self, values: &[[f32; 3]]) -> impl Iterator<Item = [Vec3; 3]> {
        self.mesh
            .indices
            .as_chunks()
            .0
            .iter()
            .map(|t: &[u32; 3]| t.map(|i| values[i as usize].into()))
    }

    /// Where a ray first meets the mesh, and whether it meets the front of a triangle there.
    fn hit(&self, from: Vec3, ray: Vec3) -> Option<(Vec3, bool)> {
        let hits = self.corners(&self.mesh.positions).filter_map(|corners| {
            let [a, b, c] = corners.map(|corner| corner - from);
            let sides = Vec3::new(a.cross(b).dot(ray), b.cross(c).dot(ray), c.cross(a).dot(ray));
            let normal = area_vector(corners);
            let front = normal.dot(ray) < 0.0;
            // Of two faces that touch, the front one is seen.
            let distance = a.dot(normal) / ray.dot(normal) + if front { 0.0 } else { 1e-3 };
            (sides.min_element() * sides.max_element() > 0.0).then_some((distance, front))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(distance, front)| (from + ray * distance, front))
    }
}

static ALL: LazyLock<Vec<Built>> = LazyLock::new(|| {
    let build = |id, detail| {
        let shape = shape(id).unwrap();
        Built { id, shape, detail, mesh: shape.mesh(detail) }
    };
    ids().flat_map(|id| [build(id, Detail::Low), build(id, Detail::High)]).collect()
});

fn built(id: &str) -> impl Iterator<Item = &'static Built> {
    assert!(shape(id).is_some(), "{id} is missing");
    ALL.iter().filter(move |built| built.id == id)
}

fn reach(point: Vec3) -> f32 {
    point.x.hypot(point.z)
}

#[test]
fn meshes_are_well_formed() {
    for built in ALL.iter() {
        let (mesh, name) = (&built.mesh, built.name());
        let count = mesh.positions.len();
        assert_eq!(
            (mesh.normals.len(), mesh.paint.len(), mesh.indices.len() % 3),
            (count, count, 0),
            "{name}"
        );
        assert!(mesh.indices.iter().all(|&i| (i as usize) < count), "{name}");
        assert!(built.points().all(Vec3::is_finite), "{name}");
        assert!(mesh.normals.iter().all(|&n| Vec3::from(n).is_normalized()), "{name}");
        assert!(mesh.paint.iter().flatten().all(|p| (0.0..=1.0).contains(p)), "{name}");
    }
}

#[test]
fn normals_agree_with_winding() {
    for built in ALL.iter() {
        let (mut wrong, mut total) = (0.0, 0.0);
        for (corners, normals) in
            built.corners(&built.mesh.positions).zip(built.corners(&built.mesh.normals))
        {
            let facing = area_vector(corners);
            total += facing.length();
            wrong += facing.length() * f32::from(facing.dot(normals.iter().sum()) <= 0.0);
        }
        assert!(wrong < total / 500.0, "{}: {wrong} of {total}", built.name());
    }
}

#[test]
fn no_hole_or_back_face_shows_from_any_side() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut holes = Vec::new();
    for built in ALL.iter() {
        for _ in 0..built.detail.pick(400, 40) {
            let ray = Quat::from_rotation_y(rng.f32() * 6.3)
                * Quat::from_rotation_x(rng.f32() * 3.0 - 1.5)
                * Vec3::Z;
            let corner = Vec3::from(*rng.choice(&built.mesh.positions).unwrap());
            let aim = corner + (Vec3::new(rng.f32(), rng.f32(), rng.f32()) - 0.5) * 0.05;
            if let Some((at, false)) = built.hit(aim - ray * 2.0, ray) {
                holes.push(format!("{} at {at}", built.name()));
            }
        }
    }
    assert!(holes.is_empty(), "{holes:#?}");
}

#[test]
fn bounds_agree_with_the_stated_measures() {
    for built in ALL.iter() {
        let (shape, name) = (built.shape, built.name());
        let most = |measure: fn(Vec3) -> f32| built.points().map(measure).fold(f32::MIN, f32::max);
        for (stated, found) in [(shape.height, most(|p| p.y)), (shape.radius, most(reach))] {
            assert!(
                (stated - 0.03..stated + 0.001).contains(&found),
                "{name}: {found}, not {stated}"
            );
        }
        assert!(most(|p| -p.y).abs() < 1e-4 && shape.radius <= 0.47, "{name}");
    }
}

#[test]
fn triangles_stay_within_budget() {
    for built in ALL.iter() {
        let low = match built.id {
            "drum" | "crown" => 200,
            id if id.starts_with("crest") => 240,
            "pawn" | "level-2" => 460,
            "king" | "queen" | "rook" | "bishop" | "prince" | "jumper" | "charger" | "level-5"
            | "unchosen" => 730,
            _ => 1420,
        };
        let count = built.mesh.indices.len() / 3;
        assert!(count <= built.detail.pick(low, 15_500), "{} has {count}", built.name());
    }
}

#[test]
fn no_two_shapes_have_the_same_outline() {
    let outline = |built: &Built| -> Vec<bool> {
        let size = built.shape.height.max(2.0 * built.shape.radius);
        let places = (0..400)
            .map(|i| Vec3::new((i % 20) as f32 - 9.5, (i / 20) as f32 + 0.5, 0.0) * size / 20.0);
        let turn = Quat::from_rotation_y(-built.shape.turn);
        places.map(|p| built.hit(turn * (p + Vec3::Z), turn * Vec3::NEG_Z).is_some()).collect()
    };
    let mut seen = HashSet::new();
    for built in ALL.iter().filter(|built| built.detail == Detail::Low) {
        assert!(seen.insert(outline(built)), "{}", built.id);
    }
}

#[test]
fn seats_and_sockets_are_on_open_surfaces() {
    assert!(
        ["horse", "unicorn", "jumper", "charger"]
            .iter()
            .all(|id| shape(id).unwrap().seat.is_some())
    );
    assert_eq!(["level-2", "level-5"].map(|id| shape(id).unwrap().sockets.len()), [1, 4]);
    for built in ALL.iter() {
        for &at in built.shape.sockets.iter().chain(built.shape.seat.as_ref().map(|seat| &seat.at))
        {
            let (top, _) = built.hit(at + Vec3::new(0.003, 2.0, 0.002), Vec3::NEG_Y).unwrap();
            assert!(top.distance(at) < 0.01, "{}: {top}, not {at}", built.name());
        }
    }
}

#[test]
fn a_hare_and_a_bull_leave_room_for_a_rider_and_show_their_heads_beside_him() {
    let widest_rider = shape("king").unwrap().radius;
    for (id, head) in [("jumper", 0.85..1.0), ("charger", 0.6..0.72)] {
        for built in built(id) {
            let seat = built.shape.seat.unwrap();
            let raised = built.points().map(|p| p - seat.at).filter(|p| p.y > 0.07);
            let nearest = raised.map(reach).fold(f32::MAX, f32::min);
            assert!(nearest > widest_rider * seat.scale, "{}: {nearest}", built.name());
            let top = built.points().map(|p| p.y).fold(0.0, f32::max);
            assert!(head.contains(&top), "{}: {top}", built.name());
        }
    }
}

#[test]
fn a_king_is_topped_with_gold_and_a_queen_with_a_wider_crown() {
    for (king, queen) in built("king").zip(built("queen")) {
        let is_gilt = |built: &Built| built.mesh.paint.iter().any(|paint| paint[3] == 1.0);
        assert!(is_gilt(king) && !is_gilt(queen));
        let spread =
            |built: &Built| built.points().filter(|p| p.y > 0.95).map(reach).fold(0.0, f32::max);
        assert!(spread(queen) > 1.35 * spread(king));
    }
}

#[test]
fn rims_that_carry_emblems_are_plain_cylinders() {
    for (id, radius, bottom, top) in [("drum", 0.38, 0.03, 0.19), ("maharajah", 0.34, 0.0, 0.26)] {
        for built in built(id) {
            let rim: Vec<_> = built.points().filter(|p| reach(*p) > radius - 1e-4).collect();
            assert!(
                rim.iter().all(|p| reach(*p) < radius + 1e-4 && (p.y == bottom || p.y == top)),
                "{id}"
            );
            assert!(rim.iter().any(|p| p.y == bottom) && rim.iter().any(|p| p.y == top), "{id}");
        }
    }
}

#[test]
fn a_knight_faces_away_from_positive_z() {
    for built in built("knight") {
        let muzzle = built.points().max_by(|a, b| reach(*a).total_cmp(&reach(*b))).unwrap();
        assert!(muzzle.z < -0.3 && muzzle.y > 0.5, "{muzzle}");
    }
}

#[test]
fn a_king_has_felt_below_and_shade_in_his_creases() {
    for built in built("king") {
        let paint = &built.mesh.paint;
        assert!(paint.iter().any(|p| p[2] == 1.0));
        assert!(built.points().zip(paint).all(|(at, p)| p[2] == 0.0 || at.y < 0.02));
        assert!(paint.iter().any(|p| p[0] < 0.7) && paint.iter().any(|p| p[0] > 0.97));
    }
}
