// A giant's cloud tops: bands of colour, combed by the wind. See earth.glsl for the arguments.
#include "sky/globe.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;

const vec3 GIANT_GAIN = vec3(1.1, 1.22, 1.35);  // gives back what its air takes
const vec3 HAZE_ALBEDO = vec3(0.38, 0.66, 1.2);
const vec3 FIBRES = vec3(0.075, 0.05, 0.028);  // their contrast

vec3 surface_light(Spot spot, vec3 sun, vec3 eye, vec3 direct, vec3 ambient) {
    vec4 broad = read_tile(billows, spot, vec2(0.0), 9.0);
    vec4 fine = read_tile(billows, spot, 0.0004 * broad.zw, 61.0);
    float fibres = broad.z + 0.6 * fine.z + 0.3 * fine.x;
    vec3 albedo = read_map(ground, spot, vec2(0.0, 0.0012 * fibres)).rgb;
    albedo *= GIANT_GAIN * exp(fibres * FIBRES);
    // A slanting look ends higher, in the haze, and so the bands fade towards the limb.
    albedo = mix(albedo, HAZE_ALBEDO, 0.6 * square(1.0 - eye.z));
    return albedo * (direct * saturate(sun.z) + ambient);
}
