//! Meshes and materials, each made once and shared.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::material::{Kind, SceneMaterial, linear};
use super::texture::{self, Filter};
use super::{Decal, Style, Tier, mesh};
use crate::app::platform::{Done, FramePacing, Job, Jobs, Worker};
use crate::app::state::{Notices, Phase, Quality};
use crate::art::flat::{self, Picture};
use crate::art::solid::{self, Detail};
use crate::offload::Carve;
use crate::rules::Color as Side;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AssetCache>()
        .add_systems(Update, forget.in_set(Phase::Decide).run_if(resource_changed::<Style>))
        .add_systems(Last, let_go);
}

/// How a figure's wood is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guise {
    Solid,
    Ghost,
    Reflection,
}

#[derive(Resource, Default)]
pub struct AssetCache {
    /// The body and the face of each.
    tiers: HashMap<Tier, [Handle<Mesh>; 2]>,
    shapes: HashMap<&'static str, Handle<Mesh>>,
    woods: HashMap<(Option<Side>, Guise), Handle<SceneMaterial>>,
    decals: HashMap<Decal, Handle<SceneMaterial>>,
    /// Each decal that has been drawn in this style, in use or not.
    prints: HashMap<Decal, Image>,
    card: Option<Handle<Mesh>>,
    round_card: Option<Handle<Mesh>>,
    grain: Option<Handle<Image>>,
    /// Fine meshes on their way, to take the place of the coarse ones that are shown meanwhile.
    refining: Vec<Job>,
    /// Set when the figures are laid out anew: what is then unused is dropped.
    pub tidy: bool,
}

#[derive(SystemParam)]
pub struct SceneAssets<'w> {
    cache: ResMut<'w, AssetCache>,
    pub style: Res<'w, Style>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<SceneMaterial>>,
    jobs: Res<'w, Jobs>,
    pacing: Res<'w, FramePacing>,
}

impl SceneAssets<'_> {
    pub fn shape(&mut self, id: &'static str) -> Mesh3d {
        if !self.cache.shapes.contains_key(id) {
            let carve = move |detail| {
                solid::shape(id).map_or_else(mesh::card, |shape| mesh::carved(shape.mesh(detail)))
            };
            let wanted = self.style.quality.detail();
            // With a fixed pacing nobody is waiting, and the first frame has to be final.
            let first = if self.pacing.fixed.is_some() { wanted } else { Detail::Low };
            let handle = self.meshes.add(carve(first));
            if first != wanted {
                let asset = handle.id();
                let work = async move |worker: &Worker| {
                    let fine = worker.compute(Carve(id.to_owned())).await?;
                    Ok((asset, fine.map_or_else(mesh::card, mesh::carved)))
                };
                self.cache.refining.push(self.jobs.spawn(work, refine));
            }
            self.cache.shapes.insert(id, handle);
        }
        Mesh3d(self.cache.shapes[id].clone())
    }

    /// A tier's body, and the face for its emblem.
    pub fn tier(&mut self, tier: Tier) -> [Mesh3d; 2] {
        let detail = self.style.quality.detail();
        let make = || [tier.body(detail), tier.face()].map(|mesh| self.meshes.add(mesh));
        self.cache.tiers.entry(tier).or_insert_with(make).clone().map(Mesh3d)
    }

    pub fn card(&mut self) -> Mesh3d {
        Mesh3d(self.cache.card.get_or_insert_with(|| self.meshes.add(mesh::card())).clone())
    }

    pub fn round_card(&mut self) -> Mesh3d {
        Mesh3d(
            self.cache
                .round_card
                .get_or_insert_with(|| self.meshes.add(mesh::round_card()))
                .clone(),
        )
    }

    fn filter(&self, low: Filter, best: Filter) -> Filter {
        if self.style.quality == Quality::Low { low } else { best }
    }

    /// The wood of a side's figures, or of neutral ones.
    pub fn wood(&mut self, owner: Option<Side>, guise: Guise) -> MeshMaterial3d<SceneMaterial> {
        let Style { theme, quality } = *self.style;
        let grain = || texture::image(flat::grain(256), Filter::Mipmapped, true);
        let picture = self.cache.grain.get_or_insert_with(|| self.images.add(grain())).clone();
        let (wood, inlay) = match owner {
            Some(Side::White) => (&theme.white, theme.dark_square.grain),
            Some(Side::Black) => (&theme.black, theme.lettering),
            None => (&theme.neutral, theme.white.grain),
        };
        let material = SceneMaterial {
            base: linear(wood.base).with_alpha(match guise {
                Guise::Solid => 1.0,
                Guise::Ghost => 0.55,
                Guise::Reflection => 0.24,
            }),
            grain: linear(wood.grain),
            inlay: linear(inlay),
            felt: linear(theme.felt),
            gilt: linear(theme.gilt),
            picture,
            layer: if guise == Guise::Reflection { -31 } else { 0 },
            kind: Kind {
                carved: true,
                grained: quality != Quality::Low,
                shadowed: quality.casts_shadows() && guise == Guise::Solid,
                blended: guise != Guise::Solid,
                shows_through: false,
                mirrored: guise == Guise::Reflection,
            },
        };
        MeshMaterial3d(
            self.cache
                .woods
                .entry((owner, guise))
                .or_insert_with(|| self.materials.add(material))
                .clone(),
        )
    }

    pub fn decal(&mut self, decal: Decal) -> MeshMaterial3d<SceneMaterial> {
        if !self.cache.decals.contains_key(&decal) {
            let filter = if decal == Decal::Shadow {
                self.filter(Filter::Nearest, Filter::Plain)
            } else {
                Filter::Mipmapped
            };
            let theme = self.style.theme;
            let print = || texture::image(texture::printed(decal.picture(theme)), filter, false);
            let image = self.cache.prints.entry(decal).or_insert_with(print).clone();
            let strength = match decal {
                Decal::Shadow if self.style.quality.casts_shadows() => 0.6,
                Decal::Shadow => 0.85,
                Decal::Glimmer(_) => 0.5,
                _ => 1.0,
            };
            let shows_through = matches!(decal, Decal::Glimmer(_));
            let kind = Kind { blended: true, shows_through, ..default() };
            let material = self.printed(image, strength, kind, decal.layer());
            self.cache.decals.insert(decal, material);
        }
        MeshMaterial3d(self.cache.decals[&decal].clone())
    }

    /// The material of the board or the table.
    pub fn surface(&mut self, picture: Picture, repeats: bool) -> MeshMaterial3d<SceneMaterial> {
        let image = texture::image(
            texture::printed(picture),
            self.filter(if repeats { Filter::Nearest } else { Filter::Plain }, Filter::Anisotropic),
            repeats,
        );
        MeshMaterial3d(self.printed(
            image,
            1.0,
            Kind { shadowed: self.style.quality.casts_shadows(), ..default() },
            0,
        ))
    }

    fn printed(
        &mut self,
        image: Image,
        alpha: f32,
        kind: Kind,
        layer: i8,
    ) -> Handle<SceneMaterial> {
        let base = LinearRgba::WHITE.with_alpha(alpha);
        self.materials.add(SceneMaterial {
            base,
            picture: self.images.add(image),
            kind,
            layer,
            ..default()
        })
    }
}

fn forget(mut cache: ResMut<AssetCache>) {
    *cache = AssetCache::default();
}

fn refine(
    In(done): Done<(AssetId<Mesh>, Mesh)>,
    mut meshes: ResMut<Assets<Mesh>>,
    (mut pacing, mut notices): (ResMut<FramePacing>, ResMut<Notices>),
) {
    match done {
        // The figure may have left the board meanwhile.
        Ok((id, fine)) if meshes.contains(id) => drop(meshes.insert(id, fine)),
        Ok(_) => {}
        Err(cause) => notices.warn(cause),
    }
    pacing.stay_awake();
}

fn is_used<A: Asset>(handle: &Handle<A>) -> bool {
    matches!(handle, Handle::Strong(shared) if Arc::strong_count(shared) > 1)
}

fn let_go(mut cache: ResMut<AssetCache>) {
    if std::mem::take(&mut cache.tidy) {
        cache.shapes.retain(|_, handle| is_used(handle));
        cache.tiers.retain(|_, [body, _]| is_used(body));
        cache.woods.retain(|_, handle| is_used(handle));
        cache.decals.retain(|_, handle| is_used(handle));
    }
}
