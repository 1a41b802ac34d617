// A canopy: nearly clear from the seat, with dirt that catches the sun; dark and glossy from outside.
#include "hull/material.glsl"
#include "light/lighting.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;

const float DIRT_DENSITY = 0.012;  // the share of light that the worst of it scatters
const float OUTER_TINT = 0.72;

float speck(ivec3 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x7FEB352Du + uint(cell.z) * 0x846CA68Bu;
    bits = (bits ^ bits >> 15u) * 0x2C1B3C6Du;
    return float(bits >> 8u) / 16777216.0;
}

// Round spots, one at most in each cell of a grid. They fade to their mean as they near a pixel.
float spots(vec3 at, float rarity) {
    ivec3 cell = ivec3(floor(at));
    float chance = speck(cell);
    vec3 centre = 0.3 + 0.4 * fract(chance * vec3(17.0, 131.0, 1031.0));
    float blur = length(fwidth(at));
    float spot = smoothstep(0.0, 1.0, (0.3 - length(fract(at) - centre)) / (0.15 + blur));
    return spot * step(rarity, chance) * saturate(1.5 - 2.0 * blur);
}

// Broad smears, as a cloth leaves, with dust gathered in them and by the frame.
float dirt(Point point) {
    vec3 at = point.position;
    vec3 swirl = at * 5.0 + 1.3 * sin(at.yzx * 7.0 + 1.7 * sin(at.zxy * 4.0));
    float smear = square(saturate(0.45 + 0.3 * dot(sin(swirl), cos(swirl.zxy * 0.7))));
    float film = 0.12 + 0.5 * smear + (1.0 - point.baked.r) * 0.5;
#if DETAIL > 0
    film *= 0.85 + 0.15 * sin(40.0 * swirl.x + 9.0 * sin(11.0 * swirl.y)) * saturate(1.0 - 20.0 * fwidth(swirl.x));
    film += (0.3 + smear) * (2.5 * spots(at * 170.0, 0.9) + 1.5 * spots(at * 55.0, 0.95));
#endif
    return film;
}

void main() {
    Point point = this_point();
    bool in_cabin = this_instance().style == STYLE_CABIN;
    vec3 normal = rotate(hull.orientation, point.normal);
    vec3 to_eye = normalize(hull.eye.xyz - hull.world);
    Facet facet = facet_of(vec3(0.0), 0.07, 0.0, normal, to_eye);

    // The sun may be on either side. Dirt scatters most of its light onwards, the way it was going.
    float sun = sunlit(hull.world, dot(normal, frame.sun_direction) < 0.0 ? -normal : normal);
    float onwards = 0.25 + 0.3 / (1.06 + dot(to_eye, frame.sun_direction));
    float scattered = DIRT_DENSITY * dirt(point);
    vec3 light = scattered * (frame.sun_light * sun * onwards / PI + surrounding_glow(-normal));

    // A cabin's glass is coated, and mostly has the dark cabin to reflect.
    vec3 mirrored = sun * from_sun(facet) + from_all_round(facet, 1.0, in_cabin);
#if DETAIL > 0
    if (!in_cabin) mirrored += from_lamps(facet, hull.world, hull.marks.xy);
#endif
    light += mirrored * (in_cabin ? 0.2 : 2.0);
    float cover = in_cabin ? 0.02 + 0.2 * facet.specular.g : mix(OUTER_TINT, 1.0, facet.specular.g);
    radiance = vec4(min(light, BRIGHTEST), cover + (in_cabin ? scattered : 0.0));
}
