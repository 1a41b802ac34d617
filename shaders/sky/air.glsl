// A planet's air: how much of it lies along a ray. Lengths are in planet radii.
#include "common/maths.glsl"

const vec3 GAS = vec3(GAS_RED, GAS_GREEN, GAS_BLUE);
const float HAZE_HEIGHT = 0.45 * SCALE_HEIGHT;
const float SKY_TOP = 12.0 * SCALE_HEIGHT;  // above which nothing glows

// How many times more air lies along a ray than straight up: Chapman's (1931) function. `rising`
// is the ray's cosine from the zenith, and the fit is exact overhead and at the horizon.
float air_mass(float rising, float scale_height) {
    float level = sqrt(0.5 * PI / scale_height);
    float x = abs(rising) * level;
    float upward = level / (0.64 * x + sqrt(1.0 + square(0.36 * x)));
    float dipped = exp(min(0.5 * rising * rising / scale_height, 30.0));
    return rising >= 0.0 ? upward : 2.0 * level * dipped - upward;
}

// The optical depth out to space from a height.
vec3 air_depth(float height, float rising) {
    return GAS * exp(-height / SCALE_HEIGHT) * air_mass(rising, SCALE_HEIGHT)
        + HAZE * exp(-height / HAZE_HEIGHT) * air_mass(rising, HAZE_HEIGHT);
}

// The part of a direction that lies round the planet, not towards it.
vec3 bearing(vec3 direction) {
    vec3 aside = direction - frame.planet_direction * dot(direction, frame.planet_direction);
    return aside / max(length(aside), 1e-6);
}
