// Reads textures that are fixed to the ground. render/terrain/patterns.py lays them.
#include "terrain/varyings.glsl"

struct Texel {
    vec2 slope;  // across the face and down it
    float tone;  // its spread is 1
    float own;
};

// Where a pixel is on one layer.
struct Spread {
    vec2 at, across, down;
    vec2 turn;
};

vec2 local_across, local_down;

// To be called first, and in no branch.
void measure_pixel() {
    local_across = dFdx(soil.local.xy);
    local_down = dFdy(soil.local.xy);
#if !ANISOTROPIC
    // Filtered for a pixel's longer side, ground that is seen aslant would be a smear.
    vec2 sides = vec2(length(local_across), length(local_down)) + 1e-12;
    float squeeze = max(sqrt(min(sides.x / sides.y, sides.y / sides.x)), 0.3);
    local_across *= squeeze;
    local_down *= squeeze;
#endif
}

vec2 times(vec2 a, vec2 b) { return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

float width_of(int layer) { return FINEST_LAYER * exp2(float(layer)); }

Spread spread_of(int layer) {
    uvec2 turn = uvec2(layers.turns[layer].xy), corner = soil.tile.xy << (31u - soil.tile.z) << 1;
    uvec2 start = uvec2(turn.x * corner.x - turn.y * corner.y, turn.x * corner.y + turn.y * corner.x);
    vec2 pace = vec2(layers.turns[layer].xy) * exp2(-float(soil.tile.z));
    vec2 at = vec2(start >> 8) / 16777216.0 + times(pace, soil.local.xy);
    return Spread(at, times(pace, local_across), times(pace, local_down), normalize(pace));
}

Texel read_grain(sampler2D grain, Spread spread, vec2 shift) {
    vec4 texel = textureGrad(grain, spread.at + shift, spread.across, spread.down);
    vec3 centred = texel.xyz - 127.5 / 255.0;
    return Texel(times(spread.turn * vec2(1, -1), 2.0 * STEEPEST_GRAIN * centred.xy), 6.0 * centred.z, texel.w);
}

Texel read_grain(sampler2D grain, int layer) { return read_grain(grain, spread_of(layer), vec2(0.0)); }

// A layer is shown from this many of its widths away until that, growing in and dying out.
const int WINDOW = DETAIL > 1 ? 4 : 3;
const float FARTHEST_WIDTHS = 48.0;

// The first of the `WINDOW` layers, every other one, that suit a distance; then how far it has faded.
float window_at(float away, out int first) {
    float steps = max(0.5 * log2(away / (FARTHEST_WIDTHS * FINEST_LAYER)) + 1.0, 0.0);
    first = 2 * int(steps);
    return fract(steps);
}

float in_window(int index, float faded) { return index == 0 ? 1.0 - faded : index == WINDOW - 1 ? faded : 1.0; }
