// The Milky Way, on a sky that is not quite black.
#include "common/view.glsl"
#include "sky/globe.glsl"
#include "sky/night.glsl"

layout(binding = MAP_GALAXY) uniform sampler2D galaxy;

vec3 milky_way(vec3 ray) {
    vec2 at = map_place(rotate(frame.galaxy_from_world, ray));
    // The clouds' tile lends the map what it is too coarse for: wisps of dust, and a grain of stars.
    vec4 fine = 6.0 * textureLod(billows, at * vec2(6.0, 3.0), 0.0) - 3.0;
    vec3 root = textureLod(galaxy, at + 0.0007 * fine.xw, 0.0).rgb;
    vec3 light = root * root * exp(0.13 * fine.y + 0.12 * fine.w);
    return empty_sky() + look.sky_galaxy * light * (0.6 + 1.6 * light.g) * night_gain();
}
