// A planet's air, in closed form. Lengths are in planet radii. Sunlight is scattered once, as in a
// flat slab, but each path through the slab is as long as the round planet makes it.
#include "common/maths.glsl"

const vec3 GAS = vec3(GAS_RED, GAS_GREEN, GAS_BLUE);
const float HAZE_HEIGHT = 0.35;  // of the gas's scale height
const vec3 AGAIN = vec3(0.0, 0.55, 1.3);  // what scattering more than once adds to a long path
const vec3 OZONE = vec3(1.0, 1.25, 1.05);
const float CLEARNESS = 0.62;  // a short path's glow is held back, as a photographer would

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
    const float low = HAZE_HEIGHT * SCALE_HEIGHT;
    return GAS * exp(-height / SCALE_HEIGHT) * air_mass(rising, SCALE_HEIGHT)
        + HAZE * exp(-height / low) * air_mass(rising, low);
}

// The share of sunlight that a path of optical depth `seen` sends to the eye. `height` is that of
// its lowest point, `sun` the Sun's cosine from the zenith there, and `ahead` that from the ray.
vec3 air_glow(vec3 seen, float height, float sun, float ahead) {
    // A long path hides its own far end, so what is seen is higher air, which is lit for longer.
    float lit_height = height + SCALE_HEIGHT * log(1.0 + seen.g);
    vec3 sunward = 0.6 * air_depth(lit_height, sun);
    // Ozone keeps twilight blue, where scattering alone would turn it olive.
    sunward = mix(sunward, sunward.g * OZONE, 0.8 * exp(-height / SCALE_HEIGHT) + 0.2);
    vec3 scattered = (1.0 - exp(-seen)) * exp(-sunward);

    float dusty = HAZE * exp(-height / (HAZE_HEIGHT * SCALE_HEIGHT));
    vec3 gassy = GAS * exp(-height / SCALE_HEIGHT) + 1e-20;
    float rayleigh = 3.0 / (16.0 * PI) * (1.0 + ahead * ahead);
    float forward = 0.03 + 0.02 * pow(1.49 - 1.4 * ahead, -1.5);
    vec3 phase = (gassy * rayleigh + dusty * forward) / (gassy + dusty);
    float long_path = height > 0.0 ? 1.0 : 1.0 - exp(-0.9 * seen.g);
    vec3 again = AGAIN * smoothstep(-0.1, 0.4, sun) * (0.25 + 0.75 * long_path);
    return scattered * phase * (mix(CLEARNESS, 1.15, long_path) + again);
}
