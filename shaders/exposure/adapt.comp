// Meters the scene and moves the exposure towards it. One group does it all, a thread to a bin.
#include "common/maths.glsl"
#include "glare/occlusion.glsl"

layout(local_size_x = BINS) in;

#if SAMPLES > 1
layout(binding = UNIT_OWN) uniform sampler2DMSArray scene_light;
#else
layout(binding = UNIT_OWN) uniform sampler2DArray scene_light;
#endif

const int TAPS = DETAIL > 0 ? 48 : 16;  // for each thread
const float IGNORED_DARK = 0.25, IGNORED_BRIGHT = 0.02;
const float CENTRE = 0.10;        // 1 - cosine of the angle from the gaze at which weight is 1/e
const float PERIPHERY = 0.06;     // the weight of the rest
const float SPACE = 0.04, PLANET = 0.7;  // against a hull's 1
const float WHOLE = 65536.0;      // a weight of 1, as the counts hold it
const int BLUR = 4;               // bins either way
const float DECISIVENESS = 6.0;   // the power of its height by which a bin is chosen

shared uint counts[BINS + 1];
shared float kept[BINS], heights[BINS];

// From 0, the middle of the first bin, to BINS - 1.
float bin_of(float level) {
    return clamp((log2(max(level, 1e-6)) - (DARKEST)) * BINS / STOPS, 0.0, BINS - 1.0);
}

float centrality(vec3 ray) { return exp((dot(ray, frame.gaze) - 1.0) / CENTRE); }

// The samples are Roberts' R2 sequence, dealt to the views in turn.
void meter(int tap) {
    int view = tap & (frame.views - 1);
    vec2 uv = fract(0.5 + float(tap) * vec2(0.75487767, 0.56984029));
    ivec3 pixel = ivec3(uv * frame.scene_size, view);
    float depth = texelFetch(scene_depths, pixel, 0).r;
    vec3 ray = normalize(view_ray(view, uv));
    float weight = mix(PERIPHERY, 1.0, centrality(ray));
    bool on_planet = dot(ray, frame.planet_direction) > sqrt(1.0 - square(frame.planet_sine));
    if (depth == 0.0) weight *= on_planet ? PLANET : mix(PLANET, SPACE, frame.starry);
    if (depth > 0.999) return;  // a lens hides it

    // Shared between two bins, so that the histogram changes smoothly with the light.
    float at = bin_of(luminance(texelFetch(scene_light, pixel, 0).rgb));
    int bin = clamp(int(at), 0, BINS - 1);
    atomicAdd(counts[bin], uint(WHOLE * weight * (1.0 - fract(at))));
    atomicAdd(counts[bin + 1], uint(WHOLE * weight * fract(at)));
}

// Stops above the fixed exposure, for a scene whose fullest bin is `chosen`.
float wanted_stops(float chosen) {
    float darker = (bin_of(look.exposure_usual) - chosen) * STOPS / BINS;
    // In sunlight an eye never opens fully: a sunlit hull may cross the dark at any moment.
    float risen = sun_risen(), sunlit = saturate(2.0 * risen);
    float most = mix(look.exposure_opens, min(look.exposure_opens_in_sun, look.exposure_opens), sunlit);
    // The Sun is among the brightest 2%, but one who stares at it still squints.
    float stare = square(risen) * centrality(frame.sun_direction) * 0.5 * (sun_seen(0) + sun_seen(frame.views - 1));
    return max(min(look.exposure_strength * darker, most) - look.exposure_squint * stare, -look.exposure_closes);
}

void adapt() {
    float tallest = 1e-9;
    for (int i = 0; i < BINS; i++) tallest = max(tallest, heights[i]);
    // The fullest bin, or a point between two that are nearly as full: a tie cannot make it pump.
    vec2 sum = 1e-9 * vec2(bin_of(look.exposure_usual), 1.0);
    for (int i = 0; i < BINS; i++) sum += vec2(i, 1.0) * pow(max(heights[i] / tallest, 1e-3), DECISIVENESS);
    float chosen = sum.x / sum.y, wanted = wanted_stops(chosen), stops = adaptings[0].stops;
    float seconds = wanted < stops ? look.exposure_to_light : look.exposure_to_dark;
    // One bad frame must not be remembered for ever.
    stops = pace.at_once != 0 || isnan(stops) ? wanted : mix(wanted, stops, exp(-frame.elapsed / seconds));
    adaptings[0].chosen = chosen;
    adaptings[0].stops = stops;
    adaptings[0].exposure = look.exposure_fixed * exp2(effects.adaptation * stops);
}

void main() {
    int bin = int(gl_LocalInvocationIndex);
    counts[bin] = 0u;
    barrier();
    for (int i = 0; i < TAPS; i++) meter(bin * TAPS + i);
    barrier();

    float below = 0.0, total = 1.0, own = float(counts[bin]);
    for (int i = 0; i < BINS; i++) {
        total += float(counts[i]);
        if (i < bin) below += float(counts[i]);
    }
    vec2 cuts = total * vec2(IGNORED_DARK, 1.0 - IGNORED_BRIGHT);
    kept[bin] = (clamp(below + own, cuts.x, cuts.y) - clamp(below, cuts.x, cuts.y)) / total;
    if (below <= cuts.x && cuts.x < below + own) adaptings[0].cuts.x = bin - 0.5 + (cuts.x - below) / own;
    if (below <= cuts.y && cuts.y < below + own) adaptings[0].cuts.y = bin - 0.5 + (cuts.y - below) / own;
    if (bin % 4 == 0) adaptings[0].shares[bin / 4] = vec4(own, counts[bin + 1], counts[bin + 2], counts[bin + 3]) / total;
    barrier();

    // Blurred, or a small flat area would outvote a large shaded one.
    float height = 0.0;
    for (int i = max(bin - BLUR, 0); i <= min(bin + BLUR, BINS - 1); i++) {
        height += kept[i] * float(BLUR + 1 - abs(i - bin));
    }
    heights[bin] = height;
    barrier();
    if (bin == 0) adapt();
}
