// The ground and seas of any solid world but Earth. See earth.glsl for the arguments.
#include "sky/air.glsl"
#include "sky/globe.glsl"
#include "sky/portraits.glsl"
#include "sky/water.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;
layout(binding = MAP_RELIEF) uniform sampler2D relief;

const vec3 LAVA = vec3(22.0, 4.0, 0.4);
const float BOLDER = 1.7;  // slopes from far off, to stand in for shadows and all that is too small

vec3 surface_light(Spot spot, vec3 sun, vec3 eye, vec3 direct, vec3 ambient) {
    vec4 grain = vec4(0.0);
#if DETAIL > 0
    float magnified = (1.0 - smoothstep(0.0008, 0.003, spot.blur)) * saturate(4.0 * spot.ring - 0.3);
    if (magnified > 0.0) grain = magnified * read_tile(billows, spot, vec2(0.0), 11.0);
#endif
    // Reading a map from a little aside frays a magnified texel's edge.
    vec4 map = read_map(ground, spot, 0.0003 * grain.xw), shape = read_map(relief, spot, 0.0002 * grain.xw);
    vec3 albedo = decoded(map.rgb) * (1.0 + 0.02 * grain.y + 0.025 * grain.w);
    if (globe.loaded < 1.0) albedo = mix(portrait_at(spot.map, globe.layer, spot.blur), albedo, globe.loaded);

    // From close by it is lit as the terrain will be.
    float far = smoothstep(0.05, 0.6, globe.altitude), sea = globe.loaded * (1.0 - map.a);
    vec2 slope = globe.loaded * STEEPEST * mix(1.0, BOLDER, far) * (2.0 * shape.xy - 1.0);
    vec3 normal = normalize(vec3(-slope - 0.012 * grain.xy * map.a, 1.0));
    float sunlit = dusty_light(dot(normal, sun), eye.z, has_air() ? 0.0 : far) * smoothstep(-0.04, 0.03, sun.z);
    vec3 mirrored = SUN_ON_WATER * sea * glint(sun, eye, choppiness(eye.z));
    return albedo * (direct * sunlit + ambient) + direct * mirrored + LAVA * shape.a * globe.loaded * (DETAIL > 0 ? PI / globe.suns : vec3(1.0));
}
