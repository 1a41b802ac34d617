// Cloud at its own height: where a ray meets it, and how it is lit. Lengths are in radii.
#include "sky/aerial.glsl"

const float NEAREST = 25.0;  // metres from the seat, so that none gets into a cabin
const float GLOOM = 0.3;     // the least share of the daylight that gets through a cloud

// How far along a ray it falls through a height, and how far it climbs through it. Either is
// negative if that is behind the seat. If it passes above, both are where it comes nearest.
vec2 crossings(vec3 along, float height) {
    float abeam = (1.0 + globe.altitude) * dot(along, globe.direction);
    float over = (globe.altitude - height) * (2.0 + globe.altitude + height);
    return abeam + vec2(-1.0, 1.0) * sqrt(max(abeam * abeam - over, 0.0));
}

struct CloudLight {
    vec3 direct;  // the radiance of a white face turned to the sun
    vec3 ambient;
};

CloudLight cloud_light(vec3 up, float height) {
    float sun = dot(up, globe.sun);
    vec3 share = shade_in_air(up, 0.01), night = starlight() + moonlight(sun) * saturate(dot(up, globe.moon));
    // From below, an evening's cloud has less air to redden it than the painted one is given.
    vec3 direct = mix(sun_aloft(1.4 * height, sun), through(air_depth(height, sun)), 0.6 * globe.inside);
    vec3 white = cloud_albedo() * globe.suns / PI;
    return CloudLight(white * direct * share, white * (skylight(sun) * share + night));
}

// What a thin cloud throws on towards one who looks near the sun.
float silver_lining(vec3 along) { return 0.25 * pow(1.25 - dot(along, globe.sun), -1.3); }
