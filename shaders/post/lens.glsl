// The faults of a camera's lens. Two eyes have no camera between them and the world.
#include "common/maths.glsl"

float lens_share() { return frame.views == 1 ? effects.lens : 0.0; }

// From the picture's middle, 1 being as far as its corners.
vec2 off_axis(vec2 uv) { return (2.0 * uv - 1.0) * normalize(frame.surface_size); }

float vignette(vec2 uv) {
    vec2 off = off_axis(uv);
    return 1.0 - lens_share() * look.lens_vignette * smoothstep(0.1, 1.15, dot(off, off));
}

// How far outwards of green the red is drawn, and the blue inwards.
vec2 fringe(vec2 uv) {
    vec2 off = off_axis(uv);
    return lens_share() * look.lens_fringes * 0.01 * dot(off, off) * (2.0 * uv - 1.0);
}

vec4 lots(vec2 cell, int layer) {
    uvec2 whole = uvec2(ivec2(cell) + 64);
    uint bits = (whole.x * 73u + whole.y * 9277u + uint(layer) * 26699u) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 15)) * 0x297A2D39u;
    return unpackUnorm4x8(bits ^ (bits >> 16));
}

// Dust, far out of focus, so that each speck is the aperture's shape with a bright rim; and the
// arcs that a cloth left. The middle is the cleanest.
vec3 dirt(vec2 uv) {
    vec2 off = off_axis(uv);
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < 5; layer++) {
        float cells = 4.5 * exp2(0.55 * float(layer)), turn = 1.1 * float(layer) + 0.4;
        vec2 at = cells * (mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * off);
        vec4 lot = lots(floor(at), layer);
        float radius = 0.14 + 0.16 * lot.z;
        float out_by = length(fract(at) - mix(vec2(radius), vec2(1.0 - radius), lot.xy)) / radius;
        float speck = (1.0 - smoothstep(0.7, 1.0, out_by)) * (0.6 + 0.5 * out_by * out_by);
        sum += speck * square(square(lot.w)) * mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.88, 1.0), lot.x);
    }
    float round_cloth = length(off - vec2(0.9, -1.1));
    float wiped = sin(61.0 * round_cloth + 2.0 * sin(23.0 * round_cloth)) * sin(7.0 * round_cloth + 3.0 * off.x);
    return (sum + 0.2 * square(saturate(wiped))) * (0.35 + dot(off, off));
}
