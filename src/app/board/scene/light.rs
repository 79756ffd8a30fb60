//! The light that casts shadows. All shading is the shader's own.

use bevy::light::CascadeShadowConfigBuilder;
use bevy::light::cluster::GlobalClusterSettings;
use bevy::prelude::*;

use super::Style;
use crate::app::board::CameraRig;
use crate::app::state::Phase;

/// Toward the key light, in the frame of the seat. The shader has the same direction.
const KEY_LIGHT: Vec3 = Vec3::new(-0.48, 0.77, 0.42);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, skip_clustering).add_systems(Update, aim.after(Phase::Scene));
    let world = app.world_mut();
    let cascades = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: 8.0,
        maximum_distance: 46.0,
        ..default()
    };
    world.spawn((DirectionalLight::default(), cascades.build()));
    world.insert_resource(bevy::light::DirectionalLightShadowMap { size: 4096 });
}

/// There are no point lights to sort, so the adapter is spared those shaders.
fn skip_clustering(settings: Option<ResMut<GlobalClusterSettings>>) {
    if let Some(mut settings) = settings {
        settings.gpu_clustering = None;
    }
}

fn aim(
    rig: Res<CameraRig>,
    style: Res<Style>,
    light: Single<(&mut DirectionalLight, &mut Transform)>,
) {
    let (mut light, mut transform) = light.into_inner();
    transform.set_if_neq(Transform::default().looking_to(rig.facing() * -KEY_LIGHT, Vec3::Y));
    if style.is_changed() {
        light.shadow_maps_enabled = style.quality.casts_shadows();
    }
}
