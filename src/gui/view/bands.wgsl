// Tints the floor by its band from one point, and draws a line where two bands meet.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Bands {
    contact_colour: vec4<f32>,
    close_colour: vec4<f32>,
    ranged_colour: vec4<f32>,
    radii: vec3<f32>,
    floor_corner: f32,
    floor_centre: vec2<f32>,
    floor_half_size: vec2<f32>,
    centre: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> bands: Bands;

// Lays a colour over what is there. Both are premultiplied by alpha.
fn over(under: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    return mix(under, vec4(colour, 1.0), alpha);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let point = mesh.world_position.xy;
    let pixel = fwidth(point.x);

    // Each of these has one part for Contact, one for Close and one for Ranged.
    let beyond = distance(point, bands.centre) - bands.radii;
    let inside = saturate(0.5 - beyond / pixel);
    let edge = saturate(1.5 - abs(beyond) / pixel);
    let glow = inside * saturate(1.0 + beyond / 0.7) * 0.1;

    var colour = over(vec4(0.0), vec3(0.012, 0.006, 0.016), (1.0 - inside.z) * 0.6);
    colour = over(colour, bands.ranged_colour.rgb, max(glow.z, edge.z));
    colour = over(colour, bands.close_colour.rgb, max(inside.y * 0.11 + glow.y, edge.y));
    colour = over(colour, bands.contact_colour.rgb, max(inside.x * 0.3 + glow.x, edge.x));

    let corner = abs(point - bands.floor_centre) - bands.floor_half_size + bands.floor_corner;
    let off_floor = length(max(corner, vec2(0.0))) - bands.floor_corner;
    let on_floor = saturate(0.5 - off_floor / pixel);
    return vec4(colour.rgb / max(colour.a, 0.0001), colour.a * on_floor);
}
