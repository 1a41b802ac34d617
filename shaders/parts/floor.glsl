// A work floor: resin, ruled in metres and tenths from the yard's origin, with a marked bay.
#include "common/lines.glsl"

const vec2 BAY = vec2(6.0, 8.0);  // half its sides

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
    float tone = 0.8 + 0.3 * within + 0.1 * fract(dot(slab, vec2(0.755, 0.57)) + 0.31 * slab.x * slab.y);
    tone += within * 0.45 * ruled(at, 0.1, 0.0015, pixel) + (0.25 + 1.3 * within) * ruled(at, 1.0, 0.006, pixel);
    float band = stripes(1.5 * (at.x + at.y), 0.5, 1.5 * (pixel.x + pixel.y));
    return mix(vec3(tone), mix(vec3(4.2, 2.2, 0.1), vec3(0.2), band), border);
}
