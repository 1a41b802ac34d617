// What plain.vert hands to plain.frag, besides what a hull's does.
#include "common/passed.glsl"

PASSED Working {
    vec3 keyed;  // what the work light adds
    vec3 in_shadows;
    vec4 edges;
} working;
