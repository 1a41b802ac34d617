// What tree.vert hands to tree.frag.
#include "common/passed.glsl"

PASSED Leaf {
    vec3 skin;
    vec3 shaded;  // the light that leaves it in shadow
    vec3 haze;
#if DETAIL > 0
    vec3 sunned;  // what the sun adds
    vec3 world;
    vec3 normal;
#endif
} leaf;
