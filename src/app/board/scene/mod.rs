//! The board, its table and its light, and the meshes and materials that everything shares.

mod assets;
mod coordinates;
mod decal;
mod furniture;
mod light;
mod mark;
mod material;
mod mesh;
pub mod space;
mod style;
mod texture;
mod tier;

use bevy::prelude::*;

pub use assets::{AssetCache, Guise, SceneAssets};
pub use decal::Decal;
pub use furniture::Board;
pub use mark::Mark;
pub use material::SceneMaterial;
pub use material::linear;
pub use style::Style;
pub use texture::halved;
pub use tier::Tier;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        material::plugin,
        style::plugin,
        assets::plugin,
        furniture::plugin,
        coordinates::plugin,
        light::plugin,
    ));
}
