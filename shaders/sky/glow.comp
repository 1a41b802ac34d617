// Tabulates the sunlight that the air sends to the seat, for both eyes: a sky-view table, after
// Hillaire (2020). Columns run round the globe, away from the sun. The lower rows run from the
// ground below to the horizon, and the upper ones from there up through the limb, or to the zenith.
// The second layer is the radiance that the nearer air would have if it were thick.
#include "sky/air.glsl"
#include "sky/night.glsl"

layout(local_size_x = GLOW_GROUP, local_size_y = GLOW_GROUP) in;
layout(binding = 0, rgba16f) uniform writeonly image2DArray glow_table;

const int STEPS = DETAIL > 0 ? 28 : 10;
// High dust lifts the gold of a sunrise, near the Sun, to where a display can resolve it.
const vec3 DUST = vec3(1.9, 4.1, 9.0);
const float DUST_HEIGHT = 1.35;  // in scale heights
const float DUSK = 2.6, OVERHEAD = 2.1;  // how much brighter than life these are, from the ground

// Ozone keeps twilight blue, where scattering alone would turn it olive. It lies in a shell.
vec3 ozone_depth(float height, float rising) {
    float lowest = (height - 0.5 * square(min(rising, 0.0))) / globe.scale_height;
    float crossings = (1.0 - smoothstep(2.5, 6.0, lowest)) * (2.0 - smoothstep(-0.08, 0.08, rising));
    return globe.ozone * crossings * inversesqrt(square(max(rising, 0.0)) + 5.0 * globe.scale_height);
}

struct Glow {
    vec3 whole;
    vec3 near;
};

// The ray passes the globe's centre at `nearest`, and is followed from `first` to `last` about it.
Glow scattered(vec3 nearest, vec3 along, float first, float lowest, float last, vec3 sun) {
    float ahead = dot(along, sun);
    float rayleigh = 3.0 / (16.0 * PI) * (1.0 + ahead * ahead);
    vec3 forward = mix(globe.haze_colour, globe.aureole, exp(7.0 * (ahead - 1.0)));
    forward *= 0.03 + 0.02 * pow(1.49 - 1.4 * ahead, -1.5) + 0.0005 * pow(1.012 - ahead, -1.5);
    float grazing = mix(exp(9.0 * min(lowest, 0.0)), 1.0, globe.inside);
    float earthly = earthliness(), dusty = exp(5.0 * (ahead - 1.0)) * earthly * (1.0 - 0.8 * globe.inside);
    // For an eye used to the dark, which it is not before a whole disc.
    float plain = max(saturate(1.2 * globe.haze - 0.06), smoothstep(0.1, 0.8, globe.altitude) * (1.0 - 0.4 * earthly));
    float twilight = mix(mix(look.air_twilight, 1.0, plain), mix(1.6, DUSK, earthly), globe.inside);
    vec3 light = vec3(0.0), clear = vec3(1.0), near = vec3(0.0), weights = vec3(0.0);
    float from = first, falling = (lowest - first) / max(last - first, 1e-9), open = float(last > lowest);
    for (int i = 1; i <= STEPS; i++) {
        // Steps are shortest where the air is thickest.
        float part = float(i) / STEPS - falling;
        part /= max(part < 0.0 ? falling : 1.0 - falling, 1e-6);
        float side = part < 0.0 ? lowest - first : last - lowest;
        float to = lowest + side * part * mix(abs(part), 1.0, 0.1 + 0.5 * open * (1.0 - globe.inside));
        vec3 at = nearest + along * 0.5 * (from + to);
        float height = max(length(at) - 1.0, 0.0), rising = dot(normalize(at), sun);
        vec3 gas = globe.gas * above(height, globe.scale_height) / globe.scale_height + 1e-12;
        float haze = globe.haze * above(height, globe.haze_height) / globe.haze_height;
        float low_sun = grazing * (1.0 - smoothstep(-0.05, 0.3, rising));
        vec3 sunward = SUNWARD * air_depth(height, rising) + (1.0 + 1.3 * globe.inside) * ozone_depth(height, rising);
        vec3 sunlit = exp(-sunward - low_sun * dusty * DUST * above(height, DUST_HEIGHT * globe.scale_height));
        vec3 source = sunlit * (gas * rayleigh + haze * forward) / (gas + haze) * mix(1.0, twilight, low_sun);
        // Deep in a haze, what light there is comes from above and from the sun's side.
        float deep = 1.0 - exp(-0.5 * haze * globe.haze_height);
        float lean = 0.35 * dot(normalize(at), along) + 0.2 * ahead + 0.5 * exp(6.0 * (ahead - 1.0));
        source += diffuse_glow(height, rising) * (1.0 + deep * lean * globe.inside) + 0.22 * starlight();
        vec3 passed = exp(-(gas + haze) * (to - from)), share = clear * (1.0 - passed);
        light += source * share;
        share = i == 1 ? share + 1e-7 : share * saturate((lowest - from) / max(to - from, 1e-9));
        near += source * share;
        weights += share;
        clear *= passed;
        from = to;
    }
    // Thin air is deepened to the blue that a camera records.
    vec3 deepened = mix(vec3(0.28, 0.6, 1.3), vec3(0.6, 0.8, 1.1), smoothstep(0.0, 0.3, dot(nearest, sun)));
    deepened = mix(deepened, vec3(0.7, 0.85, 1.1), globe.inside);
    float gassy = saturate(2.0 * globe.gas.b / (globe.gas.b + globe.haze) - 0.5);
    light *= mix(vec3(1.0), deepened, open * square(clear.g) * gassy);
    light *= mix(glow_gain(clear.g), mix(1.15, OVERHEAD, globe.inside * clear.g * mix(0.35, 1.0, gassy)), open);
    return Glow(light, near / weights);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(glow_table).xy;
    if (any(greaterThanEqual(texel, size))) return;
    float turn = 2.0 * asin(min(texel.x / (size.x - 1.0), 1.0)), up = 2.0 * texel.y / (size.y - 1.0) - 1.0;
    float centre = 1.0 + globe.altitude, spacing = row_spacing(), ground = -sin(0.5 * PI * up * up);
    float angle = mix(globe.limb, globe.top, up * up * spacing / (1.0 - up * up * (1.0 - spacing)));
    float sine = sin(angle), cosine = cos(angle), miss = max(centre * sine, 0.0);
    if (up < 0.0) {
        miss = sqrt(saturate(1.0 - ground * ground));
        sine = miss / centre;
        cosine = sqrt(globe.altitude * (1.0 + centre) + ground * ground) / centre;
    }

    // The seat is on +Z, and the sun towards +X.
    vec2 aside = vec2(cos(turn), sin(turn));
    float overhead = -dot(frame.sun_direction, globe.direction), seat = -centre * cosine;
    vec3 sun = vec3(sqrt(saturate(1.0 - overhead * overhead)), 0.0, overhead);
    float bottom = up < 0.0 ? 1.0 : seat > 0.0 ? centre : miss;
    float edge = sqrt(square(bottom + (8.0 + log(1.0 + globe.haze)) * globe.scale_height) - miss * miss);
    float first = max(-edge, seat), lowest = max(up < 0.0 ? ground : 0.0, first);
    vec3 nearest = miss * vec3(aside * cosine, sine), along = vec3(aside * sine, -cosine);
    Glow glow = scattered(nearest, along, first, lowest, up < 0.0 ? lowest : edge, sun);
    float kept = 1.0 - smoothstep(0.85, 1.0, up) * (1.0 - smoothstep(0.9 * PI, PI, globe.top));
    imageStore(glow_table, ivec3(texel, 0), vec4(glow.whole * kept, 1.0));
    imageStore(glow_table, ivec3(texel, 1), vec4(glow.near, 1.0));
}
