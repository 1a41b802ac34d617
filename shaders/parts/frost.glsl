// What tells a frozen part: a thin cold line along its edges.
#include "exposure/exposure.glsl"
#include "common/lines.glsl"

const vec3 FROST = vec3(0.05, 0.2, 0.34);  // as shown, where the display's white is about 1

// How much of a pixel a line takes that is this many pixels wide, just within a facet's edges.
// Bevels have none, and it fades on a facet that is too narrow to have an inside.
float outlined(vec4 edges, float width) {
    vec4 pixels = max(edges, 0.0) / (fwidth(edges) + 1e-7);
    vec2 nearest = min(pixels.xz, pixels.yw), spans = pixels.xz + pixels.yw;
    vec2 cover = clamp(width + 0.5 - nearest, 0.0, 1.0) * clamp(spans / (7.0 * width) - 0.3, 0.0, 1.0);
    return max(cover.x, cover.y);
}

vec3 frost(float frozen, float outline) { return FROST * frozen * outline / exposure(); }
