// What a warp's vertex shaders hand to glow.frag.
#include "common/passed.glsl"

PASSED Glow {
    vec3 light;
    vec2 across;  // from -1 to 1 over a streak, and 0 on anything else
} glow;
