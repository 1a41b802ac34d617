// Lays the ground's colour and one layer of cloud under the light that plain.vert has found.
#include "sky/filter.glsl"
#include "sky/plain.glsl"
#include "sky/clouds.glsl"
#include "sky/eclipse.glsl"
#include "sky/portraits.glsl"
#include "sky/surface.glsl"

const float SHARPER = -0.8;  // levels; the filter takes a slanting pixel's longer side

float cover_of(vec4 climate, vec4 broad) {
    float cover = cloud_of(climate, broad, vec4(0.0), plain.air.a).cover;
    return mix(cover, 1.0, cirrus_of(climate, broad));
}

#if ZONE == ZONE_AIR
vec3 seen() { return plain.air.rgb; }
#elif FACE == FACE_EARTH
vec3 seen() {
    vec4 broad = 6.0 * texture(billows, plain.place.zw * BROAD_BILLOWS, SHARPER) - 3.0;
    vec2 at = plain.place.xy + 0.00012 * broad.xw;
    vec4 climate = texture(weather, at, SHARPER), marble = texture(ground, at, SHARPER);
    vec3 land = min(decoded(marble.rgb) * LAND_GAIN * DESERT_TINT, 0.8) * (1.0 + 0.06 * broad.y);  // ice stays white
    vec3 sea = DEEP_SEA + SUN_ON_WATER * plain.ground.a * max(1.0 + 0.05 * broad.z + 0.14 * broad.w, 0.0);
    float cover = cover_of(climate, broad);
    vec3 below = plain.ground.rgb * mix(sea, land, smoothstep(0.4, 0.7, marble.a)) * (1.0 - 0.55 * cover);
    vec3 light = plain.air.rgb + mix(below, plain.cloud.rgb * (0.88 + 0.05 * broad.x), cover * painted());
    // See `plain_lights`. The tile breaks a texel's blur into specks.
    float town = climate.w * marble.a * (1.85 + 0.6 * broad.y);
    return light + plain.cloud.a * (1.0 - 0.85 * cover) * square(town * min(town, 0.95)) * look.earth_old_lamps;
}
#else
// Any other world is often seen whole, with shadows on it, so its ground is found for each pixel.
vec3 seen() {
    vec3 along = normalize(plain.along), nearest = (along * dot(along, globe.direction) - globe.direction) / globe.sine;
    float steepness = sqrt(saturate(1.0 - dot(nearest, nearest)));
    vec3 up = normalize(nearest - along * steepness), share = unshadowed(up, plain.air.a);
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), plain.air.a);
    vec3 sun = spot.local * rotate(globe.body_from_world, globe.sun);
    vec3 eye = vec3((spot.local * rotate(globe.body_from_world, -along)).xy, steepness);
    vec3 direct = plain.direct * share, ambient = plain.ambient * mix(vec3(1.0), share, saturate(4.0 * sun.z + 1.0));
    vec3 light = surface_light(spot, sun, eye, direct, ambient);
    vec4 climate = read_map(weather, spot, vec2(0.0));
#ifndef CLOUDLESS
    vec3 white = cloud_albedo() * (direct * cloud_facing(sun.z) + ambient);
    light = mix(light, white, cover_of(climate, read_tile(billows, spot, vec2(0.0), 9.0)) * painted());
#endif
    return light + plain.air.rgb * mix(share, vec3(1.0), 0.03) * mottling(climate, steepness);
}
#endif

void main() { lay_over(seen(), plain.clear, globe.opacity); }
