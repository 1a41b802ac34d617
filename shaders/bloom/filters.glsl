// The bloom's filters.

// The mean of four bilinear taps, `texels` away along the diagonals.
vec3 corners(sampler2DArray image, vec3 at, float texels) {
    vec3 rising = vec3(texels / vec2(textureSize(image, 0).xy), 0.0);
    vec3 falling = rising * vec3(1.0, -1.0, 0.0);
    return 0.25 * (textureLod(image, at + rising, 0.0).rgb + textureLod(image, at - rising, 0.0).rgb
        + textureLod(image, at + falling, 0.0).rgb + textureLod(image, at - falling, 0.0).rgb);
}

// A cubic B-spline from four bilinear taps, which shows no texel however far it is enlarged.
// After Sigg and Hadwiger, "Fast Third-Order Texture Filtering" (2005).
vec3 enlarged(sampler2DArray image, vec3 at) {
    vec2 size = vec2(textureSize(image, 0).xy), place = at.xy * size - 0.5;
    vec2 t = fract(place), u = 1.0 - t;
    vec2 second = 2.0 / 3.0 - t * t * (1.0 - 0.5 * t), fourth = t * t * t / 6.0;
    vec2 lower = u * u * u / 6.0 + second;
    vec4 taps = (floor(place).xyxy + vec4(second / lower - 0.5, fourth / (1.0 - lower) + 1.5)) / size.xyxy;
    vec3 below = mix(textureLod(image, vec3(taps.zy, at.z), 0.0).rgb, textureLod(image, vec3(taps.xy, at.z), 0.0).rgb, lower.x);
    vec3 above = mix(textureLod(image, vec3(taps.zw, at.z), 0.0).rgb, textureLod(image, vec3(taps.xw, at.z), 0.0).rgb, lower.x);
    return mix(above, below, lower.y);
}
