//! Gives each figure the meshes and decals of its look.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::arrange::{DRUM, Look};
use super::billboards::{Billboard, Shadow};
use super::morph::{Morph, MorphCause};
use super::tree::Model;
use crate::app::board::scene::{Decal, SceneAssets};
use crate::art::solid;
use crate::rules::base::Role;
use crate::rules::describe::Badge;

/// The model that a figure now has. An older one may still be on its way out.
#[derive(Component)]
pub struct CurrentModel(Entity);

pub(super) fn spawn_meshes(
    mut commands: Commands,
    mut assets: SceneAssets,
    figures: Query<(Entity, Ref<Look>, Option<&CurrentModel>, Option<&MorphCause>)>,
    models: Query<&Model>,
) {
    let restyled = assets.style.is_changed();
    for (figure, look, current, cause) in
        figures.iter().filter(|(_, look, ..)| restyled || look.is_changed())
    {
        let (entity, model) = spawn_model(&mut commands, &mut assets, &look);
        if let Some((old, worn)) =
            current.and_then(|&CurrentModel(old)| Some((old, models.get(old).ok()?)))
        {
            if cause.is_some() || worn.shape != model.shape {
                let (going, coming) = Morph::pair(cause.copied(), worn.height, model.height);
                commands.entity(old).insert(going);
                commands.entity(entity).insert(coming);
            } else {
                commands.entity(old).despawn();
            }
        }
        commands.entity(entity).insert((model, ChildOf(figure)));
        commands.entity(figure).insert(CurrentModel(entity)).remove::<MorphCause>();
    }
}

fn spawn_model(commands: &mut Commands, assets: &mut SceneAssets, look: &Look) -> (Entity, Model) {
    let root = commands.spawn((Transform::default(), Visibility::default())).id();
    let wood = assets.wood(look.figure.owner, look.ghost);
    let mut carve = |shape: &'static str, transform: Transform, parent: Entity| {
        let mut part =
            commands.spawn((assets.shape(shape), wood.clone(), transform, ChildOf(parent)));
        if look.ghost { part.insert(NotShadowCaster) } else { part.insert(Pickable::default()) }
            .id()
    };
    let squash = look.drum.map_or(1.0, |drum| drum.height / DRUM);
    let body_at = Transform::from_rotation(Quat::from_rotation_y(look.turn))
        .with_scale(Vec3::new(1.0, squash, 1.0));
    let body = carve(look.shape(), body_at, root);

    let shape = solid::shape(look.shape());
    let mut sockets = shape.iter().flat_map(|shape| &shape.sockets);
    for badge in &look.figure.badges {
        match *badge {
            Badge::Crest { shape, .. } => {
                if let Some(&at) = sockets.next() {
                    carve(shape, Transform::from_translation(at), body);
                }
            }
            Badge::Royal if look.figure.role != Some(Role::King) => {
                let above = look.height()
                    + if shape.is_some_and(|shape| !shape.sockets.is_empty()) {
                        0.22
                    } else {
                        0.02
                    };
                carve(
                    "crown",
                    Transform::from_xyz(0.0, above, 0.0).with_scale(Vec3::splat(1.35)),
                    body,
                );
            }
            _ => {}
        }
    }

    if !look.ghost {
        let radius = shape.map_or(0.35, |shape| shape.radius);
        commands.spawn((
            Shadow { radius },
            assets.round_card(),
            assets.decal(Decal::Shadow),
            NotShadowCaster,
            ChildOf(root),
        ));
        for (decal, billboard) in decals(look) {
            let mut card = commands.spawn((
                billboard,
                assets.card(),
                assets.decal(decal),
                NotShadowCaster,
                ChildOf(root),
            ));
            if matches!(decal, Decal::Medallion(..)) {
                card.insert(Pickable::default());
            }
        }
    }
    (root, Model { body, body_at, height: look.height(), shape: look.shape() })
}

/// The flat signs that a figure wears, each pinned where it is best seen.
fn decals(look: &Look) -> Vec<(Decal, Billboard)> {
    let figure = &look.figure;
    let medallion = Decal::Medallion(figure.shape, figure.owner);
    let pin = |x: f32, y: f32, z: f32, size: f32| Billboard {
        at: Vec3::new(x, y, z),
        size,
        forward: 1.3,
        only_from_above: false,
        shrinks: 0.85,
    };
    let mut decals = vec![match look.drum {
        Some(drum) => {
            let (x, z) = drum.emblem_at.sin_cos();
            (
                medallion,
                Billboard {
                    forward: 1.4,
                    ..pin(0.38 * x, drum.height / 2.0, 0.38 * z, drum.emblem_size)
                },
            )
        }
        None if look.dwarfed => {
            (medallion, Billboard { forward: 1.6, ..pin(0.0, -0.55, 0.5, 0.6) })
        }
        None if look.carries => (
            medallion,
            Billboard { only_from_above: true, forward: 2.2, ..pin(-0.27, 0.1, 0.27, 0.44) },
        ),
        None => (
            medallion,
            Billboard { only_from_above: true, forward: 1.7, ..pin(0.0, 0.1, 0.0, 0.68) },
        ),
    }];
    decals.extend(look.count.map(|count| {
        (
            Decal::Count(count),
            Billboard { shrinks: 0.0, ..pin(0.36, look.height() + 0.1, 0.0, 0.4) },
        )
    }));
    for badge in figure.badges.iter().filter(|_| !look.bare) {
        decals.extend(match *badge {
            Badge::Level { now, full } if now < full => Some((
                Decal::Pips { now, full },
                Billboard { forward: 2.0, ..pin(0.0, 0.0, 0.42, 0.68) },
            )),
            Badge::Level { now, full } => Some((
                Decal::Pips { now, full },
                Billboard { forward: 0.3, ..pin(0.0, 0.02, 0.38, 0.42) },
            )),
            Badge::Wait(turns) => Some((
                Decal::Wait(turns),
                Billboard { forward: 2.0, ..pin(0.16, 0.08, 0.34, 0.52) },
            )),
            Badge::Former { shape, .. } => Some((
                Decal::Medallion(shape, figure.owner),
                Billboard { forward: 2.0, ..pin(0.0, 0.12, 0.36, 0.4) },
            )),
            Badge::Royal | Badge::Crest { .. } => None,
        });
    }
    decals
}
