// What each kind of ground looks like, below the size of its mesh.
#include "common/maths.glsl"
#include "terrain/layers.glsl"

layout(binding = GRAIN_CRAGS) uniform sampler2D crags;
layout(binding = GRAIN_PITS) uniform sampler2D pits;
layout(binding = GRAIN_PEBBLES) uniform sampler2D pebbles;
layout(binding = GRAIN_RIPPLES) uniform sampler2D ripples;
layout(binding = GRAIN_CRACKS) uniform sampler2D cracks;
layout(binding = GRAIN_GRASS) uniform sampler2D grass;
layout(binding = GRAIN_WAVES) uniform sampler2D waves;

struct Coat {
    vec3 albedo;
    vec2 slope;
    float sunny;
    float open;
    float patchy;  // about 0, with a spread of 1: where things gather, tens of metres at a time
    float finely;  // the same, a pace or two at a time
};

// 1 while a layer is near enough to be made out, and 0 from where it need not be read.
float within_sight(int layer, float away) { return 1.0 - smoothstep(0.4, 1.0, away / (FARTHEST_WIDTHS * width_of(layer))); }

// The same kind of relief at every size: craters with no air, and crags under it. Returns its tone.
float roughen(inout Coat coat, float away, float relief, float mottling, vec3 hue) {
    int first;
    float faded = window_at(away, first), tone = 0.0, patches = 0.0;
    for (int i = WINDOW - 1; i >= 0; i--) {
        int layer = first + 2 * i;
        bool pitted = land.airless != 0 && layer > 2;
        Texel texel = pitted ? read_grain(pits, layer) : read_grain(crags, layer);
        // Each layer is patchy by the one above, which hides its repeats.
        float share = in_window(i, faded), strength = share * clamp(1.0 + patches, 0.15, 1.8);
        coat.slope += (pitted ? 1.0 : relief) * strength * texel.slope;
        tone += strength * texel.tone;
        patches = 3.0 * share * (texel.own - 0.5);
    }
    // What is darker is greyer too, as where the wind has swept the dust from basalt.
    coat.albedo = mix(coat.albedo, vec3(luminance(coat.albedo)), clamp(-0.9 * mottling * tone, -0.15, 0.4));
    coat.albedo = max(coat.albedo, 0.0) * exp(mottling * tone * hue);
    coat.open *= saturate(1.0 + 0.08 * relief * tone);
    return tone;
}

// The mesh's colours blur across its cells. This gives woods and clearings edges again.
void sharpen(inout Coat coat, float tone, float turf) {
    float wooded = 3.0 * tone * inversesqrt(1.0 + 9.0 * tone * tone);
    coat.albedo *= exp(turf * wooded * vec3(0.2, 0.13, 0.1));
}

// The share of a low sun that gets past what stands on a layer. `sun` is across, down and up.
float past_bumps(sampler2D grain, Spread spread, float height, vec3 sun) {
    const float TALLEST = 16.0 / 512.0;
    float level = length(sun.xy) + 1e-4, rise = max(sun.z, 0.1) / level, blocked = 0.0;
    vec2 way = times(spread.turn, sun.xy / level) * TALLEST * min(1.0 / rise, 2.5);
    for (int i = 1; i <= DETAIL + 1; i++) {
        float along = 0.42 * i / (DETAIL + 1);
        float over = read_grain(grain, spread, way * along).own - height - along * min(2.5 * rise, 1.0);
        blocked = max(blocked, over);
    }
    return 1.0 - smoothstep(0.0, 0.09, blocked);
}

void strew(inout Coat coat, int layer, float share, float away, vec3 sun) {
    share *= within_sight(layer, away);
    if (share <= 0.0) return;
    Spread spread = spread_of(layer);
    Texel texel = read_grain(pebbles, spread, vec2(0.0));
    coat.slope += share * texel.slope;
    coat.albedo *= exp(0.13 * share * texel.tone);
    coat.sunny *= mix(1.0, past_bumps(pebbles, spread, texel.own, sun), share);
}

void ripple(inout Coat coat, int layer, float share, float away) {
    share *= within_sight(layer, away);
    if (share <= 0.0) return;
    Texel texel = read_grain(ripples, layer);
    coat.slope += share * texel.slope;
    coat.albedo *= exp(0.03 * share * texel.tone);
}

// Returns how much of the pixel is crack.
float shatter(inout Coat coat, int layer, float share, float away) {
    const float MEAN_GAP = 0.06;
    float seen = within_sight(layer, away);
    if (share * seen <= 0.0) return share * MEAN_GAP;
    Texel texel = read_grain(cracks, layer);
    coat.slope += share * seen * texel.slope;
    coat.albedo *= exp(0.05 * share * seen * texel.tone);
    return share * mix(MEAN_GAP, texel.own, seen);
}

void sow(inout Coat coat, int layer, float share, float away) {
    const vec3 BLADES = vec3(0.34, 0.36, 0.24), STRAW = vec3(0.14, 0.04, -0.02);
    share *= within_sight(layer, away);
    if (share <= 0.0) return;
    Texel texel = read_grain(grass, layer);
    coat.slope += share * texel.slope;
    coat.albedo *= exp(share * (BLADES * (texel.tone - 0.17) + STRAW * coat.patchy));
}

// Beds of rock, at two thicknesses. Returns how much a ledge tilts the face upwards.
float stratify(inout Coat coat, float share, float pixel) {
    float ledge = 0.0;
    if (share <= 0.0) return ledge;
    for (float thickness = 37.0; thickness < 9000.0; thickness *= 13.0) {
        float blur = log2(512.0 * pixel / thickness);
        vec4 bed = textureLod(crags, vec2(0.37, (soil.local.z + 0.25 * coat.patchy) / thickness), blur) - 0.5;
        coat.albedo *= exp(share * bed.z * vec3(0.75, 0.9, 1.0));
        ledge += 2.0 * share * bed.y;
    }
    return ledge;
}

// Waves of every size run two ways at once. Returns their slope, then the lace of their foam.
vec3 swell(float away) {
    const int LONGEST = 10;
    int first;
    float faded = window_at(away, first);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < WINDOW; i++) {
        int layer = first + 2 * i + 2;
        // Longer waves are faster; and each goes a whole number of widths before the clock wraps.
        float pace = round(500.0 * inversesqrt(width_of(layer))) / 3600.0;
        Texel texel = read_grain(waves, spread_of(layer), vec2(0.0, fract(pace * frame.clock)));
        sum += in_window(i, faded) * vec3(texel.slope * (layer > LONGEST ? 0.12 : 0.3), texel.own / (WINDOW - 1));
    }
    return sum;
}
