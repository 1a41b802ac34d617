// What plain.vert hands to plain.frag.
#include "common/passed.glsl"

PASSED Plain {
    vec3 shaded;      // the light that leaves it in shadow
    vec3 sunned;      // what the sun adds
    vec4 in_atlas;    // then how far its shadows have faded
    vec2 cell;        // of its pattern
    flat vec4 marks;  // the bright share of a cell, each way; how dark the rest is; how cells vary
} plain;

#ifndef VERTEX_STAGE
// What its pattern multiplies this pixel by.
float pattern_tone() {
    vec2 cell = floor(plain.cell), bright = step(plain.cell - cell, plain.marks.xy);
    float chance = fract(dot(cell * (cell.yx + 3.0), vec2(0.7549, 0.5698)) + 0.618 * cell.x);
    return mix(1.0 - plain.marks.z, 1.0 + plain.marks.w * (chance - 0.5), bright.x * bright.y);
}
#endif
