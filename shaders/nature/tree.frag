// Cuts leaves out of their cards.
#include "nature/leaf.glsl"
#include "shadow/sunlit.glsl"

layout(binding = PICTURE_SKINS) uniform sampler2DArray skins;
layout(location = 0) out vec4 radiance;

void main() {
    vec2 texel = texture(skins, leaf.skin).rg;
    vec3 light = leaf.shaded;
#if DETAIL == 0
    if (texel.g < 0.5) discard;
#else
    // An edge is spread over one pixel's samples.
    int covered = int(SAMPLES * saturate(0.5 + (texel.g - 0.5) / max(fwidth(texel.g), 1e-3)) + 0.5);
    if (covered == 0) discard;
    gl_SampleMask[0] = (1 << covered) - 1;
    light += leaf.sunned * sunlit(leaf.world, normalize(leaf.normal));
#endif
    radiance = vec4(2.0 * texel.r * light + leaf.haze, 1.0);
}
