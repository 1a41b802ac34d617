// A work floor: resin, ruled in metres and tenths from the yard's origin, with a marked bay.
#include "common/lines.glsl"

const vec2 BAY = vec2(6.0, 8.0);  // half its sides
const vec3 MAT = vec3(0.36, 0.68, 0.95);  // within it, so that bare metal stands out

float ruled(vec2 at, float pitch, float half_width, vec2 pixel) {
    vec2 away = abs(fract(at / pitch + 0.5) - 0.5) * pitch;
    vec2 cover = clamp((half_width - away) / pixel + 0.5, vec2(0.0), min(2.0 * half_width / pixel, 1.0));
    cover = mix(vec2(2.0 * half_width / pitch), cover, clamp(0.4 * pitch / pixel - 0.6, 0.0, 1.0));
    return max(cover.x, cover.y);
}

// What its markings multiply its colour by.
vec3 floor_tone(vec2 at) {
    vec2 pixel = fwidth(at) + 1e-5, beyond = abs(at) - BAY, slab = floor(at / 2.0);
    float outside = max(beyond.x, beyond.y), across = beyond.x > beyond.y ? pixel.x : pixel.y;
    float within = saturate(0.5 - outside / across), border = line(abs(outside - 0.15), 0.15, across);
    float tone = 0.9 + 0.1 * fract(dot(slab, vec2(0.755, 0.57)) + 0.31 * slab.x * slab.y);
    tone += within * 0.7 * ruled(at, 0.1, 0.0015, pixel) + (0.3 + 2.2 * within) * ruled(at, 1.0, 0.006, pixel);
    float band = stripes(1.5 * (at.x + at.y), 0.5, 1.5 * (pixel.x + pixel.y));
    return mix(tone * mix(vec3(1.0), MAT, within), mix(vec3(5.0, 2.6, 0.1), vec3(0.2), band), border);
}
