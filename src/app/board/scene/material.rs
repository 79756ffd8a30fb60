//! The one material. Bevy's standard one is far too slow for a software renderer.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, CompareFunction, Face, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::{Shader, ShaderRef};

use crate::art::flat::Rgb;

const SHADER: Handle<Shader> = uuid_handle!("5d1c6a0e-7b3f-4f0a-9c52-3e8a41d7b6c9");

pub(super) fn plugin(app: &mut App) {
    bevy::asset::load_internal_asset!(
        app,
        SHADER,
        "../../../../assets/material.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(MaterialPlugin::<SceneMaterial>::default());
}

/// Which of the shader's paths a material takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    /// A figure, lit by its normals. Otherwise a picture, shaded by its vertex colours.
    pub carved: bool,
    /// The figure shows its grain, which a software renderer has no time for.
    pub grained: bool,
    pub shadowed: bool,
    pub blended: bool,
    /// It is drawn over whatever stands in front of it.
    pub shows_through: bool,
    /// It is the figure's reflection in the board.
    pub mirrored: bool,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Kind)]
pub struct SceneMaterial {
    /// Its alpha is the whole material's.
    #[uniform(0)]
    pub base: LinearRgba,
    #[uniform(0)]
    pub grain: LinearRgba,
    #[uniform(0)]
    pub inlay: LinearRgba,
    #[uniform(0)]
    pub felt: LinearRgba,
    #[uniform(0)]
    pub gilt: LinearRgba,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Handle<Image>,
    pub kind: Kind,
    /// Of blended things that lie on each other, the lower layer is drawn first.
    pub layer: i8,
}

impl From<&SceneMaterial> for Kind {
    fn from(material: &SceneMaterial) -> Kind {
        material.kind
    }
}

pub fn linear(Rgb(r, g, b): Rgb) -> LinearRgba {
    Color::srgb_u8(r, g, b).into()
}

impl Material for SceneMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.kind {
            Kind { blended: true, .. } => AlphaMode::Blend,
            Kind { carved: true, .. } => AlphaMode::Opaque,
            // Nothing is masked. This phase follows the figures', so what they hide is not shaded.
            _ => AlphaMode::Mask(0.0),
        }
    }

    fn depth_bias(&self) -> f32 {
        100.0 * f32::from(self.layer)
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<SceneMaterial>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let kind = key.bind_group_data;
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| kind.shows_through) {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        if kind.mirrored {
            descriptor.primitive.cull_mode = Some(Face::Front);
        }
        let paths = [
            (kind.carved, "CARVED"),
            (kind.grained, "GRAINED"),
            (kind.shadowed, "SHADOWED"),
            (kind.mirrored, "MIRRORED"),
        ];
        for (_, name) in paths.into_iter().filter(|(on, _)| *on) {
            descriptor.vertex.shader_defs.push(name.into());
            if let Some(fragment) = &mut descriptor.fragment {
                fragment.shader_defs.push(name.into());
            }
        }
        Ok(())
    }
}
