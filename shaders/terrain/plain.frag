// For a software rasteriser: shadows and mottles the light that the vertices have found.
#include "shadow/sunlit.glsl"
#include "terrain/varyings.glsl"

layout(binding = GRAIN_PLAIN) uniform sampler2D mottles;
layout(location = 0) out vec4 radiance;

void main() {
    float sun = max(filtered_shadow(soil.in_atlas.xyz), soil.in_atlas.w);
    // The texture spans a tile's parent, and its broad tone is that parent's fine one.
    float tone = 1.0 + dot(texture(mottles, 0.5 * soil.pattern.xy).rg - 0.5, soil.pattern.zw);
    radiance = land.share * vec4(tone * (soil.shaded + sun * soil.sunned) + soil.haze, 1.0);
}
