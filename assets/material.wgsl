// The one material. CARVED is a wooden figure; without it, a picture shaded by vertex colours.
// SHADOWED adds the shadow map. The light turns with the camera, so no seat is backlit.

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}
#ifdef SHADOWED
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

struct Material {
    base: vec4<f32>,
    grain: vec4<f32>,
    inlay: vec4<f32>,
    felt: vec4<f32>,
    gilt: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: Material;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    // For a figure: openness to light, then how much is inlay, felt and brass.
    @location(5) paint: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
#ifdef SHADOWED
    @location(1) paint: vec4<f32>,
    @location(2) world: vec3<f32>,
    @location(3) normal: vec3<f32>,
#else
    // Lit at the vertices, which a software renderer does far faster.
    @location(1) colour: vec4<f32>,
#endif
}

// Toward the lights, in the frame of the seat: right, up and toward the player. `light.rs` has the
// key's direction too, for the shadow map.
const KEY = vec3(-0.56, 0.76, 0.33);
const FILL = vec3(0.80, 0.25, 0.55);
const KEY_COLOUR = vec3(1.0, 0.94, 0.84);

// The colour of a figure at a point. `figure` is how dark the grain is there, `lit` how unshadowed.
fn wood(world: vec3<f32>, world_normal: vec3<f32>, paint: vec4<f32>, figure: f32, lit: f32) -> vec3<f32> {
    let right = view.world_from_view[0].xyz;
    let seat = mat3x3(right, vec3(0.0, 1.0, 0.0), vec3(-right.z, 0.0, right.x));
    let normal = normalize(world_normal) * seat;
    let to_eye = normalize(view.world_position - world) * seat;

    var albedo = mix(material.base.rgb, material.grain.rgb, figure);
    albedo = mix(albedo, material.inlay.rgb, paint.y);
    albedo = mix(albedo, material.felt.rgb, paint.z);
    albedo = mix(albedo, material.gilt.rgb, paint.w);
    let open = paint.x;

    let key = saturate(dot(normal, KEY) * 0.9 + 0.1) * mix(0.3, 1.0, lit);
    let sky = mix(vec3(0.13, 0.08, 0.045), vec3(0.22, 0.19, 0.16), normal.y * 0.5 + 0.5);
    let fill = saturate(dot(normal, FILL)) * 0.12;
    let facing = saturate(dot(normal, to_eye));
    // A light figure darkens toward its outline, which keeps it clear of those behind it.
    let light = ((sky + fill) * open * open + KEY_COLOUR * key * 0.88 * open) * (0.62 + 0.38 * sqrt(facing));

    // A waxed sheen: one broad lobe and one narrow.
    let gleam = saturate(dot(normal, normalize(KEY + to_eye)));
    let polish = (1.0 - paint.z) * open;
    let sheen = (pow(gleam, 6.0) * 0.04 + pow(gleam, 36.0) * 0.2) * lit * polish;
    // A dark figure has a rim of light, which keeps it clear of dark squares.
    let edge = 1.0 - facing;
    let rim = edge * edge * saturate(0.5 + 0.5 * normal.x + 0.3 * normal.y) * 0.34 * polish * (1.0 - albedo.r);

    let highlight = mix(KEY_COLOUR, material.gilt.rgb * 5.0, paint.w);
    return albedo * light + highlight * sheen + vec3(0.9, 0.8, 0.68) * rim;
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    let normal = (model * vec4(in.normal, 0.0)).xyz;
    var out: Fragment;
    out.clip = view.clip_from_world * world;
    // The pass covers only the top left of the view that the camera projects to: see `crop.rs`.
    let corner = vec2(-out.clip.w, out.clip.w);
    out.clip = vec4(corner + (out.clip.xy - corner) * view.viewport.zw / view.main_pass_viewport.zw, out.clip.zw);
    out.uv = in.uv;
#ifdef SHADOWED
    out.paint = in.paint;
    out.world = world.xyz;
    out.normal = normal;
#else ifdef CARVED
    out.colour = vec4(wood(world.xyz, normal, in.paint, 0.0, 1.0), material.base.a);
#else
    out.colour = in.paint * material.base;
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Pictures hold the square root of their light. That is near enough to sRGB to look the same
    // in eight bits, and a software renderer filters it much faster.
    let texel = textureSample(picture, picture_sampler, in.uv);
    let printed = vec4(texel.rgb * texel.rgb, texel.a);
#ifdef SHADOWED
    let world = vec4(in.world, 1.0);
    let depth = (view.view_from_world * world).z;
    let lit = fetch_directional_shadow(0u, world, normalize(in.normal), depth, in.clip.xy);
#ifdef CARVED
    return vec4(wood(in.world, in.normal, in.paint, texel.r, lit), 1.0);
#else
    return printed * in.paint * vec4(mix(vec3(0.5, 0.48, 0.5), vec3(1.0), lit), 1.0);
#endif
#else ifdef CARVED
    return vec4(in.colour.rgb * (1.0 - vec3(0.2, 0.28, 0.38) * texel.r), in.colour.a);
#else
    return printed * in.colour;
#endif
}
