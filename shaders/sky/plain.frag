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
    Cloud cloud = cloud_of(texture(weather, at, SHARPER).rg, broad, vec4(0.0), plain.air.a);
    vec4 marble = texture(ground, at, SHARPER);
    marble.rgb *= marble.rgb * (0.72 + 0.28 * marble.rgb);  // near enough to decoding sRGB
#if GIANT
    vec3 albedo = 1.3 * marble.rgb * (1.0 + broad.z * vec3(0.14, 0.1, 0.05));
#else
    vec3 land = min(marble.rgb * LAND_GAIN * DESERT_TINT, 0.8) * (1.0 + 0.06 * broad.y);  // ice stays white
    vec3 albedo = mix(DEEP_SEA + plain.ground.a, land, smoothstep(0.4, 0.7, marble.a));
#endif
    vec3 below = plain.ground.rgb * albedo * (1.0 - 0.6 * cloud.cover);
    float cover = mix(cloud.cover, 1.0, cloud.veil);
    radiance = vec4(plain.air.rgb + mix(below, plain.cloud * (0.92 + 0.05 * broad.x), cover), 1.0);
}
