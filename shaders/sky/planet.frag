// Traces each pixel's ray to the planet, or through its limb and on to space. Lengths are in
// planet radii, and only angles are subtracted, so float32 is good to a metre on the ground.
#include "sky/air.glsl"
#include "sky/clouds.glsl"
#include "sky/galaxy.glsl"
#if GIANT
#include "sky/giant.glsl"
#else
#include "sky/earth.glsl"
#endif

flat in int view;
layout(location = 0) out vec4 radiance;

const vec3 MOONLIGHT = vec3(0.0022, 0.0032, 0.0055);  // so that the night side is not a hole
const float PUFF = 0.00022;  // the size of the smallest cloud that is shaded, in radians
// Above 1, so that cloud is still white through the air.
const vec3 CLOUD_ALBEDO = GIANT == 1 ? vec3(0.95, 1.2, 1.6) : vec3(1.17, 1.15, 1.12);

// How far along the ground a ray goes for each unit that it climbs.
vec2 slant(vec3 direction) { return direction.xy / (max(direction.z, 0.0) + 0.12); }

// The light that leaves the ground and its clouds and gets through the air, in suns over pi.
vec3 planet_light(Spot spot, vec3 sun, vec3 eye) {
    vec3 direct = exp(-0.5 * air_depth(0.0, sun.z));
    vec3 ambient = 0.45 * GAS * smoothstep(-0.12, 0.3, sun.z) + MOONLIGHT;
    Cloud cloud = cloud_at(spot, vec2(0.0));
    Cloud shading = cloud_at(spot, (slant(sun) - slant(eye)) * CLOUD_HEIGHT);
    float sunny = square(1.0 - 0.85 * shading.cover) * (1.0 - 0.4 * shading.veil);
    vec3 below = surface_light(spot, sun, eye, direct * sunny, ambient);
    below *= exp(-0.5 * air_depth(0.0, eye.z));

    // A cloud's side is in shade where its top climbs towards the Sun.
#if DETAIL > 0
    float stride = max(PUFF, 0.8 * spot.blur);
    Cloud sunward = cloud_at(spot, normalize(sun.xy + 1e-6) * stride);
    float climb = (sunward.top - cloud.top) * PUFF / stride;
#else
    float climb = 0.3 * (shading.top - cloud.top);
#endif
    float shade = clamp(1.5 * climb, -0.5, 0.5) * (0.2 + length(sun.xy));
    float facing = sun.z + 0.03 - shade * smoothstep(-0.06, 0.1, sun.z);
    vec3 aloft = exp(-0.6 * air_depth(CLOUD_HEIGHT, sun.z) - 0.45 * air_depth(CLOUD_HEIGHT, eye.z));
    vec3 white = CLOUD_ALBEDO * (aloft * excess(facing, 0.08) + ambient);
    vec3 cirrus = CLOUD_ALBEDO * (aloft * excess(sun.z + 0.05, 0.08) + ambient);
    // Seen from the side, clouds hide the gaps between them.
    float cover = 1.0 - pow(1.0 - 0.999 * cloud.cover, 1.0 + 0.8 * square(1.0 - eye.z));
    return mix(mix(below, white, cover), cirrus, cloud.veil);
}

void main() {
    vec3 along = pixel_ray(view);
    float pixel = pixel_angle(view);
    float centre = 1.0 / frame.planet_sine;
    float abeam = centre * dot(along, frame.planet_direction);  // where the ray passes the centre
    float miss = abeam > 0.0 ? centre * length(cross(along, frame.planet_direction)) : centre;
    float steepness = sqrt(max((1.0 - miss) * (1.0 + miss), 0.0));  // the cosine at the ground
    vec3 up = normalize(along * max(abeam - steepness, 0.0) - centre * frame.planet_direction);
    Spot spot = spot_at(rotate(sky.body_from_world, up));

    // The limb is softened to a pixel's width where it would be thinner, so that it cannot crawl.
    float edge = max(pixel * abeam, 1e-6);
    float open = smoothstep(-edge, edge, miss - 1.0);
    float height = max(miss - 1.0, 0.0) * min(1.0, 1.5 * SCALE_HEIGHT / edge);
    // Past the horizon a ray meets the air on the far side too.
    float sides = 1.0 + (1.0 - smoothstep(0.0, 2.5 * sqrt(SCALE_HEIGHT), steepness));
    vec3 seen = sides * air_depth(height, steepness);
    float sun_height = dot(up, frame.sun_direction);
    vec3 suns = air_glow(seen, height, sun_height, dot(along, frame.sun_direction));

    vec3 light = vec3(0.0);
    if (open < 1.0) {
        vec3 sun = spot.local * rotate(sky.body_from_world, frame.sun_direction);
        vec3 eye = spot.local * rotate(sky.body_from_world, -along);
        suns += (1.0 - open) * planet_light(spot, sun, vec3(eye.xy, steepness)) / PI;
    }
    if (open > 0.0) light = open * exp(-seen) * milky_way(along);
    radiance = vec4(light + PLANET_GAIN * sky.sunlight * suns, 1.0);
}
