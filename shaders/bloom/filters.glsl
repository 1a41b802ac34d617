// The bloom's blur, after Bjorge, "Bandwidth-Efficient Rendering" (2015): few taps, many sizes.

// The mean of four bilinear taps, `texels` away along the diagonals.
vec3 corners(sampler2DArray image, vec3 at, float texels) {
    vec3 rising = vec3(texels / vec2(textureSize(image, 0).xy), 0.0);
    vec3 falling = rising * vec3(1.0, -1.0, 0.0);
    return 0.25 * (textureLod(image, at + rising, 0.0).rgb + textureLod(image, at - rising, 0.0).rgb
        + textureLod(image, at + falling, 0.0).rgb + textureLod(image, at - falling, 0.0).rgb);
}
