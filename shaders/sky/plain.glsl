// What plain.vert hands to plain.frag. Light is as it reaches the eye.
#include "common/passed.glsl"

PASSED Plain {
    vec4 air;     // its glow; then a pixel's width on the ground, in radians
    vec3 clear;   // the share of what is behind that shows
#if ZONE == ZONE_GROUND && FACE == FACE_EARTH
    vec4 place;   // on the maps, and on the tiles
    vec4 ground;  // from a white plain; then the sea's glint, as an albedo
    vec4 cloud;   // from a white one; then how brightly the cities show
#elif ZONE == ZONE_GROUND
    vec3 along;
    vec3 direct;  // from a white face turned to the sun
    vec3 ambient;
#endif
} plain;
