// Tongues of plasma, drawn out so far along the flow that they shimmer and do not rush.
#include "rush/sheath.glsl"

layout(binding = UNIT_GRAIN) uniform sampler2D grain;
layout(location = 0) out vec4 radiance;

void main() {
    // Less its broadest forms, which would make the whole view pulse.
    vec4 tile = 6.0 * (textureLod(grain, sheath.place, 2.0) - textureLod(grain, sheath.place, 6.5));
    float tongues = min(exp(sheath.torn * (1.45 * tile.w + 0.35 * tile.x - 0.75)), 5.0);
    radiance = vec4(sheath.light * tongues * mix(vec3(1.0), vec3(1.0, 1.5, 1.6), clamp(0.3 * tongues - 0.3, 0.0, 1.0)), 0.0);
}
