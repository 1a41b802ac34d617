// What lies beyond the planet, but for single stars: the Milky Way and the Sun.
#include "common/maths.glsl"

layout(binding = MAP_GALAXY) uniform sampler2D galaxy;

const vec3 VOID = vec3(0.030, 0.036, 0.052);
const float GALAXY_LIGHT = 1.1;
const float SUN_DISC = 40.0;  // times the sunlight; far short of the truth, to spare the bloom

vec3 milky_way(vec3 ray) {
    vec3 at = rotate(sky.galaxy_from_world, ray);
    vec2 uv = vec2(0.5 + atan(at.x, at.z) / (2.0 * PI), atan(length(at.xz), at.y) / PI);
    vec3 root = textureLod(galaxy, uv, 0.0).rgb;
    return VOID + GALAXY_LIGHT * root * root;
}

// `pixel` is in radians. A disc smaller than a pixel is spread over one.
vec3 sun_disc(vec3 ray, float pixel) {
    float radius = max(sky.sun_radius, pixel);
    float inside = saturate((radius - distance(ray, frame.sun_direction)) / pixel + 0.5);
    return SUN_DISC * sky.sunlight * vec3(inside);
}

// The veil and rays that an eye puts round the Sun (after Spencer et al., "Physically-Based Glare
// Effects for Digital Images", 1995). They are fixed to the sky, so both eyes see the same.
vec3 sun_glare(vec3 ray) {
    float apart = distance(ray, frame.sun_direction);
    float size = 0.5 * sky.sun_radius + 0.0025;
    float veil = 2.2 * pow(1.0 + square(apart / size), -1.25) + 0.0035 * exp(-5.0 * apart);
    if (apart < 0.5) {
        vec3 aside = normalize(cross(frame.sun_direction, vec3(0.36, 0.48, 0.8)) + 1e-6);
        float turn = atan(dot(ray, aside), dot(ray, cross(frame.sun_direction, aside)) + 1e-9);
        float fine = sin(17.0 * turn + 2.0 * sin(5.0 * turn)) * sin(29.0 * turn + 1.0);
        float spokes = pow(abs(cos(3.0 * turn)), 40.0);
        veil *= 1.0 + (0.22 * fine + 1.1 * spokes) * smoothstep(0.0, 0.04, apart) * square(1.0 - 2.0 * apart);
    }
    return frame.sun_light * veil * vec3(1.0, 0.95, 0.88);
}
