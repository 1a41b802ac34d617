// What water.vert hands to water.frag.
#include "common/passed.glsl"

PASSED Sea {
    vec3 world;
    vec3 sun;
    vec3 sky;    // the irradiance from all but the sun
    vec3 image;  // the radiance of the clear sky that it would mirror
    vec3 haze;
    vec3 clear;
    flat int view;
} sea;
