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

const float LINE_INSET = 0.25, LINE_WIDTH = 0.2;

// The share of a pixel so wide that lies where a distance is negative.
float under(float distance, float pixel) { return saturate(0.5 - distance / pixel); }

// `mottle` is about 0. Returns the shares of sand, ice, grass and road; `painted` is their cover.
vec4 paint_over(inout vec3 albedo, vec2 at, float mottle, out float painted) {
    vec4 distances = textureLod(stencil, at, 0.0), pixel = max(fwidth(distances), 1e-3), kinds = vec4(0.0);
    float stripe = mix(under(distances.w, pixel.w), 0.5, saturate(2.0 * pixel.w - 1.0));
    painted = 0.0;
    for (int ink = 0; ink < INKS; ink++) {
        float inside = distances[ink], wide = min(pixel[ink], 8.0), share = under(inside, wide);
        float line = under(inside + LINE_INSET, wide) - under(inside + LINE_INSET + LINE_WIDTH, wide);
        vec3 colour = mix(painting.dark[ink].rgb, painting.pale[ink].rgb, saturate(0.5 + mottle));
        colour = mix(colour, painting.second[ink].rgb, stripe * painting.second[ink].a);
        albedo = mix(albedo, colour, share);
        albedo = mix(albedo, painting.line[ink].rgb, line * painting.line[ink].a);
        kinds = mix(kinds, painting.kinds[ink], share);
        painted = mix(painted, 1.0, share);
    }
    return kinds;
}
#endif
