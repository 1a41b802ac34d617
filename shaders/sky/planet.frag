// The planet and its air, pixel by pixel.
#include "sky/sightline.glsl"
#include "sky/clouds.glsl"
#include "sky/galaxy.glsl"
#if GIANT
#include "sky/giant.glsl"
#else
#include "sky/earth.glsl"
#endif

flat in int view;
layout(location = 0) out vec4 radiance;

const float PUFF = 0.00022;  // the size of the smallest cloud that is shaded, in radians

// How far along the ground a ray goes for each unit that it climbs.
vec2 slant(vec3 direction) { return direction.xy / (max(direction.z, 0.0) + 0.12); }

// The light that leaves the ground and its clouds and gets through the air, in suns over pi.
vec3 planet_light(Spot spot, vec3 sun, vec3 eye) {
    vec3 direct = through_air(sun.z);
    vec3 ambient = skylight(sun.z);
    Cloud cloud = cloud_at(spot, vec2(0.0));
    Cloud shading = cloud_at(spot, (slant(sun) - slant(eye)) * CLOUD_HEIGHT);
    float sunny = square(1.0 - 0.85 * shading.cover) * (1.0 - 0.4 * shading.veil);
    vec3 below = surface_light(spot, sun, eye, direct * sunny, ambient);
    below *= through_air(eye.z);

    // A cloud's side is in shade where its top climbs towards the Sun.
    float stride = max(PUFF, 0.8 * spot.blur);
    Cloud sunward = cloud_at(spot, normalize(sun.xy + 1e-6) * stride);
    float climb = (sunward.top - cloud.top) * PUFF / stride;
    float shade = clamp(1.5 * climb, -0.5, 0.5) * (0.2 + length(sun.xy));
    float facing = sun.z + 0.03 - shade * smoothstep(-0.06, 0.1, sun.z);
    vec3 aloft = through_high_air(CLOUD_HEIGHT, sun.z, eye.z);
    vec3 white = CLOUD_ALBEDO * (aloft * excess(facing, 0.08) + ambient);
    vec3 cirrus = CLOUD_ALBEDO * (aloft * excess(sun.z + 0.05, 0.08) + ambient);
    // Seen from the side, clouds hide the gaps between them.
    float cover = 1.0 - pow(1.0 - 0.999 * cloud.cover, 1.0 + 0.8 * square(1.0 - eye.z));
    return mix(mix(below, white, cover), cirrus, cloud.veil);
}

void main() {
    vec3 along = pixel_ray(view);
    Sightline line = follow(along, pixel_angle(view));
    Spot spot = spot_at(rotate(frame.body_from_world, line.up));

    vec3 light = vec3(0.0), suns = line.glow;
    if (line.open < 1.0) {
        vec3 sun = spot.local * rotate(frame.body_from_world, frame.sun_direction);
        vec3 eye = spot.local * rotate(frame.body_from_world, -along);
        suns += (1.0 - line.open) * planet_light(spot, sun, vec3(eye.xy, line.steepness)) / PI;
    }
    if (line.open > 0.0) light = line.open * exp(-line.seen) * milky_way(along);
    radiance = vec4(light + look.light_planet * frame.sunshine * suns, 1.0);
}
