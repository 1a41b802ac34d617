// Every body's small map, and how a whole disc takes the light.
#include "common/maths.glsl"

layout(binding = MAP_PORTRAITS) uniform sampler2DArray portraits;

// `blur` is a pixel's width on the ground, in radians.
vec3 portrait_at(vec2 at, float layer, float blur) {
    float texel = 2.0 * PI / textureSize(portraits, 0).x;
    vec3 root = textureLod(portraits, vec3(at, layer), log2(max(blur / texel, 1.0))).rgb;
    return root * root;
}

// Dust is as bright at the rim as within (Lommel and Seeliger's law). The first two are cosines.
float dusty_light(float sun, float eye, float dustiness) {
    sun = max(sun, 0.0);
    return mix(sun, 1.5 * sun / (sun + eye + 0.12), 0.7 * dustiness);
}

// A map's bytes are kept as they are, as a software rasteriser is slow to decode sRGB.
vec3 decoded(vec3 codes) { return codes * codes * (0.72 + 0.28 * codes); }
