// Tabulates the sunlight that the air sends to the seat, for both eyes: a sky-view table, after
// Hillaire (2020). Columns run round the planet, away from the Sun. The lower rows run from the
// ground below to the horizon, and the upper ones from there up through the limb.
#include "sky/air.glsl"
#include "sky/night.glsl"

layout(local_size_x = GLOW_GROUP, local_size_y = GLOW_GROUP) in;
layout(binding = 0, rgba16f) uniform writeonly image2D glow_table;

const int STEPS = DETAIL > 0 ? 28 : 10;
const vec3 AGAIN = vec3(0.004, 0.026, 0.052);  // what scattering more than once adds, in suns
// High dust lifts the gold of a sunrise, near the Sun, to where a display can resolve it.
const vec3 DUST = vec3(1.9, 4.1, 9.0);
const float DUST_HEIGHT = 1.35 * SCALE_HEIGHT;
const vec3 OZONE = vec3(0.036, 0.024, 0.003);  // its optical depth, straight up

// Ozone keeps twilight blue, where scattering alone would turn it olive. It lies in a shell.
vec3 ozone_depth(float height, float rising) {
    float lowest = (height - 0.5 * square(min(rising, 0.0))) / SCALE_HEIGHT;
    float crossings = (1.0 - smoothstep(2.5, 6.0, lowest)) * (2.0 - smoothstep(-0.08, 0.08, rising));
    return OZONE * crossings * inversesqrt(square(max(rising, 0.0)) + 5.0 * SCALE_HEIGHT);
}

// The ray passes the planet's centre at `nearest`, and is followed from `first` to `last` about it.
vec3 scattered(vec3 nearest, vec3 along, float first, float lowest, float last, vec3 sun) {
    float ahead = dot(along, sun);
    float rayleigh = 3.0 / (16.0 * PI) * (1.0 + ahead * ahead);
    float forward = 0.03 + 0.02 * pow(1.49 - 1.4 * ahead, -1.5) + 0.0005 * pow(1.012 - ahead, -1.5);
    float grazing = exp(9.0 * lowest), aureole = exp(5.0 * (ahead - 1.0));
    vec3 light = vec3(0.0), clear = vec3(1.0);
    float from = first, span = last > lowest ? 2.0 : 1.0;
    for (int i = 1; i <= STEPS; i++) {
        // Steps are shortest where the air is thickest.
        float part = span * i / STEPS - 1.0;
        float to = lowest + (lowest - first) * part * mix(abs(part), 1.0, 0.1 + 0.5 * (span - 1.0));
        vec3 at = nearest + along * 0.5 * (from + to);
        float height = max(length(at) - 1.0, 0.0), rising = dot(normalize(at), sun);
        vec3 gas = GAS * exp(-height / SCALE_HEIGHT) / SCALE_HEIGHT + 1e-12;
        float haze = HAZE * exp(-height / HAZE_HEIGHT) / HAZE_HEIGHT;
        float low_sun = grazing * (1.0 - smoothstep(-0.05, 0.3, rising));
        vec3 sunward = SUNWARD * air_depth(height, rising) + ozone_depth(height, rising);
        vec3 sunlit = exp(-sunward - low_sun * aureole * DUST * exp(-height / DUST_HEIGHT));
        vec3 source = sunlit * (gas * rayleigh + haze * forward) / (gas + haze);
        source *= mix(1.0, look.air_twilight, low_sun);  // for an eye used to the dark
        source += AGAIN * (smoothstep(-0.03, 0.6, rising) + 0.05 * square(smoothstep(-0.3, 0.0, rising)));
        source += 0.22 * starlight();
        vec3 passed = exp(-(gas + haze) * (to - from));
        light += clear * source * (1.0 - passed);
        clear *= passed;
        from = to;
    }
    // Thin air is deepened to the blue that a camera records.
    vec3 deepened = mix(vec3(0.28, 0.6, 1.3), vec3(0.6, 0.8, 1.1), smoothstep(0.0, 0.3, dot(nearest, sun)));
    light *= mix(vec3(1.0), deepened, (span - 1.0) * square(clear.g));
    // A short path's glow is held back, as a photographer would.
    return light * mix(look.air_haze, 1.15, max(span - 1.0, square(1.0 - clear.g)));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (texel.x >= GLOW_COLUMNS || texel.y >= GLOW_ROWS) return;
    float turn = 2.0 * asin(min(texel.x / (GLOW_COLUMNS - 1.0), 1.0)), up = 2.0 * texel.y / (GLOW_ROWS - 1.0) - 1.0;
    float miss = up < 0.0 ? max(cos(0.5 * PI * up * up), 0.0) : 1.0 + SKY_TOP * up * up;

    // The seat is on +Z, and the Sun towards +X.
    float sine = min(miss * frame.planet_sine, 1.0), cosine = sqrt(1.0 - sine * sine);
    vec2 aside = vec2(cos(turn), sin(turn));
    float overhead = -dot(frame.sun_direction, frame.planet_direction);
    vec3 sun = vec3(sqrt(saturate(1.0 - overhead * overhead)), 0.0, overhead);
    float first = -sqrt(square(max(miss, 1.0) + 8.0 * SCALE_HEIGHT) - miss * miss);
    float ground = -sqrt(max(1.0 - miss * miss, 0.0));
    vec3 nearest = miss * vec3(aside * cosine, sine), along = vec3(aside * sine, -cosine);
    vec3 light = scattered(nearest, along, first, ground, up < 0.0 ? ground : -first, sun);
    imageStore(glow_table, texel, vec4(light * (1.0 - smoothstep(0.85, 1.0, up)), 1.0));
}
