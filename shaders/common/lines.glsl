// Lines and stripes that do not shimmer.
#include "common/maths.glsl"

// How much of a pixel is covered by a line of this half width, `away` from its middle.
float line(float away, float half_width, float pixel) {
    float reach = 0.6 * pixel;
    return saturate((min(away + reach, half_width) - max(away - reach, -half_width)) / (2.0 * reach));
}

// 1 while a detail of this size is several pixels wide, falling to 0 before it can shimmer.
float resolved(float size, float pixel) { return saturate(size / pixel * 0.5 - 0.6); }

// Stripes a unit apart that cover `share` of the surface, and blur to that share from afar.
float stripes(float at, float share, float pixel) {
    return mix(share, line(abs(fract(at) - 0.5), 0.5 * share, pixel), resolved(1.0, pixel));
}

// Coverage of a rectangle about the origin.
float block(vec2 at, vec2 half_size, float pixel) {
    return line(abs(at.x), half_size.x, pixel) * line(abs(at.y), half_size.y, pixel);
}
