//! Gives each figure the meshes and decals of its look.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::arrange::{Look, is_king};
use super::billboards::{Billboard, Shadow, Shown};
use super::morph::{Morph, MorphCause};
use super::tree::Model;
use crate::app::board::scene::{Decal, Guise, SceneAssets};
use crate::art::solid;
use crate::rules::base::Role;
use crate::rules::describe::Badge;

/// The model that a figure now has. An older one may still be on its way out.
#[derive(Component)]
pub struct CurrentModel(pub Entity);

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
    let body_at = Transform::from_rotation(Quat::from_rotation_y(look.turn));
    let body = spawn_body(commands, assets, look);
    commands.entity(body).insert((body_at, ChildOf(root)));
    if !look.ghost {
        let radius = solid::shape(look.shape()).map_or(0.35, |shape| shape.radius);
        let shadow = (assets.round_card(), assets.decal(Decal::Shadow));
        commands.spawn((Shadow { radius }, shadow, NotShadowCaster, ChildOf(root)));
    }
    for (decal, billboard) in [symbol(look)].into_iter().chain(signs(look)) {
        let card = (assets.card(), assets.decal(decal));
        let mut card = commands.spawn((billboard, card, NotShadowCaster, ChildOf(root)));
        if matches!(decal, Decal::Medallion(..) | Decal::Symbol(..)) && !look.ghost {
            card.insert(Pickable::default());
        }
    }
    (root, Model { body, body_at, height: look.height(), shape: look.shape() })
}

/// The wood: the figure or its tier, with its crests and its reflection.
fn spawn_body(commands: &mut Commands, assets: &mut SceneAssets, look: &Look) -> Entity {
    let figure = &look.figure;
    let wood = assets.wood(figure.owner, if look.ghost { Guise::Ghost } else { Guise::Solid });
    let mut carve = |mesh: Mesh3d| {
        let mut part = commands.spawn((mesh, wood.clone()));
        if look.ghost { part.insert(NotShadowCaster) } else { part.insert(Pickable::default()) }
            .id()
    };
    let tier = look.tier.map(|tier| assets.tier(tier));
    let mesh = tier.clone().map_or_else(|| assets.shape(figure.shape), |[body, _]| body);
    let body = carve(mesh.clone());

    let sockets = solid::shape(look.shape()).map_or(&[][..], |shape| &shape.sockets);
    let (mut free, mut parts) = (sockets.iter(), Vec::new());
    for badge in &figure.badges {
        match *badge {
            Badge::Crest { shape, .. } => {
                let at = free.next().copied().map(Transform::from_translation);
                parts.extend(at.map(|at| (carve(assets.shape(shape)), at)));
            }
            Badge::Royal if figure.role != Some(Role::King) => {
                let above = look.height() + if sockets.is_empty() { 0.02 } else { 0.22 };
                let at = Transform::from_xyz(0.0, above, 0.0).with_scale(Vec3::splat(1.35));
                parts.push((carve(assets.shape("crown")), at));
            }
            _ => {}
        }
    }
    for (part, at) in parts {
        commands.entity(part).insert((at, ChildOf(body)));
    }
    if let Some([_, face]) = tier {
        let inlay = assets.decal(Decal::Inlay(figure.shape, figure.owner));
        commands.spawn((face, inlay, NotShadowCaster, ChildOf(body)));
    }
    if assets.style.quality.casts_shadows() && !look.ghost && look.storey.0 == 0 {
        let reflection = assets.wood(figure.owner, Guise::Reflection);
        commands.spawn((mesh, reflection, NotShadowCaster, ChildOf(body)));
    }
    body
}

/// How far above a King the middle of his sign is.
pub(super) const CROWN_LIFT: f32 = 0.75;
pub(super) const CROWN_SIZE: f32 = 0.5;

fn pin(x: f32, y: f32, z: f32, size: f32) -> Billboard {
    Billboard { at: Vec3::new(x, y, z), size, forward: 2.0, shown: Shown::Always, shrinks: 0.6 }
}

/// What stands for the figure from above. Those under another line up beside it, lowest nearest.
fn symbol(look: &Look) -> (Decal, Billboard) {
    let (under, pile) = look.storey;
    let billboard = if look.carries {
        let step = (0.9 / (pile - 1) as f32).min(0.42);
        let size = if pile == 2 { 0.56 } else { (1.2 * step).max(0.24) };
        Billboard {
            forward: 3.0,
            ..pin(-0.27, 0.1, 0.44 - size / 2.0 - (step - 0.1) * under as f32, size)
        }
    } else if pile > 1 {
        Billboard { forward: 1.0, ..pin(0.15, 0.1, 0.0, 0.84) }
    } else {
        Billboard { forward: 1.0, ..pin(0.0, 0.1, 0.0, if look.ghost { 0.5 } else { 0.92 }) }
    };
    let shrinks = if pile > 1 && !look.bare { 0.2 } else { 1.0 };
    let billboard = Billboard { shown: Shown::FromAbove, shrinks, ..billboard };
    (Decal::Symbol(look.figure.shape, look.figure.owner), billboard)
}

/// The flat signs that a figure wears, each pinned where it is best seen.
fn signs(look: &Look) -> Vec<(Decal, Billboard)> {
    let (figure, mut signs) = (&look.figure, Vec::new());
    if look.ghost {
        return signs;
    }
    if is_king(figure) && (look.is_lost_in_a_crowd || !look.bare) {
        let shown = if look.is_lost_in_a_crowd { Shown::FromASeat } else { Shown::FromLow };
        let above = pin(0.0, look.height() + CROWN_LIFT, 0.0, CROWN_SIZE);
        signs.push((
            Decal::Crown(figure.owner),
            Billboard { shown, forward: 5.0, shrinks: 0.0, ..above },
        ));
    } else if look.dwarfed {
        let at_the_front =
            Billboard { shown: Shown::FromASeat, shrinks: 0.85, ..pin(0.0, -0.55, 0.5, 0.6) };
        signs.push((Decal::Medallion(figure.shape, figure.owner), at_the_front));
    }
    let beside_its_head = Billboard { shrinks: 0.0, ..pin(0.4, look.height() + 0.1, 0.0, 0.4) };
    signs.extend(look.count.map(|count| (Decal::Count(count), beside_its_head)));
    for badge in figure.badges.iter().filter(|_| !look.bare) {
        signs.extend(match *badge {
            Badge::Level { now, full } if now < full => {
                Some((Decal::Wound { now, full }, pin(0.0, 0.0, 0.36, 0.66)))
            }
            Badge::Wait(turns) => Some((Decal::Wait(turns), pin(0.18, 0.08, 0.32, 0.66))),
            Badge::Former { shape, .. } => {
                Some((Decal::Medallion(shape, figure.owner), pin(0.24, 0.12, 0.3, 0.5)))
            }
            Badge::Level { .. } | Badge::Royal | Badge::Crest { .. } => None,
        });
    }
    signs
}
