// Shadows and patterns the light that plain.vert has found.
#include "hull/plain.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    float sun = max(filtered_shadow(plain.in_atlas.xyz), plain.in_atlas.w);
    radiance = vec4(pattern_tone() * (plain.shaded + sun * plain.sunned), 1.0);
}
