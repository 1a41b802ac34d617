// Reads the shadow atlas. render/cascades.py lays it out.
#include "common/maths.glsl"
#include "common/spline.glsl"

layout(binding = UNIT_SHADOWS) uniform sampler2DShadow shadow_atlas;

const float BAND = 0.2;  // the share of a cascade's radius over which the next takes its place

#if DETAIL == 0
const float FILTER_REACH = 1.2;  // texels

float filtered(sampler2DShadow map, float texels, vec3 at) { return textureLod(map, at, 0.0); }
#else
const float FILTER_REACH = 2.0;

float filtered(sampler2DShadow map, float texels, vec3 at) {
    vec2 upper;
    vec4 taps = spline_taps(at.xy, vec2(texels), upper);
    vec2 left = vec2(
        textureLod(map, vec3(taps.xy, at.z), 0.0),
        textureLod(map, vec3(taps.xw, at.z), 0.0));
    vec2 right = vec2(
        textureLod(map, vec3(taps.zy, at.z), 0.0),
        textureLod(map, vec3(taps.zw, at.z), 0.0));
    vec2 across = mix(left, right, upper.x);
    return mix(across.x, across.y, upper.y);
}
#endif

float filtered_shadow(vec3 at) { return filtered(shadow_atlas, 2.0 * cascades.texels, at); }

// Where a point of the world, on a face with this unit normal, is in the cascade that serves `away`.
vec3 place_in_atlas(vec3 position, vec3 normal, float away) {
    // One of the four weights is 1, so a product with them picks a cascade with no branch.
    vec3 beyond = step(cascades.radii.xyz, vec3(away));
    vec4 chosen = vec4(1.0, beyond) - vec4(beyond, 0.0);
    vec4 turn = cascades.turns * chosen, cube = cascades.cubes * chosen;
    vec2 quarter = vec2(chosen.y + chosen.w, beyond.y);

    // Lifting the point by the filter's reach times the sine of the sun's angle clears the face's
    // own texels at any slope, and moves a shadow least where the sun strikes squarely.
    float texel = 2.0 * cube.w / cascades.texels;
    float sine = length(cross(normal, frame.sun_direction));
    position += texel * (normal * FILTER_REACH * sine + 0.4 * frame.sun_direction);

    vec3 at = clamp(0.5 + 0.5 * (rotate(turn, position) - cube.xyz) / cube.w, 0.0, 1.0);
    return vec3(0.5 * (at.xy + quarter), at.z);
}

// How far a point has passed into the outer band of a cascade of this radius.
float in_band(float away, float radius) { return saturate((away / radius - 1.0) / BAND + 1.0); }

float shadows_faded(float away) { return mix(1.0, in_band(away, cascades.radii.w), effects.shadows); }

// The share of the sun that reaches such a point.
float sunlit(vec3 position, vec3 normal) {
    if (effects.shadows == 0.0) return 1.0;
    float away = length(position), lit = filtered_shadow(place_in_atlas(position, normal, away));
#if DETAIL > 0
    vec3 radii = cascades.radii.xyz;
    float radius = away < radii.x ? radii.x : away < radii.y ? radii.y : radii.z;
    float next = away < radius ? in_band(away, radius) : 0.0;
    if (next > 0.0) lit = mix(lit, filtered_shadow(place_in_atlas(position, normal, radius)), next);
#endif
    return mix(lit, 1.0, shadows_faded(away));
}
