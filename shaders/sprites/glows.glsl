// Spots of light, for sprites and particles alike.
#include "common/maths.glsl"

// From 1 at `start` to 0 at `end`. GLSL leaves a smoothstep with its edges reversed undefined.
float fading(float start, float end, float x) { return 1.0 - smoothstep(start, end, x); }

// A bell that is 1 in the middle and 0 from the edge out; `sharpness` narrows it.
float bell(float squared, float sharpness) {
    return square(saturate(1.0 - squared)) / (1.0 + sharpness * squared);
}

// A light that hides more of what is behind it the brighter it is.
vec4 dense(vec3 colour) { return vec4(colour, min(0.012 * peak(colour), 0.6)); }

vec4 glow(vec3 colour, float squared) {
    float halo = bell(squared, 45.0), core = square(bell(squared, 50.0));
    vec3 white = vec3(4.0 * peak(colour) * core * core);
    return dense(colour) * core + vec4(colour * (halo + 2.0 * core) + white, 0.0);
}

vec4 spark(vec3 colour, float squared, float along) {
    return dense(colour) * bell(squared, 1.0) * (1.0 - along) * 1.6;
}
