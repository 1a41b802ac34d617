// A map's roads, kerbs and lines, cut out of the ground's colour by distances in its stencil.
#include "common/maths.glsl"

#ifdef VERTEX_STAGE
// `place` is from the seat, in the body's axes.
vec2 on_stencil(vec3 place) {
    vec3 there = rotate(painting.map_from_body, place) + painting.seat;
    return (there.xz - painting.bounds.xy) * painting.bounds.zw;
}
#else
layout(binding = GRAIN_STENCIL) uniform sampler2D stencil;

const float LINE_INSET = 0.25, LINE_WIDTH = 0.2, JOINT = 0.06;

// The share of a pixel so wide that lies where a distance is negative.
float under(float distance, float pixel) { return saturate(0.5 - distance / pixel); }

// How dark it is among slabs, of which there are so many to the metre. Each has its own tone.
float among_slabs(vec2 place, vec2 pixel, float count) {
    vec2 slab = place * count + 0.5, away = (0.5 - abs(fract(slab) - 0.5)) / count;
    vec2 joints = clamp(0.5 + (JOINT - away) / pixel, 0.0, 1.0) - clamp(0.5 - (JOINT + away) / pixel, 0.0, 1.0);
    float tone = fract(dot(floor(slab), vec2(0.618, 0.414)) * (1.0 + 0.3 * floor(slab.x))) - 0.5;
    return (1.0 - 0.55 * max(joints.x, joints.y)) * (1.0 + 0.12 * tone * saturate(1.0 - count * (pixel.x + pixel.y)));
}

// `mottle` is about 0. Returns the shares of sand, ice, grass and road; `painted` is their cover.
vec4 paint_over(inout vec3 albedo, vec2 at, float mottle, out float painted) {
    vec4 distances = textureLod(stencil, at, 0.0), pixel = max(fwidth(distances), 1e-3), kinds = vec4(0.0);
    float stripe = mix(under(distances.w, pixel.w), 0.5, saturate(2.0 * pixel.w - 1.0));
    vec2 place = at / painting.bounds.zw + painting.bounds.xy, span = max(fwidth(place), 1e-3);
    painted = 0.0;
    for (int ink = 0; ink < INKS; ink++) {
        float inside = distances[ink], wide = min(pixel[ink], 8.0), share = under(inside, wide);
        float line = under(inside + LINE_INSET, wide) - under(inside + LINE_INSET + LINE_WIDTH, wide);
        vec3 colour = mix(painting.dark[ink].rgb, painting.pale[ink].rgb, saturate(0.5 + mottle));
        colour = mix(colour, painting.second[ink].rgb, stripe * painting.second[ink].a);
        if (painting.pale[ink].a > 0.0) colour *= among_slabs(place, span, painting.pale[ink].a);
        albedo = mix(albedo, colour, share);
        albedo = mix(albedo, painting.line[ink].rgb, line * painting.line[ink].a);
        kinds = mix(kinds, painting.kinds[ink], share);
        painted = mix(painted, 1.0, share);
    }
    return kinds;
}
#endif
