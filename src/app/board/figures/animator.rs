//! Plays the game's effects on the entities, beat by beat.

use std::collections::{HashMap, VecDeque};

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::gait::Gait;
use super::morph::MorphCause;
use super::tree::{Anchor, Piece, in_world};
use super::tween::{Leaving, Tween, motion_step};
use super::{Ghost, Held};
use crate::app::board::CameraRig;
use crate::app::board::scene::{AssetCache, space};
use crate::app::game::{Animating, GameEvent};
use crate::app::platform::FramePacing;
use crate::app::state::Settings;
use crate::rules::describe::{Beat, Change, EffectKind, Figure, Layout, Place, Route, Spot};

/// An effect has played out.
#[derive(Message, Clone, Copy)]
pub struct EffectEnded(pub EffectKind);

#[derive(Resource, Default)]
pub struct Animator {
    pub held: Option<Held>,
    pub ghosts: Vec<Ghost>,
    /// The figures after the beats that have begun, and their entities.
    pub(super) layout: Layout<Figure>,
    pub(super) entities: Layout<Entity>,
    anchors: HashMap<Place, Entity>,
    waiting: VecDeque<Beat>,
    playing: Vec<EffectKind>,
    /// Seconds until the beat in play ends.
    pub(super) left: f32,
    /// The selection and the camera's quarter that the figures were last arranged for.
    pub(super) arranged: (Option<Held>, u8),
    /// The ghosts that are on the board, and their entities.
    pub(super) haunting: (Vec<Ghost>, Vec<Entity>),
    pub(super) outliers: Vec<Vec3>,
}

/// An entity that an effect has set moving.
pub(super) type Mover = (Entity, EffectKind, Route);

pub(super) fn animate(world: &mut World, mut cursor: Local<MessageCursor<GameEvent>>) {
    let step = motion_step(world.resource::<FramePacing>(), world.resource::<Settings>());
    let quarter = world.resource::<CameraRig>().quarter();
    let mut events: Vec<GameEvent> = cursor.read(world.resource()).cloned().collect();
    // What came before the last new layout would never be seen.
    events.drain(
        ..events.iter().rposition(|event| matches!(event, GameEvent::LaidOut(_))).unwrap_or(0),
    );
    world.resource_scope(|world, mut animator: Mut<Animator>| {
        animator.left -= step;
        for event in events {
            match event {
                GameEvent::LaidOut(layout) => animator.reset(world, layout),
                GameEvent::Advanced(beats) | GameEvent::Retreated(beats) => {
                    animator.hurry_on_to(world, beats)
                }
                GameEvent::Session(_) => {}
            }
        }
        if animator.left <= 0.0 {
            animator.next_beat(world);
        }
        while world.resource::<Settings>().speed == 0 && !animator.waiting.is_empty() {
            animator.next_beat(world);
        }
        let wanted = (animator.held.filter(|_| animator.waiting.is_empty()), quarter);
        if std::mem::replace(&mut animator.arranged, wanted) != wanted {
            animator.settle(world, &[]);
        }
        animator.show_ghosts(world);
        world.resource_mut::<Animating>().set_if_neq(Animating(animator.is_playing()));
        if animator.is_playing() {
            world.resource_mut::<FramePacing>().stay_awake();
        }
    });
}

impl Animator {
    /// Whether a move is still being shown.
    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty() || !self.waiting.is_empty()
    }

    /// Points of figures that a picture of the board alone would cut off.
    pub fn outliers(&self) -> &[Vec3] {
        &self.outliers
    }

    /// Where the game has the figure of this entity, which its motion may not have reached.
    pub fn final_spot(&self, entity: Entity) -> Option<Spot> {
        let mut entities = self.entities.clone();
        for effect in self.waiting.iter().flatten() {
            effect.change.apply_to(&mut entities, |_| Entity::PLACEHOLDER);
        }
        entities.iter().find(|&(_, &figure)| figure == entity).map(|(spot, _)| spot)
    }

    #[cfg(feature = "harness")]
    pub fn entity_at(&self, spot: Spot) -> Option<Entity> {
        self.entities.from(spot).first().copied()
    }

    fn anchor(&mut self, world: &mut World, place: Place) -> Entity {
        let anchor = || {
            (
                Anchor(place),
                Transform::from_translation(space::centre(place)),
                Visibility::default(),
            )
        };
        *self.anchors.entry(place).or_insert_with(|| world.spawn(anchor()).id())
    }

    /// Makes an entity the child that `spot` calls for, where it stands.
    fn attach(&mut self, world: &mut World, entity: Entity, spot: Spot) {
        let (parent, index) = match spot.height {
            0 => (self.anchor(world, spot.place), spot.pile),
            height => (self.entities.from(spot.at_height(height - 1))[0], 0),
        };
        let local = GlobalTransform::from(in_world(world, entity))
            .reparented_to(&in_world(world, parent).into());
        world.entity_mut(entity).insert(local).remove::<(ChildOf, Tween)>();
        world.entity_mut(parent).insert_child(index, entity);
    }

    fn reset(&mut self, world: &mut World, layout: Layout<Figure>) {
        let mut roots: Vec<Entity> =
            world.query_filtered::<Entity, With<Leaving>>().iter(world).collect();
        roots.extend(self.anchors.values().chain(&self.haunting.1));
        for entity in roots {
            world.despawn(entity);
        }
        *self = Animator { arranged: (None, self.arranged.1), ..default() };
        self.entities = layout.map(|_, figure| spawn(world, figure));
        self.layout = layout;
        for (spot, rest) in self.rests().iter() {
            let entity = self.entities.from(spot)[0];
            self.attach(world, entity, spot);
            world.entity_mut(entity).insert(rest.transform);
        }
        self.settle(world, &[]);
        world.resource_mut::<AssetCache>().tidy = true;
        world.resource_mut::<FramePacing>().stay_awake();
    }

    /// Starts all that is left of earlier moves at once, so that these beats are next.
    fn hurry_on_to(&mut self, world: &mut World, beats: Vec<Beat>) {
        while !self.waiting.is_empty() {
            self.next_beat(world);
        }
        (self.waiting, self.left) = (beats.into(), 0.0);
    }

    fn next_beat(&mut self, world: &mut World) {
        world.write_message_batch(self.playing.drain(..).map(EffectEnded));
        let Some(beat) = self.waiting.pop_front() else { return };
        self.arranged.0 = None;
        self.left = 0.0;
        let mut movers = Vec::new();
        for effect in &beat {
            let (entity, route) = self.act_out(world, &effect.change);
            match effect.change {
                Change::Become { .. } => {
                    world.entity_mut(entity).insert(MorphCause(effect.kind));
                }
                Change::Vanish { .. } => {}
                Change::Shift { .. } | Change::Appear { .. } => {
                    movers.push((entity, effect.kind, route))
                }
            }

            self.playing.push(effect.kind);
            self.left = self.left.max(Gait::of(effect.kind, route).seconds);
        }
        self.settle(world, &movers);
    }

    /// Makes one change to the tree, and gives the entity that it is about.
    fn act_out(&mut self, world: &mut World, change: &Change) -> (Entity, Route) {
        change.apply(&mut self.layout);
        let gone = change.apply_to(&mut self.entities, |figure| spawn(world, figure));
        match *change {
            Change::Shift { to, route, .. } => {
                let entity = self.entities.from(to)[0];
                self.attach(world, entity, to);
                (entity, route)
            }
            Change::Become { at, ref after, .. } => {
                let entity = self.entities.from(at)[0];
                world.entity_mut(entity).insert(Piece(after.clone()));
                (entity, Route::Slide)
            }
            Change::Appear { at, .. } => {
                let entities = self.entities.from(at).to_vec();
                for (height, &entity) in (at.height..).zip(&entities) {
                    self.attach(world, entity, at.at_height(height));
                    world.entity_mut(entity).insert(Transform::IDENTITY);
                }
                world
                    .entity_mut(entities[0])
                    .insert(Transform::from_xyz(0.0, 1.6, 0.0).with_scale(Vec3::splat(0.02)));
                (entities[0], Route::Leap)
            }
            Change::Vanish { .. } => {
                let from = in_world(world, gone[0]);
                let to = Transform::from_translation(from.translation + Vec3::Y * 1.8)
                    .with_scale(Vec3::splat(0.02));
                let tween = Tween {
                    gait: Gait::of(EffectKind::Leave, Route::Leap),
                    ..Tween::settle(from, to)
                };
                world.entity_mut(gone[0]).remove::<ChildOf>().insert((from, tween, Leaving));
                (gone[0], Route::Leap)
            }
        }
    }
}

fn spawn(world: &mut World, figure: &Figure) -> Entity {
    world.spawn((Piece(figure.clone()), Transform::default(), Visibility::default())).id()
}
