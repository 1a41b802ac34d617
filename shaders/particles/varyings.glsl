// What the vertex shader tells the fragment shader about a particle.
#include "common/passed.glsl"

PASSED Patch {
    vec2 at;           // across it and along it; its edge is at a distance of 1
    vec3 position;     // in the world
    vec3 sunlight;     // what white smoke here would give back of the Sun, if it faced it
    vec3 ambient;      // and of everything else
    flat vec3 colour;
    flat vec3 sun;     // the Sun's direction, in the axes of `at` and towards the eye
    flat vec4 state;   // age, seed, opacity, and its length over its width
    flat float softness;
    flat ivec2 kind;   // form, view
} speck;
