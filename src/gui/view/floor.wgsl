// The backdrop. Its floor is tinted by the band from one point, or ruled into squares.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Floor {
    contact_colour: vec4<f32>,
    close_colour: vec4<f32>,
    ranged_colour: vec4<f32>,
    radii: vec3<f32>,
    corner: f32,
    floor_centre: vec2<f32>,
    half_size: vec2<f32>,
    centre: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ground: Floor;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var backdrop: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var backdrop_sampler: sampler;

const SHADE = vec3(0.012, 0.006, 0.016);

// A cubic that is within a third of a percent of the sRGB curve.
fn to_linear(colour: vec3<f32>) -> vec3<f32> {
    return colour * (0.0125 + colour * (0.6822 + colour * 0.3053));
}

fn with_bands(bare: vec3<f32>, point: vec2<f32>, per_pixel: f32) -> vec3<f32> {
    // Each of these has one part for Contact, one for Close and one for Ranged.
    let beyond = distance(point, ground.centre) - ground.radii;
    let inside = saturate(0.5 - beyond * per_pixel);
    let edge = saturate(1.5 - abs(beyond) * per_pixel);
    let tint = max(inside * vec3(0.26, 0.1, 0.0), edge);

    var colour = mix(SHADE, bare, 0.45 + inside.z * 0.55);
    colour = mix(colour, ground.ranged_colour.rgb, tint.z);
    colour = mix(colour, ground.close_colour.rgb, tint.y);
    return mix(colour, ground.contact_colour.rgb, tint.x);
}

fn with_grid(bare: vec3<f32>, point: vec2<f32>, per_pixel: f32) -> vec3<f32> {
    let to_line = abs(fract(point) - 0.5);
    return mix(bare, SHADE, 0.55 * saturate(1.2 - min(to_line.x, to_line.y) * per_pixel));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let point = mesh.world_position.xy;
    let per_pixel = 1.0 / fwidth(point.x);
    let bare = to_linear(textureSampleLevel(backdrop, backdrop_sampler, mesh.uv, 0.0).rgb);
    let marked = select(with_bands(bare, point, per_pixel), with_grid(bare, point, per_pixel), ground.radii.z == 0.0);

    let corner = abs(point - ground.floor_centre) - ground.half_size + ground.corner;
    let off_floor = length(max(corner, vec2(0.0))) - ground.corner;
    return vec4(mix(bare, marked, saturate(0.5 - off_floor * per_pixel)), 1.0);
}
