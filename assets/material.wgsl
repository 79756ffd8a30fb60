// The one material. CARVED is a wooden figure; without it, a picture shaded by vertex colours.
// SHADOWED adds the shadow map and what the polish reflects, and MIRRORED draws a figure's
// reflection in the board. The light turns with the camera, so no seat is backlit.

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
#ifdef SHADOWED
    // Taken within the triangle, or a thin one would sparkle with colours from beyond its edge.
    @location(0) @interpolate(perspective, centroid) uv: vec2<f32>,
    @location(1) @interpolate(perspective, centroid) paint: vec4<f32>,
    @location(2) world: vec3<f32>,
    @location(3) normal: vec3<f32>,
#else
    @location(0) uv: vec2<f32>,
    // Lit at the vertices, which a software renderer does far faster.
    @location(1) colour: vec4<f32>,
#endif
}

// Toward the lights, in the frame of the seat: right, up and toward the player. `light.rs` has the
// key's direction too, for the shadow map.
const KEY = vec3(-0.48, 0.77, 0.42);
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
    // The board throws warm light up from below.
    let sky = mix(vec3(0.24, 0.15, 0.08), vec3(0.30, 0.28, 0.26), normal.y * 0.5 + 0.5);
    let fill = saturate(dot(normal, FILL)) * 0.16;
    let facing = saturate(dot(normal, to_eye));
    // A light figure darkens toward its outline, which keeps it clear of those behind it.
    let light = ((sky + fill) * open + KEY_COLOUR * key * 0.86 * open) * (0.55 + 0.45 * sqrt(facing));

    // A waxed sheen: one broad lobe and one narrow.
    let gleam = saturate(dot(normal, normalize(KEY + to_eye)));
    let polish = (1.0 - paint.z) * open;
    var sheen = (pow(gleam, 10.0) * 0.012 + pow(gleam, 70.0) * 0.24) * lit * polish;
#ifdef SHADOWED
    // The lamp's shade and a window, as the polish shows them.
    let mirrored = reflect(-to_eye, normal);
    let lamp = smoothstep(0.975, 0.99, dot(mirrored, KEY)) * lit;
    let window = smoothstep(0.9, 0.96, dot(mirrored, FILL));
    sheen = 0.5 * sheen + (0.22 * lamp + 0.05 * window) * polish * (1.0 - 0.5 * figure);
#endif
    // A dark figure has a rim of light, which keeps it clear of dark squares.
    let edge = 1.0 - facing;
    let rim = edge * edge * edge * saturate(0.45 + 0.6 * normal.x + 0.3 * normal.y) * 0.6 * polish * (1.0 - albedo.r);
    let highlight = mix(KEY_COLOUR, material.gilt.rgb * 5.0, paint.w);
    return albedo * light + highlight * sheen + vec3(1.0, 0.78, 0.55) * rim;
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    let normal = (model * vec4(in.normal, 0.0)).xyz;
    var out: Fragment;
#ifdef MIRRORED
    // The point of the board in which the eye sees this one.
    let eye = view.world_position;
    let height = max(world.y, 0.0);
    let seen = mix(eye, vec3(world.x, -height, world.z), eye.y / (eye.y + height));
    out.clip = view.clip_from_world * vec4(seen.x, 0.002, seen.z, 1.0);
#else
    out.clip = view.clip_from_world * world;
#endif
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
#ifdef MIRRORED
    out.colour.a *= saturate(1.0 - height) * saturate(4.0 * (4.3 - max(abs(seen.x), abs(seen.z))));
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
    // Varnish catches the light at a slant, and more so over pale grain.
    let slant = 1.0 - saturate(dot(normalize(in.normal), normalize(view.world_position - in.world)));
    let varnish = vec4(KEY_COLOUR * pow(slant, 3.0) * 0.25 * texel.r * in.paint.r * lit, 0.0);
    return printed * in.paint * vec4(mix(vec3(0.56, 0.53, 0.55), vec3(1.0), lit), 1.0) + varnish;
#endif
#else ifdef GRAINED
    return vec4(in.colour.rgb * (1.0 - vec3(0.2, 0.28, 0.38) * texel.r), in.colour.a);
#else ifdef CARVED
    return vec4(in.colour.rgb * vec3(0.94, 0.92, 0.89), in.colour.a);
#else
    return printed * in.colour;
#endif
}
