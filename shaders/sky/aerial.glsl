// For whatever stands on `globe`: the light that reaches it, and the haze before it. Positions are
// in the world, in metres. It serves any stage of any pass after `Air`.
#include "sky/clouds.glsl"
#include "sky/eclipse.glsl"
#include "sky/sightline.glsl"

// The share of the stars' and dust's light that the ground gets from close by, as a hull does.
const float FAINT_SKY = 0.3;

struct Haze {
    vec3 light;  // the radiance that it adds
    vec3 clear;  // the share that it lets by
};

// From the globe's centre, in its radii.
vec3 on_globe(vec3 position) { return position / globe.radius - (1.0 + globe.altitude) * globe.direction; }

// Over its sphere, in its radii.
float height_over_globe(vec3 position) {
    vec3 offset = position / globe.radius;
    float centre = 1.0 + globe.altitude;
    float excess = globe.altitude * (1.0 + centre) + dot(offset, offset - 2.0 * centre * globe.direction);
    return excess / (1.0 + sqrt(1.0 + excess));
}

// The cover of the cloud that stands between a point and the sun.
float cloud_towards_sun(vec3 up, float height, float blur) {
    float below = DECK_MIDDLE * globe.scale_height - height;
    if (globe.cloudy * globe.loaded == 0.0) return 0.0;
    up = normalize(up + globe.sun * max(below, 0.0) / (max(dot(up, globe.sun), 0.0) + 0.12));
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), blur);
    float cover = cloud_at(spot, climate_at(spot), vec2(0.0)).cover;
    return globe.loaded * cover * smoothstep(-0.1, 0.05, below / globe.scale_height);
}

// The irradiance of a face turned to the sun.
vec3 sunlight_at(vec3 position) {
    vec3 up = normalize(on_globe(position));
    float height = height_over_globe(position), sun = dot(up, globe.sun);
    float risen = smoothstep(-1.0, 1.0, (sun + sqrt(2.0 * max(height, 0.0))) / (globe.sun_radius + 0.004));
    float blur = 0.00003 + 0.004 * length(position) / globe.radius;
    float shadow = look.earth_cloud_shadow * cloud_towards_sun(up, height, blur);
    return globe.suns * uneclipsed(up) * risen * through(air_depth(height, sun)) * (1.0 - shadow);
}

// The irradiance from all else: the air, the stars, and by night the brightest other world.
vec3 skylight_at(vec3 position, vec3 normal) {
    vec3 up = normalize(on_globe(position));
    float sun = dot(up, globe.sun), near = 1.0 - smoothstep(0.0, 0.03, length(position) / globe.radius);
    vec3 dome = mix(globe.suns * skylight(sun) * shade_in_air(up, 0.01), PI * frame.dome_light, near * globe.inside);
    dome += globe.suns * starlight() + near * FAINT_SKY * PI * frame.sky_light;
    vec3 moon = moonlight(sun) * through_air(dot(up, globe.moon)) * smoothstep(-0.02, 0.02, dot(up, globe.moon));
    return dome * (0.6 + 0.4 * dot(normal, up)) + globe.suns * moon * saturate(dot(normal, globe.moon));
}

Haze haze_before(vec3 position) {
    vec3 along = normalize(position + 1e-9), up = normalize(on_globe(position));
    float leaving = -dot(along, globe.direction), arriving = dot(along, up);
    // Each end's depth is taken away from the ray's lowest point, where it is never large.
    vec3 seat = air_depth(globe.altitude, abs(leaving)), there = air_depth(height_over_globe(position), abs(arriving));
    vec3 depth = abs(there - seat);
    if (leaving < 0.0 && arriving > 0.0) {
        float lowest = height_over_globe(-along * leaving * (1.0 + globe.altitude) * globe.radius);
        depth = max(2.0 * air_depth(lowest, 0.0) - seat - there, 0.0);
    }
    vec3 source = read_glow(follow(along, 1e-4).in_table, 1.0), clear = exp(-depth);
    return Haze(globe.suns * source * shade_in_air(up, 0.01) * (1.0 - clear) * glow_gain(clear.g), through(depth));
}

// The radiance of the clear sky, for water to mirror.
vec3 sky_along(vec3 direction) {
    Sightline line = follow(direction, 1e-4);
    return globe.suns * line.glow * shade_in_air(line.up, 0.01) + frame.starry * empty_sky();
}
