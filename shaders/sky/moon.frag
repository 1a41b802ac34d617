// The Moon's near side: its seas painted as spots, on dust that is as bright at the rim as within.
#include "sky/air.glsl"
#include "sky/night.glsl"

layout(binding = MAP_BILLOWS) uniform sampler2D billows;

in vec2 offset;
in vec3 ray;
flat in vec3 sun;
flat in float pixel;
layout(location = 0) out vec4 radiance;

const vec3 HIGHLANDS = vec3(0.62, 0.6, 0.56);
// Right, up and radius, on a disc of radius 1.
const vec3 SEAS[] = vec3[](
    vec3(-0.23, 0.55, 0.27),  // Imbrium
    vec3(0.27, 0.47, 0.18),   // Serenitatis
    vec3(0.51, 0.15, 0.21),   // Tranquillitatis
    vec3(0.82, 0.29, 0.11),   // Crisium
    vec3(0.77, -0.14, 0.14),  // Fecunditatis
    vec3(0.56, -0.26, 0.09),  // Nectaris
    vec3(-0.72, 0.3, 0.3),    // Procellarum
    vec3(-0.5, -0.05, 0.22),  // and its south
    vec3(-0.27, -0.36, 0.17), // Nubium
    vec3(-0.57, -0.41, 0.1)   // Humorum
);

void main() {
    vec4 rough = 6.0 * texture(billows, 0.12 * offset) - 3.0;
    float sea = 0.0;
    for (int i = 0; i < SEAS.length(); i++) sea += exp(-square(distance(offset, SEAS[i].xy) / SEAS[i].z));
    vec3 albedo = HIGHLANDS * (1.0 - 0.55 * smoothstep(0.25, 0.6, sea + 0.08 * rough.w)) * (1.0 + 0.05 * rough.x);
    vec3 normal = vec3(offset, sqrt(saturate(1.0 - dot(offset, offset))));
    float lit = saturate(dot(normal, sun) + 0.02 * rough.x);
    lit = 2.0 * lit / (lit + normal.z + 0.15);  // Lommel and Seeliger's law

    float below = dot(normalize(ray), frame.planet_direction);
    float height = (below > 0.0 ? sqrt(saturate(1.0 - below * below)) : 1.0) / frame.planet_sine - 1.0;
    vec3 clear = height > 0.0 ? exp(-2.0 * air_depth(height, 0.0)) : vec3(0.0);
    float inside = saturate((1.0 - length(offset)) / pixel + 0.5);
    vec3 light = albedo * (lit + 0.004) * look.light_planet * frame.sunshine / PI;
    radiance = vec4(light * clear * inside * night_gain(), 0.0);
}
