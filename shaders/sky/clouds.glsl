// Cloud: the weather map says where, and the billows tile gives it its forms.
#include "sky/globe.glsl"

layout(binding = MAP_WEATHER) uniform sampler2D weather;
layout(binding = MAP_BILLOWS) uniform sampler2D billows;

const float CLOUD_HEIGHT = 0.55 * SCALE_HEIGHT;
const float BROAD_BILLOWS = 29.0;  // tiles round the planet

struct Cloud {
    float cover;  // from 0, clear, to 1
    float top;    // how high it is heaped, in no unit
    float veil;   // the cover of cirrus, far above it
};

// max(x, 0), rounded over a width: what a pixel shows of forms that are smaller than it is.
float excess(float x, float width) {
    float near = max(width - abs(x), 0.0);
    return max(x, 0.0) + near * near / (4.0 * width);
}

// `blur` is a pixel's width on the ground, in radians.
Cloud cloud_of(vec2 climate, vec4 broad, vec4 fine, float blur) {
    float unresolved = saturate(blur * 1300.0);
    float lumps = broad.x + 0.45 * fine.x;
    // A deck thins out through broken cells at its edge, and is smoothest where it is thickest.
    float edge = climate.x - 0.5 + 0.03 * lumps + 0.012 * (broad.y + 0.6 * fine.y);
    float deck = square(9.0 * excess(edge, 0.03 + 0.02 * unresolved)) * exp(0.25 * lumps);
    float puffs = 0.75 * (broad.y + fine.y) + 0.25 * fine.x + 6.0 * min(climate.y - 0.76, -0.14);
    float cumulus = CUMULUS * 0.9 * excess(puffs, 0.3 + 1.1 * unresolved);

    Cloud cloud;
    float depth = deck + cumulus * exp(-deck);
    cloud.cover = depth / sqrt(0.6 + depth * (depth + 0.5));
    cloud.top = 0.5 * log(1.0 + depth) + 0.17 * (lumps + 0.25 * fine.y) * min(deck, 1.0);
    float wisps = climate.x - 0.44 + 0.026 * broad.z + 0.012 * fine.z + 0.03 * broad.w;
    cloud.veil = 0.4 * square(smoothstep(-0.1, 0.26, wisps));
    return cloud;
}

Cloud cloud_at(Spot spot, vec2 shift) {
    vec4 broad = read_tile(billows, spot, shift, BROAD_BILLOWS);
    vec2 climate = read_map(weather, spot, shift + 0.0005 * broad.xw).rg;
    return cloud_of(climate, broad, read_tile(billows, spot, shift, 89.0), spot.blur);
}
