// The air of `globe`: how much of it lies along a ray, and the light that it lets down. Lengths
// are in the globe's radii, and a direction's `rising` is its cosine from the zenith.
#include "common/maths.glsl"

bool has_air() { return globe.haze + peak(globe.gas) > 0.0; }

// 1 for air like Earth's, whose limb and twilight are drawn bolder than life.
float earthliness() { return saturate(28.0 * globe.ozone.r); }

// How many times more air lies along a ray than straight up: Chapman's (1931) function. The fit
// is exact overhead and at the horizon.
float air_mass(float rising, float scale_height) {
    float level = sqrt(0.5 * PI / scale_height);
    float x = abs(rising) * level;
    float upward = level / (0.64 * x + sqrt(1.0 + square(0.36 * x)));
    float dipped = exp(min(0.5 * rising * rising / scale_height, 30.0));
    return rising >= 0.0 ? upward : 2.0 * level * dipped - upward;
}

// The share of a layer that is above a height.
float above(float height, float scale_height) { return exp(min(-height / scale_height, 2.0)); }

// The optical depth out to space from a height.
vec3 air_depth(float height, float rising) {
    return globe.gas * above(height, globe.scale_height) * air_mass(rising, globe.scale_height)
        + globe.haze * above(height, globe.haze_height) * air_mass(rising, globe.haze_height);
}

// The optical depth out to space from the seat, along a ray that misses the ground or grazes it.
vec3 depth_beyond(vec3 along) {
    float falling = dot(along, globe.direction);
    vec3 behind = air_depth(globe.altitude, abs(falling));
    float lowest = max((1.0 + globe.altitude) * length(cross(along, globe.direction)) - 1.0, 0.0);
    return falling > 0.0 ? max(2.0 * air_depth(lowest, 0.0) - behind, 0.0) : behind;
}

// The light that has been scattered many times, in suns, under a sun so far risen.
vec3 diffuse_glow(float height, float sun) {
    float day = smoothstep(-0.03, 0.6, sun) + 0.05 * square(smoothstep(-0.3, 0.0, sun));
    day = mix(day, square(smoothstep(-0.45, 0.75, sun)), saturate(0.4 * globe.haze));
    return globe.rescattered * day * exp(-globe.absorbed * above(height, globe.haze_height));
}

// What the whole sky sheds on level ground, in suns.
vec3 skylight(float sun) {
    // Under a low sun the whole sky is the lamp, and it is blue.
    float dusk = square(smoothstep(-0.2, 0.12, sun));
    vec3 gas = globe.gas * (0.2 * dusk + 0.25 * smoothstep(0.0, 0.4, sun)) * exp(-globe.haze);
    return gas + 4.5 * diffuse_glow(0.0, sun) * (1.0 - exp(-2.0 * globe.haze));
}

// Half of what is scattered carries on so nearly straight that it might as well not have been.
vec3 through(vec3 depth) { return exp(-0.5 * depth); }
vec3 through_air(float rising) { return through(air_depth(0.0, rising)); }

// The sunlight on a cloud, which is redder than that when the sun is low.
vec3 sun_aloft(float height, float sun) {
    return exp(-air_depth(height, sun) * mix(1.35, SUNWARD, saturate(2.0 * sun)));
}

// A short path's glow is held back, as a photographer would.
float glow_gain(float clear) { return mix(look.air_haze, 1.15, square(1.0 - clear)); }

// The part of a direction that lies round the globe, not towards it.
vec3 bearing(vec3 direction) {
    vec3 aside = direction - globe.direction * dot(direction, globe.direction);
    return aside / max(length(aside), 1e-6);
}

// How far the rows of the glow's table crowd towards the horizon, once they reach the zenith.
float row_spacing() { return 1.0 - 0.7 * saturate(2.0 * globe.top / PI - 1.0); }
