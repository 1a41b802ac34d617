// What sheath.vert hands to sheath.frag.
#include "common/passed.glsl"

PASSED Sheath {
    vec2 place;  // on the tile
    vec3 light;
    float torn;  // from 0, a smooth sheet, to 1, rags
} sheath;
