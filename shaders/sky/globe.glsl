// A point on the planet, and how its maps and repeating tiles are read there.
#include "common/maths.glsl"

const float SHARPNESS = 0.7;  // filters are wider than a pixel, so they are asked about less

struct Spot {
    vec2 map;       // from 0 to 1, east from the date line and south from the pole
    vec2 tile;      // Mercator's projection, in turns, on which a tile keeps its shape
    float ring;     // the cosine of the latitude
    vec2 across;    // the pixel's two sides on the ground, east and south, in radians
    vec2 down;
    float blur;     // its effective width
    mat3 local;     // from the planet's axes to east, south and up
};

vec2 map_place(vec3 up) {
    return vec2(0.5 + atan(up.x, up.z + 1e-12) / (2.0 * PI), atan(length(up.xz), up.y) / PI);
}

// Takes derivatives, so every pixel must call it. Those of `up` have no seam at the date line.
Spot spot_at(vec3 up) {
    Spot spot;
    spot.ring = max(length(up.xz), 1e-4);
    vec3 east = vec3(up.z, 0.0, -up.x) / spot.ring;
    spot.local = transpose(mat3(east, cross(east, up), up));
    spot.map = map_place(up);
    spot.tile = vec2(spot.map.x, -sign(up.y) * log((1.0 + abs(up.y)) / spot.ring) / (2.0 * PI));
    spot.across = (spot.local * dFdx(up)).xy;
    spot.down = (spot.local * dFdy(up)).xy;
    float longest = max(length(spot.across), length(spot.down)) + 1e-9;
    float area = abs(spot.across.x * spot.down.y - spot.across.y * spot.down.x);
    spot.blur = max(area / longest, longest / (DETAIL > 0 ? 4.0 : 2.0));
    return spot;
}

// `scale` is the change of `uv` for each radian east and south.
vec4 filtered(sampler2D image, Spot spot, vec2 uv, vec2 scale) {
#if DETAIL > 0
    return textureGrad(image, uv, SHARPNESS * spot.across * scale, SHARPNESS * spot.down * scale);
#else
    return textureLod(image, uv, log2(spot.blur * scale.y * float(textureSize(image, 0).y)));
#endif
}

vec2 map_scale(Spot spot) { return vec2(0.5 / spot.ring, 1.0) / PI; }

// `shift` is east and south of the spot, in radians.
vec4 read_map(sampler2D image, Spot spot, vec2 shift) {
    return filtered(image, spot, spot.map + shift * map_scale(spot), map_scale(spot));
}

// A tile's channels in standard deviations. A whole number of `repeats` leaves no seam.
vec4 read_tile(sampler2D image, Spot spot, vec2 shift, float repeats) {
    float scale = repeats / (2.0 * PI * spot.ring);
    return 6.0 * filtered(image, spot, spot.tile * repeats + shift * scale, vec2(scale)) - 3.0;
}
