// A globe's ground and cloud, and the air over them, pixel by pixel.
#include "sky/sightline.glsl"
#include "sky/clouds.glsl"
#include "sky/eclipse.glsl"
#include "sky/filter.glsl"
#include "sky/surface.glsl"
#if FACE == FACE_EARTH
#include "sky/cities.glsl"
#endif

flat in int view;

const float PUFF = 0.00014;  // the size of the smallest cloud that is shaded, in radians
const float LOW_SUN = 0.35;  // the sine of the height below which shadows are followed out
const int STEPS = DETAIL > 1 ? 7 : 4;

// How far along the ground a ray goes for each unit that it climbs.
vec2 slant(vec3 direction) { return direction.xy / (max(direction.z, 0.0) + 0.12); }

// The height, in cloud heights, up to which the clouds towards a low sun leave the air in shadow.
float shadow_top(Spot spot, vec4 climate, vec3 sun) {
    float fall = (max(sun.z, 0.0) + 0.05) / cloud_height(), top = 0.0, last = 0.0;
    int steps = sun.z > NIGHTFALL && sun.z < LOW_SUN ? STEPS : 0;
    for (int i = 1; i <= steps; i++) {
        // Steps lengthen, and each sees only forms as large as itself: a puff's shadow is short, a
        // bank's is long, and neither is a row of spots.
        float away = square(float(i) / STEPS) / fall;
        spot.across = vec2(max(spot.blur, 0.6 * (away - last)), 0.0);
        spot.down = spot.across.yx;
        top = max(top, cloud_at(spot, climate, sun.xy * away).top - 0.3 * away * fall);
        last = away;
    }
    return top * smoothstep(NIGHTFALL, 0.0, sun.z) * (1.0 - smoothstep(0.7 * LOW_SUN, LOW_SUN, sun.z));
}

// The radiance of the ground and its clouds, and of the air over them. `share` is the sun's.
vec3 planet_light(Spot spot, vec3 sun, vec3 moon, vec3 eye, Sightline line, vec3 share) {
    Luminary key = luminary(sun, moon, share);
    vec3 to = key.direction, ambient = skylight(sun.z) * share + starlight();
    vec3 clear = through(line.before), glow = globe.suns * line.glow;
    if (globe.cloudy * globe.loaded == 0.0) {
        vec3 bare = surface_light(spot, to, eye, key.colour * through_air(to.z), ambient);
        if (globe.mottled * globe.loaded > 0.0) glow *= mottling(climate_at(spot), eye.z);
        return bare * clear * globe.suns / PI + glow;
    }
    vec4 broad = read_tile(billows, spot, vec2(0.0), BROAD_BILLOWS);
    vec4 climate = read_map(weather, spot, 0.0005 * broad.xw);
    vec4 fine = fine_billows(spot, vec2(0.0));
    Cloud cloud = cloud_of(climate, broad, fine, spot.blur);
    float veil = cirrus_of(climate, read_tile(billows, spot, slant(eye) * cloud_height(), 47.0) + 0.5 * fine.xyzy);

    // A high sun casts one sharp shadow, and a low one a streak. The Moon casts none.
    float shadow = smoothstep(0.6 * LOW_SUN, 1.1 * LOW_SUN, sun.z);
    if (shadow > 0.0) shadow *= cloud_at(spot, climate, (slant(sun) - slant(eye)) * 0.7 * cloud_height()).cover;
    float dark_to = shadow_top(spot, climate, sun);
    shadow = globe.loaded * look.earth_cloud_shadow * max(shadow, smoothstep(0.0, 0.25, dark_to));
    vec3 direct = key.colour * through_air(to.z) * square(1.0 - shadow) * (1.0 - 0.5 * veil);
    vec3 below = surface_light(spot, to, eye, direct, ambient * (1.0 - 0.3 * shadow));
    below *= clear;

    // A cloud's side is in shade where its top climbs towards the Sun.
    float stride = max(PUFF, 0.8 * spot.blur);
    float climb = (cloud_at(spot, climate, normalize(to.xy + 1e-6) * stride).top - cloud.top) * PUFF / stride;
    float shade = clamp(2.6 * climb, -0.3, 0.5) * (0.2 + length(to.xy));
    float facing = cloud_facing(to.z - shade * smoothstep(-0.3, 0.2, to.z));
    facing *= 1.0 - look.earth_cloud_shadow * smoothstep(-0.05, 0.25, dark_to - cloud.top);
    // The higher a top, the longer it keeps the sun, and so the last light is red on the tallest.
    vec3 aloft = key.colour * through_high_air(cloud_height() * (0.9 + cloud.top), to.z, eye.z);
    vec3 white = cloud.white * (aloft * facing + ambient);
    vec3 highest = key.colour * through_high_air(TALLEST * cloud_height(), to.z, eye.z);
    vec3 cirrus = cloud_albedo() * (highest * cloud_facing(to.z) + ambient);
    // Seen from the side, clouds hide the gaps between them.
    float cover = 1.0 - pow(1.0 - 0.999 * cloud.cover, 1.0 + 0.8 * square(1.0 - eye.z));
    vec3 light = mix(mix(below, white, cover * painted()), cirrus, veil * painted()) * globe.suns / PI;
    // A shadow falls through the lowest air too, which is how it shows on a dark sea.
    light += glow * (1.0 - 0.5 * shadow * (1.0 - cover) * smoothstep(0.0, 0.4, eye.z));
#if FACE == FACE_EARTH
    if (lamps_lit(sun.z) > 0.0) {
        light += lamps_lit(sun.z) * city_light(spot, mix(cover, 1.0, 0.6 * veil)) * clear;
    }
#endif
    return light;
}

void main() {
    vec3 along = pixel_ray(view);
    Sightline line = follow(along, pixel_angle(view));
    Spot spot = spot_at(rotate(globe.body_from_world, line.up));

    vec3 share = unshadowed(line.up, spot.blur), light = vec3(0.0);
    line.glow *= mix(share, vec3(1.0), 0.03);
    if (line.open < 1.0) {
        vec3 sun = spot.local * rotate(globe.body_from_world, globe.sun);
        vec3 moon = spot.local * rotate(globe.body_from_world, globe.moon);
        vec3 eye = spot.local * rotate(globe.body_from_world, -along);
        light += (1.0 - line.open) * planet_light(spot, sun, moon, vec3(eye.xy, line.steepness), line, share);
    }
    lay_over(light + line.open * globe.suns * line.glow, line.open * exp(-line.seen), globe.opacity);
}
