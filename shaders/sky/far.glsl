// What far.vert hands to far.frag.
#include "common/passed.glsl"

PASSED Distant {
    vec2 offset;       // from its middle, in its radii
    flat float pixel;  // in the same
    flat int row;
    flat mat3 axes;    // right, up and towards the eye, in the body's axes
    flat vec4 spot;    // its light as a point, and the width of that in its radii
    flat float disc;   // how far it is a disc instead
} distant;
