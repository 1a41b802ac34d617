// A canopy: nearly clear from the seat, with dirt that catches the sun; dark and glossy from outside.
#include "common/view.glsl"
#include "hull/material.glsl"
#include "light/lighting.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;

const float DIRT_DENSITY = 0.009;  // the share of light that the worst of it scatters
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

// Hairline scratches, one at most in each cell. They dim as they get thinner than a pixel.
float scratches(vec3 at) {
    float chance = speck(ivec3(floor(at)));
    vec3 inside = fract(at) - 0.5, across = fract(chance * vec3(13.0, 97.0, 719.0)) - 0.499;
    float pixel = abs(dot(dFdx(at), across)) + abs(dot(dFdy(at), across)) + 1e-6;
    float width = 0.001, off = abs(dot(inside, across) + 0.02 * dot(inside, inside));
    float line = saturate(1.0 - off / max(pixel, width)) * min(1.0, width / pixel);
    return line * step(0.7, chance) * saturate(1.0 - 4.0 * dot(inside, inside));
}

// Most of the pane is clean. Dust gathers in a few broad smears, and by the frame.
float dirt(Point point) {
    vec3 at = point.position;
    float to_frame = min(min(point.edges.x, point.edges.y), min(point.edges.z, point.edges.w));
    vec3 swirl = at * 6.0 + sin(at.yzx * 9.0);
    float smear = square(saturate(0.35 + 0.35 * dot(sin(swirl), sin(swirl.zxy * 0.7 + 1.0))));
    float film = 0.04 + 0.3 * smear + (0.25 + smear) * square(saturate(1.0 - to_frame / 0.12));
#if DETAIL > 0
    film += (0.25 + film) * (5.0 * spots(at * 260.0, 0.88) + 1.5 * spots(at * 90.0, 0.96));
    film += 3.0 * scratches(at * 13.0);
#endif
    return film;
}

// A wreck's pane: cracks run out from a blow above the pilot's left eye, and join in rings.
float cracks(vec3 at) {
    vec2 off = normalize(at).xy - vec2(-0.22, 0.14);
    float reach = length(off), turn = atan(off.y, off.x) * 7.0 / PI;
    turn += 0.3 * sin(turn * 3.0 * PI / 7.0) + 0.05 * abs(fract(reach * 9.0 + floor(turn + 0.5) * 0.37) - 0.5);
    float chance = speck(ivec3(floor(turn), 0, 0));
    float ray = abs(fract(turn + 0.5) - 0.5) * reach * PI / 7.0;
    float ring = abs(fract(sqrt(reach) * 7.0 + chance + 0.4 * (chance - 0.5) * fract(turn)) - 0.5) * 0.1;
    float pixel = pixel_angle(0), away = min(ray, ring + 0.02 * max(reach - 0.4 * chance - 0.1, 0.0));
    return at.z < 0.0 ? saturate(1.0 - away / max(pixel, 0.001)) * saturate(1.3 - 1.5 * reach) : 0.0;
}

void main() {
    Point point = this_point();
    bool in_cabin = this_instance().style == STYLE_CABIN;
    vec3 normal = rotate(hull.orientation, point.normal);
    vec3 to_eye = normalize(hull.eye.xyz - hull.world);
    Facet facet = facet_of(vec3(0.0), 0.07, 0.0, normal, to_eye);

    // The sun may be on either side. Dirt scatters most of its light onwards, the way it was going.
    float sun = sunlit(hull.world, dot(normal, frame.sun_direction) < 0.0 ? -normal : normal);
    float onwards = 0.05 + 0.3 / (1.04 + dot(to_eye, frame.sun_direction));
    float scattered = DIRT_DENSITY * dirt(point);
    vec3 light = scattered * (frame.sun_light * sun * onwards / PI + surrounding_glow(-normal));

    if (in_cabin && this_instance().charred > 0.5) light += 7.0 * cracks(point.position);

    // A cabin's glass is coated, and mostly has the dark cabin to reflect.
    vec3 mirrored = sun * from_sun(facet) + from_all_round(facet, hull.world, 1.0, in_cabin);
#if DETAIL > 0
    if (!in_cabin) mirrored += from_lamps(facet, hull.world);
#endif
    light += mirrored * (in_cabin ? 0.3 : 2.0);
    float cover = in_cabin ? 0.02 + 0.2 * facet.specular.g : mix(OUTER_TINT, 1.0, facet.specular.g);
    radiance = vec4(min(light, BRIGHTEST), cover + (in_cabin ? scattered : 0.0));
}
