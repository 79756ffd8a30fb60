//! Turns the art's pictures into Bevy's images.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::flat::Picture;

/// How a picture is sampled. Each step up costs a software renderer dearly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filter {
    /// Good enough for a picture with no sharp edge.
    Nearest,
    Plain,
    Mipmapped,
    /// Sharp at a slant too.
    Anisotropic,
}

/// The picture at half the size.
pub fn halved(picture: &Picture) -> Picture {
    let (width, height) = ((picture.width / 2).max(1), (picture.height / 2).max(1));
    let at = |x: u32, y: u32| {
        4 * (y.min(picture.height - 1) * picture.width + x.min(picture.width - 1)) as usize
    };
    let mut rgba = Vec::with_capacity((4 * width * height) as usize);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (2 * x, 2 * y))) {
        let block = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
        for channel in 0..4 {
            let sum: u32 =
                block.iter().map(|&texel| u32::from(picture.rgba[texel + channel])).sum();
            rgba.push(((sum + 2) / 4) as u8);
        }
    }
    Picture { width, height, rgba }
}

/// From sRGB to the square root of the light, which is what the shader takes a picture to hold.
pub fn printed(mut picture: Picture) -> Picture {
    let root =
        |value: usize| (Srgba::gamma_function(value as f32 / 255.0).sqrt() * 255.0).round() as u8;
    let roots: [u8; 256] = std::array::from_fn(root);
    for texel in picture.rgba.chunks_exact_mut(4) {
        (texel[0], texel[1], texel[2]) = (
            roots[usize::from(texel[0])],
            roots[usize::from(texel[1])],
            roots[usize::from(texel[2])],
        );
    }
    picture
}

pub fn image(mut picture: Picture, filter: Filter, repeats: bool) -> Image {
    let format = TextureFormat::Rgba8Unorm;
    let size = Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::default());
    let mut data = picture.rgba.clone();
    while filter > Filter::Plain && picture.width.max(picture.height) > 1 {
        picture = halved(&picture);
        data.extend(&picture.rgba);
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(data);
    let address = if repeats { ImageAddressMode::Repeat } else { ImageAddressMode::ClampToEdge };
    let mode =
        |linear: bool| if linear { ImageFilterMode::Linear } else { ImageFilterMode::Nearest };
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: address,
        address_mode_v: address,
        mag_filter: mode(filter > Filter::Nearest),
        min_filter: mode(filter > Filter::Nearest),
        mipmap_filter: mode(filter > Filter::Plain),
        anisotropy_clamp: if filter == Filter::Anisotropic { 8 } else { 1 },
        ..ImageSamplerDescriptor::linear()
    });
    image
}
