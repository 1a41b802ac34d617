// How bright and how wide a point of light is drawn.
#include "common/pinpoint.glsl"
#include "sky/night.glsl"

const float RANGE = 0.30;  // decades of light to a magnitude; truly 0.4, which a display lacks

// In pixels. The brightest look larger.
float star_width(float magnitude, float pixel) {
    return max(NARROWEST, 0.00035 / pixel) * (1.0 + 0.14 * clamp(2.5 - magnitude, 0.0, 4.5));
}

// The faintest would only be noise on a coarse display.
float star_light(float magnitude, float pixel) {
    return look.sky_stars * night_gain() * pow(10.0, RANGE * (1.0 - magnitude)) * min(1.0, 0.0016 / pixel);
}
