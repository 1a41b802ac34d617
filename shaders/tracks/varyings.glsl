#include "common/passed.glsl"

const float BERM = 1.45;  // how far the thrown-up edges reach, in the tyre's half widths

PASSED Print {
    vec3 at;     // across it, in half widths; along it, in widths; and its age
    vec4 marks;  // as in frame/tracks.py, and faded
    vec2 sun;    // how much brighter ground is for facing across it, and along it
} print;
