// The light from all round, but for the sun's: a glowing planet, the air over it and a faint sky.
#include "common/maths.glsl"

// The mean radiance that a matt face receives.
vec3 surrounding_glow(vec3 normal) {
    // A disc gives sin^2 times the cosine while it is wholly above the face's horizon, and wraps
    // round the face by its own radius.
    float sine = frame.planet_sine, towards = dot(normal, frame.planet_direction);
    float wrapped = square(max(towards + sine, 0.0)) / (4.0 * sine + 1e-6);
    float share = sine * sine * (towards > sine ? towards : wrapped);
    return frame.sky_light + mix(frame.dome_light, frame.planet_light, share);
}

// The radiance seen along `direction`, blurred by a GGX lobe of this alpha.
vec3 surrounding_image(vec3 direction, float alpha) {
    float limb = sqrt(1.0 - square(frame.planet_sine));
    float inside = dot(direction, frame.planet_direction) - limb;
    float blur = 1.6 * alpha + 0.01;
    float disc = 0.5 + 0.5 * inside * inversesqrt(inside * inside + blur * blur);
    // Haze brightens the limb, which gives a curved hull a horizon to show.
    float haze = 0.85 + 0.6 * blur / (abs(inside) * 4.0 + blur);
    vec3 sharp = frame.sky_light + mix(frame.dome_light * haze, frame.planet_light * haze * frame.planet_sine, disc);
    return mix(sharp, surrounding_glow(direction), alpha);
}
