// A globe's rings. A point is found from the one under the seat, so float32 is exact close by.
#include "sky/filter.glsl"
#include "sky/ringlight.glsl"
#include "sky/sightline.glsl"

layout(binding = UNIT_GRAIN) uniform sampler2D grain;

flat in int view;

// `at` is out and round, in periods, of which whole numbers of `repeats` leave no seam.
vec4 grooves(vec2 at, vec2 repeats, float width) {
    float texels = 0.7 * width / RINGLET_PERIOD * repeats.x * textureSize(grain, 0).x;
    return 6.0 * textureLod(grain, at * repeats, log2(max(texels, 1.0))) - 3.0;
}

void main() {
    vec3 ray = pixel_ray(view), along = rotate(globe.body_from_world, ray);
    vec2 outward = normalize(-rotate(globe.body_from_world, globe.direction).xz + 1e-9);
    float seat = globe.over_rings.x, height = globe.over_rings.y;
    float falling = height > 0.0 ? -along.y : along.y;
    float reach = min(abs(height) / max(falling, 1e-9), 3.0 * (seat + abs(height) + globe.rings.y));
    vec2 offset = reach * vec2(dot(along.xz, outward), along.x * outward.y - along.z * outward.x);
    float out_by = length(offset + vec2(seat, 0.0));
    float farther = (2.0 * seat * offset.x + dot(offset, offset)) / (out_by + seat);
    float width = length(vec2(dFdx(farther), dFdy(farther)));
    vec4 ring = ring_at(seat + farther, 0.8 * width, globe.rings, globe.ring_row);

    // Ringlets too fine for the profile; then the wakes that the ice clumps into, trailing a little.
    vec2 at = globe.over_rings.zw + vec2(farther, atan(offset.y, offset.x + seat) / (2.0 * PI)) / RINGLET_PERIOD;
    float fine = 0.8 * grooves(at, vec2(1.0, 0.0), width).w + 0.6 * grooves(at, vec2(6.0, 1.0), width).x;
#if DETAIL > 0
    float broadest = max(width, 0.1 * (length(dFdx(offset)) + length(dFdy(offset))));
    fine += 0.35 * grooves(at, vec2(23.0, 13.0), broadest).y;
    fine += 0.3 * grooves(vec2(at.x + 3.0 * at.y, at.y), vec2(61.0, 211.0), broadest).x;
#endif
    ring.a *= exp(0.5 * fine);
    ring.rgb *= exp(fine * vec3(0.11, 0.13, 0.16));

    vec3 point = vec3(outward.x, 0.0, outward.y) * seat + vec3(0.0, height, 0.0) + reach * along;
    float pixel = pixel_angle(view);
    vec4 sheet = ring_light(ring, point, along, rotate(globe.body_from_world, globe.sun), globe.sun_radius, reach * pixel);
#if DETAIL > 0
    Sightline line = follow(ray, pixel);
    float shown = reach < line.reach ? 1.0 : line.open * exp(-line.seen.g);
#else
    float abeam = dot(ray, globe.direction) / globe.sine, miss = length(cross(ray, globe.direction)) - globe.sine;
    float shown = abeam < 0.0 || reach < abeam ? 1.0 : saturate(miss / pixel);
#endif
    lay_over(globe.suns * sheet.rgb, vec3(1.0 - sheet.a), globe.opacity * shown * float(falling > 0.0));
}
