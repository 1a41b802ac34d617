// A cubic B-spline over 4 by 4 texels from four bilinear taps: Sigg and Hadwiger, "Fast
// Third-Order Texture Filtering" (2005).

// Where the lower taps and the upper ones lie, each way, and the share that the upper ones take.
vec4 spline_taps(vec2 uv, vec2 size, out vec2 upper) {
    vec2 texel = uv * size - 0.5, t = fract(texel), s = 1.0 - t;
    vec2 first = s * s * s / 6.0, last = t * t * t / 6.0;
    upper = 2.0 / 3.0 - s * s * (1.0 - 0.5 * s) + last;
    return (floor(texel).xyxy + vec4(0.5 - first / (1.0 - upper), 1.5 + last / upper)) / size.xyxy;
}
