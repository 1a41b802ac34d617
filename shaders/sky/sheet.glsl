// What sheet.vert hands to sheet.frag. Light is as it reaches the eye.
#include "common/passed.glsl"

PASSED Sheet {
    vec4 place;  // on the maps, and on the tiles
    vec4 thin;   // the light of thin cloud; then how much of any shows
    vec4 thick;  // that of thick cloud; then the least that shows
    float blur;  // a pixel's width on it, in radians
} sheet;
