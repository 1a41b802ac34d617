// Reads the pool. content/terrain/tiles.py packs it.
#include "common/cube.glsl"
#include "common/maths.glsl"

// From the seat, in the body's axes. Whole numbers are subtracted first, so it is exact nearby.
vec3 place_of(int index) { return vec3(samples[index].place - land.seat) * land.quantum - land.rest; }

vec3 from_centre(vec3 place) { return place + land.up * (land.radius + land.altitude); }

// The ground at one sample, or between several.
struct Site {
    vec3 normal;  // in the body's axes
    vec4 colour;  // the root of its albedo, then how wet it is
    vec4 kinds;   // sand, ice, grass and lava
    vec4 horizons[2];
};

void add_site(inout Site site, int index, float share) {
    uvec3 normal = (uvec3(samples[index].normal) >> uvec3(0, 10, 20)) & 1023u;
    site.normal += share * (vec3(normal) - 512.0) / 511.0;
    site.colour += share * unpackUnorm4x8(samples[index].colour);
    site.kinds += share * unpackUnorm4x8(samples[index].kinds);
    site.horizons[0] += share * unpackUnorm4x8(samples[index].horizons.x);
    site.horizons[1] += share * unpackUnorm4x8(samples[index].horizons.y);
}

Site no_site() { return Site(vec3(0.0), vec4(0.0), vec4(0.0), vec4[2](vec4(0.0), vec4(0.0))); }

// How fast a step in `direction` goes across a face and down it.
vec2 pace_on_face(int face, vec3 up, vec3 direction) {
    vec3 at = before_face(face, up), way = before_face(face, direction);
    return (way.xy * at.z - at.xy * way.z) / (at.xy * at.xy + at.z * at.z);
}

// The sine of the sun's height over the skyline, and the share of the sky that hills leave open.
vec2 outlook_of(Site site, int face, vec3 up) {
    vec3 sun = unrotate(land.world_from_body, frame.sun_direction);
    vec2 way = pace_on_face(face, up, sun);
    way /= max(max(abs(way.x), abs(way.y)), 1e-9);
    // The eight skylines lie on a square round the site, and `way` is on its edge.
    const vec4 ACROSS = vec4(1, 1, 0, -1), DOWN = vec4(0, 1, 1, 1);
    vec4 first = max(1.0 - max(abs(way.x - ACROSS), abs(way.y - DOWN)), 0.0);
    vec4 second = max(1.0 - max(abs(way.x + ACROSS), abs(way.y + DOWN)), 0.0);
    vec4 one = LOWEST_SINE + 255.0 * SINE_STEP * site.horizons[0];
    vec4 other = LOWEST_SINE + 255.0 * SINE_STEP * site.horizons[1];
    float hidden = dot(max(one, 0.0) + max(other, 0.0), vec4(0.125));
    return vec2(dot(sun, up) - dot(first, one) - dot(second, other), 1.0 - hidden);
}
