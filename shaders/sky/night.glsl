// What lights the night: the brightest other world, and a little of everything else.
#include "common/maths.glsl"

const float NIGHTFALL = -0.14;  // the sine of the Sun's height when the highest cloud has lost it

// Faint things are drawn far brighter than life, so that they show by day. In the planet's shadow,
// where the eye opens, they give back half of its stops.
float night_gain() {
    float shaded = 1.0 - saturate(4.0 * luminance(frame.sun_light) / frame.sunshine);
    return exp2(-0.5 * effects.adaptation * look.exposure_opens * shaded);
}

vec3 empty_sky() { return look.sky_empty * square(night_gain()); }

// In suns, as is a luminary's colour.
vec3 starlight() { return 0.22 * look.sky_moonlight * night_gain(); }

// `sun` is its cosine from the zenith.
vec3 moonlight(float sun) {
    return look.sky_moonlight * globe.moonlight * night_gain() * smoothstep(0.0, 0.12, NIGHTFALL - sun);
}

struct Luminary {
    vec3 direction;
    vec3 colour;
};

// The Sun, with the `share` that no shadow takes; or, where it has set, the Moon. Directions are
// east, south and up.
Luminary luminary(vec3 sun, vec3 moon, vec3 share) {
    if (sun.z > NIGHTFALL) return Luminary(sun, share);
    return Luminary(moon, moonlight(sun.z));
}
