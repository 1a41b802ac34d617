// What lights the night: the Moon, and a little of everything else.
#include "common/maths.glsl"

const vec3 ECLIPTIC_POLE = vec3(-0.39778, 0.91748, 0.0);  // among the stars
const float NIGHTFALL = -0.14;  // the sine of the Sun's height when the highest cloud has lost it

// Faint things are drawn far brighter than life, so that they show by day. In the planet's shadow,
// where the eye opens, they give back half of its stops.
float night_gain() {
    float shaded = 1.0 - saturate(4.0 * luminance(frame.sun_light) / frame.sunshine);
    return exp2(-0.5 * effects.adaptation * look.exposure_opens * shaded);
}

vec3 empty_sky() { return look.sky_empty * square(night_gain()); }

float moon_elongation() { return 2.0 * PI * look.sky_moon_age / 29.53; }

vec3 moon_direction() {
    vec3 pole = rotate(frame.world_from_stars, ECLIPTIC_POLE);
    return rotate(vec4(pole * sin(0.5 * moon_elongation()), cos(0.5 * moon_elongation())), frame.sun_direction);
}

// In suns, as is a luminary's colour.
vec3 starlight() { return 0.22 * look.sky_moonlight * night_gain(); }

struct Luminary {
    vec3 direction;
    vec3 colour;
};

// The Sun or, where it has set, the Moon. Directions are east, south and up.
Luminary luminary(vec3 sun, vec3 moon) {
    if (GIANT == 1 || sun.z > NIGHTFALL) return Luminary(sun, vec3(1.0));
    float phase = 0.5 - 0.5 * cos(moon_elongation());
    return Luminary(moon, look.sky_moonlight * phase * night_gain() * smoothstep(0.0, 0.12, NIGHTFALL - sun.z));
}
