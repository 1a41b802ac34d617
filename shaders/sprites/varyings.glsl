// What the vertex shader tells the fragment shader about a sprite.
#include "common/passed.glsl"

PASSED Patch {
    vec2 at;            // across it, and beyond its ends; its edge is at a distance of 1
    vec2 along;         // x / y runs from 0 at its position to 1 at the end of its stretch
    float softness;     // the depth in metres over which it sinks into a hull
    vec3 position;      // in the world
    flat vec3 colour;
    flat vec4 state;    // age, seed, opacity, and how nearly it is seen from the side
    flat float actual;  // its true radius, as a share of the one drawn
    flat ivec2 kind;    // shape, view
} sprite;
