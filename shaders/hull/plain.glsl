// What plain.vert hands to plain.frag.
#include "common/passed.glsl"

PASSED Plain {
    vec3 shaded;      // the light that leaves it in shadow
    vec3 sunned;      // what the sun adds
    vec4 in_atlas;    // then how far its shadows have faded
    vec2 cell;        // of its pattern
    flat vec4 marks;  // the bright share of a cell, each way; how dark the rest is; how cells vary
} plain;
