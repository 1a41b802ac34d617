// A point on the planet, and how its maps and repeating tiles are read there.
#include "common/maths.glsl"

layout(binding = UNIT_BILLOWS) uniform sampler2D billows;

const float SHARPNESS = 0.7;  // filters are wider than a pixel, so they are asked about less

struct Spot {
    vec2 map;       // from 0 to 1, east from the date line and south from the pole
    vec2 tile;      // Mercator's projection, in turns, on which a tile keeps its shape
    mat2 to_tile;   // from radians east and south to those turns
    float ring;     // the cosine of the latitude
    vec2 across;    // the pixel's two sides on the ground, east and south, in radians
    vec2 down;
    float blur;     // its effective width
    mat3 local;     // from the planet's axes to east, south and up
};

vec2 map_place(vec3 up) {
    return vec2(0.5 + atan(up.x, up.z + 1e-12) / (2.0 * PI), atan(length(up.xz), up.y) / PI);
}

// Rough ground turns a face to a low sun, and so catches more of it than a plain would.
float raking(float sun) { return max(0.88 * sun + 0.12 * smoothstep(-0.04, 0.06, sun), 0.0); }

// Mercator's tiles shrink to nothing at its poles, so a polar level lays them on their side.
vec3 tile_axes(vec3 v) { return globe.polar > 0.0 ? v.zxy : v; }

vec3 east_of(vec3 up) { return vec3(up.z, 0.0, -up.x) / max(length(up.xz), 1e-4); }

// `blur` is the width of what is seen there, in radians.
Spot spot_of_width(vec3 up, float blur) {
    Spot spot;
    spot.ring = max(length(up.xz), 1e-4);
    vec3 east = east_of(up);
    spot.local = transpose(mat3(east, cross(east, up), up));
    spot.map = map_place(up);

    vec3 tiled = tile_axes(up);
    float ring = max(length(tiled.xz), 1e-4);
    vec2 turn = east_of(tiled) * mat2x3(tile_axes(east), tile_axes(cross(east, up)));
    float northing = sign(tiled.y) * log((1.0 + abs(tiled.y)) / ring);
    spot.tile = vec2(map_place(tiled).x, -northing / (2.0 * PI));
    spot.to_tile = mat2(turn.x, -turn.y, turn.y, turn.x) / (2.0 * PI * ring);

    spot.across = vec2(blur, 0.0);
    spot.down = spot.across.yx;
    spot.blur = blur;
    return spot;
}

#if !defined(VERTEX_STAGE) && !defined(COMPUTE_STAGE)
// Keeps neighbouring pixels on one side of the date line, as some filters go by them regardless.
float unbroken(float turns) { return fwidth(turns) > 0.5 ? fract(turns + 0.5) - 0.5 : turns; }

// Takes derivatives, so every pixel must call it. Those of `up` have no seam at the date line.
Spot spot_at(vec3 up) {
    Spot spot = spot_of_width(up, 0.0);
    spot.map.x = unbroken(spot.map.x);
    spot.tile.x = unbroken(spot.tile.x);
    spot.across = (spot.local * dFdx(up)).xy;
    spot.down = (spot.local * dFdy(up)).xy;
    float longest = max(length(spot.across), length(spot.down)) + 1e-9;
    float area = abs(spot.across.x * spot.down.y - spot.across.y * spot.down.x);
    spot.blur = max(area / longest, longest / 4.0);
    return spot;
}
#endif

// `scale` gives the change of `uv` for a step in radians east and south.
vec4 filtered(sampler2D image, Spot spot, vec2 uv, mat2 scale) {
    return textureGrad(image, uv, SHARPNESS * scale * spot.across, SHARPNESS * scale * spot.down);
}

mat2 map_scale(Spot spot) { return mat2(0.5 / spot.ring, 0.0, 0.0, 1.0) / PI; }

// `shift` is east and south of the spot, in radians.
vec4 read_map(sampler2D image, Spot spot, vec2 shift) {
    return filtered(image, spot, spot.map + map_scale(spot) * shift, map_scale(spot));
}

// A tile's channels in standard deviations. A whole number of `repeats` leaves no seam.
vec4 read_tile(sampler2D image, Spot spot, vec2 shift, float repeats) {
    vec2 uv = (spot.tile + spot.to_tile * shift) * repeats;
    return 6.0 * filtered(image, spot, uv, spot.to_tile * repeats) - 3.0;
}
