// What the vertices of the ground and of rocks hand on. Directions are in the world.
#include "common/passed.glsl"

#ifdef UNLIT
PASSED Soil { vec3 normal; } soil;
#elif DETAIL == 0
PASSED Soil {
    vec3 shaded;    // the light that leaves it in shadow
    vec3 sunned;    // what the sun adds
    vec3 haze;
    vec4 in_atlas;  // then how far its shadows have faded
    vec4 pattern;   // where it is on the texture; then how strong the fine tone is, and the broad
#ifdef PAINTED
    vec3 albedo;
    vec2 on_stencil;
#endif
} soil;
#else
PASSED Soil {
    vec3 world;
    vec3 normal;
    vec3 up;
    vec3 across;    // the way that its face's first coordinate runs
    vec3 local;     // in its tile from 0 to 1, then its altitude; or in its rock, in metres
    vec4 colour;    // the root of its albedo, then how wet it is
    vec4 kinds;     // sand, ice, grass and lava
    vec4 sun;       // irradiance; then the sine of its height over the skyline
    vec4 sky;       // irradiance; then the share of it that hills leave open
    vec3 haze;
    vec3 clear;
    flat uvec4 tile;  // its square, its level and the view
#ifdef PAINTED
    vec2 on_stencil;
#endif
} soil;
#endif
