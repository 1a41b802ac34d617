// Cloud: the weather map says where, and the billows tile gives it its forms.
#include "sky/globe.glsl"

layout(binding = MAP_WEATHER) uniform sampler2D weather;
layout(binding = MAP_BILLOWS) uniform sampler2D billows;

const float CLOUD_HEIGHT = 0.42 * SCALE_HEIGHT;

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

Cloud cloud_at(Spot spot, vec2 shift) {
    vec4 broad = read_tile(billows, spot, shift, 23.0);
    vec2 climate = read_map(weather, spot, shift + 0.0006 * broad.xw).rg;
#if DETAIL > 0
    vec4 fine = read_tile(billows, spot, shift, 97.0);
#else
    vec4 fine = vec4(0.0);
#endif
    float unresolved = saturate(spot.blur * 900.0);
    float lumps = 0.034 * broad.x + 0.014 * fine.x + 0.006 * broad.y;
    float deck = 14.0 * excess(climate.x + lumps - 0.52, 0.015 + 0.03 * unresolved);
    float puffs = broad.y + 0.4 * fine.x + 0.3 * fine.y + 7.0 * min(climate.y - 0.72, -0.1);
    float cumulus = CUMULUS * 1.5 * excess(puffs, 0.15 + 1.3 * unresolved);

    Cloud cloud;
    cloud.cover = 1.0 - exp(-1.3 * (deck + cumulus) - deck * deck);
    cloud.top = sqrt(deck + 0.15) * 1.2 + min(cumulus, 2.0) * 0.35 + 5.0 * lumps * min(deck, 1.0);
    float wisps = climate.x - 0.44 + 0.022 * broad.z + 0.012 * fine.z + 0.04 * broad.w;
    cloud.veil = 0.5 * square(smoothstep(-0.06, 0.26, wisps));
    return cloud;
}
