// A giant's cloud tops: bands of colour, combed by the wind. See earth.glsl for the arguments.
#include "sky/globe.glsl"
#include "sky/portraits.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;

const vec3 FIBRES = vec3(0.05, 0.045, 0.04);  // their contrast

vec3 surface_light(Spot spot, vec3 sun, vec3 eye, vec3 direct, vec3 ambient) {
    // Tiles crowd together at the poles.
    vec4 broad = read_tile(billows, spot, vec2(0.0), 9.0) * saturate(3.0 * spot.ring), fine;
#if DETAIL > 0
    fine = read_tile(billows, spot, 0.0004 * broad.zw, 61.0);
    float near = 1.0 - smoothstep(0.00002, 0.0001, spot.blur);
    if (near > 0.0) fine += near * read_tile(billows, spot, 0.00004 * fine.zw, 307.0);
#else
    fine = read_tile(billows, spot, vec2(0.0), 97.0);
#endif
    float fibres = broad.z + 0.6 * fine.z + 0.45 * fine.x;
    vec3 albedo = decoded(read_map(ground, spot, 0.0007 * vec2(broad.x + 0.4 * fine.w, fibres)).rgb);
    if (globe.loaded < 1.0) albedo = mix(portrait_at(spot.map, globe.layer, spot.blur), albedo, globe.loaded);
    albedo *= exp(fibres * FIBRES + globe.gas + globe.haze);  // which gives back what its air takes
    // A slanting look ends higher, in the haze, and so the bands fade towards the limb.
    albedo = mix(albedo, globe.haze_colour, 0.6 * square(1.0 - eye.z));
    return albedo * (direct * saturate(sun.z) + ambient);
}
