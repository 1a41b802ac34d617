// What mark.vert hands to mark.frag.
#include "common/passed.glsl"

PASSED Marked {
    vec3 position;  // in the part
    vec3 normal;
    vec4 edges;
    vec2 turned;       // towards the eye, and towards the light, as cosines
    flat float pitch;  // of its pattern, in metres
    flat int mark;
    flat int showing;
} marked;
