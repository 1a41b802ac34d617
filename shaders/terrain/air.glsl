// The sun and the sky, as the seat has them.
#include "common/maths.glsl"

struct Haze {
    vec3 light;
    vec3 clear;
};

vec3 sunlight_at(vec3 position) { return frame.sun_light; }
vec3 skylight_at(vec3 position, vec3 normal) { return PI * frame.sky_light; }
vec3 sky_along(vec3 direction) { return frame.sky_light; }
Haze haze_before(vec3 position) { return Haze(vec3(0.0), vec3(1.0)); }
