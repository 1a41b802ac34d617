// The Milky Way, on a sky that is not quite black.
#include "common/view.glsl"
#include "sky/globe.glsl"

layout(binding = MAP_GALAXY) uniform sampler2D galaxy;

const vec3 VOID = vec3(0.030, 0.036, 0.052);
const vec3 GALAXY_LIGHT = vec3(0.72, 0.8, 0.98);

#ifndef VERTEX_STAGE
vec3 pixel_ray(int view) { return normalize(view_ray(view, gl_FragCoord.xy / frame.scene_size)); }
#endif

vec3 milky_way(vec3 ray) {
    vec3 root = textureLod(galaxy, map_place(rotate(frame.galaxy_from_world, ray)), 0.0).rgb;
    return VOID + GALAXY_LIGHT * root * root;
}
