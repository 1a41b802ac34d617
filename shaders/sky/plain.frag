// Lays the ground's colour and one layer of cloud under the light that plain.vert has found.
#include "sky/plain.glsl"
#include "sky/clouds.glsl"
#if GIANT
#include "sky/giant.glsl"
#else
#include "sky/earth.glsl"
#endif

layout(location = 0) out vec4 radiance;

const float SHARPER = -0.8;  // levels; the filter takes a slanting pixel's longer side

void main() {
    vec4 broad = 6.0 * texture(billows, plain.place.zw * BROAD_BILLOWS, SHARPER) - 3.0;
    vec2 at = plain.place.xy + 0.00012 * broad.xw;
    vec4 climate = texture(weather, at, SHARPER);
    Cloud cloud = cloud_of(climate, broad, vec4(0.0), plain.air.a);
    vec4 marble = texture(ground, at, SHARPER);
    marble.rgb *= marble.rgb * (0.72 + 0.28 * marble.rgb);  // near enough to decoding sRGB
#if GIANT
    vec3 albedo = GIANT_GAIN * marble.rgb * (1.0 + broad.z * FIBRES);
#else
    vec3 land = min(marble.rgb * LAND_GAIN * DESERT_TINT, 0.8) * (1.0 + 0.06 * broad.y);  // ice stays white
    vec3 sea = DEEP_SEA + SUN_ON_WATER * plain.ground.a * max(1.0 + 0.05 * broad.z + 0.14 * broad.w, 0.0);
    vec3 albedo = mix(sea, land, smoothstep(0.4, 0.7, marble.a));
#endif
    vec3 below = plain.ground.rgb * albedo * (1.0 - 0.6 * cloud.cover);
    float cover = mix(cloud.cover, 1.0, cirrus_of(climate, broad));
    radiance = vec4(plain.air.rgb + mix(below, plain.cloud.rgb * (0.88 + 0.05 * broad.x), cover), 1.0);
#if !GIANT
    // See `plain_lights`. The tile breaks a texel's blur into specks.
    float town = climate.w * marble.a * (1.85 + 0.6 * broad.y);
    radiance.rgb += plain.cloud.a * (1.0 - 0.85 * cover) * square(town * min(town, 0.95)) * look.earth_old_lamps;
#endif
}
