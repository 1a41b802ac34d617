// The bloom's filters.
#include "common/spline.glsl"

// The mean of four bilinear taps, `texels` away along the diagonals.
vec3 corners(sampler2DArray image, vec3 at, float texels) {
    vec3 rising = vec3(texels / vec2(textureSize(image, 0).xy), 0.0);
    vec3 falling = rising * vec3(1.0, -1.0, 0.0);
    return 0.25 * (textureLod(image, at + rising, 0.0).rgb + textureLod(image, at - rising, 0.0).rgb
        + textureLod(image, at + falling, 0.0).rgb + textureLod(image, at - falling, 0.0).rgb);
}

// It shows no texel however far it is enlarged.
vec3 enlarged(sampler2DArray image, vec3 at) {
    vec2 upper;
    vec4 taps = spline_taps(at.xy, vec2(textureSize(image, 0).xy), upper);
    vec3 below = mix(textureLod(image, vec3(taps.xy, at.z), 0.0).rgb, textureLod(image, vec3(taps.zy, at.z), 0.0).rgb, upper.x);
    vec3 above = mix(textureLod(image, vec3(taps.xw, at.z), 0.0).rgb, textureLod(image, vec3(taps.zw, at.z), 0.0).rgb, upper.x);
    return mix(below, above, upper.y);
}
