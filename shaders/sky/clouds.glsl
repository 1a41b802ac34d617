// Cloud: the weather map says where, and the billows tile gives it its forms.
#include "sky/air.glsl"
#include "sky/globe.glsl"

layout(binding = UNIT_WEATHER) uniform sampler2D weather;

const float DECK_BASE = 0.19, DECK_MIDDLE = 0.24, DECK_TOP = 0.35;  // in scale heights
const float BROAD_BILLOWS = 29.0, FINE_BILLOWS = 89.0, RAGS = 557.0;  // tiles round the planet
const float TALLEST = 1.8;  // in cloud heights, as cirrus is

struct Cloud {
    float cover;  // from 0, clear, to 1
    float top;    // in cloud heights
    vec3 white;   // its albedo: thin cloud and the creases of thick cloud are grey
};

float cloud_height() { return 0.42 * globe.scale_height; }
vec3 cloud_albedo() { return look.earth_cloud * globe.cloud_colour; }

// The share of the cloud that is drawn on the globe, and not at its own height.
float painted() { return globe.cloudy * globe.loaded * (1.0 - globe.deck); }

// What multiplies the glow of a haze that hides all else.
vec3 mottling(vec4 climate, float eye) {
    return exp(globe.mottled * globe.loaded * (1.0 - globe.inside) * eye * (climate.x - 0.55) * vec3(0.4, 0.6, 1.0));
}

// The sunlight on a cloud, as it reaches an eye in space. The last two are cosines from the zenith.
vec3 through_high_air(float height, float sun, float eye) {
    return sun_aloft(height, sun) * exp(-0.45 * air_depth(height, eye));
}

vec4 climate_at(Spot spot) {
    return read_map(weather, spot, 0.0005 * read_tile(billows, spot, vec2(0.0), BROAD_BILLOWS).xw);
}

// max(x, 0), rounded over a width: what a pixel shows of forms that are smaller than it is.
float excess(float x, float width) {
    float near = max(width - abs(x), 0.0);
    return max(x, 0.0) + near * near / (4.0 * width);
}

// `climate` is from the weather map, and `blur` is a pixel's width on the ground, in radians.
Cloud cloud_of(vec4 climate, vec4 broad, vec4 fine, float blur) {
    climate.xy += look.earth_overcast;
    float unresolved = saturate(blur * 1700.0), heaped = DETAIL > 0 ? smoothstep(0.2, 0.9, climate.w) : 0.6;
    float lumps = broad.x + 0.5 * fine.x;
    // Calm air spreads a sheet that thins away to nothing; restless air breaks it into cells.
    float edge = climate.x - 0.5 + mix(0.012, 0.036, heaped) * lumps + 0.016 * (broad.w + 0.5 * fine.w);
    float deck = square(8.0 * excess(edge + 0.008 * fine.y, mix(0.11, 0.035, heaped) + 0.02 * unresolved));
    deck *= square(max(1.0 + 0.2 * lumps, 0.3));
    float puffs = 0.5 * broad.y + 0.8 * fine.y + 0.3 * (fine.x + broad.w) + 6.0 * min(climate.y - 0.76, -0.13);
    float cumulus = globe.cumulus * 0.95 * excess(puffs, 0.45 + 1.0 * unresolved);

    Cloud cloud;
    cumulus *= saturate(1.0 - 0.6 * deck);
    float depth = deck + cumulus;
    cloud.cover = depth * inversesqrt(0.6 + depth * (depth + 0.7));
    float relief = mix(0.04, 0.17, heaped) * (lumps + 0.12 * fine.y) + 0.09 * broad.w;
    cloud.top = 0.36 * log(1.0 + deck + 3.0 * cumulus) + relief * min(deck, 1.0);
    float thin = min(deck, 1.0) * 3.5 / (3.5 + deck);
    cloud.white = cloud_albedo() * (1.0 - 0.4 * thin + 0.3 * relief * min(deck, 1.0));
    return cloud;
}

// The detail of a cloud. A near eye gets a third, finer layer.
vec4 fine_billows(Spot spot, vec2 shift) {
    vec4 fine = read_tile(billows, spot, shift, FINE_BILLOWS);
    float near = 1.0 - smoothstep(0.00006, 0.00014, spot.blur);
    if (DETAIL > 1 && near > 0.0) fine += 0.4 * near * read_tile(billows, spot, shift, 307.0);
    return fine;
}

// Heaped cloud has sides, which catch a sun that is on the horizon.
float cloud_facing(float sun) { return excess(0.8 * sun + 0.2, 0.1); }

Cloud cloud_at(Spot spot, vec4 climate, vec2 shift) {
    vec4 broad = read_tile(billows, spot, shift, BROAD_BILLOWS);
    return cloud_of(climate, broad, fine_billows(spot, shift), spot.blur);
}

// The cover of cirrus, from a tile's `fibres`.
float cirrus_of(vec4 climate, vec4 fibres) {
    return 0.62 * square(smoothstep(-0.08, 0.3, climate.z + look.earth_overcast - 0.475 + 0.035 * fibres.z + 0.03 * fibres.w));
}
