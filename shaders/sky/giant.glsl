// A giant's cloud tops: bands of colour, combed by the wind. See earth.glsl for the arguments.
#include "sky/globe.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;

vec3 surface_light(Spot spot, vec3 sun, vec3 eye, vec3 direct, vec3 ambient) {
    vec4 broad = read_tile(billows, spot, vec2(0.0), 9.0);
    vec4 fine = read_tile(billows, spot, 0.0004 * broad.zw, 61.0);
    float fibres = broad.z + 0.6 * fine.z + 0.3 * fine.x;
    vec3 albedo = read_map(ground, spot, vec2(0.0, 0.0012 * fibres)).rgb;
    albedo *= 1.3 * exp(fibres * vec3(0.14, 0.1, 0.05));
    return albedo * (direct * saturate(sun.z) + ambient);
}
