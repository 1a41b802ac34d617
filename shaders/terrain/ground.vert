// Places a corner of the ground in one view, and finds what it is made of and what lights it.
#include "common/view.glsl"
#include "terrain/placing.glsl"
#include "terrain/varyings.glsl"
#ifndef UNLIT
#include "terrain/daylight.glsl"
#endif
#ifdef PAINTED
#include "terrain/painting.glsl"
#endif

invariant gl_Position;  // it is shaded only at the very depth that the prepass left

// Exact near the seat, where the difference of two lengths would not be.
float altitude_of(vec3 place) {
    float seat = land.radius + land.altitude;
    return land.altitude + dot(place, 2.0 * seat * land.up + place) / (length(from_centre(place)) + seat);
}

void main() {
    int view = choose_view();
    Piece piece = pieces[gl_InstanceID / frame.views];
    Knot knot = knot_of(piece, gl_VertexID);
    vec3 world = rotate(land.world_from_body, knot.place);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);

    Site site = site_of(knot);
    vec3 normal = rotate(land.world_from_body, normalize(site.normal));
#ifdef UNLIT
    soil.normal = normal;
#else
    vec3 radial = normalize(from_centre(knot.place)), up = rotate(land.world_from_body, radial);
    vec2 outlook = outlook_of(site, piece.face, radial);
#ifdef PAINTED
    soil.on_stencil = on_stencil(knot.place);
#endif
#if DETAIL == 0
    float wet = smoothstep(0.3, 0.7, site.colour.a), edge = square(square(1.0 - abs(dot(normalize(world), up))));
    vec3 albedo = site.colour.rgb * site.colour.rgb;
    light_vertex(world, up, normal, albedo, outlook, wet * (0.03 + 0.6 * edge), embers(0.7 * site.kinds.w), piece.farthest);
#ifdef PAINTED
    soil.albedo = albedo;
#endif
    float rough = (1.0 - dot(site.kinds, vec4(0.45, 0.6, 0.0, -1.0))) * (1.0 - 0.5 * wet);
    soil.pattern = vec4(vec2(knot.at) / CELLS + vec2(piece.square & 1u), rough * vec2(1.0 - knot.melt, knot.melt));
#else
    light_vertex(world, normal, outlook);
    vec3 across = through_cube(piece.face, vec2(1.0, 0.5)) - through_cube(piece.face, vec2(0.5));
    soil.normal = normal;
    soil.up = up;
    soil.across = rotate(land.world_from_body, across - radial * dot(across, radial));
    soil.local = vec3(vec2(knot.at) / CELLS, altitude_of(knot.place));
    soil.colour = site.colour;
    soil.kinds = site.kinds;
    soil.tile = uvec4(piece.square, piece.level, view);
#endif
#endif
}
