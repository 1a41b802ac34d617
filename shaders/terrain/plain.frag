// For a software rasteriser: shadows and mottles the light that the vertices have found.
#include "shadow/sunlit.glsl"
#include "terrain/varyings.glsl"
#ifdef PAINTED
#include "terrain/painting.glsl"
#endif

layout(binding = GRAIN_PLAIN) uniform sampler2D mottles;
layout(location = 0) out vec4 radiance;

void main() {
    float sun = max(filtered_shadow(soil.in_atlas.xyz), soil.in_atlas.w);
    // The texture spans a tile's parent, and its broad tone is that parent's fine one.
    float mottle = dot(texture(mottles, 0.5 * soil.pattern.xy).rg - 0.5, soil.pattern.zw);
    vec3 tone = vec3(1.0 + mottle);
#ifdef PAINTED
    vec3 albedo = soil.albedo;
    float painted, road = paint_over(albedo, soil.on_stencil, mottle, painted).w;
    tone = (1.0 + mottle * (1.0 - 0.5 * painted - 0.3 * road)) * (albedo + 1e-4) / (soil.albedo + 1e-4);
#endif
    radiance = land.share * vec4(tone * (soil.shaded + sun * soil.sunned) + soil.haze, 1.0);
}
